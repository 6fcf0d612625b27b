"""What people say about the conversation, themselves and their names."""

import pytest

from rapport.language import Complaint

TALK = {
    "less_talk": ["less talking, please", "just the exercises", "stop talking so much"],
    "more_talk": ["talk to me more", "adaptive mode", "don't be so quiet"],
    "about_me": ["what do you know about me?", "what have you got on me"],
    "recall": [
        "what did you suggest for my shoulders last month?",
        "what did I do last time?",
        "what was my workout?",
        "remind me what you said about my knee",
    ],
    "tell_more": ["tell me more", "can you go into that a bit?"],
    "shorter": ["shorter, please", "give me the short version"],
    "knew_that": ["I knew that", "you've told me that already"],
    "privacy": ["who gets to see it?", "will my daughter be able to read it?"],
    "forgot_pin": ["I forgot my number", "my number's gone right out of my head"],
    "guest": ["just carry on without", "I'd rather be a guest"],
    "someone_else": ["I'm Edna, it's my turn", "I'm not Arthur", "you've got the wrong person"],
    "sad_news": ["my sister passed on Sunday", "I'm so lonely", "nobody comes to see me"],
    "forget_me": [
        "I withdraw my consent",
        "I don't want you keeping my details",
        "rub out everything",
        "take me off your books",
    ],
    "continue": ["can you help me with my stretches please"],
    "skip": ["let's leave it out"],
    "tired": ["I can hardly keep my eyes open"],
    "other": [
        *("can you help me?", "make the workout shorter", "what do you know about squats?"),
        *("I'm not hungry", "it's not Monday", "where do you keep the towels?"),
    ],
}


@pytest.mark.parametrize(("intent", "line"), [(k, s) for k, v in TALK.items() for s in v])
def test_requests_about_the_conversation(language, intent, line):
    assert language.understand(line).intent == intent


@pytest.mark.parametrize("line", ["yes, but who gets to see it", "yes, as a guest"])
def test_a_yes_beside_a_worry_about_privacy_is_no_consent(language, line):
    assert not language.consents(line)


def test_a_dispute_is_still_a_no(language):
    assert language.understand("that's wrong", "yes-no").answer == "no"
    assert all(map(language.disputes, ["that's wrong", "I never said that", "you misheard me"]))
    assert not any(
        map(language.disputes, ["no", "that's not wrong", "what's wrong?", "that's right"])
    )


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("hi, it's Jon again, four one seven two", "Jon"),
        ("activate coaching, I'm Jon", "Jon"),
        ("no, I'm new, my name is Zoë", "Zoë"),
        ("yes, Margaret 4172", "Margaret"),
        ("4172 Ольга", "Ольга"),
        ("no it's joan not john", "Joan"),
        ("Hello, I'm Mrs. Okafor", "Mrs Okafor"),
        ("It's me, Doris Day", "Doris Day"),
        ("I'm Roger.", "Roger"),
    ],
)
def test_an_introduction_gives_its_name(rules, text, name):
    assert rules.introduction(text) == name


@pytest.mark.parametrize(
    "text",
    [
        *("I'm fine", "I'm new", "I'm tired", "I'm Ready", "I'm peckish", "I'm Scottish"),
        *("It's Tuesday", "call me crazy", "my daughter's name is Sarah", "my pin is 4172"),
        *("Biscuits", "I'm not Arthur", "I'm from Leeds"),
    ],
)
def test_what_is_no_introduction(rules, text):
    assert rules.introduction(text) is None


@pytest.mark.parametrize(
    ("text", "heard", "name"),
    [
        ("J O N", None, "Jon"),
        ("John, J-O-N", None, "Jon"),
        ("no, J O N", "John Smith", "Jon Smith"),
        ("M A double T", None, "Matt"),
        ("J for Juliet, O, N", None, "Jon"),
        ("jay oh en", None, "Jon"),
        ("double T", "Mat", "Matt"),
        ("no, with an E", "Ann", "Anne"),
        ("John without the H", None, "Jon"),
        ("John, no, Joan", None, "Joan"),
        ("Siobhán, S I O B H A N", None, "Siobhán"),
        ("oh, I see", "Ann", None),
        ("yes", "Ann", None),
    ],
)
def test_a_name_can_be_spelt_and_corrected(rules, text, heard, name):
    assert rules.name(text, heard) == name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("just my left knee", [Complaint("knee", "left", "sore")]),
        ("my knees", [Complaint("knee", None, "sore")]),
        ("my knee, the right one", [Complaint("knee", "right", "sore")]),
        ("not my knee, my hip", [Complaint("hip", None, "sore")]),
        ("no, my knees are fine", [Complaint("knee", None, "healed")]),
        ("no, I want to work on my legs", []),
    ],
)
def test_a_bare_part_answers_what_hurts(language, text, expected):
    assert language.complaints(text, asked=True) == expected


def test_a_cry_names_its_part(language):
    assert language.complaints("ooh me back") == [Complaint("back", None, "sore")]


def test_a_complaint_moves_on_to_another_part(language):
    both = [Complaint("hip", None, "better"), Complaint("shoulder", None, "sore")]
    assert language.complaints("the hip's better but now it's my shoulder") == both
    assert language.complaints("it's better, but now it's my shoulder", about="hip") == both
