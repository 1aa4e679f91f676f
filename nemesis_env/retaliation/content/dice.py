"""Dice, markers, and the random stream of each die and deck."""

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

SETUP_STREAM: Final = 0
DRAFT_STREAM: Final = 1
OBJECTIVE_STREAM: Final = 2
NOISE_STREAM: Final = 3
SHOOT_STREAM: Final = 4
BURST_STREAM: Final = 5
BAG_STREAM: Final = 6
PILE_STREAM: Final = 7
EVENT_STREAM: Final = 8
ATTACK_STREAM: Final = 9
QUEEN_STREAM: Final = 10
WOUND_STREAM: Final = 11
CONTAMINATION_STREAM: Final = 12
BLIND_STREAM: Final = 13  # Picks among Contamination cards, which look alike.
EXPLORATION_STREAM: Final = 14
CORRIDOR_STREAM: Final = 15
ROBOT_STREAM: Final = 16
EXERTION_STREAM: Final = 17
ROOM_STREAM: Final = 18  # One for each of the four stacks,
ITEM_STREAM: Final = 22  # for each colour and the Support Equipment,
ACTION_STREAM: Final = 26  # and for each seat.
