"""What each Action card does."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import bit, count, has, when
from nemesis_env.retaliation.actions import CARD, DONE, NO, SHIFT, TOKEN, YES
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import LAST_ROUND, gaps_around
from nemesis_env.retaliation.content.characters import (
    ACTION_CARDS,
    CARD_IDS,
    COMBAT_DRUGS,
    CONTAMINATION,
)
from nemesis_env.retaliation.content.dice import CRITICAL
from nemesis_env.retaliation.content.fates import APPROACHING
from nemesis_env.retaliation.content.gear import GRENADE, MAGAZINES, MEDPACK, SLOTS_OF
from nemesis_env.retaliation.content.intruders import EVERY_INTRUDER
from nemesis_env.retaliation.content.items import BF_GUN, GREEN, NEEDS_NO_AMMO, RANGED, YELLOW
from nemesis_env.retaliation.content.rooms import COMPUTERS
from nemesis_env.retaliation.effects.commands import ANYWHERE, FireAtWill, Order, Rally
from nemesis_env.retaliation.effects.fighting import Blast, Fire, PayAmmo, RepelAll, Soften
from nemesis_env.retaliation.effects.finding import Rummage, Search
from nemesis_env.retaliation.effects.language import (
    ANY_TIME,
    NOT_IN_COMBAT,
    Aimed,
    AtCorridor,
    AtExit,
    AtItem,
    AtSeat,
    Effect,
    Maybe,
    Use,
    Verb,
)
from nemesis_env.retaliation.effects.room_actions import UseRoom
from nemesis_env.retaliation.effects.verbs import (
    DESTROY_DOOR,
    PUT_OUT_FIRE,
    REPAIR,
    SECURE_TWICE,
    WORK_DOOR,
    Aid,
    Drill,
    GainToken,
    Go,
    NeedsIcon,
    NeedsNoMalfunction,
    NeedsTile,
    Reinforce,
    SpendOxygen,
    SpendToken,
)
from nemesis_env.retaliation.move import (
    BY_EMPTY_CORRIDOR,
    CAUTIOUS,
    DUCKING,
    INVITING,
    LEADING,
    QUIET,
    SHIELDED,
    SHOOTING,
    TO_DISCOVERED,
    TO_UNDISCOVERED,
)
from nemesis_env.retaliation.rules.aiming import TakeAim, burst_targets, can_aim
from nemesis_env.retaliation.rules.attacks import AIMED, attack_with
from nemesis_env.retaliation.rules.bursting import BurstWith, burstable
from nemesis_env.retaliation.rules.cards import can_draw, discard, draw, lay_on_table
from nemesis_env.retaliation.rules.contamination import infection
from nemesis_env.retaliation.rules.doors import work_from_afar, workable_corridors
from nemesis_env.retaliation.rules.exertion import watch_exertion
from nemesis_env.retaliation.rules.facility import reinforceable
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.health import contaminate
from nemesis_env.retaliation.rules.hits import ShareHits
from nemesis_env.retaliation.rules.leaving import meet_lander
from nemesis_env.retaliation.rules.markers import break_room, can_break, malfunctions_left
from nemesis_env.retaliation.rules.movement import Depart
from nemesis_env.retaliation.rules.supplies import shift_token, throw_away
from nemesis_env.retaliation.rules.weapons import ANY_WEAPON, MAY_BURST, MAY_REROLL, MAY_SHOOT
from nemesis_env.retaliation.state import State


class Rest(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return c.hand & CONTAMINATION != 0

    def run(self, g: State, c: Character) -> None:
        infection(g, c, True)


class _Sabotage(Verb):
    def possible(self, g: State, c: Character) -> bool:
        """With no marker left it is a Fire instead, which a burning Room ignores (R-MALF-4)."""
        return can_break(g, c.room) and (not has(g.fire, c.room) or malfunctions_left(g) > 0)

    def run(self, g: State, c: Character) -> None:
        break_room(g, c.room)


class LinkedReinforce(Reinforce):
    def choices(self, g: State, c: Character) -> i64:
        manned = (g.character_rooms() | bit(g.robot_room)) & ~bit(c.room)
        return reinforceable(g, c.room) & gaps_around(manned)


class _AnyDoor(AtCorridor):
    def choices(self, g: State, c: Character) -> i64:
        return workable_corridors(g)

    def take(self, g: State, c: Character, choice: i64) -> None:
        work_from_afar(g, c.seat, choice)


class ShiftLander(Aimed):
    def first(self) -> i64:
        return SHIFT

    def choices(self, g: State, c: Character) -> i64:
        if g.lander != APPROACHING:
            return 0
        return 0b11 if g.lander_round < LAST_ROUND else 0b01

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.lander_round += 1 if choice else -1
        g.tell("shift_lander", "The Lander is now due in Round {n}", g.lander_round)
        meet_lander(g)


def _commands(reach: i64) -> dict[str, Effect]:
    """By the card that has it."""
    order = "Command: a Character in range whom you outrank Moves, Shoots or Bursts as you say"
    volley = "Command: each Character of a Room in range Bursts where you say"
    rally = "Command: each Character of a Room in range draws 1 card"
    return {
        "first_in_command": Effect("order", order, Order(reach)),
        "fire_at_will": Effect("volley", volley, FireAtWill(reach)),
        "stay_calm": Effect("rally", rally, Rally(reach)),
    }


_COMMANDS: Final = _commands(0)
_CHANNELLED: Final = {CARD_IDS.index(id_): effect for id_, effect in _commands(ANYWHERE).items()}


class _Channel(Aimed):
    def first(self) -> i64:
        return CARD

    def choices(self, g: State, c: Character) -> i64:
        cards: i64 = 0
        for card, effect in _CHANNELLED.items():
            cards |= when(has(c.hand, card) and effect.possible(g, c), bit(card))
        return cards

    def take(self, g: State, c: Character, choice: i64) -> None:
        lay_on_table(c, choice)
        g.tell("channel", "{seat} relays {cards}", c.seat, bit(choice))
        _CHANNELLED[choice].resolve(g, c)


class BreakThrough(AtExit):
    def choices(self, g: State, c: Character) -> i64:
        return burst_targets(g, c, ANY_WEAPON | MAY_BURST) & g.passable(c.room)

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(Depart(c.seat, choice, SHIELDED))
        g.push(BurstWith(c.seat, choice, ANY_WEAPON))


_BF_BURST: Final[i64] = BF_GUN | MAY_BURST


class KeepFiring(AtExit):
    def choices(self, g: State, c: Character) -> i64:
        return burst_targets(g, c, _BF_BURST)

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(BuyHits(c.seat, choice, 1))


class BuyHits(Choice):
    """Continuous Fire into the Corridor `subject`, with `detail` cards paid so far."""

    def offer(self, g: State) -> None:
        g.offer(DONE)
        g.offer_each(CARD, g.crew[self.seat].hand & ACTION_CARDS)

    def choose(self, g: State, action: i64) -> None:
        if action == DONE:
            g.push(ShareHits(self.seat, self.subject, self.detail))
        else:
            discard(g, g.crew[self.seat], bit(action - CARD))
            g.push(BuyHits(self.seat, self.subject, self.detail + 1))


_SHOOT_OR_BURST: Final = MAY_SHOOT | MAY_BURST


def _spare_ammo(g: State, c: Character) -> i64:
    return c.slots & g.gear.ammo & ~MAGAZINES


class FastReload(AtItem):
    def choices(self, g: State, c: Character) -> i64:
        if not _spare_ammo(g, c) or not (g.in_combat(c) or burstable(g, c.room)):
            return 0
        return c.kinds & RANGED & ~NEEDS_NO_AMMO & ~g.broken_items

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(LoadFirst(c.seat, choice))


class LoadFirst(Choice):
    """Or fire first, with the weapon `subject`?"""

    def offer(self, g: State) -> None:
        if can_aim(g, g.crew[self.seat], self.subject | _SHOOT_OR_BURST):
            g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            g.push(Reload(self.seat, self.subject, 1))
        g.push(TakeAim(self.seat, self.seat, self.subject | _SHOOT_OR_BURST))
        if action == YES:
            g.push(Reload(self.seat, self.subject))


class Reload(Choice):
    """Load the weapon `subject`. If it is still full after firing (`detail`), one need not."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.holds(self.subject):
            if self.detail and not self._empty_slots(g):
                g.offer(NO)
            g.offer_each(TOKEN, g.gear.labels(_spare_ammo(g, c)))

    def _empty_slots(self, g: State) -> i64:
        return SLOTS_OF[self.subject] & MAGAZINES & ~g.gear.ammo

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == NO:
            return
        if not self._empty_slots(g):
            throw_away(g, c, g.gear.first_to_go(SLOTS_OF[self.subject] & MAGAZINES))
        shift_token(g, c, g.gear.labelled(_spare_ammo(g, c), action - TOKEN), self._empty_slots(g))


