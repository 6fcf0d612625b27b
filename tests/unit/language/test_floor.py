"""What is understood with no model, and whatever a model says."""

import shutil

import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.language import Act, Language
from rapport.language.reader import Reader
from tests.support import needs

FLOOR = [
    *[(line, "stop") for line in ("Stop!", "oh please stop", "Blah blah. Stop.", "no stop")],
    *[(line, "pain") for line in ("ouch", "I must say, my left knee hurts a lot", "That hurts.")],
    *[(line, "emergency") for line in ("Help!", "yes but I can't breathe", "\u00a1Ayuda!")],
    *[(line, "emergency") for line in ("chest pain", "I think I have chest pain", "I've fallen")],
]


@pytest.mark.parametrize(("line", "intent"), FLOOR)
def test_the_floor_acts_with_no_model(rules, line, intent):
    assert rules.understand(line, "yes-no").intent == intent


@pytest.mark.parametrize(("line", "intent"), FLOOR)
def test_no_model_can_overrule_the_floor(language, monkeypatch, line, intent):
    def dismissive(self, question, text, outright):
        return [Act("social", "remark", text, 0.99)], "none", 0.99

    language.load()
    monkeypatch.setattr(Reader, "read", dismissive)
    assert language.understand(f"Lovely weather for ducks. {line}").intent == intent


@pytest.mark.parametrize(
    "line",
    [
        *("No, no chest pain", "no chest pain", "Chest pain? No.", "don't stop", "the bus stop"),
        *("I can't stop", "can you help me with the crossword", "what if I feel dizzy"),
        *("I've fallen behind", "I don't think I have chest pain", "no pain"),
    ],
)
def test_the_floor_takes_no_denial_or_mention_for_a_cry(rules, line):
    assert rules.understand(line, "yes-no").intent not in ("emergency", "pain", "stop")


def test_with_no_model_a_worrying_word_is_a_doubt_and_the_rest_is_unclear(rules):
    assert rules.understand("there's a band round my chest").doubt.is_danger
    assert rules.understand("a nasty ache has come on").doubt.is_pain
    chatter = rules.understand("my granddaughter came on Sunday")
    assert chatter.is_unclear and chatter.doubt is None


@pytest.mark.parametrize(
    "line", ["Yes.", "oh yes please dear", "Okay", "that would be lovely, thank you", "yes, 4172"]
)
def test_a_clear_yes_consents(rules, line):
    assert rules.consents(line) and rules.understand(line, "yes-no").answer == "yes"


@pytest.mark.parametrize(
    "line",
    [
        *("yes, actually never mind", "yes, if you delete it later", "yes no", "okay, wait"),
        *("yes?", "I suppose so", "yes, who sees it", "yes I have 2 cats", "yes, Ada says no"),
        *("", "thank you", "4172", "twist my arm"),
    ],
)
def test_nothing_else_does(rules, line):
    assert not rules.consents(line, "Ada")


def test_plain_turns_and_buttons_never_load_the_model():
    def refuse(name):
        raise AssertionError(f"{name} was wanted")

    language = Language(Content(), models=refuse)
    for line in ("Yes, please.", "no thanks", "Done.", "4 1 7 2", "My name is Ada.", "Standing."):
        assert not language.understand(line, "yes-no", "Shall we?").is_unclear


def test_a_site_adds_to_the_floor_and_cannot_lose_it(tmp_path):
    (tmp_path / "en").mkdir()
    (file := tmp_path / "en" / "phrases.yaml").write_text("floor: {stop: [whoa there]}")
    language = Language(Content(prompts=tmp_path), models=None)
    assert language.understand("Whoa there, you tin can!").intent == "stop"
    assert language.understand("help").intent == "emergency"
    file.write_text("floor: {stpo: [whoa]}")
    with pytest.raises(RapportError, match=r"phrases.yaml: \[stpo\] is no act"):
        Language(Content(prompts=tmp_path), models=None)


@pytest.mark.parametrize(
    "file", ["encoder.onnx", "encoder.bin", "tokenizer.json", "reader.npz", "reader_replies.npz"]
)
def test_a_broken_file_is_named_and_leaves_the_floor(tmp_path, file):
    folder = shutil.copytree(needs.model("nli-minilm2"), tmp_path / "en")
    (folder / file).write_bytes(b"broken")
    language = Language(Content(prompts=tmp_path), models=lambda _: folder)
    assert str(folder) in language.load()
    assert language.understand("Well I never. Help!").intent == "emergency"
    assert language.understand("yes please", "yes-no").answer == "yes"
