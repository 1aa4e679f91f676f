"""A score for each answer to every kind of decision. Those that are not listed are declined."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic import combat, kit, menu, travel
from nemesis_env.bots.retaliation.heuristic.aims import WITH_AN_EGG, WITH_DATA
from nemesis_env.bots.retaliation.heuristic.appraisal import worth_at, worth_of
from nemesis_env.bots.retaliation.heuristic.plan import NEVER, Plan
from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import LOW_BYTE, bit, count, has, when
from nemesis_env.retaliation.actions import (
    BURST,
    CARD,
    CHARACTER,
    DONE,
    DOOR,
    DROP,
    EXERTION,
    EXIT,
    GEAR,
    INTRUDER,
    ITEM,
    MELEE,
    NO,
    OBJECTIVE,
    PARRY,
    SEAT,
    TOKEN,
    WOUND,
    YES,
)
from nemesis_env.retaliation.content.board import (
    LANDING_ZONE,
    ROOMS,
    distance,
    gap_towards,
    near_ends,
)
from nemesis_env.retaliation.content.characters import FIRST_CONTAMINATION
from nemesis_env.retaliation.content.dice import AMMO_FACE, CRITICAL
from nemesis_env.retaliation.content.gear import GEAR_KINDS, GRENADE
from nemesis_env.retaliation.content.intruders import QUEEN, SPECIES_OF
from nemesis_env.retaliation.content.items import EGG, KIND_OF, WEAPONS
from nemesis_env.retaliation.content.objectives import OBJECTIVES, conditions
from nemesis_env.retaliation.dealing import Draft, TakeEquipment
from nemesis_env.retaliation.effects.card_actions import BuyHits, LoadFirst, Reload, Sterilise
from nemesis_env.retaliation.effects.finding import FreeUse, KeepItem
from nemesis_env.retaliation.effects.gear_actions import GearOption
from nemesis_env.retaliation.effects.language import Ask, Consent, Option, aimed_verb, named
from nemesis_env.retaliation.effects.robot_actions import RobotOption, SteerRobot
from nemesis_env.retaliation.effects.room_actions import RoomOption
from nemesis_env.retaliation.passing import DiscardOnPassing
from nemesis_env.retaliation.rules.aiming import Obey, TakeAim
from nemesis_env.retaliation.rules.attacks import Defend, Duck, Parry, StayCalm, species_of
from nemesis_env.retaliation.rules.bursting import BurstAgain, BurstWith, Launch, RerollBurst
from nemesis_env.retaliation.rules.doors import WhichDoor
from nemesis_env.retaliation.rules.events import Panic
from nemesis_env.retaliation.rules.exertion import KeepExertion
from nemesis_env.retaliation.rules.figures import figures_in, targeted
from nemesis_env.retaliation.rules.health import LoseWound, Restore, TakeWound
from nemesis_env.retaliation.rules.hits import ShareHits, hits_to_kill
from nemesis_env.retaliation.rules.items import MakeRoom
from nemesis_env.retaliation.rules.leaving import LaunchLander
from nemesis_env.retaliation.rules.objective_choice import KeepObjective
from nemesis_env.retaliation.rules.objectives import conditions_met
from nemesis_env.retaliation.rules.repelling import Repel
from nemesis_env.retaliation.rules.shooting import (
    BlastAway,
    RerollShoot,
    ShootAgain,
    ShootWith,
    Swing,
)
from nemesis_env.retaliation.rules.supplies import FillSlots, Restock
from nemesis_env.retaliation.turn import Act, ChooseOption, use_for

Scorer = Callable[[Plan, Step, i64], float]

_LOWEST_RANK_SURVIVES: Final[i64] = conditions("lowest_rank_survives")
_WORTH_WAITING: Final = 2  # Moves from the Landing Zone.


def _either(action: i64, gain: float) -> float:
    """For a decision between declining and one thing."""
    return 0.0 if action in (NO, DONE) else gain


def _decline(p: Plan, step: Step, action: i64) -> float:
    return _either(action, -1.0)


def _accept(p: Plan, step: Step, action: i64) -> float:
    return _either(action, 1.0)


def _most(p: Plan, step: Step, action: i64) -> float:
    return float(action)


# Within an Action


def _option(p: Plan, step: Step, action: i64) -> float:
    use = use_for(p.g, p.c, step.subject)
    return menu.score_option(p, step.subject, use, named(use.effects, action))


def _target(p: Plan, step: Step, action: i64) -> float:
    choice = aimed_verb(step.subject, step.detail).meaning(p.g, p.c, action)
    return worth_at(p, step.subject, step.detail & LOW_BYTE, choice)


def _inner_option(p: Plan, step: Step, action: i64) -> float:
    assert isinstance(step, Option)
    if action <= DROP:
        return NEVER if action == DROP else 0.0
    gain = worth_of(p, named(step.effects(p.g), action))
    if isinstance(step, FreeUse):
        return gain - p.w.spending * p.w.item[KIND_OF[p.c.in_question]]
    return gain - p.w.action


def _discard(p: Plan, step: Step, action: i64) -> float:
    """All that is not worth keeping, lowest first."""
    card = action - CARD
    if action == DONE:
        return 0.0
    if card < FIRST_CONTAMINATION:
        needed = kit.needed_cards(p.g, p.c)
        if kit.card_worth(p.g, p.w, card, needed) >= p.w.keep:
            return NEVER
    return 1.0 / float(1 + card)


def _door(p: Plan, step: Step, action: i64) -> float:
    """The end that is Closed, or else the near one."""
    g = p.g
    shut_beyond = has(g.reachable(p.c.room) & ~g.passable(p.c.room), step.subject)
    return 1.0 if (action == DOOR) != shut_beyond else 0.0


def _steer(p: Plan, step: Step, action: i64) -> float:
    return 0.0 if action == DONE else travel.robot_step(p, gap_towards(step.subject, action - EXIT))


# Items and Gear


def _keep_item(p: Plan, step: Step, action: i64) -> float:
    return 0.0 if action == NO else kit.gain_of_item(p.g, p.c, p.w, action - ITEM)


def _give_up(p: Plan, step: Step, action: i64) -> float:
    return -kit.item_worth(p.g, p.c, p.w, action - ITEM)


def _fill_slot(p: Plan, step: Step, action: i64) -> float:
    """Kinds are named in ascending order, so the first of the best filling comes first."""
    kinds = (1 << GEAR_KINDS) - bit(step.subject)
    best = kit.best_tokens(p.g, p.c, p.w, kinds, count(step.detail & ~p.g.gear.filled))[0]
    return 1.0 / float(action) if has(best, action - GEAR) else 0.0


def _restock(p: Plan, step: Step, action: i64) -> float:
    if action == DONE or action >= TOKEN:
        return _decline(p, step, action)
    kind = action - GEAR
    return kit.token_worth(p.w, kind, kit.tokens_held(p.g, p.c, kind))


# Fighting


def _aim(p: Plan, step: Step, action: i64) -> float:
    if action == NO or step.subject != p.c.seat:
        return 0.0
    if action < INTRUDER:
        return combat.bursting(p, gap_towards(p.c.room, action - EXIT))
    figure = targeted(p.g, figures_in(p.g, p.c.room), action - INTRUDER)
    return max(combat.shooting(p, figure), combat.blasting_away(p, figure))


def _weapon(p: Plan, step: Step, action: i64) -> float:
    return NEVER if action == MELEE else p.w.item[action - ITEM]


def _blast_away(p: Plan, step: Step, action: i64) -> float:
    if action == YES:
        return combat.blasting_away(p, step.subject)
    return combat.shooting(p, step.subject)


def _reroll_shoot(p: Plan, step: Step, action: i64) -> float:
    face = p.g.face
    kills = face == CRITICAL or (face != AMMO_FACE and face <= i64(p.g.hits[step.subject]))
    return _either(action, -1.0 if kills else 1.0)


def _reroll_burst(p: Plan, step: Step, action: i64) -> float:
    short = p.g.face == 1 and count(figures_in(p.g, ROOMS + step.subject)) > 1
    return _either(action, 1.0 if short else -1.0)


def _shoot_again(p: Plan, step: Step, action: i64) -> float:
    gain = combat.shooting(p, step.subject, 1) - combat.shooting(p, step.subject)
    return _either(action, gain - combat.ammo_price(p))


def _launch(p: Plan, step: Step, action: i64) -> float:
    if action == BURST:
        return combat.bursting(p, step.subject)
    price = p.w.spending * kit.token_worth(p.w, GRENADE, kit.tokens_held(p.g, p.c, GRENADE) - 1)
    return 0.0 if action == DONE else combat.throwing(p, step.subject, 2) - price


def _share_hit(p: Plan, step: Step, action: i64) -> float:
    if action == DONE:
        return 0.0
    figure = targeted(p.g, figures_in(p.g, ROOMS + step.subject), action - INTRUDER)
    if figure == QUEEN:
        return p.w.action + p.errands.hit_queen()
    return p.dangers.attack(SPECIES_OF[figure]) / float(hits_to_kill(figure))


def _buy_hit(p: Plan, step: Step, action: i64) -> float:
    if action == DONE:
        return 0.0
    hits = step.detail
    gain = combat.hitting(p, step.subject, hits + 1) - combat.hitting(p, step.subject, hits)
    return gain - p.w.card - p.w.held_card[action - CARD]


def _repel(p: Plan, step: Step, action: i64) -> float:
    """Off the route, and not into a Closed Door, which would only break."""
    g, room = p.g, p.c.room
    corridor = gap_towards(room, action - EXIT)
    if has(near_ends(g.closed_doors, room), corridor):
        return NEVER
    full = count(figures_in(g, ROOMS + corridor)) >= 3
    return p.dangers.disturbance(room, corridor, True, 4) - float(
        when(p.on_the_way(corridor), 2) + when(full, 3)
    )


# Being attacked


def _defend(p: Plan, step: Step, action: i64) -> float:
    g, c, w = p.g, p.c, p.w
    attack = p.dangers.attack(species_of(step.subject))
    if action == NO:
        return 0.0
    if action == PARRY:
        return attack - (w.mend_weapon[1] if count(c.kinds & WEAPONS) > 1 else w.mend_weapon[0])
    if action >= SEAT:
        return -1.0 if g.coop else attack
    return attack - w.parry * w.item[action - ITEM]


def _stay_calm(p: Plan, step: Step, action: i64) -> float:
    return _either(action, 1.0 if p.g.coop or step.detail == p.c.seat else -1.0)


def _take_wound(p: Plan, step: Step, action: i64) -> float:
    return _either(action, p.dangers.wounding(1) - p.dangers.losing(2))


def _lose_wound(p: Plan, step: Step, action: i64) -> float:
    return p.w.wound_effect[action - WOUND]


def _panic(p: Plan, step: Step, action: i64) -> float:
    oxygen = p.w.death if p.c.suffocating else p.errands.breath
    return _either(action, oxygen - combat.ammo_price(p))


def _keep_exertion(p: Plan, step: Step, action: i64) -> float:
    return p.w.exertion[action - EXERTION]


# The start and the end


def _launch_lander(p: Plan, step: Step, action: i64) -> float:
    """At once, unless someone whose escape it needs is nearly there."""
    g, route = p.g, p.route
    wanted = route.aims.wanted
    junior = p.c
    for other in g.crew:
        junior = other if other.role < junior.role else junior
    for other in g.crew:
        needed = other is junior and wanted & _LOWEST_RANK_SURVIVES != 0
        needed = needed or (other.data and route.aims.unmet & WITH_DATA != 0)
        needed = needed or (other.holds(EGG) and route.aims.unmet & WITH_AN_EGG != 0)
        near = other.active and distance(other.room, bit(LANDING_ZONE), g.links) <= _WORTH_WAITING
        if needed and near and g.round < route.out.last_round:
            return _decline(p, step, action)
    return _accept(p, step, action)


def _keep_objective(p: Plan, step: Step, action: i64) -> float:
    return 1.0 if OBJECTIVES[action - OBJECTIVE].met_by(conditions_met(p.g, p.c)) else 0.0


_SCORERS: Final[dict[type, Scorer]] = {
    Act: lambda p, _, action: menu.score(p, action),
    ChooseOption: _option,
    Ask: _target,
    RoomOption: _inner_option,
    RobotOption: _inner_option,
    GearOption: _inner_option,
    FreeUse: _inner_option,
    DiscardOnPassing: _discard,
    WhichDoor: _door,
    SteerRobot: _steer,
    Consent: _accept,
    Restore: _most,
    Sterilise: _accept,
    KeepItem: _keep_item,
    TakeEquipment: _keep_item,
    MakeRoom: _give_up,
    FillSlots: _fill_slot,
    Restock: _restock,
    LoadFirst: _accept,
    Reload: _accept,
    TakeAim: _aim,
    ShootWith: _weapon,
    BurstWith: _weapon,
    BlastAway: _blast_away,
    RerollShoot: _reroll_shoot,
    RerollBurst: _reroll_burst,
    ShootAgain: _shoot_again,
    BurstAgain: _accept,
    Swing: _accept,
    Launch: _launch,
    ShareHits: _share_hit,
    BuyHits: _buy_hit,
    Repel: _repel,
    Duck: _accept,
    Defend: _defend,
    Parry: _give_up,
    StayCalm: _stay_calm,
    Obey: _accept,
    TakeWound: _take_wound,
    LoseWound: _lose_wound,
    Panic: _panic,
    KeepExertion: _keep_exertion,
    Draft: lambda p, _, action: p.w.role[action - CHARACTER],
    LaunchLander: _launch_lander,
    KeepObjective: _keep_objective,
}


def scorer_for(step: Step) -> Scorer:
    return _SCORERS.get(type(step), _decline)