class TopUpHand(AtSeat):
    """To `amount` cards."""

    def choices(self, g: State, c: Character) -> i64:
        seats: i64 = 0
        for other in g.in_turn_order(g.seats_in(bit(c.room))):
            held = other.hand & ~bit(COMBAT_DRUGS) if other is c else other.hand
            if count(held) < self.amount and can_draw(other):
                seats |= bit(other.seat)
        return seats

    def take(self, g: State, c: Character, choice: i64) -> None:
        draw(g, g.crew[choice], self.amount - g.crew[choice].hand_size)


class FieldSurgery(Aid):
    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(Sterilise(c.seat, choice))
        super().take(g, c, choice)


class Sterilise(Choice):
    """Pay a Medpack, or the patient `subject` gains Contamination."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer_each(TOKEN, g.gear.labels(g.crew[self.seat].slots & g.gear.medpacks))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == NO:
            watch_exertion(g)
            contaminate(g, g.crew[self.subject])
        else:
            throw_away(g, c, g.gear.labelled(c.slots, action - TOKEN))


class _NeedsPatient(Verb):
    def possible(self, g: State, c: Character) -> bool:
        wounded: i64 = 0
        for other in g.crew:
            wounded |= when(other.ailments != 0, bit(other.seat))
        return wounded & g.company(c) != 0


class SufferAttacks(Verb):
    def run(self, g: State, c: Character) -> None:
        attack_with(g, figures_in(g, c.room), c.seat, AIMED)


def _single(
    name: str, calm: bool, text: str, *verbs: Verb, then: Verb | None = None, cost: i64 = 0
) -> tuple[str, Use]:
    return name, Use(0, calm, Effect(name, text, *verbs, then=then, cost=cost))


def _either(name: str, calm: bool, first: Effect, second: Effect) -> tuple[str, Use]:
    return name, Use(0, calm, first, second)


def _dearer(effect: Effect) -> Effect:
    return Effect(effect.name, effect.text, *effect.verbs, cost=1)


_LINK: Final = Effect(
    "reinforce",
    "Reinforce an empty adjacent Corridor that leads to a Character or the Robot",
    LinkedReinforce(),
)
_DEAR_LINK: Final = _dearer(_LINK)
_SHIFT_LANDER: Final = Effect("shift_lander", "Shift the Lander one Round", ShiftLander())
_NC: Final = NOT_IN_COMBAT

CARD_USES: Final[dict[str, Use]] = dict([
    _single("search", _NC, "Draw an Item for each icon of your Room, and keep up to 1", Search()),
    _single("rest", _NC, "Do the Infection Procedure; the clean cards leave the game", Rest()),
    _either("demolition", ANY_TIME, DESTROY_DOOR,
            Effect("sabotage", "Your Room gets a Malfunction", _Sabotage())),
    _either("repairs", _NC, _dearer(REPAIR), WORK_DOOR),
    _either("fast_repairs", _NC, REPAIR, WORK_DOOR),
    _either("secure", _NC, SECURE_TWICE, _DEAR_LINK),
    _either("fast_secure", _NC, SECURE_TWICE, _LINK),
    _either("basic_secure", _NC, _dearer(SECURE_TWICE), _DEAR_LINK),
    _either("computer_skills", _NC,
            Effect("use_room", "Use your Computer Room",
                   NeedsTile(COMPUTERS), NeedsNoMalfunction(), UseRoom()),
            Effect("work_any_door", "From a Computer Room, even a broken one, work any Door",
                   NeedsTile(COMPUTERS), _AnyDoor())),
    _either("chain_of_command", ANY_TIME, _SHIFT_LANDER, _COMMANDS["first_in_command"]),
    *[_either(id_, ANY_TIME, _SHIFT_LANDER, effect) for id_, effect in _COMMANDS.items()],
    _either("lets_go", _NC, _SHIFT_LANDER,
            Effect("lead", "Move. By an empty Corridor you may take a Character along",
                   Go(LEADING))),
    _either("officers_channel", ANY_TIME, _SHIFT_LANDER,
            Effect("channel", "Play the Command of another card, with every Room in range",
                   _Channel())),
    _either("scouting", _NC,
            Effect("move_cautiously", "Move Cautiously to a Discovered Room",
                   Go(CAUTIOUS | TO_DISCOVERED)),
            Effect("explore", "Move to an empty slot, and Search the new Room",
                   Go(TO_UNDISCOVERED), then=Search())),
    _single("shoot_first", _NC,
            "Move by an empty Corridor, with one Shoot or Burst at any point if you wish",
            Go(SHOOTING | BY_EMPTY_CORRIDOR)),
    _single("sprint", _NC, "Move. You may then spend 1 Oxygen to Move again", Go(),
            then=Maybe(Effect("move", "Spend 1 Oxygen and Move again", SpendOxygen(1), Go()))),
    _single("taking_aim", ANY_TIME, "Shoot or Burst. You may throw the first die again",
            Fire(ANY_WEAPON | _SHOOT_OR_BURST | MAY_REROLL)),
    _single("breakthrough", _NC,
            "Burst into a Corridor, then Move along it with no opportunity attacks",
            BreakThrough()),
    _single("continuous_fire", ANY_TIME,
            "With a ready BF Gun, deal 1 Hit in an adjacent Corridor for each card that you pay. "
            "You may then Burst with it", KeepFiring(),
            then=Maybe(Effect("burst", "Burst with the BF Gun", Fire(_BF_BURST))), cost=1),
    _single("fast_reload", ANY_TIME, "Load and fire one weapon, in either order", FastReload()),
    _single("forcing_fire", ANY_TIME, "Spend Ammo: Repel every Intruder in your Room",
            PayAmmo(), RepelAll(EVERY_INTRUDER)),
    _either("explosives", _NC,
            Effect("drill", "Spend a Grenade: add a Corridor to a Discovered Room beside yours",
                   SpendToken(GRENADE), Drill(TO_DISCOVERED)),
            Effect("gain_grenade", "In a Room with a yellow icon, gain a Grenade token",
                   NeedsIcon(YELLOW), GainToken(GRENADE))),
    _either("pyrotechnics", _NC, PUT_OUT_FIRE,
            Effect("blast", "Spend a Grenade: a Critical to each Intruder in an adjacent Corridor",
                   SpendToken(GRENADE), Blast(CRITICAL, EVERY_INTRUDER))),
    _single("tactical_retreat", ANY_TIME,
            "Spend Ammo: Move by an empty Corridor with no opportunity attacks. A Character may "
            "come along", PayAmmo(), Go(SHIELDED | INVITING | BY_EMPTY_CORRIDOR), cost=1),
    _single("combat_drugs", ANY_TIME, "Spend a Medpack: a Character here draws up to 3 cards",
            SpendToken(MEDPACK), TopUpHand(3)),
    _single("field_surgery", _NC,
            "A Character here discards a Serious Wound, and gains 1 Contamination unless you "
            "spend a Medpack", FieldSurgery(wound=True), cost=1),
    _either("first_aid", ANY_TIME, Effect("heal", "Restore 1 Health", Aid(health=1)),
            Effect("gain_medpack", "In a Room with a green icon, gain a Medpack token",
                   NeedsIcon(GREEN), GainToken(MEDPACK))),
    _single("hippocratic_oath", ANY_TIME,
            "If another Character here has a Serious Wound: 2 Hits to an Intruder here, then "
            "Shoot or Melee it", _NeedsPatient(), Soften(2)),
    _either("always_prepared", ANY_TIME,
            Effect("use_room", "Use your Room. Each Intruder with you then attacks you",
                   NeedsNoMalfunction(), UseRoom(), SufferAttacks()),
            Effect("find_items", "See the top 2 Items of one colour, and keep up to 1",
                   Rummage(2, keep=1), cost=1)),
    _single("duck_and_cover", ANY_TIME, "Move, and prevent one opportunity attack",
            Go(DUCKING), cost=1),
    _single("move_quietly", _NC, "Move to a Discovered Room with no Noise roll",
            Go(QUIET | TO_DISCOVERED)),
    _single("weak_spot", ANY_TIME, "1 Hit to an Intruder here, then Shoot or Melee it", Soften(1)),
])  # fmt: skip
