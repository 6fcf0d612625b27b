import json

import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.knowledge import Graph
from tests.support import needs
from tests.support.cli import rapport
from tests.support.dialogue import knowledge

TABLE_1 = {
    "Banana": {
        "affords": "EatBanana",
        "used_for": "QuickEnergyBoost",
        "is_relevant_when": "Fatigue",
        "is_a": "Food",
    },
    "DrySweat": {"requires": "Towel", "helps_with": "Comfort"},
    "Sweating": {"indicates": "Exertion", "motivates": "DrySweat"},
    "ExerciseSession": {"contains": "ArmRaise ToeTouch LeanLeftRight", "goal": "BodyRelaxation"},
    "ToeTouch": {
        "targets": "Hamstrings",
        "requires_flexibility": "Moderate",
        "can_cause": "LowerBackStrain",
    },
    "Pain": {"suggests": "StopExercise", "can_be_detected_by": "TouchingAffectedArea"},
}


def test_the_graph_holds_the_papers_table():
    graph = Graph(Content())
    for name, relations in TABLE_1.items():
        for relation, targets in relations.items():
            assert set(targets.split()) <= set(graph.targets(name, relation))
    assert len(graph.entities) >= 150


@pytest.mark.parametrize(
    ("said", "entity"),
    [
        ("parched", "Thirst"),
        ("I'm worn out", "Fatigue"),
        ("press-ups", "PushUp"),
        ("I've got a new hip", "HipReplacement"),
    ],
)
def test_everyday_words_reach_their_entity(said, entity):
    assert knowledge()[2].mentioned(said)[0] == entity


def test_a_complaint_in_everyday_words_reaches_its_entity():
    needs.model("nli-minilm2")
    assert "BackPain" in rapport("kg", "show", "my back is killing me").stdout


def test_words_that_no_pattern_has_reach_it_by_meaning():
    lexicon = knowledge(needs.model("minilm"))[2]
    assert lexicon.mentioned("it is like a furnace in here") == []
    assert lexicon.resembled("it is like a furnace in here")[0] == "Overheating"


def site(tmp_path, text, encoding="utf-8"):
    (tmp_path / "graph").mkdir(exist_ok=True)
    (tmp_path / "graph" / "own.json").write_text(text, encoding)
    return Graph(Content(kg=tmp_path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_site_adds_an_entity_written_as_the_paper_prints_it(tmp_path, encoding):
    flask = {"type": "Object", "relations": {"is relevant when": "thirst"}}
    graph = site(tmp_path, json.dumps({"Thermos": flask}), encoding)
    assert "Thermos" in graph.sources("is_relevant_when", "Thirst")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"A": {"type": "Object", "relations": {"affords": "EatBanan"}}}', "mean EatBanana"),
        ('{"A": {"relations": {}}}', "A.type"),
        ('{"A": {"type": "x"}, "A": {"type": "y"}}', "A twice"),
        ('{"A": \n', "line 2"),
        ("[" * 100_000, "nested"),
    ],
    ids=["dangling", "untyped", "twice", "cut short", "deep"],
)
def test_a_fault_names_its_file_and_cause(tmp_path, text, fault):
    with pytest.raises(RapportError, match=rf"own\.json: .*{fault}"):
        site(tmp_path, text)


def test_a_type_is_taken_in_any_letter_case(tmp_path):
    assert "Lemonade" in site(tmp_path, '{"Lemonade": {"type": "object"}}').of_type("Object")
