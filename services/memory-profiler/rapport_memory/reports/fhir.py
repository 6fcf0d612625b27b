"""One person's programme and results as a FHIR R4 bundle."""

import uuid
from collections.abc import Iterator
from typing import Any

from rapport.events.clinic import Screening
from rapport.events.programme import Item, Prescription
from rapport.prescriptions import dose_in_words
from rapport_memory.programme import days, versions
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.days import Day
from rapport_memory.reports.figures import Figures, dosed
from rapport_memory.wording import local

Json = dict[str, Any]

_OWN = "urn:rapport"
_UCUM = "http://unitsofmeasure.org"
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_PAIN = {"system": "http://loinc.org", "code": "72514-3"}
_UNITS = {"reps": "{repetitions}", "seconds": "s"}
_SCORES = {
    "chair_stand_30s": "{stands}",
    "five_times_sit_to_stand": "s",
    "balance_4_stage": "{stages}",
}


def bundle(figures: Figures, catalogue: Catalogue) -> Json:
    """An id stays the same from one export to the next, so a receiver can tell what it has."""
    resources = _Resources(figures, catalogue)
    every = (resources.patient(), *resources.care_plans(), *resources.observations())
    entries = [{"fullUrl": f"urn:uuid:{each['id']}", "resource": each} for each in every]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}


class _Resources:
    def __init__(self, figures: Figures, catalogue: Catalogue) -> None:
        self._figures, self._catalogue = figures, catalogue
        self._person = figures.chart.overview.person

    def patient(self) -> Json:
        chart = self._figures.chart
        return self._resource(
            "Patient",
            "",
            identifier=[{"system": f"{_OWN}:person", "value": self._person}],
            name=[{"text": chart.overview.name}],
            gender=chart.details.sex,
            birthDate=chart.details.born and chart.details.born.isoformat(),
        )

    def care_plans(self) -> Iterator[Json]:
        course = self._figures.course
        timeline, earlier = versions.timeline(course.versions), None
        current = {
            plan.id for plan in (course.prescription, self._figures.chart.prescription) if plan
        }
        for version, (begins, plan) in zip(course.versions, timeline, strict=True):
            if plan:
                active = plan.id in current
                notes = (f"Review on {plan.review}.", f"Saved by {version.by}.", version.note)
                yield self._resource(
                    "CarePlan",
                    plan.id,
                    status="active" if active else "completed",
                    intent="plan",
                    title="Exercise programme",
                    subject=self._reference("Patient", ""),
                    period={"start": begins.isoformat()},
                    created=_instant(version.time),
                    author={"display": plan.prescriber},
                    replaces=earlier and [self._reference("CarePlan", earlier)],
                    activity=[self._activity(plan, item, active) for item in plan.items],
                    note=[{"text": note} for note in notes if note],
                )
                earlier = plan.id

    def observations(self) -> Iterator[Json]:
        for day in self._figures.course.days:
            yield from self._day(day)
        for rating in self._figures.ratings:
            answers = (
                ("pain", rating.pain, {"coding": [_PAIN], "text": "Pain after a session, 0 to 10"}),
                ("effort", rating.effort, _code("effort", "Effort of a session, 0 to 10")),
            )
            for what, score, code in answers:
                if score is not None:
                    when = _instant(rating.time)
                    yield self._seen(
                        f"{what} {rating.id}", "survey", code, when, valueInteger=score
                    )
        yield from map(self._test, self._figures.tests)

    def _activity(self, plan: Prescription, item: Item, active: bool) -> Json:
        detail = {
            "code": self._exercise(item.exercise),
            "status": "scheduled" if active else "stopped",
            "scheduledTiming": {"repeat": {"dayOfWeek": list(plan.days)}},
            "description": dose_in_words(item),
        }
        return {"detail": detail}

    def _day(self, day: Day) -> Iterator[Json]:
        if not day.plan:
            return
        when, plan = day.date.isoformat(), [self._reference("CarePlan", day.plan.id)]
        if day.due:
            tally = days.tally([day])
            yield self._seen(
                *(when, "activity", _code("sets_done", "Sets done in full"), when),
                basedOn=plan,
                valueInteger=tally.sets_done,
                component=[_count("sets_prescribed", "Sets prescribed", tally.sets_prescribed)],
            )
        for row in dosed([day]) if day.tries else ():
            unit = _UNITS[row.unit]
            parts = (
                ("prescribed", "Prescribed", row.prescribed),
                ("seen", "Seen by the camera", row.seen),
                ("said", "Said by the person", row.said),
            )
            yield self._seen(
                *(f"{when} {row.exercise}", "activity", self._exercise(row.exercise), when),
                basedOn=plan,
                valueQuantity=_quantity(row.done, unit),
                component=[_part(code, text, amount, unit) for code, text, amount in parts],
                note=[{"text": f"Sets stopped, {why}: {n}"} for why, n in row.stopped.items()],
            )

    def _test(self, test: Screening) -> Json:
        result, unit = test.assessment, _SCORES[test.assessment.test]
        code = _code(f"{result.test}.{result.variant}", test.name)
        bound = "high" if result.test == "five_times_sit_to_stand" else "low"
        parts = [
            _part(f"stage_{n}", f"Stage {n}", s, "s") for n, s in enumerate(result.stages_s, 1)
        ]
        if result.chair_cm:
            parts.append(_part("chair_height", "Height of the chair", result.chair_cm, "cm"))
        source = getattr(self._catalogue.norms, result.test).source
        return self._seen(
            *(result.id, "exam", code, _instant(result.time)),
            valueQuantity=_quantity(result.score, unit),
            method={"text": f"Measured by {result.witness}"},
            performer=[{"display": result.stood_by}] if result.stood_by else None,
            referenceRange=test.limit and [{bound: _quantity(test.limit, unit), "text": source}],
            component=parts,
            note=[{"text": f"{test.reading} This is screening, not a diagnosis."}],
        )

    def _seen(self, key: str, category: str, code: Json, when: str, **more: object) -> Json:
        return self._resource(
            "Observation",
            key,
            status="final",
            category=[{"coding": [{"system": _CATEGORIES, "code": category}]}],
            code=code,
            subject=self._reference("Patient", ""),
            effectiveDateTime=when,
            **more,
        )

    def _exercise(self, exercise: str) -> Json:
        coding = {"system": f"{_OWN}:exercise", "code": exercise}
        return {"coding": [coding], "text": self._catalogue.name(exercise)}

    def _resource(self, kind: str, key: str, **fields: object) -> Json:
        """FHIR allows no null and no empty list."""
        given = {name: value for name, value in fields.items() if value not in (None, [])}
        return {"resourceType": kind, "id": self._id(kind, key), **given}

    def _reference(self, kind: str, key: str) -> Json:
        return {"reference": f"urn:uuid:{self._id(kind, key)}"}

    def _id(self, kind: str, key: str) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{_OWN}:{self._person}/{kind}/{key}"))


def _code(code: str, text: str) -> Json:
    return {"coding": [{"system": f"{_OWN}:measure", "code": code}], "text": text}


def _quantity(value: float, unit: str) -> Json:
    return {"value": round(value, 2), "unit": unit.strip("{}"), "system": _UCUM, "code": unit}


def _part(code: str, text: str, value: float, unit: str) -> Json:
    return {"code": _code(code, text), "valueQuantity": _quantity(value, unit)}


def _count(code: str, text: str, count: int) -> Json:
    return {"code": _code(code, text), "valueInteger": count}


def _instant(time: float) -> str:
    return local(time).astimezone().isoformat(timespec="seconds")
