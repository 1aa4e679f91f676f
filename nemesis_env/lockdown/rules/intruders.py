"""Intruders on the map: placing, moving, hiding (L-INT) and Injuries (L-INJ)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.bits import NONE, appended, bit, has, lowest, members, put, without
from nemesis_env.lockdown.actions import EGGS, INTRUDER
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ALL_ROOMS, TECHNICAL, across, corridor_at
from nemesis_env.lockdown.content.fates import BY_INFECTION
from nemesis_env.lockdown.content.intruders import (
    ADULT,
    BLOOD,
    BREEDER,
    CREEPER,
    EVENTS,
    FIGURES_OF,
    FRAIL_SPECIES,
    LARVA,
    QUEEN,
    RETREAT,
    SPECIES_OF,
    TOKENS_OF,
)
from nemesis_env.lockdown.content.items import CARCASS_TOKENS
from nemesis_env.lockdown.content.tokens import SUPPLY_STREAM
from nemesis_env.lockdown.rules.doors import destroy_doors
from nemesis_env.lockdown.rules.items import lay_object
from nemesis_env.lockdown.rules.knowledge import exploits
from nemesis_env.lockdown.rules.objectives import call_for_objectives
from nemesis_env.lockdown.rules.wounds import die, gain_larva
from nemesis_env.lockdown.state import State

_NO_RANKS: Final = vec[i64]([NONE] * (EGGS - INTRUDER))


def figures_in(g: State, rooms: i64) -> i64:
    figures: i64 = 0
    if rooms & g.intruder_rooms:
        for figure in g.figure_order:
            if has(rooms, g.figure_rooms[figure]):
                figures |= bit(figure)
    return figures


def rooms_holding(g: State, figures: i64) -> i64:
    rooms: i64 = 0
    for figure in g.figure_order:
        if has(figures, figure):
            rooms |= bit(g.figure_rooms[figure])
    return rooms


def out_of_combat(g: State) -> i64:
    return figures_in(g, ALL_ROOMS & ~g.character_rooms())


def in_acting_order(g: State, figures: i64) -> vec[i64]:
    """By Room number, then largest first, then longest on the map (L-GEN-10, L-GEN-11)."""
    order = vec[i64]()
    for room in members(rooms_holding(g, figures)):
        here = figures & figures_in(g, bit(room))
        while here:
            alike = here & FIGURES_OF[SPECIES_OF[lowest(here)]]
            here &= ~alike
            for figure in g.figure_order:
                if has(alike, figure):
                    order = append(order, figure)
    return order


def lined_up(g: State, room: i64) -> vec[i64]:
    """The Intruders of one Room, in acting order."""
    return in_acting_order(g, figures_in(g, bit(room)))


def ranked(g: State, room: i64) -> vec[i64]:
    """The Room's figures in the order of the `intruder:` actions, with NONE in the gaps."""
    ranks = _NO_RANKS[:]
    for figure in g.figure_order:
        if g.figure_rooms[figure] != room:
            continue
        first = lowest(FIGURES_OF[SPECIES_OF[figure]])
        rank = first
        while rank < len(ranks) and ranks[rank] != NONE:
            rank += 1
        if rank == len(ranks):
            continue  # One Larva stands for them all.
        while rank > first and g.injuries[ranks[rank - 1]] < g.injuries[figure]:
            ranks[rank] = ranks[rank - 1]
            rank -= 1
        ranks[rank] = figure
    return ranks


def add_token(g: State, species: i64) -> None:
    """L-BAG-2."""
    supply = TOKENS_OF[species] & ~g.bag
    if supply:
        g.bag |= bit(g.chance.draw(SUPPLY_STREAM, supply))
        g.set_aside &= ~supply
        g.tell("add_token", "One {species} token goes into the bag", species)


def set_token_aside(g: State, token: i64) -> None:
    g.bag &= ~bit(token)
    g.set_aside |= bit(token)


