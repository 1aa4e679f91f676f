"""The Victory Check (L-WIN)."""

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, below, bit, has, lowest
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import CONTAMINATION, INFECTED
from nemesis_env.lockdown.content.fates import (
    BY_CONTAMINATION,
    BY_CONTINGENCY,
    DEAD,
    EVACUATED,
    LOCKED_IN,
)
from nemesis_env.lockdown.content.objectives import NEEDS
from nemesis_env.lockdown.content.rule_sets import (
    INFECTION_ALWAYS_KILLS,
    ONE_WINNER,
    OWN_COOP_OBJECTIVES,
)
from nemesis_env.lockdown.content.tokens import ACTION_STREAM, ACTIVE_TOKEN, SAFE_KNOWLEDGE
from nemesis_env.lockdown.names import contingency_name
from nemesis_env.lockdown.rules.cards import scan
from nemesis_env.lockdown.rules.objectives import SIGNAL, conditions_met, fulfils
from nemesis_env.lockdown.state import State


def record_death(g: State, c: Character, cause: i64) -> None:
    c.status = DEAD
    c.cause_of_death = cause
    g.fate_changes += 1
    g.tell("death", "{seat} dies ({cause})", c.seat, cause)


def living(g: State) -> i64:
    return below(g.players) & ~g.seats_with_status(DEAD)


def check_victory(g: State) -> None:
    if living(g):
        _apply_contingency(g)
    for c in g.in_turn_order(living(g)):
        if _succumbs(g, c):
            record_death(g, c, BY_CONTAMINATION)
    g.survivors = living(g)
    qualified: i64 = 0
    for c in g.in_turn_order(g.survivors):
        c.kept_seen_by = PUBLIC
        if not c.chose_objective:
            c.dealt_seen_by = PUBLIC
        c.qualified = fulfils(conditions_met(g, c), c.objectives)
        g.tell("objective", "{seat} survives and reveals {objectives}", c.seat, c.objectives)
        if c.qualified:
            qualified |= bit(c.seat)
    g.winners = _winners(g, qualified)
    g.tell("result", "Winners: {seats}" if g.winners else "Nobody wins", g.winners)


def _apply_contingency(g: State) -> None:
    face: i64 = g.contingency_faces[ACTIVE_TOKEN]
    g.tell("contingency", "The Active Contingency is {contingency}", face)
    for c in g.crew:
        c.tokens_seen |= bit(ACTIVE_TOKEN)
    for c in g.in_turn_order(living(g)):
        if _condemned(c, contingency_name(face)):
            record_death(g, c, BY_CONTINGENCY)


def _condemned(c: Character, contingency: str) -> bool:
    if contingency == "knowledge":
        return not has(SAFE_KNOWLEDGE, c.knowledge)
    if contingency == "signal":
        return not c.signal
    if contingency == "pods":
        return c.status == EVACUATED
    return contingency == "isolation" and c.status == LOCKED_IN


def _succumbs(g: State, c: Character) -> bool:
    if not c.larva and not scan(g, c, c.cards) & INFECTED:
        return False
    if g.switches & INFECTION_ALWAYS_KILLS:
        return True
    drawn = g.chance.draw_several(ACTION_STREAM + c.seat, c.cards, 4)
    g.tell("final_draw", "{seat} shuffles and draws {cards}", c.seat, drawn)
    return drawn & CONTAMINATION != 0


def _winners(g: State, qualified: i64) -> i64:
    if g.coop:
        if g.switches & OWN_COOP_OBJECTIVES:
            return qualified
        return below(g.players) if _team_succeeds(g) else 0
    if not g.switches & ONE_WINNER:
        return qualified
    first: i64 = NONE
    for c in g.in_turn_order(qualified):
        if first == NONE or c.safe_order < g.crew[first].safe_order:
            first = c.seat
    return 0 if first == NONE else bit(first)


def _team_succeeds(g: State) -> bool:
    """L-COOP-3: some survivor meets each Objective, and there is a Signal for each that asks."""
    spare_signals: i64 = 0
    for c in g.crew:
        if c.signal:
            spare_signals += 1
        if NEEDS[lowest(c.objectives)] & SIGNAL:
            spare_signals -= 1
        if not _met_by_a_survivor(g, c.objectives):
            return False
    return spare_signals >= 0


def _met_by_a_survivor(g: State, objective: i64) -> bool:
    return any(
        fulfils(conditions_met(g, c) | SIGNAL, objective) for c in g.in_turn_order(g.survivors)
    )
