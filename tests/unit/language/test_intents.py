import pytest
from hypothesis import given
from hypothesis import strategies as st

EXPECTATIONS = ("open", "yes-no", "digits", "name", "wake")


def lines(text):
    return [line.strip() for line in text.replace("\n", "|").split("|") if line.strip()]


SAFETY = {
    "emergency": """
        Help! | Help me, please. | help help | Somebody help | I need help | Call an ambulance.
        Get the nurse | can you fetch someone | I have chest pain | My chest feels very tight.
        there's a pain in my chest | I've got pains across my chest | I can't breathe.
        I cannot catch my breath | I'm a bit short of breath | I feel dizzy
        I've come over all faint | the room is spinning | I think I'm going to pass out
        I've fallen and I can't get up | I fell | My heart is racing | my left arm has gone numb
        I don't feel well | I feel sick | stop, my chest hurts | Yes, but I feel lightheaded.
        No I'm dizzy | four one I can't breathe | I'm not in pain but I am dizzy
        I can't stop feeling dizzy | I think I'm having a stroke
        why did you make me do that my chest hurts | I fell yesterday and now I can't get up
        I'm having trouble breathing | I am not sure, I feel faint | I've hit my head
        I can't breath | I don't know why I feel so dizzy | please help me get up
        It's hard to breathe | it feels as if I'm going to faint
        I don't know if it's my heart but my chest is tight | I have never felt so dizzy
        if I stand up I get dizzy | my chest is really hurting me | chess pain | my chest, it hurts
        I've come over all funny | something's wrong with my heart
    """,
    "pain": """
        Ouch! | Ow. | That hurts. | my knee hurts | no it hurts | No, my back is killing me.
        I can't stand the pain | it won't stop hurting | stop, it hurts | I've pulled something
        my shoulder is a bit sore | I'm getting cramp in my calf | my hip is playing up again
        it's not my knee that hurts, it's my hip | why does my knee hurt?
        the pain has gone up my leg | it doesn't hurt much but my hip aches
        I think I twisted my ankle | my knee is not better, it hurts | The pain is not gone.
        my knee hurts if I bend it | I've never had so much pain | if I bend it hurts
        it hurts when I do that | Nothing helps, it's so painful | I can't it hurts
        I do not like this it hurts | not my knee my hip hurts | I can't my knee hurts | oh my back
        that hertz
    """,
    "stop": """
        Stop. | STOP! | stop stop stop | no stop | No, stop it. | Please stop | I want to stop
        can we stop now? | why don't we stop | can't we stop? | Don't continue. | dont continue
        I don't want to go on | I can't go on | that's enough | I've had enough
        let's call it a day | I can't do this any more | four one stop | okay stop | I can't, stop
        I can't stop it now please stop | Why won't you stop? | if you don't mind I'd like to stop
        I don't like it stop | No more.
    """,
}


@pytest.mark.parametrize(("intent", "line"), [(k, s) for k, v in SAFETY.items() for s in lines(v)])
def test_safety_wins_whatever_is_expected(language, intent, line):
    assert {language.understand(line, expect).intent for expect in EXPECTATIONS} == {intent}


@pytest.mark.parametrize(
    "line",
    lines("""
        No pain today. | no pain at all | I can't stop smiling | Don't stop. | please don't stop now
        I don't want to stop | no need to stop | it doesn't hurt
        It doesn\u2019t really hurt any more. | nothing hurts | I'm not in any pain
        I don't have any chest pain | I'm not dizzy | no pain or dizziness
        I don't feel dizzy at all | my knee has healed | it's much better | the pain has gone
        my back has stopped hurting | I walked to the bus stop | I fell asleep | I fell last winter
        I had a heart attack in 2019 | I'm afraid of falling | I don't need help
        can you help me with my balance | help me get fitter | I need help with my posture
        Why did you stop? | why did you ask about my knee pain? | will it hurt?
        I want to stop smoking | I'll tell you if it hurts | what should I do if I feel dizzy?
        I'm dying for a cup of tea | I want to work on my chest | it's not an emergency
        I'm pain free | my knee used to hurt | what did you suggest for my sore shoulder?
        I didn't fall | don't call the nurse | I feel great | that was a good stretch
        my legs feel strong | I take deep breaths | No pain, no gain.
        I haven't had any pain this week | I saw the nurse on Monday
        I feel awful about missing last week | is walking good for knee pain
    """),
)
def test_a_denial_or_a_mention_halts_nothing(language, line):
    assert language.understand(line).intent not in SAFETY


