"""Hashing PINs, and how long misses lock a person."""

import base64
import hmac
import os
from collections.abc import Sequence

from argon2 import PasswordHasher, extract_parameters

from rapport_memory.settings import MemorySettings

LONGEST_LOCK_S = 86400
MISSES_KEPT_S = 30 * 86400

# OWASP's minimum for argon2id. It is kept that low because a person is waiting for the reply.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def try_pin(pin: str, hashes: Sequence[str]) -> tuple[str, list[bool]]:
    """A hash of `pin` fit to store beside these namesakes' hashes, and which of them it matches.

    Namesakes share a salt, so the work is one hash whether there are none, one or many.
    """
    made = {_recipe(stored): stored for stored in hashes}
    for recipe, stored in made.items():
        hasher = PasswordHasher.from_parameters(extract_parameters(stored))
        salt = base64.b64decode(recipe.rpartition("$")[2] + "==")
        made[recipe] = hasher.hash(pin, salt=salt)
    own = next(iter(made.values())) if made else _HASHER.hash(pin, salt=os.urandom(16))
    return own, [hmac.compare_digest(made[_recipe(stored)], stored) for stored in hashes]


def _recipe(stored: str) -> str:
    """The parameters and the salt."""
    return stored.rpartition("$")[0]


def is_locked(misses: Sequence[float], now: float, settings: MemorySettings) -> bool:
    """`misses` are the times of the wrong PINs since the last right one."""
    beyond = len(misses) - settings.misses_allowed
    if beyond < 0:
        return False
    length = min(settings.lock_s * 2.0 ** min(beyond, 64), LONGEST_LOCK_S)
    return now - max(misses) < length
