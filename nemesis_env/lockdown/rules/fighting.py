"""Characters fighting: Shoot, Melee, and harm done to Eggs (L-SHOOT, L-MELEE, L-EGG).

The Weapon and the target are those of the declared Action, and the face rolled is `g.face`.
"""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, below, has, lowest, when
from nemesis_env.lockdown.actions import CARD, NO, YES
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import ACTION_CARDS, labels_of
from nemesis_env.lockdown.content.fates import BY_MELEE
from nemesis_env.lockdown.content.intruders import (
    ADULT,
    CREEPER,
    ENERGY_WEAKNESS,
    FIRE_WEAKNESS,
    LARVA,
    SPECIES_OF,
    VITAL_SPOTS,
)
from nemesis_env.lockdown.content.items import EGG_TOKENS, ENERGY_WEAPONS, kinds
from nemesis_env.lockdown.content.tiles import NEST
from nemesis_env.lockdown.content.tokens import (
    ADV_HIT,
    ADV_PAY,
    ADVANTAGE_DIE,
    ADVANTAGE_STREAM,
    COMBAT_DIE,
    COMBAT_STREAM,
    HIT1,
    HIT2,
    HIT_ADULT,
    HIT_CREEPER,
    MISS,
)
from nemesis_env.lockdown.content.wounds import EYES
from nemesis_env.lockdown.declaration import THE_EGGS
from nemesis_env.lockdown.rules.cards import card_in_hand, discard, gain_contamination
from nemesis_env.lockdown.rules.facility import start_fire
from nemesis_env.lockdown.rules.intruders import injure
from nemesis_env.lockdown.rules.items import discard_object, is_kind, objects_in, use_ammo
from nemesis_env.lockdown.rules.knowledge import exploits
from nemesis_env.lockdown.rules.noise import NoiseRoll
from nemesis_env.lockdown.rules.wounds import serious_wound
from nemesis_env.lockdown.state import State

_SMG: Final[i64] = kinds("smg")
_SMART_GUN: Final[i64] = kinds("smart_gun")
_NAILGUN: Final[i64] = kinds("nailgun")
_ASSAULT_RIFLE: Final[i64] = kinds("assault_rifle")
_PISTOL: Final[i64] = kinds("pistol")
_FLAMETHROWER: Final[i64] = kinds("flamethrower")
_PROTOTYPE_RIFLE: Final[i64] = kinds("prototype_rifle")
_PROTOTYPE_SHOTGUN: Final[i64] = kinds("prototype_shotgun")
_PROTOTYPE_PISTOL: Final[i64] = kinds("prototype_pistol")


def _stock_in(g: State, room: i64) -> i64:
    return when(g.tile_at(room) & NEST != 0, g.nest_eggs)


def eggs_in(g: State, room: i64) -> i64:
    """The uncarried Eggs of a Room that can be harmed (L-EGG-3)."""
    return _stock_in(g, room) | objects_in(g, room) & EGG_TOKENS


def destroy_eggs(g: State, room: i64, number: i64) -> bool:
    """True if there was one to destroy."""
    found = eggs_in(g, room) != 0
    for _ in range(number):
        eggs = _stock_in(g, room) or eggs_in(g, room)
        if eggs:
            discard_object(g, lowest(eggs))
            g.tell("egg_destroyed", "An Egg in {room} is destroyed", room)
    return found


def _roll(g: State, c: Character, advantage: bool) -> None:
    if advantage:
        g.face = ADVANTAGE_DIE[g.chance.draw(ADVANTAGE_STREAM, below(len(ADVANTAGE_DIE)))]
        g.tell("roll", "{seat} rolls the Advantage die: {face}", c.seat, g.face)
    else:
        g.face = COMBAT_DIE[g.chance.draw(COMBAT_STREAM, below(len(COMBAT_DIE)))]
        g.tell("roll", "{seat} rolls the Combat die: {face}", c.seat, g.face)


def _target_species(g: State) -> i64:
    return LARVA if g.declared.intruder == THE_EGGS else SPECIES_OF[g.declared.intruder]


def _read_face(g: State, c: Character) -> i64:
    """Take up the die, with Vital Spots applied."""
    face = g.face
    g.face = NONE
    vital = face == MISS and _target_species(g) == ADULT and exploits(g, c, VITAL_SPOTS)
    return HIT1 if vital else face


