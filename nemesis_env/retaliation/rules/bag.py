"""The Intruder bag (R-BAG)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE, bit, has, when
from nemesis_env.core.deck import PUBLIC
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.intruders import (
    ADULT,
    BLANK,
    DRONE,
    LARVA,
    QUEEN,
    TOKEN_ADULTS,
    TOKEN_SPECIES,
)
from nemesis_env.retaliation.content.streams import BAG_STREAM
from nemesis_env.retaliation.rules.intruders import activate_queen, place, place_in_corridor
from nemesis_env.retaliation.state import State


def add_tokens(g: State, species: i64, number: i64) -> None:
    pile = g.token_piles[species]
    number = min(number, pile.size())
    for _ in range(number):
        g.bag |= bit(pile.draw(g.chance))
    g.tell("bag", "Into the bag: {n} {species}", number, species)


def add_queen_tokens(g: State) -> None:
    add_tokens(g, QUEEN, g.token_piles[QUEEN].size())


def _draw_token(g: State, for_corridor: bool) -> i64:
    """Only a token for a Corridor has its back shown (R-INFO-1)."""
    token = g.chance.draw(BAG_STREAM, g.bag)
    species: i64 = TOKEN_SPECIES[token]
    g.tell("bag_token", "From the bag: {species}", species)
    if species != BLANK:
        g.bag &= ~bit(token)
        if species != QUEEN or not g.queen_dead:
            shown = for_corridor and TOKEN_ADULTS[token] != 0
            g.token_piles[species].put_under(token, when(shown, PUBLIC))
    return token


def draw_for(g: State, space: i64, cause: i64) -> None:
    """The Corridor or Room column of R-BAG-2."""
    token = _draw_token(g, space >= ROOMS)
    species: i64 = TOKEN_SPECIES[token]
    if species == BLANK:
        add_tokens(g, ADULT, 2)
    elif species == QUEEN and g.queen_dead:
        place(g, DRONE, space, cause)
    elif species == QUEEN and has(g.figures, QUEEN):
        activate_queen(g, cause)
    elif space < ROOMS:
        place(g, species, space, cause)
    else:
        place_in_corridor(g, species, space - ROOMS, 0 if species == ADULT else 1)
        place_in_corridor(g, ADULT, space - ROOMS, TOKEN_ADULTS[token])


class DevelopBag(Step):
    def run(self, g: State) -> None:
        species: i64 = TOKEN_SPECIES[_draw_token(g, False)]
        if species == BLANK:
            add_tokens(g, ADULT, 2)
        elif species == LARVA or (species == QUEEN and g.queen_dead):
            add_tokens(g, DRONE, 2)
        elif species != QUEEN:
            add_tokens(g, LARVA if g.queen_dead else QUEEN, 2)
        elif has(g.figures, QUEEN):
            activate_queen(g, NONE)
        else:
            add_tokens(g, LARVA, 2)
