"""An outcome test beside its norm."""

from rapport.events.clinic import Details, Screening
from rapport.events.programme import Assessment
from rapport.prescriptions import TESTS
from rapport_memory.programme import needs
from rapport_memory.programme.rules import Norms, Table
from rapport_memory.wording import day_of

UNITS = {"chair_stand_30s": "stands", "five_times_sit_to_stand": "s", "balance_4_stage": "stages"}

_SEXES = {"female": "women", "male": "men"}


def screen(result: Assessment, details: Details, norms: Norms) -> Screening:
    names = TESTS[result.test]
    score = f"{round(result.score, 1):g} {UNITS[result.test]}"
    if result.score == 1 and result.test != "five_times_sit_to_stand":
        score = score.removesuffix("s")
    if result.stages_s:
        score += f" ({', '.join(f'{round(each, 1):g}' for each in result.stages_s)} s)"
    limit, flagged, reading = _against(result, details, norms)
    return Screening(
        assessment=result,
        name=names.get(result.variant, f"{names['standard']}, {result.variant}"),
        result=score,
        reading=reading,
        flagged=flagged,
        limit=limit,
    )


def _against(result: Assessment, details: Details, norms: Norms) -> tuple[float | None, bool, str]:
    if result.variant != "standard":
        return None, False, "No norm applies to this variant."
    if result.test == "balance_4_stage":
        stages = norms.balance_4_stage.stages
        if result.score < stages:
            return stages, True, f"Did not hold stage {stages}: a sign of raised fall risk."
        return stages, False, f"Held stage {stages}, as the norm asks."
    table: Table = getattr(norms, result.test)
    if details.born is None:
        return None, False, "The norm needs their date of birth."
    age = needs.age(details.born, day_of(result.time))
    if not (band := next((b for b in table.bands if b.ages[0] <= age <= b.ages[1]), None)):
        return None, False, f"There is no norm for the age of {age}."
    whom = "ages"
    if band.female != band.male:
        if details.sex is None:
            return None, False, "The norm needs their sex."
        whom = f"{_SEXES[details.sex]} of"
    limit = band.male if details.sex == "male" else band.female
    if result.test == "chair_stand_30s":
        flagged, norm = result.score < limit, f"{limit:g} or more"
    else:
        flagged, norm = result.score > limit, f"{limit:g} s or less"
    verdict = "Worse than" if flagged else "Within"
    reading = f"{verdict} the norm for {whom} {band.ages[0]} to {band.ages[1]} ({norm})."
    return limit, flagged, reading
