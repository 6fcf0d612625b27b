"""Answers the operator's desk."""

from collections.abc import Callable
from functools import cached_property
from sqlite3 import Connection

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events import Event
from rapport.events import concerns as c
from rapport.events import examples as e
from rapport.events import people as p
from rapport.events.base import MAX_TEXT
from rapport.service import Context
from rapport_memory import changes, concerns, dossier
from rapport_memory.answering import Answering
from rapport_memory.database import Database
from rapport_memory.recall import fitting
from rapport_memory.subjects import Subjects
from rapport_memory.unclear import turns
from rapport_memory.wording import Wording

_READS = (
    *(p.PeopleRequested, p.ProgressRequested, p.DossierRequested),
    *(p.TimelineRequested, p.ExportRequested, c.ConcernsRequested, e.UnclearRequested),
)
_CHANGES = (
    *(p.AdditionRequested, p.StaffRequested, p.ChangeRequested, c.ReviewRequested),
    *(e.FilingRequested, e.DismissalRequested, e.WithdrawalRequested),
)


class Desk(Answering):
    reads, changes = _READS, _CHANGES
    consumes = (*_READS, *_CHANGES)
    publishes = (
        *(p.PeopleListed, p.ProgressListed, p.DossierGiven),
        *(p.TimelineGiven, p.ExportGiven, p.ChangeMade, c.ConcernsListed, e.UnclearListed),
    )

    def __init__(
        self, context: Context, database: Database, library: Database, changed: Callable[[], None]
    ) -> None:
        super().__init__(context, database, library, changed)
        self._content: Content = context.settings.content()
        self._wording = Wording(self._content)

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects(self._content)

    def _read(self, db: Connection, request: Event) -> Event:
        match request:
            case p.PeopleRequested():
                return dossier.people(db, request)
            case p.ProgressRequested():
                return dossier.progress(db, request, self._subjects)
            case p.DossierRequested():
                return dossier.dossier(db, request, self._subjects, self._wording)
            case p.TimelineRequested():
                return dossier.timeline(db, request, self._subjects)
            case c.ConcernsRequested():
                found = fitting(concerns.entries(db, request.person, c.MAX_LISTED))
                waiting = concerns.count_waiting(db, request.person)
                return request.then(c.ConcernsListed, concerns=found, waiting=waiting)
            case e.UnclearRequested():
                return turns.page(db, request)
        assert isinstance(request, p.ExportRequested)
        return dossier.export(db, request, self._wording)

    def _change(self, db: Connection, request: Event) -> p.ChangeMade:
        now = self.context.clock.now()
        try:
            if isinstance(request, p.AdditionRequested):
                return request.then(p.ChangeMade, person=changes.add(db, request, now))
            if isinstance(request, p.StaffRequested):
                person = changes.staff_member(db, request.name, now, request.id)
                return request.then(p.ChangeMade, person=person)
            if isinstance(request, c.ReviewRequested):
                if not concerns.exists(db, request.concern):
                    raise RapportError("that concern is no longer stored")
                concerns.review(db, request.concern, request.by, request.note, now)
                return request.then(p.ChangeMade, person=concerns.owner(db, request.concern))
            if isinstance(request, e.FilingRequested):
                filed = turns.file(db, request.turn, request.label, request.text, request.reply)
                return request.then(p.ChangeMade, person=filed.person)
            if isinstance(request, e.DismissalRequested):
                return request.then(p.ChangeMade, person=turns.dismiss(db, request.turn).person)
            if isinstance(request, e.WithdrawalRequested):
                return request.then(p.ChangeMade, person=turns.withdraw(db, request.turn).person)
            assert isinstance(request, p.ChangeRequested)
            badge = changes.apply(db, request, self._subjects, now)
            return request.then(p.ChangeMade, person=request.person, badge=badge)
        except changes.NoSuchPerson:
            return request.then(p.ChangeMade)
        except RapportError as error:
            return request.then(p.ChangeMade, refused=str(error)[:MAX_TEXT])
