"""Basic Actions (L-ACT-5), Quest Items' unlocking, the Computer, and leaving for the Bunker."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import ROLE_IDS, ROLES
from nemesis_env.lockdown.content.fates import IN_BUNKER
from nemesis_env.lockdown.content.items import (
    FIRST_OBJECT,
    RECIPES,
    SPECIMENS,
    SUITS,
    WEAPONS,
    piece,
    with_component,
)
from nemesis_env.lockdown.content.tiles import POWER_ROOMS, TILES, tiles
from nemesis_env.lockdown.content.wounds import GUTS
from nemesis_env.lockdown.effects.computer import computer_action
from nemesis_env.lockdown.effects.language import Effect, Only, Part, Use, Verb, verb
from nemesis_env.lockdown.effects.situation import (
    ANY_TIME,
    AT_COMPUTER,
    GATE_OPEN,
    HAS_COMPONENT,
    HAS_QUARRY,
    IN_COMPANY,
    IN_EXIT_ROOM,
    KNOWLEDGE_4,
    OBJECT_ON_FLOOR,
    OUT_OF_COMBAT,
    POWERED,
    QUEST_LOCKED,
)
from nemesis_env.lockdown.effects.targets import (
    FLOOR_OBJECT,
    NEIGHBOUR,
    QUARRY_HERE,
    ACraftedKind,
    ANeighbour,
    AnItem,
    own_item,
)
from nemesis_env.lockdown.effects.verbs import GIVE_UP, TAKE_CRAFTED, move
from nemesis_env.lockdown.rules import ending, fighting, items, movement, searching, trade
from nemesis_env.lockdown.rules.noise import roll_noise
from nemesis_env.lockdown.state import State


def _component(symbol: i64) -> Part:
    def choices(g: State, c: Character) -> i64:
        first, second = RECIPES[g.declared.choice]
        return items.labels(c.items, second if symbol else first)

    return AnItem(choices, optional=True)


def _reach_bunker(g: State, c: Character) -> None:
    g.tell("bunker", "{seat} reaches the Bunker", c.seat)
    ending.reach_safety(g, c, IN_BUNKER)
    ending.check_who_is_left(g)


@verb(test=lambda g, c: not g.rover_away)
def _drive(g: State, c: Character) -> None:
    g.rover_away = True
    _reach_bunker(g, c)


@verb(test=lambda g, c: c.kinds & SUITS != 0)
def _walk_out(g: State, c: Character) -> None:
    if not roll_noise(g, c):
        _reach_bunker(g, c)


def _basic(use: Use) -> Use:
    use.effects[0].give_id()
    return use


_AT_THE_GATE: Final = OUT_OF_COMBAT | IN_EXIT_ROOM | GATE_OPEN

BASIC_ACTIONS: Final = [_basic(use) for use in [
    Use(1, ANY_TIME, Effect(
        "move", "Move to a neighbouring Room; in Combat, each Intruder here attacks first",
        NEIGHBOUR, move(movement.PLAINLY)), moves=True),
    Use(2, OUT_OF_COMBAT, Effect(
        "careful_move", "Move, and place a Noise marker instead of rolling",
        ANeighbour(quiet=True), move(movement.CAREFULLY)), moves=True),
    Use(1, OUT_OF_COMBAT | OBJECT_ON_FLOOR, Effect(
        "pick_up", "Pick up an Object", FLOOR_OBJECT,
        Verb(lambda g, c: items.take_object(g, c, g.declared.item - FIRST_OBJECT)))),
    Use(1, OUT_OF_COMBAT | IN_COMPANY, Effect(
        "trade", "Open trading among everyone here", Verb(trade.open_trade))),
    Use(1, OUT_OF_COMBAT | HAS_COMPONENT, Effect(
        "craft", "Give up two components for a Crafted Item",
        ACraftedKind(lambda g, c: searching.craftable(g, c, from_one_component=False)),
        _component(0), _component(1), GIVE_UP,
        Verb(lambda g, c: items.spend(g, c, g.declared.second_item)), TAKE_CRAFTED)),
    Use(1, HAS_QUARRY, Effect(
        "shoot", "Spend 1 Ammo to shoot an Intruder or the Eggs here",
        AnItem(lambda g, c: items.loaded(g, c, WEAPONS)), QUARRY_HERE,
        Verb(fighting.shoot))),
    Use(1, HAS_QUARRY, Effect(
        "melee",
        "Strike the Eggs, or an Intruder: gain Contamination, and a Serious Wound on a miss",
        QUARRY_HERE, Verb(fighting.melee))),
    Use(1, OUT_OF_COMBAT, computer_action(
        "Take one option of the face-up Computer card", AT_COMPUTER | POWERED), hindered_by=GUTS),
    Use(2, _AT_THE_GATE, Effect("leave_by_rover", "Take the Rover to the Bunker", _drive)),
    Use(2, _AT_THE_GATE, Effect(
        "leave_in_suit", "With a suit: roll for Noise, and reach the Bunker if no Intruder comes",
        _walk_out)),
]]  # fmt: skip


@verb(QUEST_LOCKED)
def _unlock(g: State, c: Character) -> None:
    c.quest_locked = False
    items.gain(g, c, piece(ROLES[c.role].quest_item))


def _quest(text: str, *parts: Part, needs: i64 = 0) -> Use:
    return _basic(Use(1, OUT_OF_COMBAT | needs, Effect("unlock_quest", text, *parts, _unlock)))


def _standing_in(rooms: i64) -> Part:
    return Only(lambda g, c: g.tile_at(c.room) & rooms != 0)


_ARMOURIES: Final[i64] = tiles("repository", *[t.id for t in TILES if t.colour == "red"])

# Every one of these conditions is our own design (D).
QUESTS: Final = {
    "survivor": _quest("Be in a red Room or the Repository", _standing_in(_ARMOURIES)),
    "lab_rat": _quest("Have 4 or more Knowledge", needs=KNOWLEDGE_4),
    "xenobiologist": _quest("Give up an Egg or Carcass", own_item(SPECIMENS), GIVE_UP),
    "hacker": _quest("Be in the Power Generator or Backup Power Supply", _standing_in(POWER_ROOMS)),
    "janitor": _quest("Give up a tool component", own_item(with_component("tool")), GIVE_UP),
    "sentry": _quest("Give up a battery component", own_item(with_component("battery")), GIVE_UP),
}
USES_BY_ROLE: Final = [[*BASIC_ACTIONS, QUESTS[id_]] for id_ in ROLE_IDS]
