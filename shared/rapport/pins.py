"""Which PINs the next visitor could guess."""

from itertools import pairwise

_YEARS = range(1900, 2040)
# Keypad shapes and other favourites, which no rule below covers.
_COMMON = (2580, 852, 1470, 741, 3690, 963, 1379, 1397, 1004, 1230, 1243, 1324, 1342, 1235, 5683)


def is_guessable(pin: str) -> bool:
    """Such as 0000, 1122, 1212, 1234, 9876, 2468 or a year of birth."""
    steps = {(int(after) - int(before)) % 10 for before, after in pairwise(pin)}
    in_a_row = steps in ({1}, {2}, {8}, {9})
    return len(set(pin)) <= 2 or in_a_row or int(pin) in _YEARS or int(pin) in _COMMON
