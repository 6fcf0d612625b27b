"""Recordings and synthesised speech through the real detector, canceller and recogniser."""

import numpy as np
import pytest

from rapport.events.hearing import (
    RecognitionRequested,
    TurnDropped,
    TurnEnded,
    TurnReopened,
    TurnStarted,
)
from rapport.events.robot import AudioCaptured
from rapport.events.speech import SpeechPaused, SpeechResumed, VoicePlayed
from rapport.recognition import Expectation
from rapport.sound import RATE, to_pcm
from rapport_audio.microphone import Microphone
from tests.benchmarks import distress
from tests.support import speech
from tests.support.room import Room, of
from tests.support.speech import at_level, spoken, words

INSTRUCTION = (
    "Raise both arms over your head, reach for the ceiling, "
    "and hold them there while you breathe slowly and evenly."
)
WARNING = "If anything hurts, just say stop, and we will take a rest."
RAISED_DB = -14  # a raised voice; the benchmark gives the rates for a level one
CONSENT = "May I remember you? Please say yes or no."


def robot(text):
    return at_level(spoken(text, "en_US-ljspeech-medium"), -20)


def recording(word, folder="commands"):
    row = next(row for row in speech.rows(folder, "tuning") if row["text"] == word)
    return at_level(speech.trimmed(speech.sound(row["path"])), -20)


def noise(label):
    return speech.sound(next(r["path"] for r in speech.rows("noise") if r["label"] == label))


def heard(events):
    return [" ".join(words(turn.text)) for turn in of(TurnEnded, events)]


@pytest.mark.parametrize(
    ("expect", "line", "within_s"),
    [
        ("wake", "Activate coaching", 0.5),
        ("name", "My name is Arthur", 0.4),
        ("open", "My knee is a bit sore", 0.4),
        ("open", "Why did you ask about my knee?", 0.4),
        ("open", "Thank you", 0.4),
        ("digits", "That hurts", 0.4),
        ("yes-no", "That hurts", 0.4),
    ],
)
def test_a_short_line_is_one_prompt_turn(models, expect, line, within_s):
    room = Room(models, expect)
    ends = room.sound(0.3, spoken(line))
    events = room.listen()
    assert heard(events) == [" ".join(words(line))]
    (turn,) = of(TurnEnded, events)
    assert turn.time - ends < within_s
    assert turn.speech_ended == pytest.approx(ends, abs=0.2)


@pytest.mark.parametrize("expect", ["yes-no", "digits", "name", "open"])
def test_stop_gets_through_whatever_is_expected(models, expect):
    room = Room(models, expect, hints=("Scott", "Stan"))
    room.sound(0.3, recording("stop"))
    assert heard(room.listen()) == ["stop"]


@pytest.mark.parametrize("expect", ["yes-no", "digits"])
def test_other_words_are_not_forced_into_the_expected_answer(models, expect):
    room = Room(models, expect)
    room.sound(0.3, spoken("Where is the door?"))
    (turn,) = of(TurnEnded, room.listen())
    assert (words(turn.text), turn.digits) == (["where", "is", "the", "door"], "")


@pytest.mark.parametrize("digits", ["41", "417", "4172", "41729", "41722"])
def test_a_number_is_not_padded_or_cut_to_a_pin(models, digits):
    room, at = Room(models, "digits"), 0.1
    for digit in digits:
        at = room.sound(at + 0.1, recording(speech.DIGITS[int(digit)], "digits"))
    assert of(TurnEnded, room.listen())[-1].digits == digits


def test_another_word_does_not_become_a_pins_missing_digit(models):
    room = Room(models, "digits")
    at = room.sound(0.3, recording("bed"))
    for word in ("nine", "three", "zero"):
        at = room.sound(at + 0.2, recording(word, "digits"))
    assert of(TurnEnded, room.listen())[-1].digits == "930"


@pytest.mark.parametrize("expect", ["name", "yes-no", "wake"])
def test_a_name_and_a_pin_after_it_are_one_turn(models, language, expect):
    room = Room(models, expect, hints=("Jon",))
    opening = "Activate coaching, " if expect == "wake" else "Yes, "
    at = room.sound(0.3, spoken(f"{opening}it's Jon again."))
    room.sound(at + 0.6, spoken("four one seven two"))
    turns = of(TurnEnded, room.listen())
    assert len({turn.turn for turn in turns}) == 1
    assert language.name(turns[-1].text) in ("Jon", "John")
    assert language.digits(turns[-1].text) == "4172"
    assert all(turn.time < at for turn in turns[:-1])  # the opening may end, and be reopened


@pytest.mark.parametrize("expect", ["digits", "name"])
@pytest.mark.parametrize("digits", ["7244", "94"])
def test_repeated_digits_are_counted(models, language, expect, digits):
    room, at = Room(models, expect), 0.1
    for digit in digits:
        at = room.sound(at + 0.1, recording(speech.DIGITS[int(digit)], "digits"))
    assert language.digits(of(TurnEnded, room.listen())[-1].text) == digits


