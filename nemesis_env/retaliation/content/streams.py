"""The random stream of each die and deck."""

from typing import Final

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
