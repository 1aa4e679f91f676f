"""The Move that is being made (R-MOVE)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE

# Its manner is a set of these.
CAUTIOUS: Final = 1
QUIET: Final = 2  # No Noise roll.
SHIELDED: Final = 4  # No opportunity attacks.
DUCKING: Final = 8  # One of them may still be prevented.
SHOOTING: Final = 16  # With a Shoot or Burst at any point.
LEADING: Final = 32  # Another Character may be taken along,
INVITING: Final = 64  # or asked along.
# These limit where it may go.
TO_DISCOVERED: Final = 128
TO_UNDISCOVERED: Final = 256
BY_EMPTY_CORRIDOR: Final = 512


@final
@mypyc_attr(acyclic=True)
class Move:
    def __init__(self) -> None:
        self.corridor: i64 = NONE  # It stays so for the Technical Corridors.
        self.destination: i64 = NONE
        self.manner: i64 = 0
        self.brought: i64 = 0  # The seats of a companion and a body.
        self.followers: i64 = 0  # Intruders, by Blood Sense.
        self.shot: Step | None = None  # Offers the shot, while it is unused.

    def copy(self) -> "Move":
        twin = Move()
        twin.corridor = self.corridor
        twin.destination = self.destination
        twin.manner = self.manner
        twin.brought = self.brought
        twin.followers = self.followers
        twin.shot = self.shot
        return twin
