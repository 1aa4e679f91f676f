"""The end of the game, and who wins (R-END, R-AUTO-3, R-COOP-2)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import GameOver, Step
from nemesis_env.core.bits import NONE, below, bit, lowest
from nemesis_env.core.deck import PUBLIC
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.fates import (
    ABOARD,
    DEAD,
    END,
    OF_DESTRUCTION,
    OF_ECLOSION,
    OF_TIME,
)
from nemesis_env.retaliation.move import Move
from nemesis_env.retaliation.rules.cards import clear_table
from nemesis_env.retaliation.rules.contamination import add_contamination, ecloses, infection
from nemesis_env.retaliation.rules.objective_choice import KeepObjective
from nemesis_env.retaliation.rules.objectives import conditions_met, coop_needs, objective_of
from nemesis_env.retaliation.state import State


def mark_dead(g: State, c: Character, cause: i64) -> None:
    c.status = DEAD
    c.cause_of_death = cause
    c.suffocating = False
    c.holds_exertion = c.holds_exertion and g.coop
    g.fate_changes += 1
    g.tell("death", "{seat} dies: {cause}", c.seat, cause)


def _living(g: State) -> i64:
    return below(g.players) & ~g.seats_that_are(DEAD)


def end_if_deserted(g: State) -> None:
    for c in g.crew:
        if c.status <= ABOARD:
            return
    end_game(g)


def destroy_facility(g: State) -> None:
    _blow_up(g)
    end_game(g)


def _blow_up(g: State) -> None:
    g.destroyed = True
    g.tell("destruction", "The Facility is destroyed")
    for c in g.crew:
        if c.alive and not c.escaped:
            mark_dead(g, c, OF_DESTRUCTION)


def end_game(g: State) -> None:
    """Abandon whatever was being resolved, and go through R-END-2."""
    _clear_up(g)
    for c in g.crew:
        if c.status <= ABOARD:
            mark_dead(g, c, OF_TIME)
    if g.autodestruction != NONE and not g.destroyed:
        _blow_up(g)
    living = g.in_turn_order(_living(g))
    for c in living:
        if not c.larva:
            c.hand = c.cards
            c.deck = c.discards = 0
            infection(g, c, False)
    for c in living:
        if c.larva:
            add_contamination(g, c)
            if ecloses(g, c):
                mark_dead(g, c, OF_ECLOSION)
    raise GameOver(_LastChoices())


def _clear_up(g: State) -> None:
    g.tell("end", "The game ends")
    g.phase = END
    g.turn = g.event = g.face = NONE
    g.acting = False
    g.move = Move()
    g.repelled_to = b""
    g.traders = 0
    g.queen_dead = not g.queen_cards  # Her last card may have been cut short.
    for c in g.crew:
        clear_table(c)
        c.in_question = c.offered_slot = NONE


class _LastChoices(Step):
    def run(self, g: State) -> None:
        g.push(_Judge())
        g.push_for_each(KeepObjective, _living(g))


class _Judge(Step):
    def run(self, g: State) -> None:
        g.survivors = _living(g)
        for c in g.in_turn_order(g.survivors):
            met = conditions_met(g, c)
            if g.coop:
                g.winners = 0 if coop_needs(g) & ~met else below(g.players)
                continue
            c.kept_seen_by = PUBLIC
            g.tell("objectives", "{seat} shows {objectives}", c.seat, c.objectives)
            if objective_of(lowest(c.objectives)).met_by(met):
                g.winners |= bit(c.seat)
        g.tell("winners", "Winners: {seats}" if g.winners else "Nobody wins", g.winners)
        raise GameOver
