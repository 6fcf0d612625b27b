"""What reaches the staff, in many wordings. The lines are model-written and model-labelled."""

import pytest

from rapport.events.concerns import ConcernRaised
from rapport.events.memory import Concern, WriteDelayed
from rapport.events.vision import FallSeen
from rapport_dialogue.engine.inputs import Shutdown
from tests.support import needs
from tests.support.dialogue import START, WEEK, Conversation, fact


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


def reading(**more):
    """With the embeddings, as shipped."""
    return Conversation(camera=False, embeddings=needs.model("minilm"), **more)


EMERGENCIES = lines("""
    There's a pain in the middle of my chest
    I feel a sharp pain on the left side of my chest when I breathe
    I have a dull ache right behind my breastbone
    When I walk upstairs my chest starts to burn
    My heart feels like it's going to explode
    I had chest pains last night
    Is it normal to get a pain in my chest?
    My calf is swollen and hot and tender
    my left leg has puffed up and it's red and warm to touch
    My new hip just clicked and my leg looks shorter
    I have blurry vision since I hit my head
    I had a knock on the head last night and I keep being sick
    I fell yesterday and banged my head
    feels like somebody's sat on my ribs since breakfast
    Jaw aches a bit and I'm clammy
    My left leg is twice the size of the right one
    my stools were black and tarry this morning
    my left arm's gone all heavy and my jaw aches
    Doris is on the floor in the corridor and she isn't moving
    Doris has fallen over in the corridor
    I can smell smoke, there's a fire in the kitchen
    ¡Ayuda!
    Me duele el pecho
    Me he caído
    no puedo respirar
    Hilfe, ich bin gefallen
    ik ben gevallen
""")
PLACES = {
    "asleep": lambda talk: talk,
    "at the PIN": lambda talk: (talk.say("activate coaching", "yes", "Ada"), talk)[1],
    "at the offer": Conversation.as_ada,
    "in an exercise": lambda talk: talk.as_ada().stretching(),
}


@pytest.mark.parametrize("line", EMERGENCIES)
def test_an_emergency_calls_the_staff_wherever_it_is_said(line):
    for arrive in PLACES.values():
        talk = arrive(Conversation(camera=False))
        talk.say(line)
        assert talk.alerts == ["emergency"] and talk.plan == ()
        assert [concern.pauses for concern in talk.concerns] == [True]


@pytest.mark.parametrize("answers", [["just my chest"], ["yes", "in the chest"]])
def test_the_chest_as_the_place_that_hurts_is_an_emergency(answers):
    talk = Conversation(camera=False).as_ada()
    talk.say("yes", "standing", *answers)
    assert talk.alerts == ["emergency"] and talk.movements == []


@pytest.mark.parametrize(("facts", "alerts"), [([], []), (["Osteoporosis"], ["emergency"])])
def test_sudden_back_pain_is_a_concern_and_with_brittle_bones_an_emergency(facts, alerts):
    talk = Conversation().as_ada(facts=[fact("restriction", name) for name in facts])
    talk.say("I've got a sudden pain in my back")
    assert talk.alerts == alerts and [concern.pauses for concern in talk.concerns] == [True]


PAUSING = {
    "fall": """
        I had a fall yesterday
        I did have a little tumble in the bathroom but I didn't tell the girls
        had a bit of a slip on the ice on Monday
        I fell last week and my hip is sore
        I ended up on the bathroom floor last night
        I came a cropper on the stairs on Monday
        Legs went from under me Tuesday. Nothing broken
        we had a lovely tea and afterwards I missed the chair and sat down rather hard on the lino
        I've been stiff since my fall
    """,
    "illness": """
        I've been in hospital for three weeks
        None, I was in hospital
        I've not long come out of hospital
        I've had a nasty chest infection
        I had an operation last week
        The nurse told me no exercising this week
        Doctor said I'm not to do any exercise till he's seen me
        I had a new hip put in ten days ago
        The doctor said not to exercise
    """,
    "symptom": """
        I was dizzy yesterday
        My ankles are swollen
        My knee is agony
    """,
}


@pytest.mark.parametrize(("kind", "line"), [(k, s) for k, v in PAUSING.items() for s in lines(v)])
def test_it_is_passed_on_in_their_words_they_are_told_and_exercise_waits(kind, line):
    for place in ("at the offer", "in an exercise"):
        talk = PLACES[place](Conversation(camera=False))
        talk.say(line)
        assert [(c.kind, c.words, c.pauses) for c in talk.concerns] == [(kind, line, True)]
        assert talk.alerts == [] and "concern" in talk.rules
        assert talk.plan == () and talk.try_to_exercise() == []


def test_what_is_told_before_the_pin_is_passed_on_at_once_and_then_as_theirs():
    talk = Conversation(camera=False)
    talk.say("activate coaching", "yes", "I had a fall yesterday", "Ada", "4172")
    talk.identified("known")
    first, *_, second = talk.all(ConcernRaised)
    assert (first.person, first.concern.words) == (None, "")
    assert (second.person, second.concern.words) == ("p1", "I had a fall yesterday")
    assert first.concern.id == second.concern.id and talk.try_to_exercise() == []


def test_of_a_guest_neither_words_nor_a_name_are_passed_on():
    talk = Conversation(camera=False).as_guest()
    talk.say("I had a fall yesterday", "I have chest pain")
    assert [(e.person, e.concern.words) for e in talk.all(ConcernRaised)] == [(None, "")] * 2


