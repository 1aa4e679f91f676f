"""What a player has in any Nemesis game: a Character, a deck, Items and secret Objectives."""

from collections.abc import Sequence

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Table
from nemesis_env.core.bits import NONE, bit, count, has, when
from nemesis_env.core.chance import Chance


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64 = 0) -> None:
        self.seat = seat
        self.role: i64 = NONE  # Until the draft.
        self.status: i64 = 0  # Each game numbers its own, from 0 for one who is active.
        self.room: i64 = 0  # Once off the map, the last Room.
        self.way_out: i64 = NONE
        self.cause_of_death: i64 = NONE
        self.passed = False
        self.actions_taken: i64 = 0  # This round.
        self.items = b""  # Pieces, ascending, wherever they are carried.
        self.kinds: i64 = 0  # The kinds of those pieces.

        self.hand: i64 = 0
        self.deck: i64 = 0
        self.discards: i64 = 0
        self.exposed: i64 = 0  # Action cards that everyone can work out are in the hand.

        self.objectives: i64 = 0
        self.dealt_objectives: i64 = 0
        self.chose_objective = False
        self.dealt_seen_by: i64 = 0  # Seats that saw the Objectives before the choice,
        self.kept_seen_by: i64 = 0  # and after it.

    def copy_player(self, twin: "Player") -> None:
        twin.role = self.role
        twin.status = self.status
        twin.room = self.room
        twin.way_out = self.way_out
        twin.cause_of_death = self.cause_of_death
        twin.passed = self.passed
        twin.actions_taken = self.actions_taken
        twin.items = self.items
        twin.kinds = self.kinds
        twin.hand = self.hand
        twin.deck = self.deck
        twin.discards = self.discards
        twin.exposed = self.exposed
        twin.objectives = self.objectives
        twin.dealt_objectives = self.dealt_objectives
        twin.chose_objective = self.chose_objective
        twin.dealt_seen_by = self.dealt_seen_by
        twin.kept_seen_by = self.kept_seen_by

    @property
    def active(self) -> bool:
        return self.status == 0

    @property
    def hand_size(self) -> i64:
        return count(self.hand)

    @property
    def cards(self) -> i64:
        return self.hand | self.deck | self.discards

    def lift(self, g: Table, stream: i64, number: i64, action_cards: i64) -> i64:
        """Take cards off the deck, shuffling the discards when it runs out."""
        taken: i64 = 0
        for _nth in range(number):
            if not self.deck:
                if not self.discards:
                    break
                self.exposed = (self.hand | taken) & action_cards  # They can be nowhere else.
                self.deck = self.discards
                self.discards = 0
                g.tell("reshuffle", "{seat} shuffles their discards into a new deck", self.seat)
            card = bit(g.chance.draw(stream, self.deck))
            self.deck &= ~card
            taken |= card
        return taken

    def take_into_hand(self, g: Table, drawn: i64) -> None:
        self.hand |= drawn
        if drawn:
            g.tell("draw", "{seat} draws {n}", self.seat, count(drawn))
            g.whisper(bit(self.seat), "drawn", "{seat} drew {cards}", self.seat, drawn)

    def show_objectives(self, seat: i64) -> None:
        """Let a seat look at the Objectives that this player holds now."""
        if self.chose_objective:
            self.kept_seen_by |= bit(seat)
        else:
            self.dealt_seen_by |= bit(seat)


def objectives_seen(c: Player, seat: i64) -> i64:
    """The Objectives that the seat knows this player may hold: the one kept, or else the pair."""
    if has(c.kept_seen_by, seat):
        return c.objectives
    return when(has(c.dealt_seen_by, seat), c.dealt_objectives)


def redraw_objectives(
    crew: Sequence[Player], seat: i64, chance: Chance, stream: i64, first: i64, second: i64
) -> None:
    """Deal again, one from each of two decks, the Objectives that the seat has not seen."""
    taken: i64 = 0
    for c in crew:
        if not has(c.dealt_seen_by, seat):
            c.dealt_objectives = objectives_seen(c, seat)
        taken |= c.dealt_objectives
    for c in crew:
        if not has(c.dealt_seen_by, seat):
            if not c.dealt_objectives & first:
                c.dealt_objectives |= bit(chance.draw(stream, first & ~taken))
            if not c.dealt_objectives & second:
                c.dealt_objectives |= bit(chance.draw(stream, second & ~taken))
            taken |= c.dealt_objectives
        if not has(c.kept_seen_by, seat):
            dealt = c.dealt_objectives
            c.objectives = bit(chance.draw(stream, dealt)) if c.chose_objective else dealt
