from datetime import datetime

import pytest

from rapport import RapportError
from rapport_explainer.periods import period, time_phrases
from rapport_explainer.rulesets import load_rule_set
from tests.support import needs
from tests.unit.explainer import labelled

T = datetime(2026, 7, 8, 10).timestamp()  # a Wednesday


def ros(*lines):
    """Each line is seconds, a level and a text."""
    return "\n".join(f"[{level}] [{T + at:.3f}] [node]: {text}" for at, level, text in lines)


WARD = """\
{"ts":"2026-07-08T08:50:00","event":"schedule_changed","rooms":[201,202,203,204],"user":"marta"}
{"ts":"2026-07-08T10:00:00","event":"state_transition","from":"idle","to":"patrolling"}
{"ts":"2026-07-08T10:00:40","event":"room_checked","room":201,"persons_detected":0}
{"ts":"2026-07-08T10:01:20","event":"room_checked","room":202,"standing":1,"nurse_present":true}
{"ts":"2026-07-08T10:02:00","event":"alarm_triggered","alarm_type":"closed_door","room":203}
{"ts":"2026-07-08T10:02:30","event":"alarm_acknowledged","room":203,"user":"marta"}
{"ts":"2026-07-08T10:03:00","ev":"alarm","type":"person_on_floor","room":204,"patient":"Joan Mas"}
{"ts":"2026-07-08T10:03:40","event":"alarm","type":"robot_blocked","reason":"a wheelchair"}
"""


@pytest.mark.parametrize("file", ["questions.yaml", "questions_later.yaml"])
def test_the_labelled_questions_about_real_logs(kit, file):
    verdicts = [each[-1] for each in labelled.verdicts(kit, labelled.QUESTIONS.with_name(file))]
    assert "wrong" not in verdicts
    assert verdicts.count("right") >= 0.9 * len(verdicts) > 36


@pytest.mark.parametrize(
    ("question", "answer", "topic"),
    [
        ("Why did the door alarm go off?", "the door of room 203 was closed", "closed_door"),
        ("Why did you call me to room 204?", "on the floor in room 204", "fallen_person"),
        ("Why did you stop?", "my way was blocked", "robot_blocked"),
        ("Why no alarm for the standing patient?", "must be alone", "vulnerable_standing"),
        ("Why didn't you report a fall in room 201?", "nobody in room 201", "fallen_person"),
        ("Why didn't you go to room 207?", "must be among those scheduled", "schedule"),
        ("Why didn't you raise the door alarm?", "In fact I did", "closed_door"),
        ("Why did you skip room 201?", "I didn't miss that", "schedule"),
        ("Why did you raise an alarm in room 202?", "I raised no alarm", "vulnerable_standing"),
        ("When do you raise a fall alarm?", "whenever I see a person lying", "fallen_person"),
        ("How many alarms did you raise?", "3 in all", "robot_blocked"),
        ("Why was there an alarm at 10:02?", "room 204", "fallen_person"),
    ],
)
def test_a_patrol_log_in_other_words_than_the_simulators(ask, question, answer, topic):
    draft = ask(question, WARD, rules="patrol")
    assert answer in draft.reason
    assert (draft.sure, draft.topics[0], draft.rules[0]) == (True, topic, f"patrol.{topic}")


@pytest.mark.parametrize(
    "question",
    [
        "Why did you raise an alarm for the fire?",
        "Why did you raise the door alarm yesterday?",
        "Why didn't you report the fall in room 9?",
        "Why is your battery low?",
        "Who handled the alarm?",
        "What did Marta ask you?",
    ],
)
def test_without_evidence_it_does_not_know(ask, question):
    draft = ask(question, WARD, rules="patrol")
    assert (draft.sure, draft.evidence) == (False, ())


def test_a_question_may_have_two_topics(ask):
    draft = ask("Why did you raise the door alarm and the fall alarm?", WARD, rules="patrol")
    assert (draft.topics, len(draft.evidence)) == (("closed_door", "fallen_person"), 2)


def test_a_word_that_the_rules_lack_is_matched_by_meaning(ask):
    needs.model("minilm")
    assert "blocked" in ask("Why did you report a blockage?", WARD, rules="patrol").reason


@pytest.mark.parametrize(
    "log",
    [
        WARD,
        ros((0, "WARN", "Alarm: Mr Joan Mas fell"), (5, "INFO", "Alarm acknowledged by marta")),
        ros((0, "ERROR", "Fall alarm for patient Joan Mas"), (5, "ERROR", "user=marta timed out")),
    ],
    ids=["columns", "titles", "keys"],
)
def test_no_answer_names_another_person(ask, log):
    draft = ask("What have you been doing?", log, rules="patrol")
    assert len(draft.evidence) >= 2
    assert not any(name in draft.model_dump_json() for name in ("marta", "Joan", "Mas"))


