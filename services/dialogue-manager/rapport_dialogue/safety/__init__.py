"""Stop, pain, falls, concerns and calls for help. It sees everything before any skill does."""

from rapport_dialogue.safety.doubting import Doubting
from rapport_dialogue.safety.halting import Hurting, Stopped
from rapport_dialogue.safety.helping import Helping

SKILLS = (Helping, Doubting, Stopped, Hurting)
