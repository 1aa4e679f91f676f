"""What an Effect is worth: the sum over its Verbs, each at its best target.

Cards, Items, Rooms, the Robot and Exertion cards are all written in the same Verbs, so one table
serves them all. A Verb that it lacks is worth nothing, and so is never the reason for an Action.
"""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic import combat, travel, upkeep
from nemesis_env.bots.retaliation.heuristic.plan import NEVER, Plan
from nemesis_env.core.bits import NONE, lowest
from nemesis_env.retaliation.effects import (
    card_actions,
    exertion_actions,
    fighting,
    finding,
    gear_actions,
    item_actions,
    robot_actions,
    room_actions,
    verbs,
)
from nemesis_env.retaliation.effects.gear_actions import GEAR_EFFECTS
from nemesis_env.retaliation.effects.language import EFFECTS, Aimed, Effect, Maybe, Verb
from nemesis_env.retaliation.effects.robot_actions import ROBOT_OPTIONS
from nemesis_env.retaliation.effects.room_actions import EFFECTS_BY_TILE

# The last argument is the choice, for a Verb that is Aimed.
Appraiser = Callable[[Plan, Verb, i64], float]


def _best_of(p: Plan, effects: list[Effect]) -> float:
    best = NEVER
    for effect in effects:
        if effect.possible(p.g, p.c):
            best = max(best, worth_of(p, effect))
    return best


def _use_room(p: Plan, verb: Verb, choice: i64) -> float:
    return _work_remotely(p, verb, verb.room(p.g, p.c))


def _work_remotely(p: Plan, verb: Verb, room: i64) -> float:
    return _best_of(p, EFFECTS_BY_TILE[p.g.tiles[room]])


def _use_gear(p: Plan, verb: Verb, choice: i64) -> float:
    return _best_of(p, GEAR_EFFECTS)


def _use_robot(p: Plan, verb: Verb, choice: i64) -> float:
    return _best_of(p, ROBOT_OPTIONS[p.g.robot])


def _maybe(p: Plan, verb: Verb, choice: i64) -> float:
    assert isinstance(verb, Maybe)
    return worth_of(p, verb.effect) if choice else 0.0


_APPRAISERS: Final[dict[type, Appraiser]] = {
    Maybe: _maybe,
    room_actions.UseRoom: _use_room,
    room_actions.WorkRemotely: _work_remotely,
    gear_actions.UseGear: _use_gear,
    robot_actions.ActivateRobot: _use_robot,
    # Errands
    verbs.ToggleLifeSupport: lambda p, _, section: p.errands.toggle(section),
    verbs.SetAntiAircraft: lambda p, _, active: p.errands.set_anti_aircraft(active != 0),
    room_actions.ActivateHibernatorium: lambda p, _, __: p.errands.activate(),
    room_actions.TakeData: lambda p, _, __: p.errands.take_data(),
    room_actions.StartAutodestruction: lambda p, _, __: p.errands.destruct(),
    room_actions.ShutDown: lambda p, _, __: p.errands.shut_down(),
    room_actions.RobNest: lambda p, verb, _: p.errands.rob_nest(verb.amount != 0),
    room_actions.Operate: lambda p, _, __: p.errands.operate(),
    # Travel
    verbs.Go: travel.go,
    verbs.Scout: travel.scout,
    verbs.AccessibleDoor: travel.door,
    verbs.Secure: travel.secure,
    verbs.Reinforce: travel.reinforce,
    card_actions.LinkedReinforce: travel.reinforce,
    card_actions.ShiftLander: travel.shift_lander,
    room_actions.Leave: travel.leave,
    robot_actions.Drive: travel.drive,
    item_actions.FetchRobot: travel.fetch_robot,
    # Combat
    fighting.Fire: combat.fire,
    fighting.Melee: combat.melee,
    fighting.Soften: combat.soften,
    fighting.Bombard: combat.bombard,
    fighting.Blast: combat.blast,
    fighting.RepelOne: combat.repel_one,
    fighting.RepelAll: combat.repel_all,
    fighting.PayAmmo: combat.pay_ammo,
    room_actions.Gunnery: combat.bombard,
    card_actions.KeepFiring: combat.keep_firing,
    card_actions.BreakThrough: combat.break_through,
    card_actions.SufferAttacks: combat.suffer_attacks,
    # Upkeep
    verbs.Aid: upkeep.aid,
    verbs.Draw: upkeep.draw,
    verbs.Purge: upkeep.purge,
    verbs.Repair: upkeep.repair,
    verbs.PutOutFire: upkeep.put_out_here,
    verbs.GainToken: upkeep.gain_token,
    verbs.SpendToken: upkeep.spend_token,
    verbs.SpendOxygen: upkeep.spend_oxygen,
    exertion_actions.EmptyTank: upkeep.empty_tank,
    gear_actions.UseToken: upkeep.spend_token,
    gear_actions.Load: upkeep.load,
    finding.Find: upkeep.find,
    finding.Search: upkeep.find,
    finding.Rummage: upkeep.rummage,
    card_actions.Rest: upkeep.rest,
    card_actions.FieldSurgery: upkeep.field_surgery,
    card_actions.FastReload: upkeep.fast_reload,
    card_actions.TopUpHand: upkeep.top_up,
    room_actions.Resupply: upkeep.restock,
    room_actions.Decontaminate: upkeep.decontaminate,
    room_actions.PutOutAnywhere: upkeep.put_out_anywhere,
    room_actions.Sprinkle: upkeep.sprinkle,
}
_BY_EFFECT: Final[list[list[Appraiser | None]]] = [
    [_APPRAISERS.get(type(verb)) for verb in effect.verbs] for effect in EFFECTS
]


def worth_at(p: Plan, effect: i64, position: i64, choice: i64) -> float:
    """Of one Verb of an Effect."""
    appraiser = _BY_EFFECT[effect][position]
    return 0.0 if appraiser is None else appraiser(p, EFFECTS[effect].verbs[position], choice)


def worth_of(p: Plan, effect: Effect) -> float:
    """Of one that is possible."""
    total = 0.0
    for position in range(i64(len(effect.required))):
        verb = effect.required[position]
        if not isinstance(verb, Aimed):
            total += worth_at(p, effect.index, position, NONE)
        elif _BY_EFFECT[effect.index][position] is not None:
            best = NEVER
            choices = verb.choices(p.g, p.c)
            while choices:
                best = max(best, worth_at(p, effect.index, position, lowest(choices)))
                choices &= choices - 1
            total += best
    return total