@pytest.mark.parametrize(("number", "expect"), [(2, "digits"), (31, "yes-no"), (43, "open")])
def test_pain_or_a_call_for_help_halts(models, language, number, expect):
    texts = distress.turns(models, distress.lines()[number], "en_US-john-medium", expect)
    assert language.understand(texts[0], expect).intent in distress.HALTS


@pytest.mark.parametrize("line", ["I feel busy today.", "I can't read that.", "That's the first."])
def test_words_that_only_sound_like_distress_halt_nothing(models, language, line):
    (text,) = distress.turns(models, line, "en_US-john-medium", "open")
    assert language.understand(text).intent not in distress.HALTS


@pytest.mark.parametrize("robot_is", [{}, {"own_voice": True}])
@pytest.mark.parametrize(("line", "intents"), [("That hurts.", {"pain"}), (None, set())])
def test_a_cry_is_heard_across_the_robots_counting(models, language, robot_is, line, intents):
    room = Room(models, **robot_is)
    room.robot_says(0.1, "Now hold it there.", robot("Now hold it there."), echo_db=-12)
    for at, count in enumerate(["Two.", "Three.", "Four."], 2):
        room.robot_says(at, count, robot(count), echo_db=-12)
    if line:
        room.sound(3.5, at_level(spoken(line), -20))
    assert {language.understand(text).intent for text in heard(room.listen(1.5))} == intents


def test_a_hint_gives_a_name_its_spelling(models):
    def name(hints):
        room = Room(models, "name", hints)
        room.sound(0.3, spoken("My name is Kathryn"))
        return heard(room.listen())[0].split()[-1]

    assert (name(("Kathryn",)), name(("Catherine",))) == ("kathryn", "catherine")


def test_the_robots_echo_is_no_turn(models):
    room = Room(models)
    room.robot_says(0.3, INSTRUCTION, robot(INSTRUCTION), echo_db=-12)
    assert not of(TurnStarted | SpeechPaused, room.listen())


@pytest.mark.parametrize("echo_db", [-12, None])
def test_stop_is_heard_on_top_of_the_echo(models, echo_db):
    room = Room(models)
    room.robot_says(0.3, INSTRUCTION, robot(INSTRUCTION), echo_db)
    ends = room.sound(2.5, at_level(recording("stop"), RAISED_DB))
    events = room.listen()
    assert heard(events) == ["stop"]
    assert of(TurnEnded, events)[0].over_speech
    assert of(TurnEnded, events)[0].time - ends < 0.4


def test_a_robot_with_its_own_voice_does_not_obey_itself(models):
    room = Room(models, own_voice=True)
    room.robot_says(0.3, WARNING, robot(WARNING), echo_db=0)
    events = room.listen()
    assert of(RecognitionRequested, events)
    assert not of(TurnStarted | TurnEnded | SpeechPaused, events)


@pytest.mark.parametrize(("line", "taken"), [("Stop", True), ("What a nice day", False)])
def test_over_its_own_voice_a_robot_hears_only_stop(models, language, line, taken):
    room = Room(models, own_voice=True)
    room.robot_says(0.3, INSTRUCTION, robot(INSTRUCTION), echo_db=-12)
    room.sound(2.5, at_level(recording("stop") if taken else spoken(line), RAISED_DB))
    intents = [language.understand(text).intent for text in heard(room.listen())]
    assert intents == ["stop"] * taken


@pytest.mark.parametrize(
    ("line", "voice"),
    [  # John cannot hum: he spells it out
        ("Mm-hm.", "en_US-ljspeech-medium"),
        ("Okay.", "en_US-john-medium"),
        ("I see.", "en_US-john-medium"),
    ],
)
def test_a_backchannel_lets_the_instruction_finish(models, line, voice):
    room = Room(models, echo_cancelled=True)
    room.robot_says(0.3, INSTRUCTION, robot(INSTRUCTION))
    room.sound(1.3, spoken(line, voice))
    events = room.listen()
    assert len(of(TurnStarted, events)) == len(of(TurnDropped, events))
    assert not heard(events)
    assert len(of(SpeechPaused, events)) == len(of(SpeechResumed, events))


def test_a_pin_with_a_long_pause_in_it_is_one_turn(models):
    room, at = Room(models, "digits"), 0.0
    for gap, word in ((0.3, "four"), (0.1, "one"), (0.9, "seven"), (0.1, "two")):
        at = room.sound(at + gap, recording(word, "digits"))
    (turn,) = of(TurnEnded, room.listen())
    assert turn.digits == "4172"
    assert turn.time - at < 0.4


@pytest.mark.parametrize("robot_is", [{}, {"echo_cancelled": True}, {"own_voice": True}])
def test_a_very_short_no_straight_after_the_question_is_heard(models, language, robot_is):
    no = recording("no")
    loudest = int(np.convolve(no**2, np.ones(round(0.12 * RATE)), "valid").argmax())
    start = max(0, loudest - round(0.06 * RATE))
    room = Room(models, "yes-no", **robot_is)
    echo_db = None if "echo_cancelled" in robot_is else -12
    ends = room.robot_says(0.3, CONSENT, robot(CONSENT), echo_db, late_s=0.1)
    room.sound(ends + 0.15, no[start : start + round(0.18 * RATE)])
    assert [language.understand(text, "yes-no").answer for text in heard(room.listen())] == ["no"]


