import pytest

from tests.support import needs
from tests.support.cli import json_lines, rapport

FIRST_VISIT = (
    "activate coaching\nno\nyes\nZoë\n0172\nyes\nstanding\nno\n"
    "done\nyes\ndone\nyes\ndone\ndone\nmy knee is sore\n"
)


def chat(lines, *options):
    needs.model("minilm")
    done = rapport("chat", "--json", *options, stdin=lines)
    assert (done.returncode, done.stderr) == (0, "")
    return json_lines(done)


def test_a_chat_that_ends_without_a_goodbye_is_remembered_a_week_later():
    first = chat(FIRST_VISIT, "--at", "2026-03-01T10:00")
    assert [line["who"] for line in first] == ["user", "robot"] * 15
    assert [line["action"] for line in first].count("NEXT_EXERCISE") == 3
    assert "0172" not in str(first)
    asked = [line["asks"] for line in first if line.get("final")]
    assert asked[:8] == [
        *("met_before", "consent", "name", "pin"),
        *("offer_routine", "posture", "pain_check", "exercise"),
    ]
    lines = "activate coaching\nyes\nZoe\n0172\nwhy did you ask about my knee?\n"
    *_, welcome, _, why = chat(lines, "--at", "2026-03-08T10:00")
    assert "Zoë" in welcome["text"] and "a week ago" in welcome["text"]
    assert '"my knee is sore."' in why["text"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_input_saved_on_windows_is_the_same_chat(encoding):
    lines = "activate coaching\r\n\r\nNO\r\nYes\r\nZoë".encode(encoding)
    assert "Zoë" in chat(lines)[-1]["text"]


def test_a_time_that_is_none_is_refused():
    done = rapport("chat", "--at", "teatime")
    assert done.returncode == 2
    assert done.stderr.startswith("rapport: 'teatime' is not a time")


def run(tmp_path, text, *options):
    (tmp_path / "s.yaml").write_text(text, encoding="utf-8")
    return rapport("run", tmp_path / "s.yaml", *options)


@pytest.mark.parametrize(
    ("check", "reason"),
    [
        ("expect: {says: bananas}, within_s: 2", "but did not happen: says 'bananas'"),
        ("never: {rule: greet}", "must not happen, but did: rule 'greet'"),
    ],
)
def test_a_failed_expectation_exits_1_and_names_the_step(tmp_path, check, reason):
    needs.model("minilm")
    done = run(tmp_path, f"steps:\n- {{type: activate coaching, {check}}}")
    assert done.returncode == 1
    assert "FAILED at step 1" in done.stderr and reason in done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "s.yaml: the file is empty"),
        ("steps: [{sya: hello}]", "s.yaml: steps.0.sya: no such key"),
        ("steps: [{pose: handstand}]", "pose must be one of standing"),
        ("steps: [{say: a, type: b}]", "only one of say, play and type"),
        ("steps: [{play: absent.wav}]", "absent.wav: No such file"),
        ("steps: [{play: s.yaml}]", "s.yaml: not readable as audio"),
        ("steps: [{show: s.yaml}]", "s.yaml: not readable as a photo or clip"),
    ],
)
def test_a_bad_scenario_exits_2_with_one_line(tmp_path, text, cause):
    done = run(tmp_path, text)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert cause in line


TYPED_TO_AN_EXERCISE = """
settings: {vision: {detector: none}}
never: {rule: take_word}
steps:
  - {pose: standing, type: activate coaching, expect: {asks: met_before}}
  - {type: "no", expect: {asks: consent}}
  - {type: "no", expect: {asks: offer_routine}}
  - {type: "yes", expect: {asks: pain_check}}
  - {type: "no", expect: {asks: exercise}}
  - {pose: arms_overhead, expect: {rule: credit_seen}}
"""


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_someone_in_full_view_is_seen_however_fast_they_type(tmp_path, options):
    needs.model("minilm")
    needs.model("pose")
    done = run(tmp_path, TYPED_TO_AN_EXERCISE, *options)
    assert done.returncode == 0, done.stderr


def test_what_a_person_types_stays_text_in_the_timeline(tmp_path):
    needs.model("minilm")
    done = run(tmp_path, "steps: [{type: '<img src=x> {{ pi }}'}]", "--out", tmp_path)
    assert done.returncode == 0
    assert "&lt;img src=x&gt; {{ pi }}" in (tmp_path / "s.html").read_text()
