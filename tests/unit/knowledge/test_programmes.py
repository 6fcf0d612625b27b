"""The shipped exercises of a falls-prevention programme, and the templates that use them."""

import pytest
from pydantic import BaseModel, ConfigDict

from rapport.content import Content
from rapport.events.programme import Day, Item
from rapport.exercises import load_exercises
from rapport.files import read_yaml
from rapport.knowledge import Graph
from rapport.knowledge.repertoire import Repertoire
from rapport_console.figures import load_figures

STRENGTH = ("knee_extension", "knee_flexion", "side_leg_raise", "heel_raise", "toe_raise")
BALANCE = (
    "half_squat", "backwards_walk", "figure_of_eight_walk", "sideways_walk", "heel_to_toe_stand",
    "heel_to_toe_walk", "one_leg_stand", "heel_walk", "toe_walk", "heel_to_toe_walk_backwards",
    "sit_to_stand", "stair_walk",
)  # fmt: skip
WARM_UP = ("marching", "head_turn", "chin_tuck", "back_arch", "trunk_turn", "ankle_pump")
TEMPLATES = Content().kg.paths("programmes/*.yaml")


class Template(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    about: str
    days: tuple[Day, ...]
    items: tuple[Item, ...]


@pytest.fixture(scope="module")
def graph():
    return Graph(Content())


@pytest.fixture(scope="module")
def exercises(graph):
    return Repertoire(graph, load_exercises(Content()))


def test_the_templates_hold_every_movement_between_them():
    used = {item.exercise for path in TEMPLATES for item in read_yaml(path, Template).items}
    assert used >= {*STRENGTH, *BALANCE, *WARM_UP}


@pytest.mark.parametrize("path", TEMPLATES, ids=lambda path: path.stem)
def test_a_template_asks_only_for_what_its_exercises_allow(graph, exercises, path):
    template = read_yaml(path, Template)
    assert "example" in template.name
    for item in template.items:
        exercise = exercises[item.exercise]
        allows = graph.entities[exercise.entity].relations
        assert (item.hold_s is None) == (exercise.kind == "reps") == bool(item.reps), item
        assert item.support in allows.get("support", (None,)), item
        assert bool(item.side) == ("sides" in allows), item
        assert not item.weight_kg or "weights" in allows, item
        assert item.supervised or "standby" not in allows, item
        assert item.hold_s or float(*allows["tempo_s"]) > 0, item


def test_every_exercise_of_a_template_has_a_figure_that_moves():
    figures = load_figures(Content())
    for item in (item for path in TEMPLATES for item in read_yaml(path, Template).items):
        assert figures[item.exercise]["rest"] != figures[item.exercise]["pose"], item.exercise


def test_whatever_is_done_standing_has_a_seated_alternative(graph, exercises):
    for exercise in (exercises[key] for key in (*STRENGTH, *BALANCE, *WARM_UP)):
        seated, *_ = graph.targets(exercise.entity, "seated") or (exercise.entity,)
        assert "SeatedWork" in exercises[exercises.meant_by(seated)[0]].demands, exercise.id


def test_nothing_leads_an_ordinary_workout_to_a_walk_or_to_what_needs_staff(graph, exercises):
    walks = [exercises[key].entity for key in BALANCE if "walk" in key]
    assert {name for name in graph.entities if graph.targets(name, "standby")} <= set(walks)
    for name in walks:
        assert not graph.targets(name, "targets"), name
        for relation in ("suggests", "gentler", "seated", "contains"):
            assert not graph.sources(relation, name), name
