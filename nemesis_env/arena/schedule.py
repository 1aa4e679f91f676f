"""Which tables play each deal."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, islice

LINEUP, FIELD, ROUND_ROBIN = SCHEDULES = ("lineup", "field", "round-robin")
MAX_TABLES = 5000

Seating = tuple[str, ...]


def tables(schedule: str, bots: Sequence[str], players: int, coop: bool) -> list[Seating]:
    """Raises ValueError if the bots do not suit the schedule."""
    if schedule == LINEUP:
        if len(bots) > players:
            raise ValueError(f"a lineup seats from 1 to {players} bots, not {len(bots)}")
        return [(*bots, *[bots[-1]] * (players - len(bots)))]
    if len(set(bots)) < len(bots):
        raise ValueError(f"a {schedule} names each bot once; to enter one twice, write a=BOT b=BOT")
    if schedule == FIELD:
        # Where a table gives one result, the field needs a table of its own to be compared with.
        entering = bots if coop or players == 1 or len(bots) == 1 else bots[:-1]
        return [(bot, *[bots[-1]] * (players - 1)) for bot in entering]
    found = list(islice(_round_robin(bots, players, coop), MAX_TABLES + 1))
    if len(found) > MAX_TABLES:
        raise ValueError(
            f"a round robin of {len(bots)} bots needs more than {MAX_TABLES:,} tables; "
            "use the field schedule, which needs one for each bot"
        )
    return found


def rotations(table: Seating) -> list[Seating]:
    """A rotation that seats the bots as an earlier one did would add nothing."""
    return list(dict.fromkeys((*table[-n:], *table[:-n]) for n in range(len(table))))


def _round_robin(bots: Sequence[str], players: int, coop: bool) -> Iterator[Seating]:
    if len(bots) >= players:
        yield from combinations(bots, players)
    else:
        for spare in combinations_with_replacement(bots, players - len(bots)):
            yield tuple(sorted([*bots, *spare], key=bots.index))
    if coop and len(bots) > 1:
        yield from ((bot,) * players for bot in bots)
