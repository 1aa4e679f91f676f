"""Verbs that several cards, Items or Rooms share, apart from those of fighting."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import bit, count, has, when
from nemesis_env.retaliation.actions import ANTI_AIRCRAFT, HERE, ITEM
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import across, either_end, gaps_around
from nemesis_env.retaliation.content.characters import CONTAMINATION, FULL_OXYGEN
from nemesis_env.retaliation.content.gear import ROBOT
from nemesis_env.retaliation.content.rooms import WITH_ICON
from nemesis_env.retaliation.effects.language import (
    Aimed,
    AtExit,
    AtItem,
    AtSeat,
    AtSection,
    AtToken,
    Effect,
    Verb,
)
from nemesis_env.retaliation.rules.cards import can_draw, draw
from nemesis_env.retaliation.rules.contamination import blind_pick, remove_unscanned
from nemesis_env.retaliation.rules.doors import DESTROY, WORK, WhichDoor, eligible_doors
from nemesis_env.retaliation.rules.facility import (
    explore,
    lay_corridor,
    reinforce,
    reinforceable,
    vacant_gaps,
)
from nemesis_env.retaliation.rules.health import LoseWound, Restore, covered
from nemesis_env.retaliation.rules.markers import add_secure, put_out, room_for_secure
from nemesis_env.retaliation.rules.movement import begin_move, ways_on
from nemesis_env.retaliation.rules.oxygen import gain_oxygen, set_oxygen
from nemesis_env.retaliation.rules.supplies import Stow, throw_away
from nemesis_env.retaliation.rules.systems import move_robot
from nemesis_env.retaliation.state import State


class NeedsIcon(Verb):
    """Of the colour `amount`."""

    def possible(self, g: State, c: Character) -> bool:
        return g.shows(c.room, WITH_ICON[self.amount])


class NeedsTile(Verb):
    """One of the set `amount`, with or without a Malfunction."""

    def possible(self, g: State, c: Character) -> bool:
        return g.shows(self.room(g, c), self.amount)


class NeedsNoMalfunction(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return not has(g.malfunction, c.room)


class NeedsRobot(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return g.robot_works


class Draw(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return can_draw(c)

    def run(self, g: State, c: Character) -> None:
        draw(g, c, self.amount)


class Purge(Verb):
    """Up to `amount` Contamination cards of the hand leave the game, unscanned."""

    def possible(self, g: State, c: Character) -> bool:
        return c.hand & CONTAMINATION != 0

    def run(self, g: State, c: Character) -> None:
        remove_unscanned(g, c, blind_pick(g, c, min(self.amount, count(c.hand & CONTAMINATION))))


class SpendOxygen(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return c.oxygen >= self.amount

    def run(self, g: State, c: Character) -> None:
        set_oxygen(g, c, c.oxygen - self.amount)


class SpendToken(AtToken):
    """One of the kind `amount`."""

    def choices(self, g: State, c: Character) -> i64:
        return c.slots & g.gear.holding(self.amount)

    def take(self, g: State, c: Character, choice: i64) -> None:
        throw_away(g, c, choice)


class GainToken(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return g.gear.supply(self.amount) > 0

    def run(self, g: State, c: Character) -> None:
        g.push(Stow(c.seat, self.amount))


class Aid(AtSeat):
    """A benefit for the user or, if it is `shared`, anyone in the Room who agrees (R-ITEM-6)."""

    def __init__(
        self,
        health: i64 = 0,
        wound: bool = False,
        oxygen: i64 = 0,
        shared: bool = True,
        by_robot: bool = False,
    ) -> None:
        super().__init__(0, by_robot)
        self.health = health
        self.wound = wound
        self.oxygen = oxygen
        self.shared = shared

    def _helps(self, c: Character) -> bool:
        if self.wound:
            return c.ailments != 0
        return c.oxygen < FULL_OXYGEN if self.oxygen else c.damage > covered(c)

    def choices(self, g: State, c: Character) -> i64:
        room = self.room(g, c)
        seats: i64 = 0
        for other in g.crew:
            if other.room == room and other.active and self._helps(other):
                seats |= bit(other.seat)
        return seats if self.shared else seats & bit(c.seat)

    def consenter(self, g: State, c: Character, choice: i64) -> i64:
        return choice

    def take(self, g: State, c: Character, choice: i64) -> None:
        if self.oxygen:
            gain_oxygen(g, g.crew[choice], self.oxygen)
        if self.health:
            g.push(Restore(choice, self.health))
        if self.wound:
            g.push(LoseWound(choice))


_THE_ROOM: Final[i64] = HERE - ITEM


class Repair(AtItem):
    """R-MALF-3."""

    def choices(self, g: State, c: Character) -> i64:
        room = self.room(g, c)
        things = when(has(g.malfunction, room), bit(_THE_ROOM))
        if g.robot_broken and g.robot_room == room:
            things |= bit(ROBOT)
        if g.broken_items:
            for other in g.in_turn_order(g.seats_in(bit(room))):
                things |= other.kinds & g.broken_items
        return things

    def consenter(self, g: State, c: Character, choice: i64) -> i64:
        for other in g.crew:
            if other.holds(choice):
                return other.seat
        return c.seat

    def take(self, g: State, c: Character, choice: i64) -> None:
        if choice == _THE_ROOM:
            g.malfunction &= ~bit(self.room(g, c))
            g.tell("repair", "{room} is repaired", self.room(g, c))
            return
        g.robot_broken = g.robot_broken and choice != ROBOT
        g.broken_items &= ~bit(choice)
        g.tell("repair", "The {holder} is repaired", choice)


class PutOutFire(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return has(g.fire, self.room(g, c))

    def run(self, g: State, c: Character) -> None:
        put_out(g, bit(self.room(g, c)))


class Secure(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return room_for_secure(g, self.room(g, c)) > 0

    def run(self, g: State, c: Character) -> None:
        add_secure(g, self.room(g, c), self.amount)


class Reinforce(AtExit):
    def choices(self, g: State, c: Character) -> i64:
        return reinforceable(g, self.room(g, c))

    def take(self, g: State, c: Character, choice: i64) -> None:
        reinforce(g, choice)


class AccessibleDoor(AtExit):
    """`amount` is what to do to it: WORK, DESTROY or BAR."""

    def choices(self, g: State, c: Character) -> i64:
        return either_end(eligible_doors(g, self.amount | self.room(g, c)))

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(WhichDoor(c.seat, choice, self.amount | self.room(g, c)))


class Drill(AtExit):
    """R-CORR-6. With an `amount` of TO_DISCOVERED, only towards a Room."""

    def choices(self, g: State, c: Character) -> i64:
        room = self.room(g, c)
        gaps = vacant_gaps(g, room)
        return gaps & gaps_around(g.discovered & ~bit(room)) if self.amount else gaps

    def take(self, g: State, c: Character, choice: i64) -> None:
        lay_corridor(g, self.room(g, c), choice)


class Go(AtExit):
    """A Move, in the manner `amount`."""

    def choices(self, g: State, c: Character) -> i64:
        return ways_on(g, c, self.amount)

    def take(self, g: State, c: Character, choice: i64) -> None:
        begin_move(g, c, choice, across(choice, c.room), self.amount)


class Scout(AtExit):
    """Explore with no Character and no Entrance effect (R-EXPL-3)."""

    def choices(self, g: State, c: Character) -> i64:
        return g.passable(self.room(g, c)) & g.unexplored

    def take(self, g: State, c: Character, choice: i64) -> None:
        room = across(choice, self.room(g, c))
        explore(g, room)
        if self.by_robot:
            move_robot(g, room)


class ToggleLifeSupport(AtSection):
    """In one of the Sections `amount`."""

    def choices(self, g: State, c: Character) -> i64:
        return when(not g.shut_down, self.amount)

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.life_support ^= bit(choice)
        template = "Life Support in Section {section} is now {activity}"
        g.tell("life_support", template, choice, g.life_support >> choice & 1)


class _SeeAntiAircraft(Verb):
    def run(self, g: State, c: Character) -> None:
        g.anti_aircraft_viewer = c.seat


class SetAntiAircraft(Aimed):
    def first(self) -> i64:
        return ANTI_AIRCRAFT

    def choices(self, g: State, c: Character) -> i64:
        return 0b11 if g.anti_aircraft_in_play else 0

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.tell("anti_aircraft", "{seat} sets the Anti-Aircraft", c.seat)
        template = "It was {activity}, and is left " + ("active" if choice else "inactive")
        g.whisper(bit(c.seat), "anti_aircraft_order", template, 1 if g.anti_aircraft else 0)
        g.anti_aircraft = choice != 0


SET_ANTI_AIRCRAFT: Final = (_SeeAntiAircraft(), SetAntiAircraft())


# Effects that several things share.
REPAIR: Final = Effect("repair", "Repair your Room, or an Item or the Robot in it", Repair())
PUT_OUT_FIRE: Final = Effect("put_out_fire", "Put out your Room's Fire", PutOutFire())
WORK_DOOR: Final = Effect("work_door", "Open or Close an accessible Door", AccessibleDoor(WORK))
DESTROY_DOOR: Final = Effect(
    "destroy_door", "Destroy an accessible Closed Door", AccessibleDoor(DESTROY)
)
SECURE_TWICE: Final = Effect("secure", "Your Room gains 2 Secure tokens", Secure(2))
HEAL_TWO: Final = Effect("heal", "Restore 2 Health", Aid(health=2))
TREAT_WOUND: Final = Effect("treat_wound", "Discard a Serious Wound", Aid(wound=True))
