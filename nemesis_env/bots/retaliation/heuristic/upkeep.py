"""The worth of healing, breathing, drawing, finding and mending, and the price of what they use."""

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.kit import (
    OXYGEN_A_TOKEN,
    breath,
    oxygen_reserve,
    token_worth,
    tokens_held,
)
from nemesis_env.bots.retaliation.heuristic.plan import NEVER, Plan
from nemesis_env.core.bits import bit, count, has
from nemesis_env.retaliation.actions import HERE, ITEM
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import SECTION_ROOMS
from nemesis_env.retaliation.content.characters import CONTAMINATION, FULL_OXYGEN
from nemesis_env.retaliation.content.gear import MEDPACK, OXYGEN, ROBOT, ROBOT_SLOTS
from nemesis_env.retaliation.content.items import GREEN, RANGED, YELLOW
from nemesis_env.retaliation.content.rooms import WITH_ICON
from nemesis_env.retaliation.effects.finding import Find, Rummage
from nemesis_env.retaliation.effects.language import Verb
from nemesis_env.retaliation.effects.verbs import Aid
from nemesis_env.retaliation.rules.health import covered


def aid(p: Plan, verb: Verb, seat: i64) -> float:
    assert isinstance(verb, Aid)
    patient = p.g.crew[seat]
    if patient is not p.c and not p.g.coop:
        return NEVER
    gain = _breathing(p, patient, verb.oxygen) if verb.oxygen else 0.0
    if verb.wound:
        gain += p.errands.treat(patient)
    if verb.health and patient.damage > covered(patient):
        gain += p.errands.heal(patient, verb.health)
    return gain if patient is p.c else p.w.kindness * gain


def _breathing(p: Plan, c: Character, oxygen: i64) -> float:
    if c.suffocating and not p.g.breathable(c.room):
        return p.w.death
    gain = 0.0
    for level in range(c.oxygen, min(c.oxygen + oxygen, FULL_OXYGEN)):
        gain += p.w.inhale[level]
    return gain


def field_surgery(p: Plan, verb: Verb, seat: i64) -> float:
    w = p.w
    sterile = p.c.slots & p.g.gear.medpacks != 0
    return aid(p, verb, seat) - (w.spending * w.token[MEDPACK] if sterile else w.contamination)


def _oxygen_price(p: Plan, oxygen: i64) -> float:
    reserve = oxygen_reserve(p.g, p.c)
    price = 0.0
    for spent in range(oxygen):
        price += breath(p.w, reserve - spent - 1)
    return price


def spend_oxygen(p: Plan, verb: Verb, choice: i64) -> float:
    return -_oxygen_price(p, verb.amount)


def empty_tank(p: Plan, verb: Verb, choice: i64) -> float:
    return -_oxygen_price(p, p.c.oxygen)


def spend_token(p: Plan, verb: Verb, slot: i64) -> float:
    if has(ROBOT_SLOTS, slot):
        return 0.0
    return -p.w.spending * token_worth(p.w, verb.amount, tokens_held(p.g, p.c, verb.amount) - 1)


def gain_token(p: Plan, verb: Verb, choice: i64) -> float:
    g, c, kind = p.g, p.c, verb.amount
    if not g.gear.free(c.slots, kind):
        return NEVER
    gain = token_worth(p.w, kind, tokens_held(g, c, kind))
    return gain + _oxygen_price(p, 1) if kind == OXYGEN and c.oxygen >= OXYGEN_A_TOKEN else gain


def load(p: Plan, verb: Verb, slot: i64) -> float:
    return p.w.card if p.dangers.armed else p.w.load + p.dangers.combat(p.c.room)


def fast_reload(p: Plan, verb: Verb, weapon: i64) -> float:
    return NEVER if p.dangers.armed else load(p, verb, weapon) + p.w.card


def restock(p: Plan, verb: Verb, choice: i64) -> float:
    return p.errands.restock(verb.amount)


def drawing(p: Plan, cards: i64) -> float:
    """Cards matter when the hand has run out before the Round's work is done."""
    pressed = p.funds <= 1 and (p.g.in_combat(p.c) or p.route.late)
    return float(cards) * (p.w.draw_in_need if pressed else p.w.draw / float(1 + p.funds))


def draw(p: Plan, verb: Verb, choice: i64) -> float:
    return drawing(p, verb.amount)


def top_up(p: Plan, verb: Verb, seat: i64) -> float:
    return drawing(p, verb.amount - p.funds) if seat == p.c.seat else NEVER


def find(p: Plan, verb: Verb, choice: i64) -> float:
    assert isinstance(verb, Find)
    airy = p.g.shows(p.c.room, WITH_ICON[YELLOW])
    return p.w.search * float(verb.keep) + (p.errands.breath if airy else 0.0)


def rummage(p: Plan, verb: Verb, colour: i64) -> float:
    """Yellow has the Oxygen, and green what heals."""
    assert isinstance(verb, Rummage)
    gain = p.w.search * float(verb.keep)
    if colour == YELLOW:
        return gain + p.errands.breath
    return gain + p.errands.heal(p.c, 1) if colour == GREEN else gain


def purge(p: Plan, verb: Verb, choice: i64) -> float:
    return p.errands.purge(min(verb.amount, count(p.c.hand & CONTAMINATION)))


def rest(p: Plan, verb: Verb, choice: i64) -> float:
    """Clean cards go, and an Infected one would have brought its Larva in the end."""
    c = p.c
    cards = count(c.hand & CONTAMINATION)
    return p.errands.purge(cards) if c.larva and not c.seen_infected else p.w.rest * float(cards)


def decontaminate(p: Plan, verb: Verb, choice: i64) -> float:
    return p.errands.purge(p.c.contamination) - p.w.card * float(p.funds)


def repair(p: Plan, verb: Verb, thing: i64) -> float:
    g, c, route = p.g, p.c, p.route
    if thing == HERE - ITEM:
        if verb.room(g, c) != c.room or route.goal != c.room:
            return 0.0
        return p.w.exit / 2.0 if route.leaving else route.prizes[g.tiles[c.room]]
    if thing == ROBOT or not c.holds(thing):
        return 0.0
    return p.w.mend_weapon[1 if p.dangers.armed or not has(RANGED, thing) else 0]


def _putting_out(p: Plan, rooms: i64) -> float:
    g, w = p.g, p.w
    gain = float(count(g.fire & rooms)) * (w.put_out + w.inferno * float(max(count(g.fire) - 5, 0)))
    for room in (p.c.room, p.route.out.room):
        if has(rooms, room) and (room != p.c.room or p.staying):
            gain += p.dangers.fire(room)
    return gain


def put_out_here(p: Plan, verb: Verb, choice: i64) -> float:
    return _putting_out(p, bit(verb.room(p.g, p.c)))


def put_out_anywhere(p: Plan, verb: Verb, room: i64) -> float:
    return _putting_out(p, bit(room))


def sprinkle(p: Plan, verb: Verb, section: i64) -> float:
    return _putting_out(p, SECTION_ROOMS[section])