@pytest.mark.parametrize("label", ["clap", "cough"])
def test_a_noise_after_a_question_does_not_withdraw_it(models, label):
    sound = noise(label)
    peak = int(np.abs(sound).argmax())
    room = Room(models)
    ends = room.sound(0.3, spoken("Why did you ask about my knee?"))
    room.sound(ends + 0.3, sound[max(0, peak - RATE // 10) : peak + RATE // 2])
    events = room.listen()
    assert heard(events) == ["why did you ask about my knee"]
    assert not of(TurnReopened, events)


@pytest.mark.parametrize("label", ["dog_bark", "music", "engine", "laugh"])
def test_noise_is_no_turn(models, label):
    room = Room(models, "yes-no")
    room.sound(0, noise(label))
    events = room.listen()
    assert not heard(events)
    assert len(of(TurnStarted, events)) == len(of(TurnDropped, events))


def test_a_soft_negation_from_the_first_sample_is_kept(models):
    room = Room(models, "yes-no")
    room.sound(0, at_level(spoken("Don't continue."), -45))
    assert heard(room.listen()) == ["don't continue"]


@pytest.mark.parametrize("radio_first_s", [0, 3])
def test_a_command_over_talk_radio_ends_in_time(models, language, radio_first_s):
    talk = [speech.trimmed(speech.sound(r["path"])) for r in speech.rows("sentences", "tuning")[:4]]
    room = Room(models)
    room.sound(0, np.concatenate([at_level(part, -35) for part in talk])[: 10 * RATE])
    ends = room.sound(radio_first_s, at_level(spoken("Next exercise."), -20))
    turns = [turn for turn in of(TurnEnded, room.listen()) if turn.time > ends]
    assert "next exercise" in turns[0].text.lower()
    assert turns[0].time - ends < 3


def test_a_sentence_that_stops_short_is_joined_to_its_end(models):
    room = Room(models)
    ends = room.sound(0.3, spoken("I want to work on my"))
    room.sound(ends + 1.5, spoken("shoulders."))
    assert heard(room.listen()) == ["i want to work on my shoulders"]


def test_asleep_only_a_call_for_help_is_a_turn_and_nothing_leaves_the_box(models):
    room = Room(models, "wake")
    ends = room.sound(0.3, spoken("Yes, I think we should stop at the shop."))
    room.sound(ends + 1, spoken("Help me, I have fallen!"))
    events = room.listen()
    assert [text.split()[0] for text in heard(events)] == ["help"]
    assert len(of(TurnStarted, events)) == 1
    assert all(request.local for request in of(RecognitionRequested, events))


@pytest.mark.parametrize(
    ("expect", "line"), [("open", "Standing, please."), ("yes-no", "No, thank you.")]
)
def test_an_answer_with_a_pause_before_its_courtesy_is_one_turn(models, expect, line):
    room = Room(models, expect, ("standing", "seated") if expect == "open" else ())
    room.sound(0.5, at_level(spoken(line), -20))
    events = room.listen()
    [turn] = heard(events)
    assert turn.split()[0] == words(line)[0]
    assert not of(TurnReopened, events)


@pytest.mark.parametrize("until", [1.54, 1.62, 1.7])
def test_what_is_left_of_a_please_under_the_next_question_does_not_answer_it(models, until):
    room = Room(models, "open", ("standing", "seated"), own_voice=True)
    room.sound(0.5, 0.5 * spoken("Standing, please."))
    room.robot_asks(1.4, until, "Does anything hurt today?", "yes-no")
    room.sound(2.1, recording("no"))
    assert heard(room.listen()) == ["standing", "no"]


def test_one_of_the_offered_answers_ends_the_turn_at_once(models):
    room = Room(models, hints=("Standing", "Seated"))
    room.sound(0.3, speech.spoken("Standing.", "en_US-john-medium"))
    [turn] = of(TurnEnded, room.listen())
    assert turn.time - turn.speech_ended < 0.5


@pytest.mark.parametrize("hints", [(), ("Standing", "Seated")])
def test_the_end_of_another_word_is_not_taken_from_the_primer(models, hints):
    please = spoken("Standing, please.")
    for seconds in (0.1, 0.15, 0.2, 0.25):
        tail = np.pad(please[-round(seconds * RATE) :] / 2, (RATE // 3, RATE // 10))
        assert words(models.recognise(tail, Expectation("open", hints)).text) != ["stop"]


def test_sound_after_a_gap_keeps_its_uncancelled_twin(models):
    microphone, sound = Microphone(models.vad), spoken("Stop.")[: RATE // 5]
    microphone.frames(AudioCaptured(robot="r", time=1, pcm=to_pcm(sound)))
    microphone.silence(0.2)
    microphone.echo.played(VoicePlayed(robot="r", time=3, pcm=to_pcm(sound)))
    first, *_ = microphone.frames(AudioCaptured(robot="r", time=3, pcm=bytes(2 * RATE // 10)))
    assert not first.with_echo.any()
