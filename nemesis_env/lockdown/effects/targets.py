"""What an Action can be aimed at, and where each kind of choice goes in the declaration."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, below, bit, count, has, highest, lowest, members, when
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    ALL_ROOMS,
    CORRIDORS_OF,
    ENTRANCE_ROOMS,
    EXITS,
    TECHNICAL,
    across,
    corridor_at,
    exits_to,
)
from nemesis_env.lockdown.content.intruders import SPECIES_OF
from nemesis_env.lockdown.content.items import ALL_ITEMS, KIND_OF_LABEL
from nemesis_env.lockdown.declaration import THE_EGGS
from nemesis_env.lockdown.effects.language import Choices, Target
from nemesis_env.lockdown.rules.fighting import eggs_in
from nemesis_env.lockdown.rules.intruders import ranked
from nemesis_env.lockdown.rules.items import (
    capacity,
    floor_pieces,
    is_kind,
    label_of,
    labelled,
    labels,
)
from nemesis_env.lockdown.rules.searching import stock_labels
from nemesis_env.lockdown.rules.wounds import wound_designs
from nemesis_env.lockdown.state import State

HERE: Final = 1 << EXITS  # Among exits.
EGGS: Final[i64] = bit(actions.EGGS - actions.INTRUDER)  # Among Intruders.


class AnExit(Target):
    """One of the Room's corridors, and the Room beyond it."""

    def first(self) -> i64:
        return actions.EXIT

    def take(self, g: State, c: Character, choice: i64) -> None:
        if choice < EXITS:
            g.declared.corridor = corridor_at(c.room, choice)
            if g.declared.corridor != TECHNICAL:
                g.declared.room = across(g.declared.corridor, c.room)


@final
class ANeighbour(AnExit):
    """Behind no Closed Door. A `quiet` one has a corridor with no Noise.

    Every menu asks for these, and a method is called far more quickly than a stored function.
    """

    def __init__(self, quiet: bool = False) -> None:
        super().__init__(passable_exits)
        self.quiet = quiet

    def choices(self, g: State, c: Character) -> i64:
        exits = passable_exits(g, c)
        rest = when(self.quiet, exits)
        while rest:
            beyond = across(corridor_at(c.room, lowest(rest)), c.room)
            exits &= ~when(not CORRIDORS_OF[beyond] & ~g.noise, rest & -rest)
            rest &= rest - 1
        return exits


@final
class ARoom(Target):
    def first(self) -> i64:
        return actions.ROOM

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.room = choice


@final
class ACorridor(Target):
    def first(self) -> i64:
        return actions.CORRIDOR

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.corridor = choice


@final
class AnIntruder(Target):
    """In the declared Room, which is the Character's own until another is named."""

    def first(self) -> i64:
        return actions.INTRUDER

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.intruder = (
            THE_EGGS if bit(choice) == EGGS else ranked(g, g.declared.room)[choice]
        )


@final
class ACharacter(Target):
    def __init__(self, seats: Choices, optional: bool = False, declinable: bool = False) -> None:
        super().__init__(lambda g, c: g.relative(seats(g, c), c.seat), optional, declinable)

    def first(self) -> i64:
        return actions.SEAT

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.seat = g.seat_after(c.seat, choice)


@final
class AnItem(Target):
    """One of the Character's own. A second one goes to `second_item`."""

    def first(self) -> i64:
        return actions.ITEM

    def take(self, g: State, c: Character, choice: i64) -> None:
        if g.declared.item == NONE:
            g.declared.item = labelled(g, c.items, choice)
        else:
            g.declared.second_item = labelled(g, c.items, choice)


@final
class AFloorObject(Target):
    def first(self) -> i64:
        return actions.ITEM

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.item = labelled(g, floor_pieces(g, c.room), choice)


@final
class ACraftedKind(Target):
    def first(self) -> i64:
        return actions.ITEM

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.choice = KIND_OF_LABEL[choice]


@final
class OneOf(Target):
    """A plain choice within a group of actions."""

    def __init__(self, group: i64, choices: Choices, declinable: bool = False) -> None:
        super().__init__(choices, declinable=declinable)
        self.group = group

    def first(self) -> i64:
        return self.group

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.choice = choice


@final
class AMember(Target):
    """One more for the declared set."""

    def __init__(self, group: i64, choices: Choices, optional: bool = False) -> None:
        super().__init__(choices, optional)
        self.group = group

    def first(self) -> i64:
        return self.group

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.declared.several |= bit(choice)


