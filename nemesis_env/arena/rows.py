"""What a game leaves behind: a row for each seat."""

from typing import NamedTuple

ERROR, ILLEGAL, TIMEOUT, CRASH = "error", "illegal", "timeout", "crash"


class Forfeit(NamedTuple):
    kind: str
    decision: int  # The seat's own, from 1. Making and resetting the bot is 0.
    traceback: str


class SeatResult(NamedTuple):
    game: int
    deal: int
    deal_seed: int
    seat: int
    bot: str
    won: bool
    survived: bool
    result: str
    character: str
    objective: str
    way_out: str
    cause_of_death: str
    decisions: int  # That the bot was asked for. If it forfeited, it did so at the last.
    nanoseconds: int
    batch: int  # The games that were played side by side with this one, itself included.
    forfeit: str
    traceback: str


class Played(NamedTuple):
    seats: list[SeatResult]
    actions: list[int] | None


class Task(NamedTuple):
    games: range
    together: bool  # Side by side, for bots that decide in batches.
    forfeits: dict[tuple[int, int], Forfeit]  # By game and seat: known, so not played out again.
    record: bool = False  # Keep the actions.
