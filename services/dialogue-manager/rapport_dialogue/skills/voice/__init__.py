"""How the robot talks: louder, quieter, slower, faster, less and more. It keeps to it next time."""

from dataclasses import dataclass

from rapport.events.memory import PACES, VOLUMES
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Signal, Skill, Step, repair

PATIENCE = 1.6  # the factor on waits, for someone who asked for more time
_FACTORS = {
    "volume": dict(zip(VOLUMES, (0.5, 0.7, 1.0, 1.4, 2.0), strict=True)),
    "pace": dict(zip(PACES, (0.72, 0.85, 1.0, 1.12, 1.25), strict=True)),
}
_FOLLOW_UPS = ("more_of_that", "that_is_better")
_STEPS = {
    "louder": ("volume", 1),
    "quieter": ("volume", -1),
    "slower": ("pace", -1),
    "faster": ("pace", 1),
}


@dataclass(repr=False)
class Voice(Skill):
    starts_on = (*_STEPS, "less_talk", "more_talk")
    is_aside = always = True
    needs_person = False
    wakes_on = (Signal,)
    lasts = ("last", "last_turn")

    last: str = ""
    """The change that "a bit more" would be about, and the turn in which it was asked for."""
    last_turn: str = ""

    def hears(self, step: Step, heard: Heard) -> bool:
        goes_on = self.last and self.last_turn == step.visit.last_said
        return heard.has(*self.starts_on) or bool(goes_on and heard.has(*_FOLLOW_UPS))

    def hear(self, step: Step, heard: Heard) -> None:
        visit = step.visit
        wanted = [self.last] if heard.has("more_of_that") else [*filter(heard.has, _STEPS)]
        for what in wanted:
            _change(step, heard, what)
            self.last, self.last_turn = what, heard.masked
        if heard.has("that_is_better"):
            step.say("glad_of_it", "voice")
        if {"louder", "slower"}.intersection(wanted):  # they will have missed it
            repair.repeat(step)
        if heard.has("less_talk", "more_talk"):
            visit.quiet = heard.has("less_talk")
            if not visit.mode_is_fixed:
                visit.mode = "scripted" if visit.quiet else "adaptive"
            step.say("less_talk" if visit.quiet else "more_talk", "mode", mode=visit.mode)
            if visit.quiet and visit.asks == "next":
                step.stack.send("NEXT_EXERCISE")

    def notice(self, step: Step, event: Signal) -> None:
        if event.what == "known":
            _apply(step)


def _change(step: Step, heard: Heard, what: str) -> None:
    (subject, by), can = _STEPS[what], step.robot.capabilities
    levels = list(_FACTORS[subject])
    at = levels.index(_level(step, subject)) + by
    if subject == "pace" and (by < 0 or facts.value(step, "preference", "patience") == "more"):
        facts.keep(step, heard, "preference", "patience", "more" if by < 0 else "retracted")
    if not (can.sets_volume if subject == "volume" else can.sets_pace):
        line = f"cannot_set_{subject}"
    elif 0 <= at < len(levels):
        facts.keep(step, heard, "preference", subject, levels[at])
        line = what
    else:
        line = f"no_{what}"
    _apply(step)
    step.say(line, "slow_down" if what == "slower" else "voice")


def _level(step: Step, subject: str) -> str:
    level = facts.value(step, "preference", subject) or step.visit.need(subject)
    return level if level and level in _FACTORS[subject] else "normal"


def _apply(step: Step) -> None:
    visit, patient = step.visit, facts.value(step, "preference", "patience") == "more"
    patient |= visit.need("memory") is not None
    visit.volume, visit.pace = (_FACTORS[each][_level(step, each)] for each in _FACTORS)
    visit.patience = PATIENCE if patient else 1.0
    if patient and not (facts.value(step, "preference", "pace") or visit.need("pace")):
        visit.pace = _FACTORS["pace"]["slower"]