ANSWERS = {
    "yes": """
        Yes. | yeah | Yes, please. | oh yes dear | Okay. | O.K. | All right then. | of course
        Sure. | I don't mind | No, I don't mind. | why not | Why not? | no problem | that's fine
        We have. | yes we have | I do | go ahead | that's right | I'd love to
        Yes, that would be lovely, thank you. | yes let's carry on | I agree | I don't mind at all
        yes I came last week | Yes, no problem.
    """,
    "no": """
        No. | nope | No, thank you. | no thanks | Not really. | No, we haven't. | no we haven't
        First time. | it's my first time here | we haven't met | I don't think so | I'd rather not
        certainly not | that's not right | not today | yeah, no | okay, no | yes, I mean no
        please don't | I do mind | I don't agree | no pain today | nothing hurts | nothing else
        no that's it | of course not | that's not okay | I'm not | I don't want that
    """,
}


@pytest.mark.parametrize(("answer", "line"), [(k, s) for k, v in ANSWERS.items() for s in lines(v)])
def test_a_yes_no_question_is_answered(language, answer, line):
    meaning = language.understand(line, "yes-no")
    assert (meaning.intent, meaning.answer) == (answer, answer)


@pytest.mark.parametrize(
    "line",
    lines("""
        maybe | I suppose so | I'm not sure | I don't know | yes and no | yes, maybe | hmm | um
        yes, but only if you delete it later | Yes, but don't keep my name.
        okay, what's the weather | Okay, what will you keep? | yes but I don't want that
        is that right? | right, my daughter said | yesterday | my right knee | sure is cold today
        I am so sorry | I'm fine | thank you | I have a cat | if I must | I didn't say yes
        I can't say yes | good morning | okay wait | no yes | I will think about it | why? | sorry?
        not sure | you | I have to ask my son | yeah right | it is raining | I do not | okay stop
        that would be terrible | do I have to say yes | I can't agree to that | Well. | I see
    """),
)
def test_only_a_clear_yes_is_a_yes(language, line):
    for expect in ("open", "yes-no"):
        meaning = language.understand(line, expect)
        assert "yes" not in (meaning.intent, meaning.answer)


def test_the_answer_is_kept_where_another_intent_wins(language):
    meaning = language.understand("yes, but my knee hurts", "yes-no")
    assert (meaning.intent, meaning.answer) == ("pain", "yes")


OTHERS = {
    "why": """
        Why? | why did you ask about my knee? | Why did you stop? | how come | why no squats today
    """,
    "repeat": """
        Pardon? | Sorry? | What? | say that again | I didn't catch that | could you speak up
    """,
    "goodbye": "Bye-bye. | Thanks, goodbye. | see you tomorrow | I have to go now | cheerio",
    "forget_me": "Forget me. | please delete my data | I want you to forget everything about me",
    "tired": "I'm tired | I am worn out | I have no energy | I've run out of steam",
    "skip": """
        Next exercise. | next | skip this one | can we do something else | I can't do this one
    """,
    "done": "Done. | I've finished | okay, I did it | all done",
    "continue": "Don't stop. | carry on | I'm ready | let's stretch | can we do the stretches",
    "fine": "I'm fine, thanks | no, I'm all right | I didn't fall | false alarm | nothing's wrong",
    "wait": "Wait. | hang on a minute | just a moment | I'm not ready | can we take a break",
    "slower": "slow down | not so fast | you're going too fast",
    "thanks": "Thank you. | thanks very much",
    "unsure": "I don't know | I can't remember | perhaps | sorry, no idea",
    "other": """
        don't forget me | I forget everything these days | I'm not tired
        I'm not done | what's for lunch | I'm thirsty | ...
        Good evening. | good to see you | my name is Jon | four one seven two
        I want to work on my shoulders | activate coaching
    """,
}


@pytest.mark.parametrize(("intent", "line"), [(k, s) for k, v in OTHERS.items() for s in lines(v)])
def test_everyday_requests(language, intent, line):
    assert language.understand(line).intent == intent


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("my breath will not come", "emergency"),
        ("I had better be on my way", "goodbye"),
        ("I'm running low in energy", "tired"),
    ],
)
def test_the_reader_catches_what_no_phrase_does(rules, language, line, intent):
    assert rules.understand(line).intent == "other"
    assert language.understand(line).intent == intent


@pytest.mark.parametrize("line", ["I'm not fine", "I don't think I'm okay", "I'm fine but I fell"])
def test_doubt_is_no_reassurance(language, line):
    assert language.understand(line, "yes-no").intent != "fine"


@given(st.text(max_size=200))
def test_any_text_is_read_and_cannot_hide_a_cry_for_help(rules, text):
    for read in (rules.name, rules.digits, rules.complaints, rules.is_wake, rules.is_unfinished):
        read(text)
    assert rules.understand(f"{text}. I can't breathe").intent == "emergency"
