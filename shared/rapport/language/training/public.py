"""The public English sets, each divided once and for all into three parts."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from rapport.files import read_text
from rapport.language.acts import Reply
from rapport.language.training.lessons import Lesson, Part, Piece, part_of

Row = dict[str, str]

# For each set: what is kept together, and the percentages for `dev` and `test`.
_DIVISIONS = {
    "circa": ("question", 8, 14),
    "primock": ("source", 15, 30),
    "hwu": ("text", 15, 30),
    "slurp": ("text", 15, 35),
    "ruarobot": ("text", 10, 30),
    "clinc_train": ("text", 0, 0),
    "clinc_val": ("text", 40, 60),
}
_ASIDES = ("errand", "trivia", "remark", "advice", "medical", "robot", "time", "thing", "whether")
CHAT = (
    *("answer", "remark", "like", "tired", "need", "activity", "goal", "equipment", "fine"),
    *("trivia", "errand", "thanks"),
)
_UNWELL = re.compile(r"hurt|pain|ache|sick|\bill\b|sore|injur|broke|cold|flu|hospital|allerg", re.I)
_REPLIES: dict[str, Reply] = {
    "yes": "yes",
    "no": "no",
    "conditional": "conditional",
    "middle": "unsure",
    "maybe": "unsure",
    "general_dontcare": "unsure",
    "opens_yes": "yes",
    "denies": "no",
    "no_and_more": "no",
}
_WHATS = {
    **dict.fromkeys(("yes", "no", "maybe", "general_dontcare"), ("answer",)),
    **dict.fromkeys(("repeat", "general_repeat"), ("repeat",)),
    **dict.fromkeys(("thank_you", "general_praise"), ("thanks",)),
    **dict.fromkeys(("time", "date"), ("time",)),
    **dict.fromkeys(("are_you_a_bot", "asks_if_robot", "what_can_i_ask_you"), ("robot",)),
    **dict.fromkeys(("change_volume", "whisper_mode"), ("louder", "quieter", "errand")),
    **dict.fromkeys(("greeting", "general_greet"), ("greeting",)),
    "goodbye": ("goodbye",),
    "cancel": ("stop", "take_back"),
    "change_speed": ("slower", "faster"),
    "change_user_name": ("introduction", "errand"),
    "user_name": ("about_me", "trivia"),
    "pin_change": ("forgot_pin", *_ASIDES),
    "next_song": ("errand",),
    "general_commandstop": ("stop",),
    "general_negate": ("dispute",),
    "general_affirm": ("thanks", "answer"),
    "general_explain": ("repeat", "tell_more"),
    "general_confirm": ("errand", "repeat", "whether"),
    "audio_volume_up": ("louder",),
    "audio_volume_down": ("quieter",),
    "audio_volume_mute": ("stop", "quieter", "less_talk", "errand", "wait"),
    "does_not_ask": (*CHAT, *_ASIDES, "greeting", "goodbye"),
}
MAY_HALT = ("cancel", "general_commandstop", "audio_volume_mute")


def rows(folder: Path, name: str, part: Part) -> list[Row]:
    key, dev, test = _DIVISIONS[name]
    every = csv.DictReader(io.StringIO(read_text(folder / f"{name}.csv")))
    return [row for row in every if row["text"].strip() and part_of(row[key], dev, test) == part]


def lessons(folder: Path, part: Part) -> tuple[list[Lesson], list[Lesson]]:
    """Those that show an act or an answer, and the far more numerous ones that show none."""
    every = [each for name in _DIVISIONS for each in _lessons(name, rows(folder, name, part))]
    asides = [each for each in every if each.pieces[0].whats == _ASIDES]
    return [each for each in every if each.pieces[0].whats != _ASIDES], asides


def _lessons(name: str, labelled: list[Row]) -> Iterator[Lesson]:
    for row in labelled:
        label, text = row["label"], row["text"]
        reply = _REPLIES.get(label)
        if name == "circa":
            piece = Piece(text, () if _UNWELL.search(text) else CHAT)
        elif name == "primock":
            piece = Piece(text, calm=label == "denies")
        else:
            piece = Piece(text, _WHATS.get(label, _ASIDES))
        if reply or piece.whats:
            yield Lesson((piece,), row.get("question", ""), reply, divided=piece.whats == _ASIDES)
