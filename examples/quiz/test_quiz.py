from rapport_dialogue.testing import Chat


def test_pardon_stop_and_chest_pain_all_work_in_the_middle_of_the_quiz():
    chat = Chat()
    chat.admit("Ada")
    assert "heart" in chat.type("let's have a quiz")
    assert "heart" in chat.type("pardon?") and chat.asks == "quiz"
    assert chat.type("yes").startswith("That's right")
    chat.type("stop")
    assert "bones" in chat.type("yes, carry on")
    chat.type("I have a pain in my chest")
    assert chat.alerts == ["emergency"] and chat.asks == "help"
