"""memory-profiler: answers each request about people, once its change is on the disk."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress

from rapport import backup_state
from rapport.events import Event
from rapport.events import memory as m
from rapport.events.base import SITE
from rapport.events.concerns import ConcernRaised, PausesListed
from rapport.events.dialogue import VisitEnded, VisitStarted
from rapport.events.examples import ExamplesListed, ExamplesRequested
from rapport.events.monitoring import BackupsReported
from rapport.events.study import StudyChanged
from rapport.events.system import ServicesCalled
from rapport.llm import LanguageModel, language_model
from rapport.service import Context, Service
from rapport.settings import Settings
from rapport_memory import (
    absences,
    ageing,
    chores,
    concerns,
    directory,
    erasure,
    forgetting,
    gauges,
    identity,
    recall,
    reserve,
    studies,
    visits,
)
from rapport_memory.admissions import Admissions
from rapport_memory.chores import Chores
from rapport_memory.database import Database, DiskFull, StorageFailed, WrongPlace, database_in
from rapport_memory.desk import Desk
from rapport_memory.late_writes import RecentlyForgotten, Write
from rapport_memory.profiles import Profiles
from rapport_memory.programme import watch
from rapport_memory.programme.desk import ClinicDesk
from rapport_memory.research import Research
from rapport_memory.schedule import Schedule
from rapport_memory.search.searcher import MODEL, Searcher
from rapport_memory.settings import MemorySettings
from rapport_memory.unclear.publisher import ExamplePublisher
from rapport_memory.wording import Wording

__all__ = ["MemoryProfiler"]

_SUMMONS_CHECK_S = 0.5
_EXAMPLES_CHECK_S = 0.5  # a command changes the database, and publishes nothing
_MAX_SEARCHES = 32  # waiting at once
_IDENTIFYING = (m.EnrolmentRequested, m.IdentityClaimed, m.PinChangeRequested)
_WRITES = (
    *(m.MemoryWriteRequested, ConcernRaised, m.ExposureReported),
    *(m.ErasureRequested, m.ForgettingRequested, *Research.writes),
)


def _failure(request: Event) -> Event | None:
    """The answer when the database cannot be used."""
    if isinstance(request, _IDENTIFYING):
        return request.then(m.IdentityChecked, outcome="unavailable")
    if isinstance(request, VisitStarted):
        return request.then(PausesListed)
    return request.then(m.WriteDelayed) if isinstance(request, _WRITES) else None


class MemoryProfiler(Service):
    """The only owner of data about people."""

    name = "memory-profiler"
    _in_order = (
        m.EnrolmentRequested,
        m.IdentityClaimed,
        m.PinChangeRequested,
        m.VisitRequested,
        m.BadgeSeen,
        m.PersonRequested,
        m.NamesRequested,
        m.MemoryWriteRequested,
        ConcernRaised,
        m.ErasureRequested,
        m.ForgettingRequested,
        m.DecisionsRequested,
        m.RecallRequested,
        m.ExposureReported,
        m.ExposuresRequested,
        ExamplesRequested,
        VisitStarted,
        VisitEnded,
        *Research.consumes,
    )
    consumes = (*_in_order, *Desk.consumes, *ClinicDesk.consumes, ServicesCalled)
    publishes = (
        *Desk.publishes,
        *(kind for kind in ClinicDesk.publishes if kind not in Desk.publishes),
        m.IdentityChecked,
        m.PersonAdmitted,
        m.PersonFound,
        m.NamesListed,
        m.MemoryWritten,
        m.WriteDelayed,
        PausesListed,
        m.PersonErased,
        m.DecisionsRecalled,
        m.MemoriesRecalled,
        m.ExposuresRecalled,
        ExamplesListed,
        *Research.publishes,
        BackupsReported,
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = settings = context.settings.section(MemorySettings)
        self._wording = wording = Wording(context.settings.content())
        self._database = database = Database(database_in(context.settings.data))
        # Searching and indexing have a thread of their own, so no PIN or write waits for them.
        self._library = library = Database(database_in(context.settings.data), creates=False)
        self._searcher = Searcher(context.settings, wording)
        self._searches = 0
        self._profiles = Profiles(
            database, context.cache, settings.cache_ttl_s, wording, context.clock
        )
        self._admissions = Admissions(database, self._sign_in, self.publish)
        self._research = Research(database, self._profiles, self.publish)
        self._examples = ExamplePublisher(database, context.bus, self.publish)
        self._examples_check = Chores(_EXAMPLES_CHECK_S, self._examples.publish_changes)
        self._stack = AsyncExitStack()
        self._model: LanguageModel | None = None
        self._schedule = Schedule(settings, context.clock.now())
        self._forgotten = RecentlyForgotten()
        self._filled_up = False
        self._on_reserve = False
        """The disk is full, and no sender has been told yet."""
        every_s = settings.cache_check_s
        self._upkeep = Chores(
            every_s,
            self._expire,
            self._finish_erasures,
            self._profiles.catch_up,
            self._keep_reserve,
        )
        self._desk = Desk(context, database, library, self._changed)
        self._clinic = ClinicDesk(context, database, library, self._changed)
        self._afterwards = Chores(
            every_s,
            lambda: chores.summarise(database, wording),
            lambda: chores.index(library, self._searcher, wording),
        )

    @classmethod
    def models(cls, settings: Settings) -> Sequence[str]:
        return [MODEL]

    async def start(self) -> None:
        reported = set()
        try:
            await self._database.run(erasure.apply_list, self.context.settings.data)
            await self._database.run(visits.close_all)
            await self._keep_reserve()
        except WrongPlace:
            raise
        except StorageFailed as error:
            reported.add(str(error))
            self.log.error("everyone is a guest until this is mended", cause=str(error))
        self._model = await self._stack.enter_async_context(language_model(self.context.settings))
        # One subscription, so a read sees every write that was sent before it.
        await self.listen(self._in_order, self._answer)
        await self.listen(ServicesCalled, self._report)
        await self._desk.start()
        await self._clinic.start()
        noting = Chores(
            self._settings.cache_check_s,
            lambda: chores.take_notes(self._database, self._model, self._wording),
        )
        summons = Chores(_SUMMONS_CHECK_S, self._admissions.answer_summons)
        for each in (self._upkeep, self._afterwards, noting, summons, self._examples_check):
            self.spawn(each.run(reported))

    async def stop(self) -> None:
        await self._desk.stop()
        await self._clinic.stop()
        await super().stop()
        await self._stack.aclose()
        await self._library.close()
        await self._database.close()
        data = self.context.settings.data
        if self._filled_up and not (data / reserve.FILE).exists():
            raise DiskFull(f"the disk of {data} is full; free some space")

    def _changed(self) -> None:
        self._upkeep.wake()
        self._afterwards.wake()
        self._examples_check.wake()

    async def _report(self, call: ServicesCalled) -> None:
        data = self.context.settings.data
        gauges.measure(data)
        if state := backup_state.read(data):
            await self.publish(call.then(BackupsReported, state=state))

    async def _answer(self, request: Event) -> None:
        try:
            reply = await self._reply_with_room(request)
        except StorageFailed as error:
            self.log.error("storage failed", request=request.topic, cause=str(error))
            reply = _failure(request)
        if reply:
            await self.publish(reply)
        if isinstance(reply, m.IdentityChecked | m.PersonAdmitted) and reply.profile:
            # Their past is ready before they ask about it.
            self.spawn(self._search_aside(self._searcher.index, reply.profile.person, reply.visit))
        if isinstance(reply, m.IdentityChecked | m.MemoryWritten | StudyChanged):
            self._upkeep.wake()

    async def _reply_with_room(self, request: Event) -> Event | None:
        try:
            reply = await self._reply_to(request)
        except DiskFull:
            if reserve.give_up(self.context.settings.data):
                self.log.error("the disk is full, and its reserve is in use; free some space")
                self._on_reserve = self._filled_up = True
            await self._database.run(reserve.economise)
            reply = await self._reply_to(request)
        if self._on_reserve and isinstance(request, m.MemoryWriteRequested | ConcernRaised):
            # It is stored, but staff must hear of the disk while there is room left.
            self._on_reserve = False
            await self.publish(request.then(m.WriteDelayed, on_reserve=True))
        return reply

    async def _reply_to(self, request: Event) -> Event | None:
        run, now = self._database.run, self.context.clock.now()
        if isinstance(request, (*_IDENTIFYING, *_WRITES)):
            await run(ageing.note, now)
        match request:
            case m.EnrolmentRequested():
                verdict = await run(identity.enrol, request, now, self._settings)
                return await self._checked(request, verdict)
            case m.IdentityClaimed():
                verdict = await run(identity.check, request, now, self._settings)
                return await self._checked(request, verdict)
            case m.PinChangeRequested():
                return await self._checked(request, await run(identity.change_pin, request, now))
            case ConcernRaised():
                return await self._written(request, await run(concerns.keep, request))
            case m.ForgettingRequested():
                return await self._forget(request)
            case m.VisitRequested() | m.BadgeSeen():
                return await self._admissions.admit(request)
            case m.PersonRequested(create=True):
                people = await run(directory.find_or_add, request.name, now)
                return request.then(m.PersonFound, people=people)
            case m.PersonRequested():
                return request.then(m.PersonFound, people=await run(directory.find, request.name))
            case m.NamesRequested():
                names = (await run(recall.recent_people)).values()
                return request.then(m.NamesListed, names=tuple(dict.fromkeys(names)))
            case m.MemoryWriteRequested():
                refused = await run(visits.write, request, now)
                if request.ratings:
                    await run(watch.notice, request.person, now, self._settings)
                if request.ended is not None:
                    self._afterwards.wake()
                return await self._written(request, refused)
            case m.ExposureReported():
                return await self._written(request, await run(visits.expose, request, now))
            case m.ErasureRequested():
                await run(erasure.erase, request.person)
                await self._profiles.drop(request.person)
                await self._announce(request.person, request)
                return request.then(m.MemoryWritten)
            case m.DecisionsRequested():
                decisions = await run(recall.decisions, request)
                return request.then(m.DecisionsRecalled, decisions=decisions)
            case m.ExposuresRequested():
                exposures = await run(recall.exposures, request.person)
                return request.then(m.ExposuresRecalled, exposures=exposures)
            case ExamplesRequested():
                await self._examples.answer(request)
            case m.RecallRequested() if self._searches < _MAX_SEARCHES:
                self._searches += 1
                self.spawn(self._search(request, now))
            case VisitStarted():
                with suppress(StorageFailed):  # the pauses can be read from a full disk
                    await self._admissions.follow(request)
                    await run(studies.clear_screen, request.robot)
                    await run(visits.close_earlier, request.robot, request.visit)
                return await run(concerns.pauses, request, now)
            case VisitEnded():
                await self._admissions.follow(request)
            case _ if isinstance(request, Research.consumes):
                return await self._research.reply_to(request, now)
        return None

    async def _forget(self, request: m.ForgettingRequested) -> m.MemoryWritten:
        run, person = self._database.run, request.person
        if subject := await run(forgetting.forget, request, self._wording):
            self._forgotten.add(subject, request.time)
        await self._let_go_of(person)
        known = await run(directory.exists, person)
        missed = m.NOTHING_FOUND if subject and not subject.was_found else None
        return request.then(m.MemoryWritten, refused=missed if known else "unknown person")

    async def _written(self, write: Write, refused: str | None) -> m.MemoryWritten:
        for subject, late in self._forgotten.overtaken(write, self.context.clock.now()):
            await self._database.run(forgetting.forget_again, subject, late, self._wording)
            await self._let_go_of(subject.person)
        return write.then(m.MemoryWritten, refused=refused)

    async def _let_go_of(self, person: str) -> None:
        """Of the copies that were made before something was forgotten."""
        await self._database.run(erasure.scrub)
        await self._profiles.drop(person)
        self.spawn(self._search_aside(self._searcher.forget, person))
        self._afterwards.wake()

    async def _checked(self, request: Event, verdict: identity.Verdict) -> m.IdentityChecked:
        profile = await self._sign_in(verdict.person, request.visit) if verdict.person else None
        if profile and verdict.unsaid:
            said = tuple(each for each in profile.concerns if each.id != verdict.unsaid)
            profile = profile.model_copy(update={"concerns": said})
        outcome = "unknown" if verdict.person and not profile else verdict.outcome
        return request.then(m.IdentityChecked, outcome=outcome, profile=profile)

    async def _sign_in(self, person: str, visit: str | None) -> m.Profile | None:
        now = self.context.clock.now()
        with suppress(StorageFailed):
            if days := self._settings.absence_days:
                await self._database.run(absences.notice_return, person, visit, now, days)
            await self._database.run(watch.notice, person, now, self._settings)
        return await self._profiles.get(person, visit)

    async def _search(self, request: m.RecallRequested, now: float) -> None:
        try:
            memories = await self._library.run(
                self._searcher.search,
                *(request.person, request.question, now, request.limit, request.visit),
            )
            await self.publish(request.then(m.MemoriesRecalled, memories=memories))
        except StorageFailed as error:
            self.log.error("storage failed", request=request.topic, cause=str(error))
        finally:
            self._searches -= 1

    async def _search_aside(self, work: Callable[..., object], *args: object) -> None:
        with suppress(StorageFailed):
            await self._library.run(work, *args)

    async def _expire(self) -> None:
        self._forgotten.expire(self.context.clock.now())
        if await self._database.run(self._schedule.tick, self.context.clock.now()):
            self.spawn(self._search_aside(self._searcher.forget))

    async def _keep_reserve(self) -> None:
        if await self._database.run(reserve.keep, self.context.settings.data):
            self._on_reserve = False

    async def _finish_erasures(self) -> None:
        """Those of an operator's command, and any that were held up."""
        for person in await self._database.run(erasure.unannounced):
            await self._announce(person)
        await self._database.run(erasure.scrub)

    async def _announce(self, person: str, request: Event | None = None) -> None:
        await self.publish(
            request.then(m.PersonErased, person=person)
            if request
            else m.PersonErased(robot=SITE, person=person)
        )
        self._forgotten.drop(person)
        await self._database.run(erasure.mark_announced, person)
        self.spawn(self._search_aside(self._searcher.forget, person))
