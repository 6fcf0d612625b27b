"""The console's parts, in the order of the desk's menu."""

from rapport_console.accounts import Accounts
from rapport_console.clinic.charts import Charts
from rapport_console.clinic.programmes import Programmes
from rapport_console.clinic.standing_by import StandingBy
from rapport_console.concerns import Concerns
from rapport_console.desk import Desk
from rapport_console.explaining import Explaining
from rapport_console.metrics import Metrics
from rapport_console.people import People
from rapport_console.screen import Screens
from rapport_console.signing import Signing
from rapport_console.site import Part
from rapport_console.staff import Alerts
from rapport_console.studies.asking import Questionnaires
from rapport_console.studies.findings import StudyResults
from rapport_console.studies.running import Studies
from rapport_console.unclear import Unclear

PARTS: tuple[type[Part], ...] = (
    Signing,
    Screens,
    Desk,
    People,
    Programmes,
    Charts,
    Explaining,
    Studies,
    StudyResults,
    Questionnaires,
    Alerts,
    Concerns,
    StandingBy,
    Unclear,
    Accounts,
    Metrics,
)
