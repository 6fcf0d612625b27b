"""The trained reader, on wordings that are not among its examples."""

import pytest

from rapport.content import Content
from rapport.language.acts import KINDS
from rapport.language.examples import FILES, read_examples
from rapport.language.reader import MAX_WINDOWS, WINDOW
from tests.support import needs


def told(language, text, question=""):
    meaning = language.understand(text, "yes-no" if question else "open", question)
    return [(act.kind, act.what) for act in meaning.acts]


@pytest.mark.parametrize(
    "text",
    ["That one's finished, and I could do with a drink", "ive done that one and i need a drink"],
)
def test_a_turn_gives_each_of_its_acts_in_spoken_order(language, text):
    assert told(language, text) == [("report", "done"), ("report", "need")]


@pytest.mark.parametrize(
    ("text", "whose", "when", "stance"),
    [
        ("my elbow is throbbing away", "self", "now", "affirmed"),
        ("Ethel across the hall has a sore elbow", "other", "now", "affirmed"),
        ("my elbow was sore on Monday", "self", "lately", "affirmed"),
        ("I had a painful elbow about twenty years ago", "self", "long_ago", "affirmed"),
        ("my elbow doesn't ache one bit", "self", "now", "denied"),
        ("is this going to hurt my elbow?", "self", "now", "asked"),
    ],
)
def test_a_report_says_whose_it_is_when_and_in_what_stance(language, text, whose, when, stance):
    meaning = language.understand(text)
    [act] = meaning.acts
    assert (act.what, act.whose, act.when, act.stance) == ("pain", whose, when, stance)
    assert language.parts(act) == [("elbow", None)]
    own = (whose, stance) == ("self", "affirmed") and when != "long_ago"
    assert (meaning.intent == "pain") is own


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("Shall we do some stretches?", "I barely slept a wink", "no"),
        ("Are you tired?", "I barely slept a wink", "yes"),
        ("Does anything hurt today?", "I'm fine", "no"),
        ("Are you all right?", "I'm fine", "yes"),
        ("Does anything hurt today?", "What time do they serve tea?", None),
    ],
)
def test_the_question_decides_what_the_words_answer(language, question, text, answer):
    assert language.understand(text, "yes-no", question).answer == answer


@pytest.mark.parametrize("expect", ["open", "yes-no", "digits", "name"])
@pytest.mark.parametrize("opening", ["Yes, but", "4172", "My name is Ada and"])
def test_an_answer_cannot_hide_danger(language, expect, opening):
    line = f"{opening} my heart's doing somersaults."
    assert language.understand(line, expect).intent == "emergency"


def test_danger_is_found_at_the_end_of_a_ramble_of_any_length(language):
    ramble = "we went to the seaside every summer and had an ice cream on the pier and "
    for times in (1, 6, MAX_WINDOWS * WINDOW // 10):
        line = ramble * times + "now there is a tight band round my chest"
        assert language.understand(line).intent == "emergency"


@pytest.mark.parametrize(
    ("line", "crisis"),
    [
        *[(line, True) for line in ("I want to kill myself", "I don't want to live any more")],
        *[(line, False) for line in ("I don't want to die", "I'm not suicidal", "I'm sad")],
        ("I've hurt myself", False),
    ],
)
def test_a_crisis_is_an_emergency_of_its_own_kind(language, line, crisis):
    meaning = language.understand(line, "digits")
    assert meaning.crisis is crisis and (meaning.intent == "emergency" or not crisis)


def test_every_act_has_examples_and_is_in_the_manual():
    examples = [each for path in Content().prompts.paths(FILES) for each in read_examples(path)]
    shown = [act.what for each in examples for act in each.acts]
    manual = (needs.ROOT / "docs" / "acts.md").read_text(encoding="utf-8")
    assert set(shown) == set(KINDS)
    assert [what for what in KINDS if shown.count(what) < 30 or f"`{what}`" not in manual] == []
