"""The worth of Shooting, Bursting, Melee and Repelling."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.dangers import kill_odds
from nemesis_env.bots.retaliation.heuristic.kit import token_worth, tokens_held
from nemesis_env.bots.retaliation.heuristic.plan import NEVER, Plan
from nemesis_env.bots.retaliation.heuristic.travel import moving
from nemesis_env.core.bits import count, has, lowest
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.dice import BURST_DIE, CRITICAL
from nemesis_env.retaliation.content.gear import AMMO
from nemesis_env.retaliation.content.intruders import ADULT, LARVA, QUEEN, QUEEN_TRACK, SPECIES_OF
from nemesis_env.retaliation.content.items import (
    AUTOMATIC_SHOTGUN,
    CARBINE,
    NEEDS_NO_AMMO,
    SAWED_OFF_SHOTGUN,
    TACTICAL_HATCHET,
)
from nemesis_env.retaliation.effects.language import Verb
from nemesis_env.retaliation.move import SHIELDED
from nemesis_env.retaliation.rules.aiming import burst_targets, shoot_targets
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.hits import hits_to_kill
from nemesis_env.retaliation.rules.items import works
from nemesis_env.retaliation.rules.supplies import ready_weapons
from nemesis_env.retaliation.rules.weapons import MAY_REROLL, THROWN_GRENADE

_TWO_HITS_A_SHOT: Final[i64] = 1 << AUTOMATIC_SHOTGUN | 1 << CARBINE
_GRENADE_BONUS: Final = 2


def ammo_price(p: Plan) -> float:
    """Of half a token."""
    g, c = p.g, p.c
    if ready_weapons(g, c) & NEEDS_NO_AMMO:
        return 0.0
    tokens = tokens_held(g, c, AMMO)
    if tokens == 1 and c.slots & g.gear.half:
        return p.w.last_ammo
    return p.w.spending * token_worth(p.w, AMMO, max(tokens - 1, 0))


def menace(p: Plan, figure: i64) -> float:
    """The worth of being rid of one in the Room."""
    return p.dangers.lingering(p.c.room) * p.dangers.attack(SPECIES_OF[figure])


def shooting(p: Plan, figure: i64, bonus: i64 = 0) -> float:
    """With the Shoots that the hand can still pay for. `bonus` Hits come first."""
    g, w = p.g, p.w
    if SPECIES_OF[figure] == LARVA:
        return menace(p, figure) + w.card
    hits_a_shot: i64 = 2 if ready_weapons(g, p.c) & _TWO_HITS_A_SHOT else 1
    odds = kill_odds(i64(g.hits[figure]) + bonus, p.funds + 1, hits_a_shot)
    gain = w.shot * odds * menace(p, figure) + w.card * float(bonus)
    return w.queen_shot * gain + p.errands.hit_queen() if figure == QUEEN else gain


def blasting_away(p: Plan, figure: i64) -> float:
    """With the Sawed-off Shotgun."""
    if SPECIES_OF[figure] == ADULT and has(ready_weapons(p.g, p.c), SAWED_OFF_SHOTGUN):
        return p.w.repel * menace(p, figure) - ammo_price(p)
    return NEVER


def hitting(p: Plan, corridor: i64, hits: i64) -> float:
    """The worth of so many Hits in an adjacent Corridor."""
    g, w, d = p.g, p.w, p.dangers
    figures = figures_in(g, ROOMS + corridor)
    before = figures
    gain = 0.0
    rest = figures & ~1  # The Queen takes what is left over.
    while rest:
        figure = lowest(rest)
        rest &= rest - 1
        if hits_to_kill(figure) <= hits:
            hits -= hits_to_kill(figure)
            figures &= ~(1 << figure)
    if has(figures, QUEEN):
        gain += float(min(hits, QUEEN_TRACK)) * p.errands.hit_queen()
    killed = d.attacks_of(before & ~figures, count(before))
    if p.on_the_way(corridor):
        return gain + w.in_the_way * killed
    if not figures and p.staying:
        gain += w.event_entry * d.lurker(p.c.room, corridor, d.secured(p.c.room), 4)
    return gain + w.lurker * killed


def throwing(p: Plan, corridor: i64, bonus: i64) -> float:
    """The mean over the Burst die."""
    total = gain = 0.0
    last: i64 = 0
    for face in BURST_DIE:
        if face != last:
            last, gain = face, hitting(p, corridor, face + bonus)
        total += gain
    return total / float(len(BURST_DIE))


def bursting(p: Plan, corridor: i64) -> float:
    return throwing(p, corridor, 0) - ammo_price(p)


def fire(p: Plan, verb: Verb, choice: i64) -> float:
    best = NEVER
    figures = shoot_targets(p.g, p.c, verb.amount)
    while figures:
        best = max(best, max(shooting(p, lowest(figures)), blasting_away(p, lowest(figures))))
        figures &= figures - 1
    corridors = burst_targets(p.g, p.c, verb.amount)
    while corridors:
        best = max(best, bursting(p, lowest(corridors)))
        corridors &= corridors - 1
    return best + p.w.card if verb.amount & MAY_REROLL else best


def melee(p: Plan, verb: Verb, figure: i64) -> float:
    g, w = p.g, p.w
    sure = SPECIES_OF[figure] == LARVA or works(g, p.c, TACTICAL_HATCHET)
    odds = 1.0 if sure else kill_odds(g.hits[figure], 1)
    response = (1.0 - odds) * p.dangers.attack(SPECIES_OF[figure])
    return w.melee * odds * menace(p, figure) - response - w.contamination


def soften(p: Plan, verb: Verb, figure: i64) -> float:
    return shooting(p, figure, verb.amount) if p.dangers.armed else NEVER


def bombard(p: Plan, verb: Verb, corridor: i64) -> float:
    if not has(p.g.adjacent(p.c.room), corridor):
        return 0.0
    return throwing(p, corridor, _GRENADE_BONUS if verb.amount == THROWN_GRENADE else 0)


def blast(p: Plan, verb: Verb, corridor: i64) -> float:
    figures = count(figures_in(p.g, ROOMS + corridor))
    return hitting(p, corridor, figures * (QUEEN_TRACK if verb.amount == CRITICAL else 1))


def keep_firing(p: Plan, verb: Verb, corridor: i64) -> float:
    return hitting(p, corridor, 1 + p.funds // 2)


def break_through(p: Plan, verb: Verb, corridor: i64) -> float:
    return moving(p, corridor, SHIELDED) - ammo_price(p)


def repel_one(p: Plan, verb: Verb, figure: i64) -> float:
    return p.w.repel * menace(p, figure)


def repel_all(p: Plan, verb: Verb, choice: i64) -> float:
    return p.w.repel * p.dangers.combat(p.c.room)


def pay_ammo(p: Plan, verb: Verb, weapon: i64) -> float:
    return -ammo_price(p)


def suffer_attacks(p: Plan, verb: Verb, choice: i64) -> float:
    return -p.dangers.combat(p.c.room) - (p.w.exit if p.g.in_combat(p.c) else 0.0)
