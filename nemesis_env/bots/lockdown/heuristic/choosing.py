"""The turn's menu: score every Action on offer, and passing."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic import combat, errands, travel
from nemesis_env.bots.lockdown.heuristic.beliefs import unscanned
from nemesis_env.bots.lockdown.heuristic.goals import NEUTRALIZER
from nemesis_env.bots.lockdown.heuristic.hand import (
    DEMOLITION,
    EMERGENCY_KEY,
    INTERRUPTION_CARD,
    REPAIRS,
    RESTS,
    cheapest_cards,
)
from nemesis_env.bots.lockdown.heuristic.plan import Intent, Plan
from nemesis_env.bots.lockdown.heuristic.prizes import cheapest, repository
from nemesis_env.core.bits import NONE, count, has, lowest
from nemesis_env.lockdown.actions import CARD, ITEM, PASS
from nemesis_env.lockdown.content.board import ELEVATOR_ROOMS, corridors_touching
from nemesis_env.lockdown.content.characters import ACTION_CARDS, CARD_IDS, CONTAMINATION, SEARCHES
from nemesis_env.lockdown.content.items import ALL_ITEMS, KIND_OF_LABEL, LABELS, ONE_USE
from nemesis_env.lockdown.effects.language import EFFECT_NAMES, Effect
from nemesis_env.lockdown.effects.situation import situation
from nemesis_env.lockdown.rules.cards import card_in_hand
from nemesis_env.lockdown.turn import cost_of, use_for

Scorer = Callable[[Plan], None]

# An effect that is not listed is never worth its cards.
_SCORERS: Final[dict[str, Scorer]] = {
    "move": travel.move,
    "careful_move": travel.careful_move,
    "facility_tour": travel.move,
    "smoke": travel.smoke,
    "distraction": travel.distraction,
    "crawl": travel.crawl,
    "ride_elevator": travel.ride_elevator,
    "call_elevator": travel.ready_elevator,
    "power_elevator": travel.ready_elevator,
    "destroy_door": travel.open_door,
    "toggle_door": travel.open_door,
    "remove_noise": travel.remove_noise,
    "open_gate": travel.open_gate,
    "move_rover": travel.move_rover,
    "lock_in": travel.lock_in,
    "enter_pod": travel.enter_pod,
    "leave_by_rover": travel.leave_by_rover,
    "leave_in_suit": travel.leave_in_suit,
    "shoot": combat.shoot,
    "melee": combat.melee,
    "vivisection": combat.vivisection,
    "desperate_attack": combat.desperate_attack,
    "injure": combat.injure,
    "repel": combat.repel,
    "push_intruder": combat.push_intruder,
    "grenade": combat.grenade,
    "thermite": combat.thermite,
    "defend_by_counter": combat.open_fire,
    "defend_by_malfunction": combat.open_fire,
    "vent": combat.vent,
    "stun_character": combat.stun_character,
    "clear_room": combat.clear_room,
    "reload": combat.reload,
    "fit_magazine": lambda p: p.consider(2.0 * p.w.ammo),
    "send_signal": lambda p: p.consider(p.goals.signal()),
    "use_archive": errands.use_archive,
    "gain_knowledge": lambda p: p.consider(p.goals.knowledge(1)),
    "analyse": errands.analyse,
    "analyse_from_floor": errands.analyse_from_floor,
    "take_egg": errands.take_egg,
    "pick_up": errands.pick_up,
    "search": errands.search,
    "craft": errands.craft,
    "use_repository": lambda p: p.consider(repository(p.goals)),
    "take_gear": errands.take_gear,
    "take_neutralizer": lambda p: p.consider(p.goals.taking(lowest(NEUTRALIZER))),
    "unlock_quest": errands.unlock_quest,
    "rest": errands.rest,
    "antiseptic": lambda p: p.consider(p.goals.lose_contamination()),
    "decontaminate": lambda p: p.consider(p.goals.decontamination()),
    "neutralize": lambda p: errands.cure_and_pass(p, 0.0),
    "surgery": lambda p: errands.cure_and_pass(p, p.hazards.light_wound),
    "cut_out_larva": errands.cut_out_larva,
    "remove_slime": lambda p: p.consider(p.goals.lose_slime()),
    "dress": errands.dress,
    "dress_all": lambda p: p.consider(p.goals.dressing(p.c.undressed)),
    "heal_serious": lambda p: p.consider(p.goals.healing()),
    "heal_light": lambda p: p.consider(p.goals.first_aid()),
    "draw_for_wounds": lambda p: errands.draw(p, count(p.c.wounds)),
    "metabolise": lambda p: errands.draw(p, 2),
    "caffeine": lambda p: errands.draw(p, 0 if p.c.larva and unscanned(p.c) else 2),
    "repair": errands.repair,
    "put_out_fire": errands.put_out_fire,
    "flip_power": errands.flip_power,
    "swap_power": errands.swap_power,
    "restore_power": lambda p: p.consider(p.goals.backup_power()),
    "start_alert": lambda p: p.consider(p.goals.alert()),
    "start_autodestruction": lambda p: p.consider(p.goals.autodestruction()),
    "stop_autodestruction": lambda p: p.consider(p.goals.stop_autodestruction()),
    "peek_tiles": errands.peek_tiles,
    "peek_css": errands.peek_css,
    "control_css": errands.peek_css,
    "peek_contingencies": errands.peek_contingencies,
    "take_contingency": errands.take_contingency,
}
_SCORER_BY_NAME: Final = [_SCORERS.get(name) for name in EFFECT_NAMES]
_ITEM_END: Final[i64] = ITEM + len(LABELS)
_DISTRACTION: Final[i64] = CARD + CARD_IDS.index("distraction")


def weigh_effect(p: Plan, effect: Effect) -> None:
    scorer = _SCORER_BY_NAME[effect.name_index]
    if scorer is not None:
        scorer(p)


def weigh_action(p: Plan, action: i64) -> None:
    g, c = p.g, p.c
    use = use_for(g, c, action)
    p.action = action
    p.cards = cost_of(g, c, use) + (1 if action < ITEM else 0)
    p.used = KIND_OF_LABEL[action - ITEM] if ITEM <= action < _ITEM_END else NONE
    p.price = _price(p)
    now = situation(g, c)
    for effect in use.effects:
        if not effect.possible(g, c, now):
            continue
        p.option = effect.action
        p.lent = NONE
        if effect.lends is None:
            weigh_effect(p, effect)
            continue
        for lent in effect.lends(g, c):
            if lent.possible(g, c, now):
                p.lent = lent.action
                weigh_effect(p, lent)


def _price(p: Plan) -> float:
    """Of the Item that the Action uses up."""
    if p.action == _DISTRACTION:
        return cheapest(p.goals, ALL_ITEMS)
    if p.used == NONE or not has(ONE_USE, p.used):
        return 0.0
    return p.w.spending * p.w.item[p.used] * p.goals.clock.remaining + p.goals.salvage()


def weigh_menu(p: Plan) -> None:
    """Fill the plan with every Intent worth a thought, passing first."""
    offers = p.g.offers
    p.action = PASS
    p.propose(0.0).passes = True
    for index in range(offers.size):
        if offers.at(index) >= CARD:
            weigh_action(p, offers.at(index))
    score_intents(p)


def score_intents(p: Plan) -> None:
    """An Intent's gain, and the best that could be made of the cards it leaves."""
    card = p.goals.clock.card * p.w.spare_card + p.w.stall[p.goals.race]
    outlet = 0.0  # What a spare card could earn from here.
    for intent in p.intents:
        if intent.room != NONE or intent.leaves:
            onward = intent.leaves or travel.progress(p, intent.room) > 0.0
            outlet = max(outlet, min(card + intent.gain / float(p.funds), card) if onward else 0.0)
    for intent in p.intents:
        if intent.leaves:
            intent.score = intent.gain + card * float(p.funds - intent.cards)
        elif intent.room != NONE:
            onward = travel.progress(p, intent.room) > 0.0
            worth = _afterwards(p, intent, intent.room, card if onward else 0.0, 0.0)
            intent.score = intent.gain + worth
        else:
            intent.score = intent.gain + _staying(p, intent, outlet)


