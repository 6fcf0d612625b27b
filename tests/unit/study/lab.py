"""The real services around a mute robot, and a researcher at the API."""

import asyncio
import contextlib

from rapport.events.dialogue import CaptionShown, StatusChanged
from rapport.events.relay import RelayOpened, RelayTyped
from rapport.events.robot import Capabilities
from rapport_dialogue import testing
from rapport_dialogue.core import decide
from rapport_dialogue.shell.witness import Witness
from tests.support import dialogue, needs
from tests.support.console import console
from tests.support.events import watch
from tests.unit.memory.desk import eventually

SERVICES = ("memory-profiler", "explainer", "robot-gateway", "dialogue-manager")
ROBOT = "browser"


def witnessed(monkeypatch, **options):
    """A `Conversation` whose `sent` has what the shell would send to memory-profiler."""
    talk = dialogue.Conversation(**options)
    talk.sent, witness = [], Witness(talk.coach)

    def seen(coach, before, given, now):
        after, commands = decide(coach, before, given, now)
        talk.sent += witness.see(before, given, now, after, commands)
        return after, commands

    monkeypatch.setattr(testing, "decide", seen)
    return talk


def stored_bytes(settings):
    return b"".join(path.read_bytes() for path in settings.data.rglob("*") if path.is_file())


class Lab:
    def __init__(self, context, desk, api, screen, seen):
        self.context, self.desk, self.api, self.screen, self.seen = context, desk, api, screen, seen

    async def assign(self, study, **who):
        reply = await self.api.post(
            f"/api/studies/{study}/participants", json={"consented": True, **who}
        )
        assert reply.status_code == 201, reply.text
        return await self.participant(study, reply.json()["code"])

    async def participant(self, study, code):
        view = (await self.api.get(f"/api/studies/{study}")).json()
        return next(each for each in view["participants"] if each["code"] == code)

    async def move(self, study, code, action, **body):
        body = {"step": (await self.participant(study, code))["step"], "robot": ROBOT, **body}
        return await self.api.post(f"/api/studies/{study}/participants/{code}/{action}", json=body)

    async def visit(self, study, code, *lines):
        """All that the robot said in it."""
        step, mark = (await self.participant(study, code))["step"], len(self.seen.seen)
        assert (await self.move(study, code, "start")).status_code == 204
        await self.until("listening")
        await self.type(*lines, "goodbye")

        async def counted():
            return (await self.participant(study, code))["step"] > step

        await eventually(counted)
        await self.until("asleep")
        captions = (e for e in self.seen.seen[mark:] if isinstance(e, CaptionShown))
        return " ".join(caption.text for caption in captions if caption.who == "robot")

    async def type(self, *lines):
        for line in lines:
            typed = RelayTyped(robot=ROBOT, text=line)
            await self.context.bus.publish(typed)
            await self.until("listening", "asleep", answered=typed.id)

    async def until(self, *statuses, answered=None):
        async def reached():
            told = self.seen.all(StatusChanged)[-1:]
            view = self.desk.site.robots.view(ROBOT)
            return (
                view.status in statuses
                and told
                and answered in (None, told[0].answered)
                and told[0].status in statuses
            )

        await eventually(reached)

    async def fill_in(self, **answers):
        ticket = (await self.screen.get("/api/screen/questionnaire")).json()["ticket"]
        body = {"ticket": ticket or "none", "answers": answers}
        return await self.screen.post("/api/screen/questionnaire", json=body)


@contextlib.asynccontextmanager
async def laboratory(context):
    needs.model("minilm")

    async def be_there():
        while True:
            await context.bus.publish(RelayOpened(robot=ROBOT, capabilities=Capabilities()))
            await asyncio.sleep(1)

    seen = await watch(context.bus, StatusChanged, CaptionShown)
    async with (
        console(context, *SERVICES) as desk,
        desk.client("researcher") as api,
        desk.client("screen", body=False) as screen,
    ):
        presence = asyncio.create_task(be_there())
        try:
            lab = Lab(context, desk, api, screen, seen)
            await lab.until("asleep")
            yield lab
        finally:
            presence.cancel()
