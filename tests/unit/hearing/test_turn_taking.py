"""The rules of turn-taking, on scripted frames and transcripts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.content import Content
from rapport.events.dialogue import ExpectationSet, StatusChanged
from rapport.events.hearing import (
    RecognitionClosed,
    RecognitionRequested,
    SpeechCaptured,
    SpeechTranscribed,
    TurnDropped,
    TurnEnded,
    TurnReopened,
    TurnStarted,
)
from rapport.events.speech import SpeechFinished, SpeechPaused, SpeechResumed, SpeechStarted
from rapport.vad import FRAME, FRAME_S, Frame
from rapport_audio.admission import Admission
from rapport_audio.listener import Listener
from rapport_audio.settings import AudioSettings
from rapport_audio.turns import Doubt

SOUND = np.full(FRAME, 0.1, np.float32)


class Script:
    def __init__(self, language, expect="open", personal=1.0, **settings):
        self.listener = Listener("r", AudioSettings(**settings), Admission(language, Content()))
        self.now, self.steps = 0.0, []
        self.notice(ExpectationSet, expect=expect, patience=personal, visit="v")

    def notice(self, kind, **fields):
        self._keep(self.listener.notice(kind(robot="r", time=self.now, **fields)))

    def frames(self, seconds, speech):
        for _ in range(round(seconds / FRAME_S)):
            self.now += FRAME_S
            self._keep(self.listener.hear(Frame(SOUND, speech, 0.01, self.now)))

    def quiet(self, seconds):
        self.frames(seconds, 0.0)

    def says(self, text, seconds=0.4):
        """Speech, a short pause, and the transcript of the whole utterance."""
        self.frames(seconds, 1.0)
        self.quiet(0.16)
        self.answer(text)

    def answer(self, text, asked=None, **fields):
        asked = asked or self.all(SpeechCaptured)[-1]
        fields = {"utterance": asked.utterance, "pause": asked.pause, "text": text} | fields
        self.notice(SpeechTranscribed, **fields)

    def judge(self, complete):
        self._keep(self.listener.judged(self.all(Doubt)[-1], complete))

    def wait(self, seconds):
        for _ in range(round(seconds * 5)):
            self._keep(self.listener.tick(0.2))

    def robot_speaks(self, text="Raise both arms over your head."):
        self.notice(SpeechStarted, request="line", text=text)

    def all(self, kind):
        return [step for step in self.steps if isinstance(step, kind)]

    def story(self):
        kinds = TurnStarted | TurnEnded | TurnDropped | TurnReopened | SpeechPaused | SpeechResumed
        return [event.topic.split(".")[1] for event in self.all(kinds)]

    def silence_that_ends_it(self):
        self.quiet(12)
        (turn,) = self.all(TurnEnded)
        return turn.time - turn.speech_ended

    def _keep(self, steps):
        stamp = {"time": self.now}
        self.steps += [s if isinstance(s, Doubt) else s.model_copy(update=stamp) for s in steps]


@pytest.mark.parametrize(
    ("expect", "text", "complete", "wait_s"),
    [
        ("yes-no", "Yes, please.", None, 0.18),
        ("digits", "4 1 7 2", None, 0.18),
        ("digits", "Stop.", None, 0.16),
        ("name", "My name is Arthur.", None, 0.18),
        ("open", "Skip this one.", None, 0.18),
        ("open", "Why?", None, 0.85),
        ("open", "No.", None, 0.85),
        ("open", "Why? It might have.", True, 0.85),
        ("open", "Ouch! That was close.", True, 0.18),
        ("yes-no", "Yes,", None, 0.85),
        ("yes-no", "Yes, it's Jon.", None, 0.85),
        ("yes-no", "Yes, it's Jon, 4 1", None, 2.2),
        ("yes-no", "Yes, it's Jon again, 4 1 7 2", None, 0.18),
        ("name", "Jon, 4", None, 2.2),
        ("name", "4 1 7 2", None, 0.18),
        ("digits", "4 1", None, 2.2),
        ("name", "My name is", None, 2.2),
        ("yes-no", "Yes, but", None, 2.2),
        ("open", "I want to work on my.", None, 2.2),
        ("open", "We drove to the coast on Sunday.", True, 0.85),
        ("open", "We drove to the coast on Sunday.", False, 1.5),
    ],
)
def test_the_wait_follows_the_words(language, expect, text, complete, wait_s):
    script = Script(language, expect)
    script.says(text)
    if complete is not None:
        script.judge(complete)
    assert script.silence_that_ends_it() == pytest.approx(wait_s, abs=FRAME_S)


def test_a_name_that_may_be_known_waits_for_its_pin(language):
    script = Script(language)
    script.notice(ExpectationSet, expect="name", hints=("Jon",), visit="v")
    script.says("It's Jon.")
    assert script.silence_that_ends_it() == pytest.approx(0.85, abs=FRAME_S)


@pytest.mark.parametrize(
    ("whole", "text"),
    [
        ("Activate coaching, it's Jon, 4172.", "Activate coaching, it's Jon, 4172."),
        ("Hi, it's Jon, 4172.", "Activate coaching. Hi, it's Jon, 4172."),
    ],
)
def test_what_follows_the_wake_phrase_belongs_to_its_turn(language, whole, text):
    script = Script(language, "wake")
    script.frames(1, 1.0)
    script.quiet(0.2)
    script.frames(0.2, 1.0)
    script.answer("Activate coaching.")
    script.says(whole, seconds=2)
    script.quiet(3)
    assert [turn.text for turn in script.all(TurnEnded)] == [text]
    assert all(request.local for request in script.all(RecognitionRequested))


def test_the_sites_and_the_persons_patience_multiply(language):
    script = Script(language, "digits", personal=1.5, patience=2)
    script.says("4 1")
    assert script.silence_that_ends_it() == pytest.approx(6.6, abs=FRAME_S)


def test_no_patience_delays_a_stop(language):
    script = Script(language, personal=4, patience=4)
    script.says("Stop!")
    assert script.story() == ["started", "ended"]


@pytest.mark.parametrize(("complete", "wait_s"), [(True, 0.16), (False, 1.5)])
def test_fitbots_method_goes_by_the_model_or_else_silence(language, complete, wait_s):
    script = Script(language, "yes-no", end_of_turn="llm")
    script.says("Yes.")
    script.judge(complete)
    assert script.silence_that_ends_it() == pytest.approx(wait_s, abs=FRAME_S)


@pytest.mark.parametrize(("expect", "text"), [("digits", "4 1 7 2"), ("open", "That hurts.")])
def test_a_pin_or_pain_never_goes_to_the_model(language, expect, text):
    script = Script(language, expect, end_of_turn="llm")
    script.says(text)
    script.quiet(2)
    assert script.all(TurnEnded)
    assert not script.all(Doubt)


def test_a_stale_transcript_or_verdict_ends_nothing(language):
    script = Script(language)
    script.says("We drove to the coast.")
    first = script.all(SpeechCaptured)[-1]
    script.frames(0.5, 1.0)
    script.quiet(0.16)
    script.answer("Yes.", first)
    script.judge(True)
    script.quiet(3)
    assert script.story() == ["started"]


def test_going_on_reopens_the_turn_under_its_own_expectation(language):
    script = Script(language, "yes-no")
    script.says("Yes.")
    script.quiet(0.3)
    script.notice(ExpectationSet, expect="digits", visit="v")
    script.says("But my knee hurts.")
    script.quiet(2)
    assert script.story() == ["started", "ended", "reopened", "ended"]
    first, second = script.all(TurnEnded)
    assert (second.turn, second.text) == (first.turn, "Yes. But my knee hurts.")
    assert [request.expect for request in script.all(RecognitionRequested)] == ["yes-no"] * 2


def answered_briefly(language, *, aloud_s=0.3, finished=True):
    """The person says no, and the robot asks its next question before `reopen_s` is over."""
    script = Script(language, "yes-no")
    script.says("No.")
    script.quiet(0.1)
    script.notice(StatusChanged, status="speaking")
    script.notice(ExpectationSet, expect="name", visit="v")
    script.robot_speaks("Your name?")
    script.quiet(aloud_s)
    script.notice(SpeechFinished, request="line", spoken="Your name?")
    if finished:
        script.notice(StatusChanged, status="listening")
    script.quiet(0.1)
    return script


def test_a_prompt_answer_to_the_next_question_is_a_turn_of_its_own(language):
    script = answered_briefly(language)
    script.says("Arthur.")
    script.quiet(2)
    assert [turn.text for turn in script.all(TurnEnded)] == ["No.", "Arthur."]
    assert script.all(RecognitionRequested)[-1].expect == "name"


@pytest.mark.parametrize("reply", [{"finished": False}, {"aloud_s": 0}])
def test_a_reply_that_is_unfinished_or_only_shown_can_still_be_withdrawn(language, reply):
    script = answered_briefly(language, **reply)
    script.says("Actually, yes.")
    script.quiet(2)
    assert script.all(TurnEnded)[-1].text == "No. Actually, yes."


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("courtesy", ["Please.", "Thank you.", "Thanks, dear."])
def test_a_late_courtesy_neither_withdraws_the_reply_nor_answers_it(language, courtesy, finished):
    script = answered_briefly(language, finished=finished)
    script.says(courtesy)
    script.quiet(2)
    assert [turn.text for turn in script.all(TurnEnded)] == ["No."]
    assert not script.all(TurnReopened)


@pytest.mark.parametrize(("gap_s", "line"), [(2, "Thank you."), (0.3, "Please, not my knee.")])
def test_thanks_by_themselves_and_a_please_with_more_are_heard(language, gap_s, line):
    script = Script(language, "yes-no")
    script.says("Yes.")
    script.quiet(gap_s)
    script.says(line)
    script.quiet(3)
    assert script.all(TurnEnded)[-1].text.endswith(line)


@pytest.mark.parametrize(
    ("first", "gap_s", "second"),
    [("Yes.", 2, "No."), ("Stop.", 0.3, "No."), ("Yes.", 0.3, "Stop.")],
)
def test_a_later_line_and_a_stop_stand_alone(language, first, gap_s, second):
    script = Script(language, "yes-no")
    script.says(first)
    script.quiet(gap_s)
    script.says(second)
    script.quiet(1)
    assert script.story() == ["started", "ended"] * 2
    assert script.all(TurnEnded)[1].text == second


def test_sustained_speech_pauses_the_robot_before_its_words_are_known(language):
    script = Script(language)
    script.robot_speaks()
    script.frames(0.7, 1.0)
    assert script.story() == ["started", "paused"]
    script.says("Can we do another one?")
    script.quiet(2)
    assert script.story() == ["started", "paused", "ended"]
    assert script.all(TurnEnded)[0].over_speech


@pytest.mark.parametrize("text", ["", "Mm-hm.", "both arms over your"])
def test_speech_resumes_after_a_false_interruption(language, text):
    script = Script(language)
    script.robot_speaks()
    script.says(text, seconds=0.8)
    script.quiet(1)
    assert script.story() == ["started", "paused", "resumed", "dropped"]


@pytest.mark.parametrize(
    ("expect", "text", "outcome"),
    [
        ("open", "Mm-hm.", "dropped"),
        ("open", "Yes.", "dropped"),
        ("yes-no", "Mm-hm.", "dropped"),
        ("yes-no", "Yes.", "ended"),
        ("yes-no", "No.", "ended"),
    ],
)
def test_an_early_answer_is_a_turn_and_a_backchannel_is_not(language, expect, text, outcome):
    script = Script(language, expect)
    script.robot_speaks("Shall we go on? Say yes or no.")
    script.says(text)
    script.quiet(1)
    assert script.story()[-1] == outcome
    assert outcome == "ended" or not script.all(SpeechPaused)


def test_the_robot_falls_silent_in_time_even_if_the_transcript_is_late(language):
    script = Script(language)
    script.robot_speaks()
    script.frames(0.3, 1.0)
    script.quiet(0.3)
    assert script.story() == ["started", "paused"]


def test_counting_along_does_not_interrupt(language):
    script = Script(language)
    script.robot_speaks("Three.")
    script.says("Three.")
    script.quiet(1)
    assert script.story() == ["started", "dropped"]


def test_an_interim_stop_does_not_wait_for_a_pause(language):
    script = Script(language)
    script.robot_speaks()
    script.frames(0.4, 1.0)
    script.answer("stop", pause=None)
    assert script.story() == ["started", "ended"]


@pytest.mark.parametrize(("text", "story"), [("Next one.", []), ("Stop!", ["started", "ended"])])
def test_without_barge_in_only_stop_interrupts(language, text, story):
    script = Script(language, barge_in=False)
    script.robot_speaks()
    script.says(text, seconds=1)
    script.quiet(2)
    assert script.story() == story


def test_endless_speech_ends_at_the_limit(language):
    script = Script(language, max_turn_s=5)
    script.frames(5.2, 1.0)
    script.answer("and then we went to the")
    assert script.story() == ["started", "ended"]


def test_a_silent_stt_is_asked_again_and_then_the_turn_is_dropped(language):
    script = Script(language)
    script.robot_speaks()
    script.frames(1, 1.0)
    script.quiet(1)
    script.wait(11)
    assert len(script.all(RecognitionRequested)) > 1
    assert script.story() == ["started", "paused", "resumed", "dropped"]
    assert script.all(TurnDropped)[0].reason == "speech recognition did not answer"


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["says", "quiet", "speaks", "finishes", "sleeps", "wakes", "fails"]),
            st.sampled_from(["", "Yes.", "Stop.", "Mm-hm.", "I want my", "Activate coaching."]),
            st.sampled_from([0.1, 0.4, 1.0]),
        ),
        max_size=12,
    )
)
def test_whatever_happens_all_that_is_opened_is_closed(language, moves):
    script = Script(language, "yes-no")
    for move, text, seconds in moves:
        match move:
            case "says":
                script.frames(seconds, 1.0)
                script.quiet(0.2)
                if script.all(SpeechCaptured):
                    script.answer(text)
            case "fails" if script.all(SpeechCaptured):
                script.answer("", failed=True)
            case "quiet":
                script.quiet(seconds)
            case "speaks":
                script.robot_speaks()
            case "finishes":
                script.notice(SpeechFinished, request="line", spoken="")
            case "sleeps" | "wakes":
                script.notice(ExpectationSet, expect="wake" if move == "sleeps" else "open")
    script.quiet(3)
    script.wait(11)
    opened = [event.turn for event in script.all(TurnStarted | TurnReopened)]
    assert sorted(opened) == sorted(event.turn for event in script.all(TurnEnded | TurnDropped))
    requested = {event.utterance for event in script.all(RecognitionRequested)}
    assert requested == {event.utterance for event in script.all(RecognitionClosed)}
    released = script.all(SpeechResumed) + [t for t in script.all(TurnEnded) if t.over_speech]
    assert len(released) >= len(script.all(SpeechPaused))


@pytest.mark.parametrize(
    ("gap_s", "text", "taken"),
    [(0, "Please.", False), (0.3, "Please.", True), (0, "No.", True), (0, "Stop.", True)],
)
def test_the_end_of_a_word_that_the_robot_spoke_over_is_no_answer(language, gap_s, text, taken):
    script = Script(language, barge_in=False)
    script.robot_speaks("Does anything hurt today?")
    script.frames(0.3, 1.0)
    script.notice(SpeechFinished, request="line", spoken="")
    script.quiet(gap_s)
    script.frames(0.3, 1.0)
    script.quiet(0.16)
    (started,) = script.all(TurnStarted)
    script.answer(text, [c for c in script.all(SpeechCaptured) if c.utterance == started.turn][-1])
    script.quiet(3)
    assert [turn.text for turn in script.all(TurnEnded)] == [text] * taken
