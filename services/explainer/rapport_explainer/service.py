"""Subscribes, calls the core, publishes."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Sequence
from functools import cache

from pydantic import ValidationError

from rapport.cache import CacheUnavailable
from rapport.errors import RapportError
from rapport.events import explanation as e
from rapport.events import memory as m
from rapport.events.base import Event
from rapport.events.dialogue import DecisionMade, VisitEnded
from rapport.language.language import encoder_of
from rapport.llm import language_model
from rapport.service import Context, Service
from rapport.settings import Settings
from rapport_explainer import meaning
from rapport_explainer.draft import Draft
from rapport_explainer.entries import Entry, plain
from rapport_explainer.kit import Kit
from rapport_explainer.logbook import Logbook
from rapport_explainer.profiles import Profiles
from rapport_explainer.readers.files import BadLines, read_lines
from rapport_explainer.readers.times import AmbiguousDate
from rapport_explainer.records import Records
from rapport_explainer.replies import Replies, Reply
from rapport_explainer.rulesets import COACH, load_rule_set
from rapport_explainer.window import Window
from rapport_explainer.writer import Background

MAX_QUESTIONS = 32  # being answered at once
REFILL_S = 5

_Ending = VisitEnded | m.PersonErased | m.ForgettingRequested
_BY_EVERY_REPLICA = (DecisionMade, VisitEnded, m.PersonErased, m.ForgettingRequested)
_IN_ORDER = (*_BY_EVERY_REPLICA, e.ExplanationRequested, m.ExposureReported)
_ARRIVALS = (m.IdentityChecked, m.PersonAdmitted)
_LOGS = (e.LogEntry, e.LogReported)


class Explainer(Service):
    name = "explainer"
    consumes = (
        *(*_IN_ORDER, *_ARRIVALS, *_LOGS),
        *(m.DecisionsRecalled, m.ExposuresRecalled, m.MemoryWritten),
    )
    publishes = (
        *(e.ExplanationGiven, e.ExplanationContinued, e.LogKept),
        *(m.DecisionsRequested, m.ExposuresRequested, m.ExposureReported),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stack = contextlib.AsyncExitStack()
        self._loading: asyncio.Task[None] | None = None
        self._answering: dict[asyncio.Task[None], e.ExplanationRequested] = {}
        self._taken: deque[str] = deque(maxlen=100)

    @classmethod
    def models(cls, settings: Settings) -> Sequence[str]:
        return (meaning.MODEL, encoder_of(settings))

    async def start(self) -> None:
        context = self.context
        self._kit = kit = Kit(context.settings)
        names = {kit.settings.rules, *kit.settings.robots.values()}
        sets = {name: load_rule_set(kit.content, name) for name in names}
        others = {robot: sets[name] for robot, name in kit.settings.robots.items()}
        self._logbook = Logbook(context, sets[kit.settings.rules], others, kit.settings.window_s)
        self._window = Window(context.cache, kit.settings.window_s)
        self._profiles = Profiles(context, kit.settings.recall_wait_s)
        model = await self._stack.enter_async_context(language_model(context.settings))
        self._replies = kit.replies(model)

        @cache
        def lacking(parts: frozenset[str]) -> tuple[Kit, Records, Replies]:
            own = kit.lacking(parts)
            return own, Records(context, own, self._window, self._logbook), own.replies(model)

        lacking(frozenset())  # its files are checked at start-up
        self._lacking = lacking
        await self.listen(_IN_ORDER, self._take, shared=True)
        await self.listen(_BY_EVERY_REPLICA, self._overhear)
        await self.listen(_ARRIVALS, self._get_ready, shared=True)
        await self.listen(_LOGS, self._keep, shared=True)  # apart, so a flood delays no question
        self.spawn(self._keep_refilling())

    async def stop(self) -> None:
        await super().stop()
        await self._stack.aclose()

    async def _take(self, event: Event) -> None:
        try:
            match event:
                case e.ExplanationRequested() if len(self._answering) < MAX_QUESTIONS:
                    task = self.spawn(self._explain(event))
                    self._answering[task] = event
                    task.add_done_callback(self._answering.pop)
                case e.ExplanationRequested():
                    busy = self._kit.say("no_log")
                    await self.publish(event.then(e.ExplanationGiven, answer=busy, sure=False))
                case DecisionMade():
                    self.spawn(self._journal(event))
                    await self._window.add(event)
                case VisitEnded() | m.PersonErased() | m.ForgettingRequested():
                    self._taken.append(event.id)
                    await self._let_go(event)
                case m.ExposureReported():
                    await self._profiles.note(event.person, event.exposures)
        except CacheUnavailable as error:
            self.log.warning("the window was not updated", fault=str(error))

    async def _overhear(self, event: Event) -> None:
        """Any replica may be asked about a visit, or be answering when it ends."""
        if isinstance(event, DecisionMade):
            self._window.hold(event)
        elif isinstance(event, _Ending) and event.id not in self._taken:
            with contextlib.suppress(CacheUnavailable):
                await self._let_go(event)

    async def _keep_refilling(self) -> None:
        while True:
            await asyncio.sleep(REFILL_S)
            with contextlib.suppress(CacheUnavailable):
                await self._window.refill(self.context.clock.now())

    async def _let_go(self, event: _Ending) -> None:
        who = (event.visit or "") if isinstance(event, VisitEnded) else event.person
        for task, request in self._answering.items():
            if who in (request.person, request.visit):
                task.cancel()
        if isinstance(event, VisitEnded):
            await self._window.clear(event.robot, event.visit)
        elif isinstance(event, m.ForgettingRequested):  # memory still has whatever may stay
            await self._window.drop(event.robot, event.visit)
        await self._profiles.drop(who)
        await self.context.cache.delete(f"answered:{who}")

    async def _get_ready(self, event: Event) -> None:
        if isinstance(event, _ARRIVALS) and event.profile:
            await self._profiles.of(event.profile.person)

    async def _journal(self, event: DecisionMade) -> None:
        # Even a rule's name can be health data, so the journal gets only the opaque id.
        decision = event.decision
        entry = e.LogEntry(
            id=decision.id, robot=event.robot, time=decision.time, source=COACH, text="decision"
        )
        try:
            await self.context.journal.append(entry)
        except RapportError as error:
            self.log.warning("a decision was not journalled", fault=str(error))

    async def _keep(self, event: Event) -> None:
        assert isinstance(event, _LOGS)
        # Only questions about a log need the embeddings, so a site with none never loads them.
        self._loading = self._loading or self.spawn(asyncio.to_thread(self._kit.meaning.load))
        now, kept, refused, retry = self.context.clock.now(), 0, None, False
        given = event.entries if isinstance(event, e.LogReported) else (event,)
        entries = [Entry(i.time or now, i.level, plain(i.source), plain(i.text)) for i in given]
        try:
            entries += read_lines(event.lines, now) if isinstance(event, e.LogReported) else []
            kept = await self._logbook.keep(event.robot, entries)
        except (AmbiguousDate, BadLines) as fault:
            refused = str(fault)
        except RapportError as error:
            refused, retry = str(error), True
            self.log.warning("log lines were not journalled", fault=refused)
        if isinstance(event, e.LogReported):
            await self.publish(event.then(e.LogKept, kept=kept, refused=refused, retry=retry))

    async def _explain(self, request: e.ExplanationRequested) -> None:
        now = self.context.clock.now() if request.at is None else request.at
        key = f"answered:{request.person or request.visit or f'at:{request.robot}'}"
        if kind := request.follow_up or self._kit.questions.follow_up(request.question):
            reply = self._replies.follow_up(request, kind, await self._last(key), now)
        else:
            reply = await self._answer(request, now)
        with contextlib.suppress(CacheUnavailable):
            if reply.unsaid:
                window_s = self._kit.settings.window_s
                await self.context.cache.set(key, reply.unsaid.model_dump_json(), window_s)
        await self._credit(request, reply)
        await self.publish(reply.given)

    async def _answer(self, request: e.ExplanationRequested, now: float) -> Reply:
        async def tell(text: str) -> None:
            await self.publish(request.then(e.ExplanationContinued, text=text))

        kit, records, replies = self._lacking(frozenset(request.without))
        people = dict.fromkeys(filter(None, (request.person, *request.listeners)))
        guest = [] if request.person else [self._profiles.of_guest(request.visit or "")]
        found, profiles = await asyncio.gather(
            records.look_up(request, now),
            asyncio.gather(*guest, *map(self._profiles.of, people)),
        )
        background = None
        if replies.needs_background:
            asker = None if "profile" in kit.settings.without else request.person
            history = await self._profiles.stored(asker) if asker else None
            rules = kit.topics(self._logbook.rules_of(request.robot), found.draft)
            background = Background(found.log, rules, history or (), now)
        early = tell if request.stream else None
        return await replies.answer(request, found.draft, profiles, now, background, early)

    async def _credit(self, request: e.ExplanationRequested, reply: Reply) -> None:
        if request.visit and not request.person:
            await self._profiles.note(request.visit, reply.learnt, create=True)
        for person, exposures in reply.credits(request).items():
            await self._profiles.note(person, exposures)
            self.spawn(self._store(person, exposures))

    async def _store(self, person: str, exposures: Sequence[m.Exposure]) -> None:
        await self._profiles.store(person, exposures)

    async def _last(self, key: str) -> Draft | None:
        with contextlib.suppress(CacheUnavailable, ValidationError):
            if value := await self.context.cache.get(key):
                return Draft.model_validate_json(value)
        return None
