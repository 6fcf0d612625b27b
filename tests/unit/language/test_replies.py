"""Implied answers, which a second adapter reads against the question as a statement."""

import shutil

import pytest

from rapport.content import Content, Folder
from rapport.language import Language, model_file
from rapport.language.encoder import Encoder
from rapport.language.statements import statement
from tests.support import needs


@pytest.mark.parametrize(
    ("question", "stated"),
    [
        ("Do you like your room?", "i like my room."),
        ("Good morning, Ada. Are you all right?", "i am all right."),
        ("And is your knee better?", "my knee is better."),
        ("Shall I call someone?", "you shall call someone."),
        ("Any headaches?", "i have some headaches."),
    ],
)
def test_a_question_becomes_what_a_yes_would_state(question, stated):
    rules = Content().prompts.load(model_file.FILE, model_file.ModelFile).statements
    assert statement(question, rules) == stated


@pytest.mark.parametrize(
    ("text", "question", "passes"),
    [
        ("I was tossing and turning until dawn", "Did you sleep well?", 1),
        ("No, I was tossing and turning until dawn", "Did you sleep well?", 0),
        ("I was tossing and turning until dawn", "", 0),
    ],
)
def test_only_an_implied_answer_to_a_known_question_costs_a_second_pass(
    language, monkeypatch, text, question, passes
):
    asked, agreement = [], Encoder.agreement
    monkeypatch.setattr(Encoder, "agreement", lambda *a: asked.append(a) or agreement(*a))
    language.understand(text, "yes-no", question)
    assert len(asked) == passes


def test_an_answer_on_which_the_adapters_cancel_out_is_not_taken(language, monkeypatch):
    def answer(second):
        monkeypatch.setattr(Encoder, "agreement", lambda *_: second / 4)
        return language.understand("I never woke once", "yes-no", "Did you sleep well?").answer

    assert list(dict.fromkeys(map(answer, range(-60, 60)))) == ["no", None, "yes"]


def test_a_language_without_the_second_adapter_still_reads_answers(tmp_path):
    content, left_out = Content(), shutil.ignore_patterns("examples", model_file.REPLY_ADAPTER)
    shipped = shutil.copytree(content.prompts.shipped, tmp_path / "en", ignore=left_out)
    content.prompts = Folder(shipped)
    language = Language(content, models=needs.model)
    assert language.load() is None
    assert language.understand("I never woke once", "yes-no", "Did you sleep well?").answer == "yes"
