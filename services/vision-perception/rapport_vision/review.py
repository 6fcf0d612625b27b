"""A whole photo or clip, through the same eye and watch as a live camera."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from rapport.errors import RapportError
from rapport.events.vision import SeenObject
from rapport.holds import Hold
from rapport_vision.eye import Sight
from rapport_vision.falls.detector import Fall
from rapport_vision.frames import Unusable
from rapport_vision.media import MAX_CLIP_S, Still, read_clip, read_photo
from rapport_vision.sense import Sense
from rapport_vision.watch import Reading

_REACHED_S = 0.3  # unbroken, before a clip is said to show a pose
_HELD_S = 1.0  # the same in a clip of repetitions, which pass through poses on their way


@dataclass
class Review:
    """What has been seen so far."""

    is_photo: bool
    present: bool = False
    now: Reading = field(default_factory=Reading)
    holds: dict[str, Hold] = field(default_factory=dict)
    reps: dict[str, int] = field(default_factory=dict)
    range_of_motion: dict[str, float] = field(default_factory=dict)
    fall_at: float | None = None
    fall_sure: bool | None = None
    objects: tuple[SeenObject, ...] = ()
    skipped: Counter[str] = field(default_factory=Counter)
    frames: int = 0
    _unseen: Counter[str] = field(default_factory=Counter)
    _frames_present: int = 0
    _since: dict[str, float] = field(default_factory=dict)
    _longest_s: dict[str, float] = field(default_factory=dict)

    @property
    def poses(self) -> list[str]:
        least = 0 if self.is_photo else _HELD_S if any(self.reps.values()) else _REACHED_S
        return [pose for pose, seconds in self._longest_s.items() if seconds >= least]

    @property
    def unseen(self) -> list[str]:
        """The parts that were out of view most of the time."""
        return [part for part, count in self._unseen.items() if 2 * count > self._frames_present]

    def note(self, time: float, fall: Fall | None) -> None:
        if fall:
            self.fall_at = time if self.fall_at is None else self.fall_at
            self.fall_sure = self.fall_sure or fall.sure

    def add(self, sight: Sight, reading: Reading) -> None:
        self.now, self.frames = reading, self.frames + 1
        self.present |= sight.body is not None
        self._frames_present += sight.body is not None
        self._unseen.update(reading.unseen)
        self.note(sight.time, reading.fall)
        self._since = {pose: self._since.get(pose, sight.time) for pose in reading.poses}
        for pose, since in self._since.items():
            self._longest_s[pose] = max(self._longest_s.get(pose, 0), sight.time - since)
            self.holds.setdefault(pose, Hold(MAX_CLIP_S))
        self.holds = {k: h.seen(sight.time, k in reading.poses) for k, h in self.holds.items()}


def review_file(
    sense: Sense,
    path: Path,
    *,
    mirrored: bool = False,
    exercise: str | None = None,
    each: Callable[[Sight, Review], None] | None = None,
) -> Review:
    """`each` is called after every usable frame."""
    photo = read_photo(path)
    stills = [photo] if photo else read_clip(path)
    review = review_stills(sense, stills, bool(photo), mirrored, exercise, each)
    if not review.frames:
        raise RapportError(f"{path}: {review.skipped.most_common(1)[0][0]}")
    return review


def review_stills(
    sense: Sense,
    stills: Iterable[Still],
    is_photo: bool = False,
    mirrored: bool = False,
    exercise: str | None = None,
    each: Callable[[Sight, Review], None] | None = None,
) -> Review:
    review, watch, inventory = Review(is_photo), sense.watch(count_all=True), sense.inventory(None)
    watch.expect(exercise)
    eye = sense.eye()
    time = 0.0
    for time, picture, scale in stills:
        look = sense.pose_thread.submit(eye.look, picture, time, mirrored=mirrored, scale=scale)
        try:
            sight = look.result()
        except Unusable as reason:
            review.skipped[str(reason)] += 1
            continue
        review.add(sight, watch.see(time, sight.body, cut=sight.cut))
        for key, counter in watch.counters.items():
            review.reps[key] = counter.count
            if counter.range_of_motion is not None:
                review.range_of_motion[key] = counter.range_of_motion
        if inventory.is_due(time, sight.cells):
            found = sense.object_thread.submit(sense.finder.find, sight, sense.room).result()
            for _ in range(2 if is_photo else 1):  # a second look at a photo finds the same
                inventory.take(time, sight.cells, found)
            review.objects = inventory.objects
        if each:
            each(sight, review)
    review.note(time, watch.finish())
    return review
