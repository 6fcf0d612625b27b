"""A way to reach every question of every skill, for the tests that must hold at all of them."""

from datetime import date
from typing import get_args

from rapport.events.programme import AssessmentRequested, Day, Prescription
from rapport.events.vision import FallSeen
from tests.support.dialogue import START, WEEK, Conversation, fact, sore

LAST = {"started": START - WEEK}
KNEES = {"exercise": "knee_extension", "side": "each", "sets": 2, "reps": 3, "rest_s": 60}
KNEES["weight_kg"] = 1


def prescription(*items):
    dates = {"start": date(2026, 1, 1), "review": date(2030, 1, 1)}
    return Prescription(id="v1", prescriber="Physio", days=get_args(Day), items=items, **dates)


def saying(*lines, start=lambda talk: talk, camera=False, **settings):
    def reach():
        talk = start(Conversation(camera=camera, **settings))
        for line in lines:
            line(talk) if callable(line) else talk.say(line)
        return talk

    return reach


def known(*lines, facts=(), last_visit=None, **more):
    return saying(
        *lines, start=lambda talk: talk.as_ada(facts=facts, last_visit=last_visit), **more
    )


def exercising(*lines, **more):
    return known(Conversation.stretching, *lines, **more)


def prescribed(*lines):
    return saying(*lines, start=lambda talk: talk.as_ada(prescription=prescription(KNEES)))


def tested(test, *lines):
    return known(lambda talk: talk.give(AssessmentRequested(robot="r1", test=test)), "no", *lines)


def _counted(talk):
    while talk.asks == "exercise":
        talk.wait(1)


def _half_in_view(talk):
    talk.in_view, talk.unseen = ("arms_overhead",), ("feet",)
    talk.wait(1, frames=True)


NEW, BACK = ("activate coaching", "no"), ("activate coaching", "yes")
QUESTIONS = {
    ("identity", "met_before"): saying("activate coaching"),
    ("identity", "consent"): saying(*NEW),
    ("identity", "name"): saying(*NEW, "yes"),
    ("identity", "confirm_name"): saying(
        *NEW, "yes", lambda t: t.give(t.hears("John", confidence=0.2))
    ),
    ("identity", "pin"): saying(*BACK, "Ada"),
    ("identity", "retry"): saying(*BACK, "Ada", "4172", lambda talk: talk.identified("unknown")),
    ("recording", "record"): known(record=True),
    ("check_in", "complaint"): known(facts=[sore("knee")]),
    ("check_in", "since"): known(last_visit=LAST),
    ("check_in", "how_much"): known("I did some squats", last_visit=LAST),
    ("news", "news"): known(facts=[fact("news", "granddaughter", "coming")]),
    ("news", "talk"): known("my sister has died"),
    ("routine", "offer_routine"): known(),
    ("routine", "posture"): known("yes"),
    ("pain_check", "pain_check"): known("yes", "standing"),
    ("exercise", "placement"): known(_half_in_view, "yes", "standing", "no", camera=True),
    ("exercise", "exercise"): exercising(),
    ("exercise", "next"): exercising("done"),
    ("exercise", "resting"): exercising("wait"),
    ("exercise", "try_again"): exercising(lambda talk: talk.wait(42, frames=True), camera=True),
    ("exercise", "go_on"): exercising("my wrist hurts"),
    ("exercise", "talk"): exercising("skip", "skip", "skip", "done"),
    ("programme", "offer_programme"): prescribed(),
    ("exercise", "prepare"): prescribed("yes", "no"),
    ("exercise", "how_it_went"): prescribed("yes", "no", "yes", _counted),
    ("exercise", "how_many"): prescribed("yes", "no", "yes", _counted, "no"),
    ("programme", "effort"): prescribed("yes", "no", "yes", "done", "that's enough"),
    ("programme", "pain_score"): prescribed("yes", "no", "yes", "done", "that's enough", "5"),
    ("assessment", "test_ready"): tested("chair_stand_30s"),
    ("assessment", "test_result"): tested("balance_4_stage", "yes", _counted),
    ("assessment", "test_figure"): tested("five_times_sit_to_stand", "yes", "done"),
    ("needs", "offer_rest"): exercising("I'm tired"),
    ("needs", "offer_thing"): exercising(lambda talk: talk.seeing("water"), "I'm thirsty"),
    ("workout", "offer_workout"): known("I want to improve my balance"),
    ("workout", "goal"): known("plan a workout"),
    ("workout", "level"): known("plan a workout", "balance"),
    ("workout", "equipment"): known("plan a workout", "balance", "fairly active"),
    ("workout", "workout"): known("plan a workout", "balance", "fairly active", "no", "no"),
    ("memory", "correct"): known(
        "what do you know about me?",
        "that is wrong",
        facts=[fact("goal", "balance"), fact("like", "swimming")],
    ),
    ("privacy", "forget"): known("forget me"),
    ("greeting", "anything_else"): known("no"),
    ("stopped", "stopped"): exercising("stop"),
    ("hurting", "where"): exercising("ouch"),
    ("doubting", "doubt"): known(
        lambda talk: talk.give(FallSeen(robot="r1", time=talk.now, sure=False))
    ),
    ("helping", "fell"): known(lambda talk: talk.give(FallSeen(robot="r1", time=talk.now))),
    ("helping", "help"): known("help me"),
}
