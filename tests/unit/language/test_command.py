import subprocess
import sys

from tests.support import needs
from tests.support.cli import json_lines, rapport


def test_each_line_gets_its_intent_however_the_file_was_saved():
    needs.model("nli-minilm2")
    saved = "\ufeffWe have.\r\n\r\nDON\u2019T CONTINUE\r\nI had better be on my way".encode()
    done = rapport("understand", "--expect", "yes-no", "--json", stdin=saved)
    assert [(line["text"][:8], line["intent"]) for line in json_lines(done)] == [
        ("We have.", "yes"),
        ("", "other"),
        ("DON\u2019T CO", "stop"),
        ("I had be", "goodbye"),
    ]


def test_without_the_model_the_floor_still_answer(tmp_path):
    bare = {"RAPPORT_MODEL_CACHE": tmp_path, "RAPPORT_MODELS": tmp_path, "RAPPORT_OFFLINE": "1"}
    done = rapport("understand", "--expect", "digits", stdin="ouch\nit's about 4172\n", env=bare)
    assert done.stdout.splitlines() == ["pain       ouch", "other      it's about 4172  [4172]"]
    assert "only set phrases" in done.stderr


def test_plain_words_need_no_numerical_library():
    script = (
        "import sys, rapport.llm, rapport.mood\n"
        "from rapport.content import Content\nfrom rapport.language import Language\n"
        "Language(Content()).understand('hello')\n"
        "print({'numpy', 'onnxruntime', 'tokenizers', 'openai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_json_lines_give_the_question_and_get_the_acts():
    needs.model("nli-minilm2")
    turns = (
        '{"text": "Not with my left hip aching so", "question": "Shall we start?", "id": 1}\n'
        '{"text": "I had a fall on Tuesday", "question": null}\n'
    )
    hip, fall = json_lines(rapport("understand", "--input", "jsonl", "--json", stdin=turns))
    assert (hip["intent"], hip["answer"], hip["crisis"]) == ("pain", "no", False)
    assert [act["kind"] for act in hip["acts"]] == ["answer", "report"]
    assert hip["acts"][1]["parts"] == [{"part": "hip", "side": "left"}]
    assert (fall["concern"], fall["acts"][0]["when"]) == ("fall", "lately")


def test_a_bad_json_line_is_named_and_the_others_are_read():
    turns = '{"text": "yes"}\n{"words": "no"}\n\nstop\n{"text": "stop"}\n'
    done = rapport("understand", "--input", "jsonl", stdin=turns)
    assert done.stdout.split() == ["yes", "yes", "stop", "stop"] and done.returncode == 2
    assert "line 2: text: Field required" in done.stderr and "line 4: Invalid JSON" in done.stderr


def test_a_language_that_is_not_there_is_named():
    done = rapport("understand", "--language", "xx", stdin="yes")
    assert done.returncode == 2 and "xx" in done.stderr


def test_with_the_model_gone_a_visit_goes_on_and_doctor_says_what_to_mend(tmp_path):
    bare = {"RAPPORT_MODEL_CACHE": tmp_path, "RAPPORT_MODELS": tmp_path, "RAPPORT_OFFLINE": "1"}
    said = "activate coaching\nno\nno\nyes\nno\nhelp!\n"
    chat = rapport("chat", "--data", tmp_path / "data", stdin=said, env=bare)
    assert chat.returncode == 0 and "Let's begin" in chat.stdout and "staff" in chat.stdout
    doctor = rapport("doctor", "--data", tmp_path / "data", env=bare)
    assert (
        doctor.returncode
        and "Only set phrases are understood: run `rapport models`" in doctor.stdout
    )
