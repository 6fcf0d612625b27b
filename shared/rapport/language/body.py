"""The parts of the body that a turn names, and what its acts say of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rapport.language.acts import HURTS, Act, Side
from rapport.language.words import Words, overlaps

State = Literal["sore", "better", "healed"]
_Place = tuple[str, Side | None]

ANY_PART = "part"  # stands for each of them in phrases.yaml
_REACH = 20  # characters between a part and its side


@dataclass(frozen=True)
class Complaint:
    part: str
    side: Side | None
    state: State


class Body:
    def __init__(self, words: Words) -> None:
        body = words.file.body
        self._words = words
        self._parts = {
            part: words.compile([said], f"body.parts.{part}") for part, said in body.parts.items()
        }
        self._any = words.compile([f"(({body.left}|{body.right}) )?{{part}}"], "body.parts")
        self._not_parts = words.compile(body.not_parts, "body.not_parts")
        self._ruled_out = words.compile([body.ruled_out], "body.ruled_out")
        self._circumstance = words.compile(body.circumstances, "body.circumstances")
        sides: dict[Side, str] = {"left": body.left, "right": body.right}
        self._lone = {
            side: words.compile([body.lone_side.replace("SIDE", f"(?:{said})")], "body.lone_side")
            for side, said in sides.items()
        }
        self._sides = {
            side: (
                words.compile([said], f"body.{side}", then=" $"),
                words.compile([body.side_after.replace("SIDE", f"(?:{said})")], "body.side_after"),
            )
            for side, said in sides.items()
        }

    def unnamed(self, plain: str) -> str:
        """With one word in place of every part."""
        return self._any.sub(ANY_PART, plain)

    def parts(self, text: str) -> list[_Place]:
        return list(dict.fromkeys(part for _, part in self._found(self._words.plain(text))))

    def subjects(self, act: Act) -> list[_Place]:
        """The parts that it is about: not the arm in "my neck hurts when I lift my arm"."""
        plain = self._words.plain(act.words)
        void = [m.span() for m in self._ruled_out.finditer(plain) if act.stance == "affirmed"]
        found = [each for each in self._found(plain) if not overlaps((each[0], each[0] + 1), void)]
        aside = found and self._circumstance.search(plain, found[0][0])
        return list(dict.fromkeys(p for at, p in found if not aside or at < aside.start()))

    def complaints(self, acts: Sequence[Act], about: str | None, asked: bool) -> list[Complaint]:
        """`about` is the part that was asked after, and `asked` whether what hurts was.

        An act that names no part is about the last one that was named.
        """
        states: dict[_Place, State] = {}
        last: list[_Place] = [(about, None)] if about else []
        for act in acts:
            places, state = self.subjects(act), _state(act, asked)
            if len(last) == 1 and last[0] in states and (meant := self.corrected(act, last[0])):
                states[meant], last = states.pop(last[0]), [meant]
                continue
            if state and not places and last and (side := self._last_side(act.words)):
                places = [(last[0][0], side)]
            if state:
                states |= dict.fromkeys(places or last * (act.kind == "report"), state)
            if places and act.kind != "unclear":
                last = places if act.whose == "self" else []
        return [Complaint(part, side, state) for (part, side), state in states.items()]

    def corrected(self, act: Act, wrong: _Place) -> _Place | None:
        """What "no wait, the right one" or "I meant my hip" puts in the place of `wrong`."""
        if act.what != "take_back":
            return None
        part, side = (self.parts(act.words) or [wrong])[-1]
        meant = part, self._last_side(act.words) or side
        return None if meant == wrong else meant

    def _found(self, plain: str) -> list[tuple[int, _Place]]:
        void = [found.span() for found in self._not_parts.finditer(plain)]
        return sorted(
            (found.start(), (part, self._side(plain, *found.span())))
            for part, pattern in self._parts.items()
            for found in pattern.finditer(plain)
            if not overlaps(found.span(), void)
        )

    def _side(self, plain: str, start: int, end: int) -> Side | None:
        for side, (before, after) in self._sides.items():
            if before.search(plain, max(0, start - _REACH), start) or after.match(plain, end + 1):
                return side
        return None

    def _last_side(self, text: str) -> Side | None:
        """As in "not the left, the right one"."""
        plain = self._words.plain(text)
        said = [
            (m.start(), side) for side, lone in self._lone.items() for m in lone.finditer(plain)
        ]
        return max(said)[1] if said else None


def _state(act: Act, asked: bool) -> State | None:
    if act.whose != "self" or act.stance == "asked" or act.when == "long_ago":
        return None
    if act.kind == "unclear" or act.what == "value":
        return "sore" if asked else None
    if act.what in (*HURTS, "stiff"):
        return "sore" if act.holds else "healed"
    if act.what in ("easing", "fine"):
        return "sore" if not act.holds else "better" if act.what == "easing" else "healed"
    return None
