"""The decisions outside a Character's own declaration: the draft, reactions and small choices."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import DRAFT_RANK, easier_objective, marked_seats
from nemesis_env.bots.lockdown.heuristic.choosing import best_intent, weigh_effect
from nemesis_env.bots.lockdown.heuristic.goals import Goals
from nemesis_env.bots.lockdown.heuristic.hand import cheapest_cards
from nemesis_env.bots.lockdown.heuristic.plan import Plan
from nemesis_env.bots.lockdown.heuristic.prizes import from_one_component
from nemesis_env.bots.lockdown.heuristic.weights import Weights
from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE, has, lowest
from nemesis_env.lockdown.actions import (
    CARD,
    CHARACTER,
    EXIT,
    ITEM,
    NO,
    OBJECTIVE,
    POWER_TOKEN,
    YES,
)
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    CORRIDORS_OF,
    EXITS,
    ISOLATION_ROOM,
    TECHNICAL,
    corridor_at,
)
from nemesis_env.lockdown.content.characters import INTERRUPTION, labels_of
from nemesis_env.lockdown.content.intruders import LARVA, SPECIES_OF
from nemesis_env.lockdown.content.items import KIND_OF_LABEL, LABELS
from nemesis_env.lockdown.content.rule_sets import LAST_ONE_INSIDE_DIES
from nemesis_env.lockdown.content.tokens import (
    EXPLORATION_SYMBOL,
    SILENCE,
)
from nemesis_env.lockdown.dealing import Draft
from nemesis_env.lockdown.declaration import THE_EGGS
from nemesis_env.lockdown.effects.computer import face_up_options
from nemesis_env.lockdown.effects.language import EFFECTS
from nemesis_env.lockdown.effects.resolution import ExtraComputerOption
from nemesis_env.lockdown.effects.room_actions import AssignPower
from nemesis_env.lockdown.rules.attacks import Defend, PheromoneTarget, Sidestep
from nemesis_env.lockdown.rules.cards import DiscardOne
from nemesis_env.lockdown.rules.event_phase import IgnoreDarkness, SkipNoiseRoll
from nemesis_env.lockdown.rules.fighting import BoostShot, Reroll, face_injuries
from nemesis_env.lockdown.rules.movement import (
    Invite,
    JoinDistraction,
    JoinRide,
    PlaceNoise,
    SkipToken,
)
from nemesis_env.lockdown.rules.noise import SurpriseCheck, surprise_number
from nemesis_env.lockdown.rules.objectives import KeepObjective, conditions_met
from nemesis_env.lockdown.rules.searching import KeepItem, RepositoryCraft
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import Interrupt

_ITEM_END: Final[i64] = ITEM + len(LABELS)
_LEAVING: Final = ["lock_in", "enter_pod", "leave_by_rover", "leave_in_suit"]


def reply(g: State, c: Character, w: Weights, step: Step) -> i64:
    first, last = g.offers.at(0), g.offers.at(g.offers.size - 1)
    if isinstance(step, Interrupt):
        return CARD + INTERRUPTION if _objects(g, c, step) else NO
    if isinstance(step, PlaceNoise):
        return _quietest_exit(g, c)
    if isinstance(step, KeepItem):
        return _best_item(Goals(g, c, w))
    if isinstance(step, Draft):
        return first if DRAFT_RANK[first - CHARACTER] < DRAFT_RANK[last - CHARACTER] else last
    if isinstance(step, KeepObjective):
        return OBJECTIVE + easier_objective(g, c, conditions_met(g, c))
    if isinstance(step, (Defend, IgnoreDarkness, SkipNoiseRoll)):
        return g.offers.at(min(g.offers.size - 1, 1))  # A card before a Glowstick.
    if isinstance(step, SurpriseCheck):
        saved = surprise_number(g, c, step.detail, True) <= c.hand_size
        return last if saved and c.hand_size < surprise_number(g, c, step.detail, False) else NO
    if isinstance(step, (Sidestep, PheromoneTarget)):
        return NO if g.coop else last
    if isinstance(step, Reroll):
        return NO if g.declared.intruder == THE_EGGS or _hits(g) else last
    if isinstance(step, BoostShot):
        return _boost(g, c, w)
    if isinstance(step, DiscardOne):
        return _cheapest_card(c, w)
    if isinstance(step, SkipToken):
        return NO if EXPLORATION_SYMBOL[g.exploration[c.room]] == SILENCE else last
    if isinstance(step, JoinDistraction):
        return last
    if isinstance(step, Invite):
        return last if g.coop else NO
    if isinstance(step, JoinRide):
        worth = Plan(g, c, w).route.worth
        return last if worth[g.declared.room] > worth[c.room] else NO
    if isinstance(step, RepositoryCraft):
        return _best_craft(Goals(g, c, w))
    if isinstance(step, AssignPower):
        return _power_token(g, step.subject)
    if isinstance(step, ExtraComputerOption):
        return _computer_option(Plan(g, c, w))
    if ITEM <= first < _ITEM_END:
        return _least_item(Goals(g, c, w))
    return first  # Declining comes first, wherever it is allowed.


def _objects(g: State, c: Character, step: Interrupt) -> bool:
    """Keep a rival from leaving, and answer an Interruption of one's own Action."""
    if g.turn == c.seat:
        return step.detail % 2 == 1
    effect = EFFECTS[g.declared.effect if g.declared.lent == NONE else g.declared.lent]
    if g.coop or step.detail % 2 or effect.name not in _LEAVING:
        return False
    marked = marked_seats(g, c, easier_objective(g, c, conditions_met(g, c)))
    return has(marked, g.turn) or g.switches & LAST_ONE_INSIDE_DIES != 0