def test_an_unknown_error_is_quoted_and_stays_text(ask):
    log = ros((0, "ERROR", 'E-44 {{ 7 * 7 }} flux " low \\rspd=50\\'))
    draft = ask("Why did you stop?", log)
    assert '"E-44 {{ 7 * 7 }} flux \' low rspd=50"' in draft.reason
    assert draft.evidence == (log,)


def test_an_error_that_start_up_got_past_is_no_cause(ask):
    log = ros(
        (0, "ERROR", "Could not open /dev/video2"),
        (3, "INFO", "Managed nodes are active"),
        (9, "INFO", "Begin navigating from current location"),
    )
    draft = ask("Why did you stop?", log)
    assert (draft.sure, draft.context) == (False, ("It shows that I set off, and no stop since.",))


def test_a_cause_from_an_earlier_trip_is_not_borrowed(ask):
    log = ros(
        (0, "ERROR", "Failed to make progress"),
        (3, "INFO", "Goal succeeded"),
        (5, "INFO", "Begin navigating from current location"),
        (9, "ERROR", "Goal failed"),
    )
    assert ask("Why did the goal fail?", log).reason.startswith("I don't know why.")


def test_move_base_states_the_cause_in_the_failure_itself(ask):
    log = ros((0, "ERROR", "Aborting because a valid plan could not be found."))
    assert "could not find a clear route" in ask("Why didn't you reach the kitchen?", log).reason


def test_only_a_question_about_the_past_looks_beyond_five_minutes(ask):
    log = ros((-68400, "ERROR", "Start occupied"), (-3600, "ERROR", "Failed to make progress"))
    assert not ask("Why did you stop?", log, at=T).sure
    assert (
        "At 09:00, I stopped because I was stuck"
        in ask("Why did you stop the last time?", log, at=T).reason
    )
    assert "Yesterday at 15:00" in ask("Why did you stop yesterday afternoon?", log, at=T).reason
    assert not ask("Why did you stop yesterday morning?", log, at=T).sure
    assert not ask("Why did you stop the last time?", log, at=T - 86400).sure


@pytest.mark.parametrize(
    ("words", "since", "until"),
    [
        ("yesterday afternoon", "07-07T12", "07-07T18"),
        ("this morning", "07-08T04", "07-08T10"),
        ("last night", "07-07T20", "07-08T07"),
        ("on monday", "07-06T00", "07-07T00"),
        ("on the 3rd of june in the evening", "06-03T17", "06-04T00"),
        ("yesterday at 3:20 pm", "07-07T15:05", "07-07T15:35"),
        ("2 hours ago", "07-08T07", "07-08T09"),
        ("in the last 3 days", "07-05T10", "07-08T10"),
    ],
)
def test_a_time_phrase_names_a_period(words, since, until):
    rest, said = time_phrases(words)
    named = period(said, T)
    expected = [datetime.fromisoformat(f"2026-{end}").timestamp() for end in (since, until)]
    assert (rest.strip(), [named.since, named.until]) == ("", expected)


SITE = """
extends: nav2
blanks: {floor: 'floor (\\d+)'}
topics:
  lift: {words: [lift, elevator], rule: I never share a lift with a bed.}
events:
  lift_full:
    {topic: lift, role: act, match: lift occupied, says: I let the lift go,
     because: "it was full on floor {{ floor }}"}
"""


def test_a_site_writes_its_own_rules(ask, tmp_path):
    (tmp_path / "site.yaml").write_text(SITE)
    log = ros((0, "INFO", "lift_occupied at floor 2"), (9, "ERROR", "Failed to make progress"))
    draft = ask("Why did you not take the elevator?", log, rules=str(tmp_path / "site.yaml"))
    assert (draft.reason, draft.rules) == (
        "I let the lift go because it was full on floor 2.",
        ("site.lift",),
    )
    assert "stuck" in ask("Why did you stop?", log, rules=str(tmp_path / "site.yaml")).reason


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("topic: lift", "topic: stairs", "events.lift_full.topic: no topic 'stairs'"),
        ("lift occupied", "lift (", "events.lift_full.match: not a regular expression"),
        ("{{ floor }}", "{{ wing }}", "events.lift_full.because: no blank 'wing'"),
        ("role: act", "role: deed", "events.lift_full.role"),
        ("extends: nav2", "extends: site.yaml", "extends: .* circle"),
    ],
)
def test_a_fault_in_a_rule_set_is_named(kit, tmp_path, old, new, fault):
    (tmp_path / "site.yaml").write_text(SITE.replace(old, new))
    with pytest.raises(RapportError, match=f"site.yaml: {fault}"):
        load_rule_set(kit.content, str(tmp_path / "site.yaml"))
