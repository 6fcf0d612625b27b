"""Every skill's questions, by every repair."""

import ast
import inspect
from pathlib import Path

import pytest

from rapport.events.alerts import AlertEased
from rapport.events.memory import EnrolmentRequested, ErasureRequested
from rapport.events.speech import SpeechRequested
from rapport_dialogue.loading import load_skills
from rapport_dialogue.shell.checkpoints import checkpoint, read, written
from tests.unit.dialogue.questions import QUESTIONS, exercising, known, saying

SAFETY = ("doubt", "fell", "help")
NONSENSE = "hm"


def at(talk):
    front = talk.state.visit and talk.state.visit.front
    return (front.name, talk.asks) if front else None


@pytest.fixture(params=QUESTIONS, ids="-".join)
def talk(request):
    talk = QUESTIONS[request.param]()
    assert at(talk) == request.param
    talk.was, talk.first = request.param, talk.state.visit.question.text
    told = len(talk.stored("facts"))
    yield talk
    # No repair is ever taken for a yes, or for something told.
    assert talk.all((EnrolmentRequested, ErasureRequested, AlertEased)) == []
    assert not (talk.state.visit and talk.state.visit.recording)
    assert {fact.kind for fact in talk.stored("facts")[told:]} <= {"preference"}


def test_the_matrix_has_every_question_that_a_skill_asks_by_a_fixed_id():
    asked = set()
    for name, skill in load_skills().items():
        calls = ast.walk(ast.parse(Path(inspect.getfile(skill)).read_text()))
        for call in calls:
            asks = isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("ask", "_ask")
            if asks and isinstance(id := call.args[1], ast.Constant) and name != "stopped":
                asked.add(id.value)
    assert len(asked) > 20 and asked <= {id for _, id in QUESTIONS}


def test_repeat(talk):
    assert talk.say("pardon?") and at(talk) == talk.was


def test_say_it_more_simply(talk):
    reply = talk.say("I don't understand")
    assert at(talk) == talk.was and talk.all(SpeechRequested)[-1].pace < 1
    assert talk.first not in reply or talk.asks in ("exercise",)


def test_louder_is_louder_and_says_it_again(talk):
    reply = talk.say("speak up")
    assert talk.all(SpeechRequested)[-1].volume > 1 and at(talk) == talk.was
    assert reply.endswith(talk.state.visit.question.text)


def test_wait(talk):
    reply = talk.say("hang on")
    if talk.was[1] in SAFETY:  # nobody is left alone on that account
        assert talk.asks in SAFETY
    else:
        assert "?" not in reply and talk.wait(60) == "" and talk.state.visit


@pytest.mark.parametrize("line", ["skip that", "never mind"])
def test_skip_and_cancel(talk, line):
    before = talk.state.visit.question
    assert talk.say(line)
    if talk.was[1] in SAFETY:
        assert talk.asks in SAFETY
    else:
        after = talk.state.visit.question
        assert at(talk) != talk.was or after.decision.id != before.decision.id
        assert after.asked == 1 or at(talk) != talk.was


def test_silence_gets_one_prompt_and_then_help_or_a_goodbye(talk):
    replies = []
    for _ in range(3):
        talk.now += 200
        replies.append(talk.wait(0.2))
    assert replies[0]
    assert talk.asks == "help" if talk.was[1] in SAFETY else talk.state.visit is None


def test_not_understood_is_put_another_way_and_never_for_ever(talk):
    replies = []
    while at(talk) == talk.was and len(replies) < 3:
        replies.append(talk.say(NONSENSE))
    assert all(replies) and all(reply.count("?") <= 1 for reply in replies)
    assert len(set(replies)) == len(replies) or talk.asks in ("help", "resting")
    assert at(talk) != talk.was or talk.state.visit.question.weight in ("open", "safety")


def test_an_aside_is_answered_and_what_still_matters_is_taken_up(talk):
    weight = talk.state.visit.question.weight
    reply = talk.say("what time is it?")
    if weight == "safety":
        assert talk.asks in SAFETY
    else:
        assert "It's" in reply and (at(talk) == talk.was) is (weight != "passing")


def test_a_checkpoint_holds_it(talk):
    kept = read(written(checkpoint(talk.state, talk.now)), talk.coach)
    assert kept.robot.visit == talk.state.visit


@pytest.mark.parametrize(
    ("reach", "answer"),
    [
        (QUESTIONS[key], answer)
        for key, answer in {
            ("identity", "met_before"): "yes",
            ("identity", "consent"): "no",
            ("recording", "record"): "yes",
            ("check_in", "since"): "nothing",
            ("routine", "offer_routine"): "no",
            ("routine", "posture"): "seated",
            ("exercise", "next"): "no",
            ("needs", "offer_rest"): "yes",
            ("workout", "offer_workout"): "no",
            ("workout", "goal"): "strength",
            ("workout", "workout"): "no",
            ("privacy", "forget"): "no",
        }.items()
    ],
)
@pytest.mark.parametrize("line", ["I've changed my mind", "that is wrong"])
def test_an_answer_can_be_taken_back(reach, answer, line):
    talk = reach()
    was = at(talk)
    talk.say(answer, line)
    assert at(talk) == was and not talk.state.visit.recording


@pytest.mark.parametrize(
    "line", ["no wait, seated", "sorry, I meant sitting", "no, I said sitting down"]
)
def test_an_answer_can_be_corrected_in_one_breath(line):
    talk = known("yes", "standing", line, "no")()
    assert talk.plan[0] == "seated_reach"


def test_a_no_about_pain_that_is_corrected_stops_the_exercise_that_it_began():
    talk = exercising("no wait, yes it does")()
    assert talk.asks == "where"


def test_having_met_can_be_corrected_and_is_no_consent():
    talk = saying("activate coaching", "no", "no wait, yes we have")()
    assert talk.asks == "name" and talk.state.visit.returning and not talk.has_consent


def test_the_third_asking_offers_the_buttons():
    talk = known("yes", "standing", "no", "done", NONSENSE)()
    assert "screen" in talk.say(NONSENSE)


def test_an_offer_that_is_passed_over_is_made_once_more_and_can_still_be_taken():
    talk = known()()
    assert "stretches" in talk.say("what time is it?")
    assert "?" not in talk.say("what day is it?") + talk.say("who made you?")
    talk.say("oh, go on then")
    assert talk.asks == "posture"
