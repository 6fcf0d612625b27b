"""Falls found and false alarms: on real clips, on acted skeletons and on motion capture.

    python -m tests.benchmarks.vision_falls

The rules were set with the real clips and the acted movements in view. These other views of the
clips, this seed for the skeletons' cameras and faults, and the motion capture were not used.
"""

from collections import defaultdict
from contextlib import closing

import numpy as np

from rapport.settings import Settings
from rapport_vision.sense import Sense
from tests.support import needs
from tests.unit.vision.acting import EVERYDAY, FALLS, Camera, takes
from tests.unit.vision.captured import UIPRMD
from tests.unit.vision.footage import LANDED, View, clips, falls_in, filmed, paced, skeletons

OTHER_VIEWS = (
    View(8, mirrored=True, crop=(0.08, 0.1, 0.92, 0.95), size=0.75),
    View(4, roll=6, light=0.7),
    View(7, mirrored=True, roll=-5, crop=(0, 0, 0.85, 1), light=1.3),
    View(5, crop=(0.15, 0.05, 1, 0.92), size=0.6),
)
SEED, TAKES = 2026, 20


def tally(name, found):
    print(f"{name}: {sum(map(bool, found))} of {len(found)}", flush=True)


def real(sense):
    table = defaultdict(list)
    for name, row in clips().items():
        kind = "falls found" if name in LANDED else "false alarms"
        frames = skeletons(sense, filmed(row["path"], View(30)))
        table[f"as recorded, {kind}"].append(falls_in(frames))
        if name in LANDED or name.startswith(("normal", "pushup", "squat_home")):
            for view in OTHER_VIEWS:
                frames = skeletons(sense, filmed(row["path"], view))
                ends_s = LANDED[name] + 1.5 if name in LANDED else frames[-1][0] * 0.7
                short = [frame for frame in frames if frame[0] < ends_s]
                for altered in (frames, paced(frames, 2.5), paced(frames, 0.8), short):
                    table[f"in other views and paces, {kind}"].append(falls := falls_in(altered))
                    if bool(falls) != (name in LANDED):
                        print(f"  wrong: {name}, {altered[-1][0]:.1f} s, {view}")
    for name in sorted(table):
        tally(f"real clips {name}", table[name])


def acted():
    for kind, scripts in (("falls found", FALLS), ("false alarms", EVERYDAY)):
        every = []
        for index, (name, script) in enumerate(scripts.items()):
            found = [falls_in(frames) for frames in takes(script, SEED + index, TAKES)]
            tally(f"  {name}", found)
            every += found
        tally(f"acted skeletons, {kind}", every)


def captured():
    found = []
    for row in needs.labels("motion/uiprmd"):
        metres = np.load(row["path"])[::4, UIPRMD] / 1000
        metres[..., :2] -= metres[0, 23:25, :2].mean(axis=0)
        for camera in (Camera(0.5, facing=0), Camera(1.2, facing=60)):
            found.append(falls_in((n / 5, camera.sees(joints)) for n, joints in enumerate(metres)))
    tally("UI-PRMD exercises, false alarms", found)


if __name__ == "__main__":
    with closing(Sense(Settings.load(vision={"detector": "none"}))) as sense:
        real(sense)
    acted()
    captured()
