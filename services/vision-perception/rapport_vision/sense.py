"""The models and the knowledge, loaded once, and the two threads that run them."""

from collections.abc import Mapping
from contextlib import ExitStack

import cv2

from rapport.exercises import Exercise, load_exercises
from rapport.models import ModelStore
from rapport.settings import Settings
from rapport_vision.emotion import face_emotion
from rapport_vision.eye import Eye
from rapport_vision.networks.litert import silence_native_logs
from rapport_vision.networks.pose import PoseNetworks
from rapport_vision.objects.finder import ObjectFinder
from rapport_vision.objects.inventory import Inventory
from rapport_vision.objects.room import load_room
from rapport_vision.objects.yolo import load_detector
from rapport_vision.placement import load_cues
from rapport_vision.seal import sealed_thread
from rapport_vision.settings import VisionSettings
from rapport_vision.watch import Watch


class Sense:
    """What the service and `rapport see` share. Loading and closing it block.

    Eyes and `networks` belong to `pose_thread`; `finder` and `faces` are used on
    `object_thread`, so that they never hold up a pose.
    """

    def __init__(self, settings: Settings, *, mood: bool = False) -> None:
        self.settings = settings.section(VisionSettings)
        content = settings.content()
        self.exercises: Mapping[str, Exercise] = load_exercises(content, self.settings.rules)
        self.room = load_room(content)
        self._cues = load_cues(content)
        folder = ModelStore(settings).fetch("pose")
        cv2.setNumThreads(1)
        if settings.log_level != "debug":
            silence_native_logs()
        with ExitStack() as stack:
            required = self.settings.require_seal
            self.pose_thread = stack.enter_context(sealed_thread("pose", required=required))
            self.object_thread = stack.enter_context(sealed_thread("objects", required=required))
            self.networks = self.pose_thread.submit(PoseNetworks, folder).result()
            detector = self.object_thread.submit(load_detector, settings).result()
            self.finder = ObjectFinder(self.room, detector)
            self.faces = face_emotion(settings) if mood else None
            if self.faces:
                # After any reading that is still waiting on that thread.
                stack.callback(self.object_thread.submit, self.faces.close)
            self.close = stack.pop_all().close

    def eye(self) -> Eye:
        return Eye(self.networks)

    def watch(self, *, count_all: bool = False) -> Watch:
        return Watch(self.exercises, self._cues, count_all=count_all)

    def inventory(self, robot: str | None) -> Inventory:
        return Inventory(self.room.station(robot).objects, self.settings.objects_every_s)