def any_two(group: i64, choices: Choices) -> tuple[Target, Target]:
    """Two in ascending order, or the only one."""

    def first(g: State, c: Character) -> i64:
        found = choices(g, c)
        return found & ~bit(highest(found)) if count(found) > 1 else found

    def second(g: State, c: Character) -> i64:
        return choices(g, c) & ~below(highest(g.declared.several) + 1)

    return AMember(group, first), AMember(group, second, optional=True)


def passable_exits(g: State, c: Character) -> i64:
    return exits_to(c.room, ALL_CORRIDORS & ~g.closed_doors)


def exits_where(g: State, c: Character, rooms: i64) -> i64:
    """The ways to name one of the Rooms: the Character's own, or a neighbouring one."""
    found: i64 = HERE if has(rooms, c.room) else 0
    for exit_ in members(passable_exits(g, c)):
        if has(rooms, across(corridor_at(c.room, exit_), c.room)):
            found |= bit(exit_)
    return found


def intruders_in(g: State, room: i64) -> i64:
    """The Intruders that can be told apart: of two alike, the one longer on the map stands in."""
    found: i64 = 0
    if has(g.intruder_rooms, room):
        figures = ranked(g, room)
        last: i64 = NONE
        for rank in range(len(figures)):
            figure = figures[rank]
            if figure == NONE:
                continue
            if (
                last == NONE
                or SPECIES_OF[last] != SPECIES_OF[figure]
                or g.injuries[last] != g.injuries[figure]
            ):
                found |= bit(rank)
            last = figure
    return found


def quarry_in(g: State, room: i64) -> i64:
    return intruders_in(g, room) | when(eggs_in(g, room) != 0, EGGS)


def anyone_here(test: Callable[[Character], bool]) -> Target:
    """A Character in the Room who passes the test, perhaps the one who is acting."""

    def seats(g: State, c: Character) -> i64:
        found: i64 = 0
        for other in g.crew:
            if test(other):
                found |= bit(other.seat)
        return found & g.seats_in(bit(c.room))

    return ACharacter(seats)


def own_item(kinds: i64) -> Target:
    return AnItem(lambda g, c: labels(c.items, kinds) if c.kinds & kinds else 0)


def refillable(kinds: i64) -> Target:
    def choices(g: State, c: Character) -> i64:
        found: i64 = 0
        for piece in c.items:
            if is_kind(piece, kinds) and g.ammo[piece] < capacity(g, piece):
                found |= bit(label_of(c.items, piece))
        return found

    return AnItem(choices)


def from_stock(kinds: i64) -> Target:
    return ACraftedKind(lambda g, c: stock_labels(g, kinds))


def css_on_track(g: State, c: Character) -> i64:
    tokens: i64 = 0
    for token in range(len(g.css_slots)):
        if g.css_slots[token]:
            tokens |= bit(token)
    return tokens


def token_holders(g: State, c: Character) -> i64:
    """The other players who hold a Contingency token."""
    seats: i64 = 0
    for other in g.crew:
        if other.tokens and other is not c:
            seats |= bit(other.seat)
    return seats


def others_tokens(g: State, c: Character) -> i64:
    positions: i64 = 0
    for other in g.crew:
        if other is not c:
            positions |= other.tokens
    return positions


def contingency_token(positions: Choices, optional: bool = False) -> Target:
    # Position 0 is the Active token, which has no action.
    return AMember(actions.CONTINGENCY - 1, positions, optional)


def unexplored(g: State, c: Character) -> i64:
    return ALL_ROOMS & ~g.explored


def other_entrances(g: State, c: Character) -> i64:
    return ENTRANCE_ROOMS & ~bit(c.room)


NEIGHBOUR: Final = ANeighbour()
ADJACENT_DOOR: Final = AnExit(lambda g, c: exits_to(c.room, ALL_CORRIDORS & ~g.destroyed_doors))
EXPLORED_ENTRANCE: Final = ARoom(lambda g, c: other_entrances(g, c) & g.explored)
INTRUDER_HERE: Final = AnIntruder(lambda g, c: intruders_in(g, c.room))
QUARRY_HERE: Final = AnIntruder(lambda g, c: quarry_in(g, c.room))
ANY_ITEM: Final = own_item(ALL_ITEMS)
FLOOR_OBJECT: Final = AFloorObject(lambda g, c: labels(floor_pieces(g, c.room), -1))
UNDRESSED_WOUND: Final = OneOf(actions.WOUND, lambda g, c: wound_designs(c.undressed))
DRESSED_WOUND: Final = OneOf(actions.WOUND, lambda g, c: wound_designs(c.dressed))
COMPANION: Final = ACharacter(lambda g, c: g.company(c), declinable=True)
CSS_TOKEN: Final = AMember(actions.CSS_TOKEN, css_on_track)
POOL_TOKEN: Final = contingency_token(lambda g, c: g.pool)
