"""Answers the requests about studies and recordings."""

from collections.abc import Awaitable, Callable

from rapport.events import Event
from rapport.events import study as s
from rapport.events.memory import MemoryWritten
from rapport.events.recording import RecordingCaptured, RecordingDiscarded
from rapport_memory import erasure, recordings, studies
from rapport_memory.database import Database
from rapport_memory.profiles import Profiles


class Research:
    consumes = (
        *(s.StudiesRequested, s.StudyRequested, s.AssignmentRequested, s.StepRequested),
        *(s.VisitMeasured, s.QuestionnaireRequested, s.AnswersGiven),
        *(RecordingCaptured, RecordingDiscarded),
    )
    writes = (s.VisitMeasured, s.AnswersGiven, RecordingCaptured, RecordingDiscarded)
    publishes = (
        *(s.StudiesListed, s.StudyReported, s.StudyChanged),
        *(s.ParticipantAdmitted, s.QuestionnaireOffered),
    )

    def __init__(
        self, database: Database, profiles: Profiles, publish: Callable[[Event], Awaitable[None]]
    ) -> None:
        self._run, self._profiles, self._publish = database.run, profiles, publish

    async def reply_to(self, request: Event, now: float) -> Event:
        try:
            return await self._reply_to(request, now)
        except studies.Refused as refusal:
            from_desk = isinstance(request, s.AssignmentRequested | s.StepRequested)
            return request.then(
                s.StudyChanged if from_desk else MemoryWritten, refused=str(refusal)
            )

    async def _reply_to(self, request: Event, now: float) -> Event:
        run = self._run
        match request:
            case s.StudiesRequested():
                return await run(studies.overview, request, now)
            case s.StudyRequested():
                return await run(studies.report, request, now)
            case s.AssignmentRequested():
                row = await run(studies.assign, request, now)
                return request.then(s.StudyChanged, code=row["code"], person=row["person"])
            case s.StepRequested():
                return await self._act(request, now)
            case s.QuestionnaireRequested():
                shown = await run(studies.offered, request.robot, now)
                found = {"ticket": shown[0]["ticket"], "questionnaire": shown[1]} if shown else {}
                return request.then(s.QuestionnaireOffered, **found)
            case s.VisitMeasured():
                await run(studies.measured, request, now)
            case s.AnswersGiven():
                await run(studies.answer, request, now)
            case RecordingCaptured():
                await run(recordings.add, request)
            case RecordingDiscarded():
                await run(recordings.discard, request)
        return request.then(MemoryWritten)

    async def _act(self, request: s.StepRequested, now: float) -> s.StudyChanged:
        row, condition = await self._run(studies.act, request, now)
        person, admission = row["person"], None
        if request.action == "withdraw":
            if await self._run(studies.has_no_other_part, row):
                await self._run(erasure.erase, person)
                await self._profiles.drop(person)
            await self._run(erasure.scrub)
        elif condition and (profile := await self._profiles.get(person, None)):
            admitted = request.then(
                s.ParticipantAdmitted,
                study=request.study,
                step=request.step,
                condition=condition,
                profile=profile,
            )
            await self._publish(admitted)
            admission = admitted.id
        return request.then(s.StudyChanged, code=row["code"], person=person, admission=admission)
