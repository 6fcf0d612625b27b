"""One camera: a picture in, the person's skeleton out. Use it on the pose thread only."""

from dataclasses import dataclass

from rapport.events.vision import Landmark
from rapport_vision.body import Body
from rapport_vision.cuts import CutDetector, Thumbnail
from rapport_vision.follow import Follower
from rapport_vision.frames import Picture, flipped, thumbnail
from rapport_vision.networks.pose import PoseNetworks

_READABLE = 60  # pixels from the nose to the crop's edge; the face is then about 40 high


@dataclass(frozen=True)
class Sight:
    """What one frame showed."""

    time: float
    picture: Picture
    """The right way round, even from a camera that mirrors. `body` is found in this."""
    body: Body | None
    cut: bool
    """It does not follow on from the frame before."""
    cells: Thumbnail
    mirrored: bool
    scale: float
    """The size of the frame as it came, over the size of `picture`."""

    @property
    def landmarks(self) -> tuple[Landmark, ...]:
        """The body where it lies in the frame as it came."""
        if self.body is None:
            return ()
        return tuple(
            (round(1 - x if self.mirrored else x, 4), round(y, 4), round(z, 4), round(seen, 2))
            for x, y, z, seen in self.body.landmarks
        )

    @property
    def head(self) -> Picture | None:
        """The picture around the person's face, if that is near enough to read."""
        if self.body is None or not self.body.sees("nose"):
            return None
        x, y, _ = (round(at * len(self.picture)) for at in self.body.at("nose"))
        half = round(0.6 * self.body.trunk * len(self.picture))
        if half < _READABLE:
            return None
        return self.picture[max(0, y - half) : y + half, max(0, x - half) : x + half]


class Eye:
    def __init__(self, networks: PoseNetworks) -> None:
        self._follower = Follower(networks)
        self._cuts = CutDetector()

    def look(
        self, picture: Picture, time: float, *, mirrored: bool = False, scale: float = 1.0
    ) -> Sight:
        """Raises `Unusable` for a blank picture."""
        if mirrored:
            picture = flipped(picture)
        cells = thumbnail(picture)
        if cut := self._cuts.see(time, picture.shape, cells):
            self._follower.restart(forget=cut == "scene")
        body, swapped = self._follower.find(picture, time)
        return Sight(time, picture, body, bool(cut) or swapped, cells, mirrored, scale)
