"""Digits, names, complaints and the cues for turn-taking."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.language import Complaint

MASK = "\u2022" * 4
PINS = [
    ("4172", "4172"),
    ("four one 7-2", "4172"),
    ("4, 1, 7, 2.", "4172"),
    ("4,172", "4172"),
    ("41.72", "4172"),
    ("forty-one seventy-two", "4172"),
    ("fortyone seventytwo", "4172"),
    ("double four oh two", "4402"),
    ("triple 7 one", "7771"),
    ("one two double oh", "1200"),
    ("oh one seven two", "0172"),
    ("Oh, four one seven two.", "4172"),
    ("for one seven to", "4172"),
    ("four won ate two", "4182"),
    ("four one, um, seven and two", "4172"),
    ("four thousand one hundred and seventy-two", "4172"),
    ("two thousand and five", "2005"),
    ("twelve hundred", "1200"),
    ("nineteen forty", "1940"),
    ("twenty oh five", "2005"),
    ("hi, it's Jon again, four one seven two", "4172"),
    ("one moment, it's 4172", "4172"),
    ("four two, no, four one seven two", "4172"),
    ("my PIN is4172", "4172"),
    ("\u0664\u0661\u0667\u0662", "4172"),
    ("\uff14\uff11\uff17\uff12", "4172"),
    ("FOUR ONE SEVEN TWO", "4172"),
]


@pytest.mark.parametrize(
    ("text", "digits"),
    [*PINS, ("four one", "41"), ("four oh", "40"), ("I want to go for a walk", ""), ("oh", "")],
)
def test_digits_however_they_are_said(rules, text, digits):
    assert rules.digits(text) == digits


@pytest.mark.parametrize("text", [text for text, _ in PINS] + ["for to oh to", "4th 1 seven's 2"])
def test_masking_leaves_no_digit_in_any_spelling(rules, text):
    left = set(rules.mask_digits(text).lower().replace(",", " ").replace(".", " ").split())
    assert left <= {MASK, "hi", "it's", "jon", "again", "moment", "no", "my", "pin"} | {
        f"is{MASK}",
        f"{MASK}th",
    }


def test_masking_keeps_the_other_words(rules):
    said = "I want to go for a walk, it's 4172 today"
    assert rules.mask_digits(said) == f"I want to go for a walk, it's {MASK} today"


SPOKEN = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@given(st.lists(st.tuples(st.integers(0, 9), st.booleans()), min_size=4, max_size=4), st.data())
def test_any_pin_is_read_and_masked(rules, pin, data):
    gap = data.draw(st.sampled_from([" ", "-", ", ", ". ", "... "]))
    said = "Ann, " + gap.join(SPOKEN[digit] if spelt else str(digit) for digit, spelt in pin)
    assert rules.digits(said) == "".join(str(digit) for digit, _ in pin)
    assert rules.mask_digits(said) == f"Ann, {MASK}"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("hi, it's Jon again", "Jon"),
        ("hi it's jon again four one seven two", "Jon"),
        ("Jon, 4172", "Jon"),
        ("Jon 4172", "Jon"),
        ("Margaret.", "Margaret"),
        ("Oh, hello, I'm Margaret, dear.", "Margaret"),
        ("My name is José García and I want to get fit", "José García"),
        ("my name's Zoe\u0308", "Zoë"),
        ("No, it's Joan.", "Joan"),
        ("you can call me Bill", "Bill"),
        ("Mrs. O\u2019Brien", "Mrs O'Brien"),
        ("anne-marie", "Anne-Marie"),
        ("I am Jan van der Berg", "Jan van der Berg"),
        ("McDonald here", "McDonald"),
        ("Will", "Will"),
        ("May", "May"),
        ("Don", "Don"),
        ("it's spelled J-O-N", "Jon"),
        ("李明", "李明"),
        ("my name is Ольга", "Ольга"),
        ("प्रिया", "प्रिया"),
        ("محمد", "محمد"),
    ],
)
def test_names(rules, text, name):
    assert rules.name(text) == name


@pytest.mark.parametrize(
    "text",
    [
        *("Yes.", "no", "No thanks", "What?", "who are you?", "why do you want my name", "Pardon"),
        *("I'm tired", "I'm not telling you", "it's my first time", "I'm fine", "Hello", "4172"),
        *("forty-one seventy-two", "my name is", "Stop", "I don't know", "Thank you.", "", "..."),
        *("is it Tuesday?", "my name is not important", "I'm dizzy", "It's freezing in here."),
        *(
            "<script>",
            "x" * 100,
            "Good morning.",
            "Mm-hmm.",
            "activate coaching",
            "Will you tell me",
        ),
    ],
)
def test_what_is_no_name(rules, text):
    assert rules.name(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my left knee hurts", "knee left sore"),
        ("I've got a pain in my lower back", "back - sore"),
        ("I have a bad right hip", "hip right sore"),
        ("my knee has healed", "knee - healed"),
        ("my sore knee has healed", "knee - healed"),
        ("my knee doesn't hurt any more", "knee - healed"),
        ("the pain in my shoulder has gone", "shoulder - healed"),
        ("my knee was sore but it's fine now", "knee - healed"),
        ("my knee's much better", "knee - better"),
        ("my knee has not healed", "knee - sore"),
        ("my back is no better", "back - sore"),
        ("my knee is better but it still hurts", "knee - sore"),
        ("my knees and my back ache", "knee - sore, back - sore"),
        ("my left knee hurts but my back is much better", "knee left sore, back - better"),
        ("my knee is fine and my hip hurts", "knee - healed, hip - sore"),
        ("not my knee, my hip hurts", "hip - sore"),
        ("I'm back and my feet are killing me", "foot - sore"),
        ("I have a headache", "head - sore"),
        ("my left knee hurts, no wait, the right one", "knee right sore"),
        ("my neck hurts when I lift my arm", "neck - sore"),
        ("okay I want to work on my knees", ""),
        ("I want better legs", ""),
        ("why did you ask about my knee?", ""),
        ("why did you ask if my knee hurts?", ""),
        ("I want to work on my shoulders", ""),
        ("my wife's knee hurts", ""),
        ("what did you suggest for my sore shoulder?", ""),
        ("it's much better", ""),
    ],
)
def test_complaints(language, text, expected):
    found = ", ".join(f"{c.part} {c.side or '-'} {c.state}" for c in language.complaints(text))
    assert found == expected


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("it's much better", "better"),
        ("not too bad", "better"),
        ("fine, thanks", "healed"),
        ("it doesn't hurt any more", "healed"),
        ("still sore", "sore"),
        ("not good", "sore"),
        ("about the same", "sore"),
        ("okay, but it still aches", "sore"),
    ],
)
def test_an_answer_is_about_the_part_that_was_asked_after(language, text, state):
    assert language.complaints(text, about="knee") == [Complaint("knee", None, state)]


@pytest.mark.parametrize(
    "text",
    [
        *("Activate coaching.", "activate couching", "Active eight coaching", "activated coaching"),
        *("Hello robot, activate, coaching please", "Activate coach in.", "act of eight coaching"),
        *("Activate cooching", "Aktivate koaching", "Activate coating.", "active coaching"),
    ],
)
def test_the_wake_phrase_survives_mishearing(rules, text):
    assert rules.is_wake(text)


@pytest.mark.parametrize(
    "text",
    [
        *("my coach says I should walk more", "the coach leaves at eight", "coaching", "activate"),
        *("she is a very active coach", "he does private coaching", "deactivate coaching"),
        *("don't activate coaching", "activate the alarm", "I started coaching in 1970", ""),
        *("we talked about coaching", "I need to activate my card", "the activity coach is here"),
        *("when do you start coaching the team", "activate cooling", "he is actively coaching"),
    ],
)
def test_talk_in_the_room_does_not_wake(rules, text):
    assert not rules.is_wake(text)


def test_backchannels(rules):
    assert all(map(rules.is_backchannel, ["Mm-hm.", "Mhmm", "uh-huh", "Okay, yeah.", "Oh, I see."]))
    assert not any(map(rules.is_backchannel, ["no", "okay stop", "ow", "wait", "what?", "uh-uh"]))


@pytest.mark.parametrize(
    "text",
    [
        *("I want to work on my", "I want to work on my...", "My name is.", "yes, but", "um"),
        *("my knee is", "I'd like to", "it hurts in my left", "four one and", "can you"),
    ],
)
def test_a_sentence_that_stops_short(rules, text):
    assert rules.is_unfinished(text)


@pytest.mark.parametrize(
    "text",
    [
        *("I want to work on my legs", "Yes.", "Yes, I am.", "I'd love to", "what is it for?"),
        *("I don't want to", "I think so", "go on", "very well", "Stop", "yes it is", "thank you"),
    ],
)
def test_a_finished_sentence(rules, text):
    assert not rules.is_unfinished(text)
