"""Computer Action cards. What each option does is in effects/computer.py."""

from typing import Final

COMPUTER_CARDS: Final = {
    "a": ["move_rover", "peek_css", "peek_contingencies"],
    "b": ["gain_knowledge", "peek_css", "swap_power"],
    "c": ["clear_room", "swap_power", "peek_contingencies"],
    "d": ["toggle_door", "peek_css", "move_rover"],
    "e": ["clear_room", "swap_power", "peek_css"],
    "lock_down": [],
}
COMPUTER_IDS: Final = list(COMPUTER_CARDS)
LOCK_DOWN: Final = 5
