"""One recording while it is being made."""

import gzip
from collections.abc import Sequence

from rapport.events.base import Record, new_id
from rapport.events.recording import RecordingCaptured, RecordingDiscarded
from rapport_dialogue.coach import Coach
from rapport_dialogue.core import Input
from rapport_dialogue.engine.step import Command
from rapport_dialogue.engine.visit import Robot
from rapport_dialogue.replay import moments
from rapport_dialogue.replay.format import Moment, Opening, choices, mood_was_low

PART_S = 10
MAX_S = 2 * 3600
_PART_BYTES = 500_000


class Tape:
    def __init__(
        self, coach: Coach, before: Robot, now: float, after: Robot, commands: Sequence[Command]
    ) -> None:
        """It opens with the step that took the person's yes."""
        visit = before.visit
        assert visit and visit.person and after.visit and after.visit.recording
        self._id, self._person, self._robot, self._visit = (
            new_id(),
            visit.person,
            before.id,
            visit.id,
        )
        self._started = self._sent_at = now
        self._earlier = {sentence.request for sentence in before.speech}
        self._lines, self._parts = bytearray(), 0
        self._write(
            Opening(
                format="rapport-recording-1",
                time=now,
                consent=after.visit.recording,
                typed=after.visit.unhurried,
                robot=before.id,
                capabilities=before.capabilities,
                started=visit.started,
                mode=visit.mode,
                condition=visit.trial.condition if visit.trial else None,
                profile=visit.profile,
                facts=visit.facts,
                patience=visit.patience,
                quiet=visit.quiet,
                camera_working=before.camera_working,
                objects=moments.objects(before.things),
                has_model=coach.has_model,
                settings=coach.settings.model_dump(mode="json"),
                carried_over=visit.deferred is not None,
                choices=choices(before, after, commands),
            )
        )

    def add(
        self, before: Robot, given: Input, now: float, after: Robot, commands: Sequence[Command]
    ) -> None:
        queue = [sentence for sentence in before.speech if sentence.request not in self._earlier]
        if now - self._started < MAX_S and (kept := moments.kept(given, before, queue)):
            made = choices(before, after, commands)
            moment = Moment(
                time=now,
                kind=kept[0],
                data=kept[1],
                speaking=any(sentence.request not in self._earlier for sentence in after.speech),
                low_mood=mood_was_low(made),
                choices=made,
            )
            self._write(moment)

    def is_due(self, now: float) -> bool:
        return now - self._sent_at >= PART_S or len(self._lines) > _PART_BYTES

    def part(self, now: float) -> RecordingCaptured | None:
        if not self._lines:
            return None
        part = RecordingCaptured(
            robot=self._robot,
            visit=self._visit,
            lines=gzip.compress(self._lines, compresslevel=6),
            recording=self._id,
            person=self._person,
            started=self._started,
            part=self._parts,
        )
        self._lines, self._parts, self._sent_at = bytearray(), self._parts + 1, now
        return part

    def discarded(self) -> RecordingDiscarded:
        return RecordingDiscarded(
            robot=self._robot, visit=self._visit, recording=self._id, person=self._person
        )

    def _write(self, line: Record) -> None:
        self._lines += line.model_dump_json(exclude_defaults=True).encode() + b"\n"
