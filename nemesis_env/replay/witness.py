"""A replay as one onlooker knows it."""

from typing import NamedTuple

from nemesis_env.core.options import integer
from nemesis_env.replay.format import Entry, Frame, Replay
from nemesis_env.replay.scene import Part, Scene


class Account(NamedTuple):
    """Like a replay with one timeline. All its numbers count only what its witness saw."""

    facts: dict[str, str]
    players: tuple[str, ...]
    events: tuple[Entry, ...]
    parts: tuple[Part, ...]
    frames: tuple[Frame, ...]

    def scene(self, index: int = -1) -> Scene:
        """That of a frame; by default the last."""
        places: dict[int, int | None] = {}
        for frame in (*self.frames[:index], self.frames[index]):
            places |= frame.changes
        return tuple(self.parts[n] for _, n in sorted(places.items()) if n is not None)


def account(replay: Replay, seat: int | None = None) -> Account:
    """All that is shown for one seat is made from this, which has nothing that it did not know."""
    secret = ("reward",) if seat is None else ("reward", "objectives")
    facts = {
        name: ", ".join(id_ or "any" for id_ in value) if isinstance(value, tuple) else str(value)
        for name, value in replay.options.items()
        if value is not None and name not in secret
    }
    if seat is None:
        facts |= {} if replay.seed is None else {"seed": str(replay.seed)}
        return Account(facts, replay.players, replay.events, replay.parts, replay.overview)

    seat = integer("seat", seat, 0, len(replay.players) - 1)
    events: list[Entry] = []
    parts: dict[int, int] = {}
    frames: list[Frame] = []
    told = 0
    for frame in replay.seats[seat]:
        for event in replay.events[told : frame.events]:
            if event.viewers is None or seat in event.viewers:
                events.append(event._replace(viewers=event.viewers and (seat,)))
        told = frame.events
        changes = tuple(
            (place, None if part is None else parts.setdefault(part, len(parts)))
            for place, part in frame.changes
        )
        frames.append(Frame(len(frames), len(events), changes, frame.decision))
    seen = tuple(replay.parts[part] for part in parts)
    return Account(facts, replay.players, tuple(events), seen, tuple(frames))
