"""Robots, and how many Moves each makes. Their other options are in effects/robot_actions.py."""

from typing import Final

ROBOTS: Final = {
    "exploration": 2,
    "medical": 2,
    "military": 1,
    "securing": 3,
    "server": 3,
    "technical": 2,
}
ROBOT_IDS: Final = list(ROBOTS)
ROBOT_MOVES: Final = bytes(ROBOTS.values())
