"""What a turn does. docs/acts.md says what each act means."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

Kind = Literal["answer", "report", "request", "question", "repair", "social", "unclear"]
Whose = Literal["self", "other"]
When = Literal["now", "lately", "long_ago"]
Stance = Literal["affirmed", "denied", "asked"]
Side = Literal["left", "right"]
Reply = Literal["yes", "no", "conditional", "unsure", "none"]
"""What a whole turn answers to a yes-no question."""

_WHATS: dict[Kind, str] = {
    "answer": "answer",
    "report": """
        chest emergency crisis fall injury pain easing stiff illness symptom minor_illness unsteady
        distress tired need fine done condition restriction goal like equipment activity met_before
        someone_else forgot_pin""",
    "request": """
        help stop wait skip continue again slower faster louder quieter less_talk more_talk shorter
        tell_more easier harder sit stand workout change thing forget_me forget_that no_recording
        guest may_name may_not_name errand""",
    "question": """
        why recall about_me privacy progress how_to purpose advice medical robot time what_happened
        how_often what_time who whether rule trivia""",
    "repair": "repeat dispute take_back knew_that",
    "social": "greeting goodbye thanks introduction sad_news remark",
}
KINDS: dict[str, Kind] = {what: kind for kind, whats in _WHATS.items() for what in whats.split()}
"""The kind of each act that Rapport knows."""

ALERTS = ("chest", "emergency", "crisis", "help")
HURTS = ("injury", "pain")
ConcernSign = Literal["fall", "illness", "symptom", "unsteady", "minor_illness", "distress"]
_CONCERNS: dict[str, ConcernSign] = {each: each for each in get_args(ConcernSign)}


@dataclass(frozen=True)
class Act:
    kind: Kind
    what: str
    """For an answer, a `Reply` or `value`. For `unclear`, the best guess, if there is one."""
    words: str = field(default="", repr=False)
    confidence: float = 1.0
    whose: Whose = "self"
    when: When = "now"
    stance: Stance = "affirmed"
    implied: bool = False
    """An answer that has no words of its own."""

    @property
    def holds(self) -> bool:
        """It was understood, and is said of the speaker as true now or lately."""
        told = self.whose == "self" and self.when != "long_ago" and self.stance == "affirmed"
        return told and self.kind != "unclear"

    @property
    def is_denial(self) -> bool:
        return self.kind == "report" and self.whose == "self" and self.stance == "denied"

    @property
    def is_danger(self) -> bool:
        """Staff are needed at once, whoever it is about."""
        if self.kind == "unclear" or self.stance != "affirmed":
            return False
        if self.when == "now":
            return self.what in (*ALERTS, "fall")
        return self.holds and self.what in ("chest", "crisis")

    @property
    def is_pain(self) -> bool:
        return self.holds and self.what in HURTS

    @property
    def concern(self) -> ConcernSign | None:
        """What staff should know of it, though it may be no emergency."""
        if self.when == "lately" and self.holds and self.what in ("emergency", "minor_illness"):
            return "symptom" if self.what == "emergency" else None
        return _CONCERNS.get(self.what) if self.holds else None

    @property
    def is_grave(self) -> bool:
        return self.is_danger or self.is_pain or self.concern is not None

    @property
    def guess(self) -> "Act | None":
        """What an unclear act most likely is."""
        kind = KINDS.get(self.what) if self.kind == "unclear" else None
        return replace(self, kind=kind) if kind else None
