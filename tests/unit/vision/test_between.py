"""What is looked for outside an exercise: badges, other people, and falls between visits."""

import io

import numpy as np
import pytest
import segno
from PIL import Image

from rapport.events.dialogue import VisitEnded
from rapport.events.memory import BadgeSeen
from rapport.events.robot import FrameCaptured
from rapport.events.vision import CameraChanged, FallSeen, ObjectsSeen, PoseSeen
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_vision.badges import Showings, read_badge
from rapport_vision.frames import flipped
from tests.support import needs
from tests.support.events import watch
from tests.unit.vision.figure import moving
from tests.unit.vision.pictures import jpeg, photo, side_by_side
from tests.unit.vision.test_falls import LYING, UP
from tests.unit.vision.test_service import expect, skeleton, tell

TOKEN = "0123456789abcdef" * 2


@pytest.fixture
def settings():
    needs.model("pose")
    return Settings.load(vision={"detector": "none", "max_visits": 1})


@pytest.fixture
async def seen(context):
    async with running(context, ["vision-perception"]):
        yield await watch(context.bus, BadgeSeen, PoseSeen, FallSeen, ObjectsSeen, CameraChanged)


def holding(*texts):
    """Someone with these QR codes, small and askew."""
    scene = Image.fromarray(photo("standing_11")).resize((640, 480))
    for place, text in enumerate(texts):
        segno.make_qr(text, error="m").save(file := io.BytesIO(), kind="png", scale=8)
        card = Image.open(file).convert("RGBA").resize((170, 170), Image.LANCZOS)
        card = card.rotate(15, Image.BICUBIC, expand=True)
        scene.paste(card, (60 + 300 * place, 150), card)
    return np.asarray(scene)


def frame(picture, **fields):
    return FrameCaptured(robot="r", jpeg=jpeg(picture), **fields)


def test_only_one_badge_of_ours_is_read():
    badge = f"rapport:{TOKEN}"
    assert read_badge(frame(holding(badge))) == TOKEN
    assert read_badge(frame(flipped(holding(badge)), mirrored=True)) == TOKEN
    assert read_badge(frame(holding("https://gym.test/menu", badge))) == TOKEN
    for texts in ([], ["rapport:a b"], [b"\xff\xfe"], [badge, "rapport:another"]):
        assert read_badge(frame(holding(*texts))) is None
    assert read_badge(FrameCaptured(robot="r", jpeg=b"damaged")) is None


def test_a_showing_counts_once_even_if_the_hand_shakes():
    showings = Showings()
    looks = "aa..a.....ab......a"
    new = [at for at, look in enumerate(looks) if showings.is_new(look.strip(".") or None)]
    assert new == [0, 11, 18]


def test_a_fast_camera_is_searched_twice_a_second():
    showings = Showings()
    looks = [showings.is_new(None) for n in range(300) if showings.take_turn(n / 30)]
    assert 19 <= len(looks) <= 23


async def test_a_badge_is_published_once_and_never_during_an_exercise(context, seen, capsys):
    await expect(context, visit=None)
    await tell(context, frame(holding(f"rapport:{TOKEN}"), time=0))
    badge = await seen.next(BadgeSeen)
    assert (badge.token, badge.visit) == (TOKEN, None)
    for time, exercise, token in ((1, None, TOKEN), (2, "squat", "during"), (3, None, "after")):
        await expect(context, exercise)
        await tell(context, frame(holding(f"rapport:{token}"), time=time))
        await seen.next(PoseSeen)
    while len(seen.all(BadgeSeen)) < 2:
        await tell(context, frame(holding("rapport:after"), time=(time := time + 1)))
    assert [badge.token for badge in seen.all(BadgeSeen)] == [TOKEN, "after"]
    assert TOKEN not in capsys.readouterr().err


async def test_between_visits_a_fall_is_all_that_is_told(context, seen):
    await expect(context)
    await tell(context, VisitEnded(robot="r", visit="v", reason="goodbye"))
    for time, body in moving((0, UP), (1, LYING), (3, LYING), rate=5):
        await context.bus.publish(skeleton(body, time=time))
    first = await seen.next()
    assert (type(first), first.visit) == (FallSeen, None)


@pytest.mark.parametrize(("before", "after"), [("v", None), (None, "v")])
async def test_a_fall_as_a_visit_ends_or_begins_is_told_once(context, seen, before, after):
    await expect(context, visit=before)
    for time, body in moving((0, UP), (1, LYING), (6, LYING), rate=5):
        await context.bus.publish(skeleton(body, time=time))
        if time == 1:
            await tell(context, skeleton(body, time=time))
            await expect(context, visit=after)
    assert (await seen.next(FallSeen)).visit == after
    await expect(context, visit="next")
    for time in range(7, 12):
        await context.bus.publish(skeleton(body, time=time))
    while (await seen.next(PoseSeen)).time < 11:
        pass
    assert len(seen.all(FallSeen)) == 1


async def test_a_sleeping_robot_is_watched_again_when_a_place_is_free(context):
    async with running(context, ["vision-perception"]) as (vision,):
        await fall_then_look(context, seen := await watch(context.bus, PoseSeen, FallSeen))
        await vision.let_go("awake")
        for time, body in moving((0, UP), (1, LYING), (3, LYING), rate=5):
            await context.bus.publish(skeleton(body, "asleep", time))
        assert (await seen.next(FallSeen)).robot == "asleep"


async def fall_then_look(context, seen):
    await expect(context, robot="asleep", visit=None)
    await expect(context, robot="awake")
    for time, body in moving((0, UP), (1, LYING), (3, LYING), rate=10):
        await context.bus.publish(skeleton(body, "asleep", time))
    await context.bus.publish(skeleton(body, "awake"))
    await seen.next(PoseSeen)


async def test_a_site_can_have_a_sleeping_robot_not_watch():
    needs.model("pose")
    async with (
        embedded(
            Settings.load(vision={"detector": "none", "falls_between_visits": False})
        ) as context,
        running(context, ["vision-perception"]),
    ):
        await fall_then_look(context, seen := await watch(context.bus, PoseSeen, FallSeen))
    assert not seen.all(FallSeen)


async def test_at_the_limit_a_visit_comes_before_a_sleeping_robot(context, seen):
    await fall_then_look(context, seen)
    assert [event.robot for event in seen.seen] == ["awake"]


@pytest.mark.parametrize(
    ("people", "exercise", "others"), [(1, None, 0), (2, None, 1), (2, "squat", 0)]
)
async def test_others_are_counted_except_during_an_exercise(
    context, seen, people, exercise, others
):
    picture = side_by_side(*[photo("standing_11"), photo("standing_02")][:people])
    await expect(context, exercise)
    for time in range(4):
        await tell(context, frame(picture, time=time / 10))
        pose = await seen.next(PoseSeen)
    assert (pose.present, pose.others) == (True, others)