def _staying(p: Plan, intent: Intent, outlet: float) -> float:
    g, here = p.g, p.c.room
    attacked = p.standing_ground() * (1.0 - intent.clears)
    ends_turn = intent.passes or g.actions_left == 1 or p.funds <= intent.cards
    burn = p.hazards.burn if ends_turn and has(g.fire, here) else 0.0
    if intent.passes:
        hand = p.hand if intent.action == PASS else 0
        return -p.passing(here, hand, 0.0) - attacked - burn
    worth = _afterwards(p, intent, here, outlet, attacked) - burn
    if intent.gain <= 0.0 and not intent.clears:  # Or cards in hand would excuse any waste.
        return min(worth, -p.passing(here, p.hand, 0.0) - attacked - burn)
    return worth


def _afterwards(p: Plan, intent: Intent, room: i64, card: float, attacked: float) -> float:
    """Either pass there, or spend some more cards and pass in a Room with the usual Noise."""
    hand = p.hand - intent.cards
    best = -p.passing(room, hand, intent.noise) - attacked
    if card > 0.0 or attacked:
        for spent in range(1, p.funds - intent.cards + 1):
            passing = p.hazards.event_phase(room, hand - spent, p.w.usual_noise)
            best = max(best, card * float(spent) - passing)
    return best


