"""Dice, and how many there are of each marker."""

from typing import Final

# F: how often each face appears.
SHOOT_FACES: Final = ["critical", "ammo", "2", "3", "4", "5"]
CRITICAL: Final = 0
AMMO_FACE: Final = 1
SHOOT_DIE: Final = bytes([2, 3, 4, 4, 5, 5, AMMO_FACE, CRITICAL])
SPECIAL: Final = 4
BURST_DIE: Final = bytes([1, 1, 1, 2, 3, SPECIAL])
NOISE_FACES: Final = ["hazard", "1", "2", "3", "4"]
HAZARD: Final = 0
NOISE_DIE: Final = bytes([1, 2, 2, 3, 3, 4, 4, 4, HAZARD, HAZARD])

FIRE_MARKERS: Final = 9
MALFUNCTION_MARKERS: Final = 14
NOISE_MARKERS: Final = 30
SECURE_TOKENS: Final = 20
SECURE_IN_A_ROOM: Final = 3
DOOR_TOKENS: Final = 14