def _quietest_exit(g: State, c: Character) -> i64:
    """For a Careful Move's marker: a corridor that few rolls will name, best of all one behind."""
    best: i64 = NONE
    least: i64 = 0
    for index in range(g.offers.size):
        corridor = corridor_at(c.room, g.offers.at(index) - EXIT)
        harm: i64 = 0 if corridor == g.declared.corridor else 3
        for exit_ in range(i64(EXITS)):
            harm += 2 if corridor_at(c.room, exit_) == corridor else 0
        if corridor == TECHNICAL or has(CORRIDORS_OF[ISOLATION_ROOM], corridor):
            harm += 2
        if best == NONE or harm < least:
            best, least = g.offers.at(index), harm
    return best


def _best_item(goals: Goals) -> i64:
    offers = goals.g.offers
    first, last = offers.at(0), offers.at(offers.size - 1)
    better = goals.taking(KIND_OF_LABEL[last - ITEM]) > goals.taking(KIND_OF_LABEL[first - ITEM])
    return last if better else first


def _least_item(goals: Goals) -> i64:
    offers = goals.g.offers
    best = offers.at(0)
    for index in range(offers.size):
        action = offers.at(index)
        if goals.holding(KIND_OF_LABEL[action - ITEM]) < goals.holding(KIND_OF_LABEL[best - ITEM]):
            best = action
    return best


def _best_craft(goals: Goals) -> i64:
    offers = goals.g.offers
    best: i64 = NO
    most = 0.0
    for index in range(1, offers.size):
        gain = from_one_component(goals, KIND_OF_LABEL[offers.at(index) - ITEM])
        if gain > most:
            best, most = offers.at(index), gain
    return best


def _hits(g: State) -> bool:
    return face_injuries(g.face, SPECIES_OF[g.declared.intruder]) > 0


def _cheapest_card(c: Character, w: Weights) -> i64:
    return CARD + lowest(labels_of(cheapest_cards(w, c.hand, 0, 1)))


def _boost(g: State, c: Character, w: Weights) -> i64:
    """A sure Injury is worth a card, unless the Larva is dead already."""
    target = g.declared.intruder
    if g.offers.size == 1 or (target != THE_EGGS and SPECIES_OF[target] == LARVA and _hits(g)):
        return NO
    return YES if g.offers.holds(YES) else _cheapest_card(c, w)


def _power_token(g: State, section: i64) -> i64:
    """The one that lasts longest goes to S-03, for the Isolation Room, and the next to S-02."""
    wanted = POWER_TOKEN + (0 if section == 2 else 1 if section == 1 else 3)
    return wanted if g.offers.holds(wanted) else g.offers.at(0)


def _computer_option(p: Plan) -> i64:
    p.action = NO
    p.propose(0.0)
    for effect in face_up_options(p.g, p.c):
        if p.g.offers.holds(effect.action):
            p.action = p.lent = effect.action
            weigh_effect(p, effect)
    for intent in p.intents:
        intent.score = intent.gain
    return best_intent(p).action
