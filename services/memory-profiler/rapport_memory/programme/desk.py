"""Answers a clinician's desk."""

import hashlib
from collections.abc import Callable
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events import Event
from rapport.events import clinic as c
from rapport.events.base import MAX_TEXT
from rapport.events.people import ChangeMade, ExportGiven
from rapport.service import Context
from rapport_memory import directory, erasure
from rapport_memory.answering import Answering
from rapport_memory.changes import NoSuchPerson
from rapport_memory.database import Database, transaction
from rapport_memory.programme import needs, outcomes, prescribing, progression
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.charts import Charts
from rapport_memory.recall import fitting
from rapport_memory.reports import writing
from rapport_memory.settings import MemorySettings

_READS = (c.OverviewRequested, c.CatalogueRequested, c.ChartRequested, c.ReportRequested)
_CHANGES = (c.PrescribingRequested, c.ProgressionAccepted, c.EntryRequested)
_PIECE_BYTES = 900_000


class ClinicDesk(Answering):
    reads, changes = _READS, _CHANGES
    consumes = (*_READS, *_CHANGES)
    publishes = (c.OverviewGiven, c.CatalogueGiven, c.ChartGiven, ExportGiven, ChangeMade)

    def __init__(
        self, context: Context, database: Database, library: Database, changed: Callable[[], None]
    ) -> None:
        super().__init__(context, database, library, changed)
        self._settings = context.settings.section(MemorySettings)
        self._catalogue = Catalogue(context.settings.content())
        self._templates = tuple(self._catalogue.templates.values())

    def _read(self, db: Connection, request: Event) -> Event:
        charts = Charts(db, self._catalogue, self._settings, self.context.clock.now())
        db.execute("BEGIN")  # people may be changed or erased meanwhile
        with db:
            match request:
                case c.OverviewRequested():
                    rows = charts.home()
                    return request.then(c.OverviewGiven, rows=fitting(rows), total=len(rows))
                case c.ChartRequested(person=person):
                    chart = charts.chart(person) if directory.exists(db, person) else None
                    return request.then(c.ChartGiven, chart=chart)
                case c.ReportRequested():
                    return _piece(charts, request)
        exercises = self._catalogue.offered()
        return request.then(c.CatalogueGiven, exercises=exercises, templates=self._templates)

    def _change(self, db: Connection, request: Event) -> ChangeMade:
        try:
            with transaction(db):
                person = self._apply(db, request, self.context.clock.now())
        except NoSuchPerson:
            return request.then(ChangeMade)
        except RapportError as error:
            return request.then(ChangeMade, refused=str(error)[:MAX_TEXT])
        erasure.scrub(db)
        return request.then(ChangeMade, person=person)

    def _apply(self, db: Connection, request: Event, now: float) -> str:
        if isinstance(request, c.PrescribingRequested):
            version = c.Version(**dict(request) | {"time": now})
            prescribing.prescribe(db, self._catalogue, request.people, version)
            return request.people[0]
        assert isinstance(request, c.ProgressionAccepted | c.EntryRequested)
        if not directory.exists(db, person := request.person):
            raise NoSuchPerson
        if isinstance(request, c.ProgressionAccepted):
            progression.accept(db, self._catalogue, request, now)
            return person
        if request.needs:
            needs.set_needs(db, person, request.needs, request.by, now)
        if request.details:
            needs.set_details(db, person, request.details, now)
        if request.assessment:
            outcomes.enter(db, person, request.assessment, now)
        if request.wrong_assessment:
            outcomes.remove(db, person, request.wrong_assessment)
        return person


def _piece(charts: Charts, request: c.ReportRequested) -> ExportGiven:
    person = request.person
    if not (directory.exists(charts.db, person) if person else request.form != "fhir"):
        return request.then(ExportGiven, piece=b"", size=0)
    whole = writing.report(charts, person, request.form)
    piece, digest = whole[request.offset :][:_PIECE_BYTES], hashlib.sha256(whole).hexdigest()
    return request.then(ExportGiven, piece=piece, size=len(whole), digest=digest)