def face_injuries(face: i64, species: i64) -> i64:
    """L-SHOOT-2, with no card paid."""
    if face == HIT_CREEPER:
        return 1 if species >= CREEPER else 0
    if face == HIT_ADULT:
        return 1 if species >= ADULT else 0
    if face in (MISS, ADV_PAY):
        return 0
    return 2 if face == HIT2 else 1


def harm(g: State, c: Character, injuries: i64) -> bool:
    """Injure the declared Intruder or Eggs. True if an Intruder is hurt but stands its ground."""
    if g.declared.intruder == THE_EGGS:
        destroy_eggs(g, c.room, injuries)
        g.push(NoiseRoll(c.seat))
    elif injuries:
        return injure(g, g.declared.intruder, injuries, c)
    else:
        g.tell("miss", "{seat} misses", c.seat)
    return False


def melee(g: State, c: Character) -> None:
    risky = g.declared.intruder != THE_EGGS
    if risky:
        gain_contamination(g, c)
    _roll(g, c, advantage=False)
    injuries = min(face_injuries(_read_face(g, c), _target_species(g)), 1)
    harm(g, c, injuries)
    if risky and not injuries:
        serious_wound(g, c, BY_MELEE)


def _roll_to_shoot(g: State, c: Character) -> None:
    _roll(g, c, advantage=has(g.lit, c.room) and not c.undressed & EYES)


def shoot(g: State, c: Character) -> None:
    use_ammo(g, g.declared.item)
    g.tell("shoot", "{seat} fires the {item}", c.seat, g.declared.item)
    _roll_to_shoot(g, c)
    g.push(BoostShot(c.seat))
    g.push(Reroll(c.seat))


class Reroll(Choice):
    def offer(self, g: State) -> None:
        weapon = g.declared.item
        g.offer(NO)
        if is_kind(weapon, _PROTOTYPE_PISTOL) or (is_kind(weapon, _SMG) and g.ammo[weapon]):
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            if is_kind(g.declared.item, _SMG):
                use_ammo(g, g.declared.item)
            _roll_to_shoot(g, g.crew[self.seat])


def _card_helps(g: State) -> bool:
    return g.face in (ADV_PAY, ADV_HIT)


class BoostShot(Choice):
    """Pay for one more Injury: a card on the Advantage die, or the Prototype Rifle's Ammo."""

    def offer(self, g: State) -> None:
        weapon = g.declared.item
        g.offer(NO)
        if _card_helps(g) and not is_kind(weapon, _SMART_GUN):
            g.offer_each(CARD, labels_of(g.crew[self.seat].hand & ACTION_CARDS))
        if g.face == HIT2 and is_kind(weapon, _PROTOTYPE_RIFLE) and g.ammo[weapon]:
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        weapon = g.declared.item
        if action == YES:
            use_ammo(g, weapon)
        elif action != NO:
            discard(g, c, card_in_hand(c, action - CARD))
        boosted = action != NO or (_card_helps(g) and is_kind(weapon, _SMART_GUN))
        face = _read_face(g, c)
        harm(g, c, _shot_injuries(g, c, face, boosted))
        if face == HIT2 and is_kind(weapon, _FLAMETHROWER):
            start_fire(g, c.room)


def _shot_injuries(g: State, c: Character, face: i64, boosted: bool) -> i64:
    """The face's Injuries, then the "at least 1" rules, then each "1 more"."""
    weapon = g.declared.item
    injuries = face_injuries(face, _target_species(g))
    if face == HIT2 and is_kind(weapon, _PISTOL | _NAILGUN):
        injuries = 1
    if boosted:
        injuries += 1
    if face != MISS and is_kind(weapon, _PROTOTYPE_SHOTGUN | _FLAMETHROWER):
        injuries = max(injuries, 1)
    if not injuries:
        return 0
    if is_kind(weapon, _ASSAULT_RIFLE):
        injuries += 1
    if face in (HIT1, HIT2) and is_kind(weapon, _PROTOTYPE_SHOTGUN):
        injuries += 1
    if g.declared.intruder != THE_EGGS:
        if is_kind(weapon, ENERGY_WEAPONS) and exploits(g, c, ENERGY_WEAKNESS):
            injuries += 1
        if is_kind(weapon, _FLAMETHROWER) and exploits(g, c, FIRE_WEAKNESS):
            injuries += 1
    return injuries
