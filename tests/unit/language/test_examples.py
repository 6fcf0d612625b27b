"""A site's own examples."""

import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.events.examples import FiledExample
from rapport.language import Language
from rapport.language.meaning import Embedder
from tests.support import needs

OURS = """\
# Our residents' words
[emergency]
I've got the collywobbles in my gizzard
[request bingo]
let's have a game of bingo
[Answer]
Shall we start? => yes: Up the wooden hill
"""


def site(folder, saved, name="examples/ours.txt", models=needs.model):
    (path := folder / "en" / name).parent.mkdir(parents=True)
    path.write_bytes(saved)
    return Language(Content(prompts=folder), models=models)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_their_very_words_count_with_no_model_however_the_file_was_saved(tmp_path, encoding):
    ours = site(tmp_path, OURS.replace("\n", "\r\n").encode(encoding), models=None)
    assert ours.understand("I have got the collywobbles in my gizzard!").intent == "emergency"
    assert ours.understand("up the wooden hill", "yes-no", "Ready?").answer == "yes"
    assert not ours.consents("up the wooden hill")


def test_like_words_count_too_and_the_rest_is_read_as_before(tmp_path, language):
    ours = site(tmp_path, OURS.encode())
    [act] = ours.understand("shall we have a game of bingo").acts
    assert (act.kind, act.what) == ("request", "bingo")
    assert ours.understand("my gizzard has got the collywobbles").intent == "emergency"
    for line in ("I don't want a game of bingo", "what's for lunch", "my hip is murder today"):
        assert ours.understand(line) == language.understand(line)


def test_no_example_takes_away_the_floor_and_no_likeness_takes_away_caution(tmp_path):
    ours = site(tmp_path, b"[remark]\nI can't breathe\nmy chest of drawers is really tight")
    assert ours.understand("I can't breathe").intent == "emergency"
    assert ours.understand("my chest is really very tight").intent == "emergency"


def test_what_staff_file_counts_until_it_is_withdrawn():
    ours = Language(Content(), models=None)
    ours.teach([FiledExample(label="gone", text="x"), FiledExample(label="stop", text="Barley!")])
    assert ours.understand("barley").intent == "stop"
    ours.teach([])
    assert ours.understand("barley").is_unclear


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[urgent]\noh dear", r"ours.txt, line 1: \[urgent\] is no act"),
        ("oh dear", r"line 1: no \[label\] stands before it"),
        ("[stop denied]\nnever", "line 1: .* only a report takes more words"),
        ("[stop]\nReady? => never", "line 2: after => comes one of yes, no"),
        ("[stop] halt [pain]", "line 1: a label has no words"),
        ("[stop]\n" + "halt " * 300, "line 2: longer than 1000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_is_named_at_start_up(tmp_path, text, cause):
    with pytest.raises(RapportError, match=cause):
        site(tmp_path, text.encode(), models=None)


@pytest.mark.parametrize("name", ["intents.yaml", "intents_examples.yaml", "distress/ours.yaml"])
def test_a_file_of_the_old_kind_is_not_passed_over_in_silence(tmp_path, name):
    with pytest.raises(RapportError, match=f"{name}: such files are no longer read. Move"):
        site(tmp_path, b"stop: [whoa]", name, models=None)


def test_filing_an_example_embeds_only_that_one(monkeypatch):
    embedded, embed = [], Embedder.__call__
    monkeypatch.setattr(
        Embedder, "__call__", lambda self, lines: embedded.extend(lines) or embed(self, lines)
    )
    ours = Language(Content(), models=needs.model)
    bingo = FiledExample(label="request bingo", text="a game of bingo")
    ours.teach([bingo])
    ours.teach([FiledExample(label="request whist", text="a hand of whist"), bingo])
    assert embedded == ["a game of bingo", "a hand of whist"]
    assert ours.understand("a nice game of bingo").has("bingo")
    assert ours.understand("a nice hand of whist").has("whist")
