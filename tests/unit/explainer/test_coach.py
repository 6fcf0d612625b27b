import ast
from pathlib import Path

import pytest

import rapport_dialogue
from rapport.content import Content
from rapport.events.dialogue import Decision, DecisionMade, Percept, Relation
from rapport_explainer.coaching import Coach
from rapport_explainer.rules import load_rules, load_topics
from tests.support.dialogue import START, WEEK

KNEE = Percept(source="memory", text="My left knee aches", time=START - WEEK)


def decision(rule, said="", percept=None, ago=60, **details):
    heard = (
        Percept(source="speech", text=percept, time=START) if isinstance(percept, str) else percept
    )
    percepts = [heard] if heard else []
    return Decision(time=START - ago, rule=rule, said=said, percepts=percepts, details=details)


RECORD = [
    decision("pin", "Please say your PIN."),
    decision("follow_up_complaint", "How is your left knee?", KNEE, part="left knee"),
    decision(
        "spare_complaint", "", KNEE, part="knee", exercise="squat", every="squat and toe touch"
    ),
    decision("instruct", "Raise both arms.", exercise="overhead reach"),
    decision("credit_seen", "Well done.", "held for 5.0 s", exercise="overhead reach"),
    decision("stop", "I've stopped.", "stop"),
    decision("reply", "I see."),
]


@pytest.fixture
def coach(kit):
    return Coach(kit.content, kit.questions, kit.say)


def test_every_rule_that_the_dialogue_cites_is_put_into_words():
    """A rule is the second argument of `say` and `speak`, and the fourth of `ask`."""
    places, cited, strings = {"say": 1, "speak": 1, "ask": 3, "record": 0}, set(), set()
    for path in Path(rapport_dialogue.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            strings |= {node.value} if isinstance(node, ast.Constant) else set()
            is_method = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
            at = places.get(node.func.attr, 9) if is_method else 9
            rule = node.args[at] if is_method and at < len(node.args) else None
            cited |= {rule.value} if isinstance(rule, ast.Constant) else set()
    assert len(cited) > 40 and cited <= set(load_rules(Content())) <= strings


def test_the_topics_name_only_rules_that_exist():
    topics = load_topics(Content())
    named = {rule for each in topics.conditions for rule in (*each.did, *each.instead)}
    assert named | set(topics.public) <= set(load_rules(Content()))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Why did you ask about my knee?", 'a week ago you told me, "My left knee aches."'),
        ("why are you asking about my knees", "a week ago you told me"),
        ("How did you know my knee was sore?", "a week ago you told me"),
        ("Why did you want my PIN?", "nobody else can hear"),
        ("Why did you say well done?", "My camera saw the overhead reach, held for 5.0 s."),
        ("Why did you do that?", 'I heard, "stop."'),
        ("Why have we stopped?", 'I heard, "stop."'),
        ("Why no squats?", "can strain your knee"),
        ("Why didn't you give me the toe touch?", "can strain your knee"),
        ("Why did you leave out the squats?", "can strain your knee"),
        ("Why did you skip the overhead reach?", "I didn't leave that out."),
        ("Why didn't you give me the overhead reach?", "I didn't leave that out."),
        ("Why didn't you stop?", "In fact I did."),
    ],
)
def test_a_question_finds_its_decision(coach, question, answer):
    assert answer in coach.draft(question, RECORD, START).reason


@pytest.mark.parametrize(
    "question",
    [
        "Why did you ask about my elbow?",
        "Why ask about my left elbow?",
        "Why is the sky blue?",
        "Why no push-ups?",
        "Why did you stop yesterday?",
        "Who was here before me?",
    ],
)
def test_what_the_record_lacks_is_not_invented(coach, question):
    assert (coach.draft(question, RECORD, START), coach.unmet(question)) == (None, None)


def test_why_not_names_the_condition(coach):
    question = "Why didn't you call for help?"
    assert coach.draft(question, RECORD, START) is None
    assert "when I hear of an emergency or see a fall" in coach.unmet(question).reason


def test_more_tells_of_the_knowledge_and_the_model_behind_a_decision(coach):
    edge = Relation(subject="Banana", relation="GivesEnergy", object="body")
    made = RECORD[-2].model_copy(update={"relations": (edge,), "decided_by": "model"})
    more = " ".join(coach.draft("why?", [made], START).more)
    assert "banana gives energy body" in more
    assert "language model" in more


def test_a_file_of_decisions_gives_only_the_last_visitors(ask):
    made = [DecisionMade(robot="r", visit="a", decision=RECORD[1])]
    made.append(DecisionMade(robot="r", visit="b", decision=RECORD[-2]))
    lines = [event.model_dump_json() for event in made]
    assert ask("Why did you stop?", "\n".join(lines), rules="coach").evidence == (lines[1],)
    assert not ask("Why did you ask about my knee?", "\n".join(lines), rules="coach").sure