def best_intent(p: Plan) -> Intent:
    best = p.intents[0]
    for intent in p.intents:
        if intent.score > best.score:
            best = intent
    return best


def _needed_cards(p: Plan) -> i64:
    g, c = p.g, p.c
    walk = p.route.visits[c.room]
    needed: i64 = 0
    broken = walk & g.malfunction
    while broken:
        room = lowest(broken)
        broken &= broken - 1
        if p.route.prize[room] > 0.1 or p.route.moves[room] == 0:
            needed |= REPAIRS
    if errands.needs_repair(p):
        needed |= REPAIRS
    if g.closed_doors and g.closed_doors & corridors_touching(walk):
        needed |= DEMOLITION
    if count(walk & ELEVATOR_ROOMS) > 1:
        needed |= EMERGENCY_KEY
    if c.hand & CONTAMINATION and not c.larva and not c.known_infected:
        needed |= RESTS
    if p.arrived() and (p.goals.race or p.goals.marked):
        needed |= INTERRUPTION_CARD
    return needed


def settle_cards(p: Plan, intent: Intent) -> None:
    """Choose what pays for the Intent, or what is discarded if it is to pass."""
    c = p.c
    needed = _needed_cards(p)
    if intent.action != PASS:
        played = card_in_hand(c, intent.action - CARD) if intent.action < ITEM else 0
        owed = intent.cards - count(played)
        intent.payment = cheapest_cards(p.w, c.hand & ~played, needed, owed)
        return
    hand = p.hand
    clog = p.w.clog * p.goals.clock.card
    while intent.contamination < count(c.hand & CONTAMINATION) and _can_spare(p, hand, clog):
        intent.contamination += 1
        hand -= 1
    stuck = (errands.needs_repair(p) and not c.hand & REPAIRS) or (
        travel.blocked_exit(p) != NONE and not c.hand & DEMOLITION
    )
    dull = count(c.hand & ACTION_CARDS & (-1 if stuck else ~(needed | SEARCHES)))
    spare: i64 = 0
    while spare < dull and _can_spare(p, hand, p.w.dig if stuck else p.w.fresh_card):
        spare += 1
        hand -= 1
    intent.payment = cheapest_cards(p.w, c.hand, needed, spare)


def _can_spare(p: Plan, hand: i64, gain: float) -> bool:
    return p.passing(p.c.room, hand - 1, 0.0) - p.passing(p.c.room, hand, 0.0) < gain
