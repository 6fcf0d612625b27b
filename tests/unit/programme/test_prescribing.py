"""`rapport programme set` and `show`."""

import re
import shlex

import pytest

from rapport.errors import RapportError
from rapport.events.programme import Item
from tests.support import needs
from tests.unit.memory.office import as_json, run
from tests.unit.programme.clinic import WRITTEN


@pytest.fixture
def prescribe(tmp_path):
    run("people", "add", "Mabel", "--consent-by", "Herself")

    def prescribe(text=WRITTEN, names=("Mabel",), encoding="utf-8", by="Pat"):
        (tmp_path / "plan.yaml").write_bytes(text.encode(encoding))
        return as_json("programme", "set", *names, tmp_path / "plan.yaml", "--by", by)

    return prescribe


def shown(name="Mabel", *options):
    return as_json("programme", "show", name, *options)


def test_each_change_is_kept_as_a_version_with_who_made_it(prescribe):
    prescribe()
    prescribe(WRITTEN.replace("reps: 5", "reps: 7") + "note: Going well.\n", by="Lee")
    run("programme", "end", "Mabel", "--by", "Kim", "--note", "Moved away.")
    first, second, last = shown("Mabel", "--all")
    assert [(v["version"], v["by"], v["note"]) for v in (first, second, last)] == [
        (1, "Pat", ""),
        (2, "Lee", "Going well."),
        (3, "Kim", "Moved away."),
    ]
    assert [v["items"][2]["reps"] for v in (first, second)] == [5, 7]
    assert Item(**first["items"][0]) == Item(
        exercise="knee_extension", side="each", sets=2, reps=10, rest_s=60, weight_kg=1
    )
    assert last["ended"] and shown() == [last]


def test_a_file_as_people_save_it_gives_the_same_prescription(prescribe):
    prescribe()
    typed = WRITTEN.replace("[mon, wed, fri]", "Friday, Mon, WED").replace("\n", "\r\n")
    for plain, own in (
        ("2025-03-03", "3 March 2025"),
        ("two_hands", "Two hands"),
        ("sit_to_stand", "Sit-to-stand"),
    ):
        typed = typed.replace(plain, own)
    prescribe(typed.replace("each", "Each").replace("items", "Items"), encoding="utf-16")
    first, second = shown("Mabel", "--all")
    assert all(second[key] == first[key] for key in ("start", "days", "items"))


def test_a_bad_prescription_is_refused_with_the_cause_and_the_old_one_stays(prescribe):
    prescribe()
    before = shown()
    for old, new, cause in (
        ("sit_to_stand", "sit_to_stnd", r"item 3 \(sit_to_stnd\): no such.*mean sit_to_stand"),
        ("support: one", "suport: one", "item 3.*suport: no such key; did you mean support"),
        ("reps: 5", "reps: 0", "item 3.*reps: .*greater than or equal to 1"),
        ("reps: 5, ", "", "item 3.*either reps or hold_s"),
        ("hold_s: 10", "reps: 10", "item 2.*is held"),
        ("2025-06-02", "02/06/2025", "review: .*year-month-day"),
        ("2025-06-02", "2024-06-02", "review: .*before the start"),
        ("fri]", "fry]", "days: 'fry' is no day"),
        ("Duty physiotherapist", "", "prescriber: Field required"),
    ):
        with pytest.raises(RapportError, match=f"plan.yaml: {cause}"):
            prescribe(WRITTEN.replace(old, new))
    assert shown() == before


def test_one_persons_restriction_refuses_it_for_all_and_names_the_items(prescribe):
    run("people", "add", "Arthur", "--consent-by", "Himself")
    run("people", "needs", "Arthur", "--wheelchair")
    with pytest.raises(RapportError, match=r"Arthur, item 2 .*\(wheelchair\).*standing.*item 3"):
        prescribe(names=("Mabel", "Arthur"))
    assert shown("Mabel") == shown("Arthur") == []
    run("people", "needs", "Arthur", "--no-wheelchair")
    assert [each["person"] for each in prescribe(names=("Mabel", "Arthur"))] == ["Mabel", "Arthur"]


def test_no_support_is_refused_for_someone_who_must_not_stand_unsupported(prescribe):
    run("people", "restrict", "Mabel", "UnsupportedStanding")
    head = WRITTEN.partition("items:")[0] + "items: [{exercise: sideways_walk, reps: 10, support: "
    with pytest.raises(RapportError, match=r"item 1.*the same with a support would suit"):
        prescribe(head + "none}]")
    assert prescribe(head + "two_hands}]")[0]["version"] == 1


def test_a_later_restriction_needs_attention(prescribe):
    prescribe()
    run("people", "restrict", "Mabel", "knee")
    assert any("leaves out item 1 (knee_extension)" in why for why in shown()[0]["attention"])


def test_every_template_can_be_prescribed_as_it_is_printed(prescribe):
    templates = as_json("programme", "template")
    assert len(templates) > 1
    for template in templates:
        prescribe(run("programme", "template", template["id"]))
    saved = shown("Mabel", "--all")
    assert [each["items"] for each in saved] == [each["items"] for each in templates]


def test_the_manual_takes_a_physiotherapist_from_nothing_to_a_first_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (needs.ROOT / "docs" / "programmes.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", manual, re.DOTALL))
    for line in blocks["sh"].splitlines():
        command, _, file = line.partition(" > ")
        (tmp_path / (file or "printed")).write_text(run(*shlex.split(command)[1:]))
    page = (tmp_path / "mabel.html").read_text("utf-8")
    assert "7 stands" in page and "chin tuck" in page
    (tmp_path / "plan.yaml").write_text(blocks["yaml"])
    assert as_json("programme", "set", "Mabel", "plan.yaml")[0]["version"] == 2