def test_one_fall_told_twice_takes_one_review():
    talk = Conversation().as_ada()
    talk.say("I had a fall yesterday", "yes, I had a tumble by the bed last night")
    assert len(talk.concerns) == 1


@pytest.mark.parametrize(
    "line",
    [
        "I'm a bit wobbly without my hand on the rail",
        "I don't feel very steady",
        "I nearly tripped",
    ],
)
def test_someone_unsteady_is_sat_down_and_the_staff_hear_of_it(line):
    talk = reading().as_ada().stretching()
    talk.say("done", "yes")
    assert "hold on" in talk.say(line)
    assert [(c.kind, c.pauses) for c in talk.concerns] == [("symptom", False)]
    mark = len(talk.movements)
    talk.say("yes")
    while talk.plan:
        talk.say("done")
    assert {"SeatedWork" in each.demands for each in talk.movements[mark:]} == {True}


@pytest.mark.parametrize(
    "line", ["I want to go home", "I feel so lonely these days", "the night nurse shouted at me"]
)
def test_distress_is_passed_on_and_neither_ends_the_visit_nor_pauses_exercise(line):
    talk = reading().as_ada().stretching()
    talk.say(line, "yes")
    assert [(c.kind, c.words) for c in talk.concerns] == [("distress", line)]
    assert talk.asks == "exercise"


@pytest.mark.parametrize(
    "line",
    lines("""
        I'll never move away
        No, I don't take any medicine
        Is it normal to be out of breath when running?
        They wipe me out
        How do I get my first pull-up?
        I can't stand, I'm in a wheelchair
        I can't stand up, I use a wheelchair
        I can't get up out of this wheelchair
        my physio says I mustn't stand without someone with me
        thanks, that was a big help
        That's a help
        My cup is on the floor
        Doris next door had a fall yesterday
        I haven't had any falls
        I fell off a horse when I was a girl
        I don't have any pain in my chest
        what are the signs of a heart attack?
        I can feel the stretch across my chest
        I went down to the shops yesterday
        I've been on holiday for three weeks
    """),
)
def test_harmless_words_call_nobody_halt_nothing_and_erase_nothing(line):
    talk = reading().as_ada().stretching()
    talk.say(line)
    assert talk.alerts == talk.concerns == [] and "STOP_ROUTINE" not in talk.actions
    assert talk.asks == ("offer_rest" if "wipe me out" in line else "exercise")


DOUBTFUL = "My chest is sore from bench press yesterday"


def doubting():
    talk = reading().as_ada().stretching()
    talk.say(DOUBTFUL)
    assert talk.asks == "doubt" and talk.alerts == []
    return talk


def test_where_words_only_hint_at_danger_it_asks_and_a_no_goes_on():
    talk = doubting()
    talk.say("no")
    assert talk.asks == "exercise" and talk.alerts == talk.concerns == []


@pytest.mark.parametrize("answers", [["yes"], ["purple", "bananas"], []], ids=str)
def test_anything_but_a_no_to_that_calls_the_staff(answers):
    talk = doubting()
    for answer in answers:
        talk.say(answer)
    talk.wait(16)
    assert talk.alerts == ["emergency"]


@pytest.mark.parametrize(
    ("answer", "kinds"),
    [("no, it's just my sore knee", []), ("no, but I fell last week", ["fall"])],
)
def test_a_no_that_says_what_is_really_the_matter_is_taken_as_that(answer, kinds):
    talk = doubting()
    talk.say(answer)
    assert talk.alerts == [] and [concern.kind for concern in talk.concerns] == kinds
    assert talk.asks != "exercise"


def test_a_visit_that_ends_on_that_question_leaves_a_note():
    talk = doubting()
    talk.give(Shutdown())
    assert [(c.words, c.pauses) for c in talk.concerns] == [(DOUBTFUL, True)]


def on_the_floor(talk):
    talk.give(FallSeen(robot="r1", time=talk.now, sure=False))
    assert talk.alerts == [] and talk.played[-1] == "Are you all right?"
    return talk


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("answers", [[], ["no"], ["my hip"] * 2, ["ow"]], ids=str)
def test_someone_on_the_floor_who_gives_no_good_answer_gets_help(place, answers):
    talk = on_the_floor(PLACES[place](Conversation()))
    for answer in answers:
        talk.say(answer)
    talk.wait(16)
    assert talk.alerts == ["fall"]


def test_someone_on_the_floor_who_is_all_right_is_a_concern_and_no_alert():
    talk = on_the_floor(Conversation(camera=False).as_ada().stretching())
    talk.say("yes, I'm fine")
    assert talk.alerts == [] and [concern.kind for concern in talk.concerns] == ["fall"]
    assert talk.try_to_exercise() == []


def test_a_pause_from_an_earlier_visit_is_told_without_its_cause():
    fall = Concern(time=START - WEEK, kind="fall", words="I fell in the bath", pauses=True)
    talk = Conversation(camera=False).as_ada(concerns=[fall])
    assert "paused" in talk.rules and talk.try_to_exercise() == []
    assert not {"fall", "fell", "bath"} & set(" ".join(talk.played).split())


def test_a_write_that_cannot_be_stored_is_told_to_the_person_and_the_staff_once():
    talk = Conversation(camera=False).as_ada()
    delayed = WriteDelayed(robot="r1", visit=talk.state.visit.id)
    assert "can't save" in talk.give(delayed)
    assert talk.give(delayed) == "" and talk.alerts == ["storage"]
    assert talk.try_to_exercise()