def place(g: State, species: i64, room: i64) -> i64:
    """Put a new Intruder on the map and return it; NONE if there is no miniature (L-INT-7)."""
    if species == ADULT and not FIGURES_OF[ADULT] & ~g.figures:
        hide_all(g, FIGURES_OF[ADULT] & out_of_combat(g))
    free = FIGURES_OF[species] & ~g.figures
    if not free:
        g.tell("no_miniature", "No {species} miniature is free", species)
        return NONE
    figure = lowest(free)
    g.figures |= bit(figure)
    g.figure_order = appended(g.figure_order, figure)
    g.figure_rooms = put(g.figure_rooms, figure, room)
    g.intruder_rooms |= bit(room)
    g.tell("appear", "{species} appears in {room}", species, room)
    if not g.intruder_seen:
        g.intruder_seen = True
        call_for_objectives(g)
    return figure


def remove(g: State, figure: i64) -> None:
    g.figures &= ~bit(figure)
    g.figure_order = without(g.figure_order, figure)
    if g.injuries[figure]:
        g.injuries = put(g.injuries, figure, 0)
    g.intruder_rooms = rooms_holding(g, g.figures)


def hide_all(g: State, figures: i64) -> None:
    """L-INT-3."""
    for figure in in_acting_order(g, figures):
        g.tell("hide", "{species} in {room} hides", SPECIES_OF[figure], g.figure_rooms[figure])
        remove(g, figure)
        add_token(g, SPECIES_OF[figure])


def move_all(g: State, figures: i64, room: i64) -> None:
    for figure in members(figures):
        template = "{species} moves from {origin} to {room}"
        g.tell("intruder_move", template, SPECIES_OF[figure], g.figure_rooms[figure], room)
        g.figure_rooms = put(g.figure_rooms, figure, room)
    g.intruder_rooms = rooms_holding(g, g.figures)


def move_by_number(g: State, figures: i64, number: i64) -> None:
    """L-INT-2. All move at once, so Doors count as they stood at the start (L-DOOR-3)."""
    battered: i64 = 0
    for figure in members(figures):
        room: i64 = g.figure_rooms[figure]
        corridor = corridor_at(room, number - 1)
        if corridor == TECHNICAL:
            hide_all(g, bit(figure))
        elif has(g.closed_doors, corridor):
            battered |= bit(corridor)
        else:
            move_all(g, bit(figure), across(corridor, room))
    destroy_doors(g, battered)


def retreat(g: State, figure: i64) -> None:
    """L-INT-4."""
    card = g.event_deck.draw(g.chance)
    g.event_deck.discard(card)
    g.tell("retreat", "{species} retreats by {event}", SPECIES_OF[figure], card)
    move_by_number(g, bit(figure), EVENTS[card].numbers[0])


def kill(g: State, figure: i64) -> None:
    """L-INJ-2."""
    species: i64 = SPECIES_OF[figure]
    room: i64 = g.figure_rooms[figure]
    g.tell("kill", "{species} in {room} dies", species, room)
    remove(g, figure)
    if species == QUEEN:
        g.queen_dead = True
    if species != LARVA and g.spare_objects & CARCASS_TOKENS:
        lay_object(g, lowest(g.spare_objects & CARCASS_TOKENS), room)


def injure(g: State, figure: i64, number: i64, by: Character | None) -> bool:
    """L-INJ-1. True if the Intruder stands its ground: it neither died nor retreated."""
    species: i64 = SPECIES_OF[figure]
    total = min(number + g.injuries[figure], 255)
    g.injuries = put(g.injuries, figure, total)
    g.tell("injure", "{species} takes {n} Injury, {total} in all", species, number, total)
    if species == LARVA:
        kill(g, figure)
        return False
    cards = bit(g.attack_deck.draw(g.chance))
    if species in (QUEEN, BREEDER):
        cards |= bit(g.attack_deck.draw(g.chance))
    g.attack_deck.discards |= cards
    g.tell("blood", "The Injury check draws {attacks}", cards)
    blood: i64 = -1 if by is not None and exploits(g, by, FRAIL_SPECIES) else 0
    for card in members(cards):
        if BLOOD[card] == RETREAT:
            retreat(g, figure)
            return False
        blood += BLOOD[card]
    if total >= blood:
        kill(g, figure)
    return total < blood


def infect(g: State, c: Character) -> None:
    """The Infection procedure (L-CONT-4)."""
    if c.larva:
        die(g, c, BY_INFECTION)
        place(g, CREEPER, c.room)
    else:
        gain_larva(g, c)
