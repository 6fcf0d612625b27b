import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.lines import Lines, sentences

NOON = 1_800_014_400


def site_lines(tmp_path, text):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "lines.yaml").write_text(text)
    own = {"welcome_back": "Hello, {{ name }}.", "greet": ["Hi.", "Hello."], "greet_again": "Hm?"}
    return Lines(Content(prompts=tmp_path), {tmp_path / "skill.yaml": own})


def test_a_site_changes_one_line_and_keeps_the_rest(tmp_path):
    lines = site_lines(tmp_path, "welcome_back: Hello again, {{ name }}!")
    assert lines.render("welcome_back", name="{{ 7*7 }}") == "Hello again, {{ 7*7 }}!"
    assert [lines.render("greet", turn) for turn in range(3)] == ["Hi.", "Hello.", "Hi."]


def test_a_line_that_a_site_has_reworded_is_not_asked_again_in_the_shipped_words(tmp_path):
    assert site_lines(tmp_path, "greet: Good day.").wording("greet", "again") is None


def test_a_service_that_knows_no_skill_passes_over_their_lines(tmp_path):
    site_lines(tmp_path, "greet: Good day.\nbrain_away: Oh.")
    assert Lines(Content(prompts=tmp_path)).render("brain_away") == "Oh."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("greeet: Hi", "greeet: no such line"),
        ("greet: Hi {{ name }}", "greet: no blank 'name'"),
        ("greet: Hi {{", "greet: unexpected"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, text, cause):
    with pytest.raises(RapportError, match=f"lines.yaml: {cause}"):
        site_lines(tmp_path, text)


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (0, "a moment ago"),
        (1, "yesterday"),
        (3, "3 days ago"),
        (7, "a week ago"),
        (90, "3 months ago"),
    ],
)
def test_times_are_said_as_people_say_them(days, words):
    assert Lines(Content()).ago(NOON - days * 86400, NOON) == words


def test_sentences_end_after_a_quotation_and_not_inside_a_number():
    assert sentences('You said, "it hurts." Hold 2.5 s. Ready?') == [
        'You said, "it hurts."',
        "Hold 2.5 s.",
        "Ready?",
    ]
