"""Verbs and Effects that several cards, Items or Rooms share. Each acts on the declared targets."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, lowest
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ELEVATOR_ROOMS, SECTION_OF
from nemesis_env.lockdown.content.characters import CLEAN, INFECTED
from nemesis_env.lockdown.content.items import OBJECTS
from nemesis_env.lockdown.content.wounds import WOUND_COPIES
from nemesis_env.lockdown.effects.language import Effect, Part, Verb, verb
from nemesis_env.lockdown.effects.situation import (
    BROKEN,
    BURNING,
    GATE_CLOSED,
    IN_EXIT_ROOM,
    IN_SECTION,
    SLIMED,
    STOCKED,
)
from nemesis_env.lockdown.effects.targets import (
    ADJACENT_DOOR,
    DRESSED_WOUND,
    EXPLORED_ENTRANCE,
    UNDRESSED_WOUND,
    ACharacter,
    ARoom,
    any_two,
    own_item,
    unexplored,
)
from nemesis_env.lockdown.rules import (
    cards,
    doors,
    facility,
    intruders,
    items,
    knowledge,
    movement,
    searching,
    wounds,
)
from nemesis_env.lockdown.state import State

GIVE_UP: Final = Verb(lambda g, c: items.spend(g, c, g.declared.item))
LOWER_COUNTER: Final = Verb(lambda g, c: searching.lower_counter(g, c.room), STOCKED)
TAKE_CRAFTED: Final = Verb(lambda g, c: searching.take_crafted(g, c, g.declared.choice))
REFILL: Final = Verb(lambda g, c: refill(g, g.declared.item))
REPAIR: Final = Verb(lambda g, c: facility.repair(g, c.room), BROKEN)
PUT_OUT_FIRE: Final = Verb(lambda g, c: facility.put_out_fire(g, c.room), BURNING)
MOVE_INTRUDER: Final = Verb(
    lambda g, c: intruders.move_all(g, bit(g.declared.intruder), g.declared.room)
)
RETREAT: Final = Verb(lambda g, c: intruders.retreat(g, g.declared.intruder))
PEEK_CSS: Final = Verb(lambda g, c: knowledge.peek_css(g, c, g.declared.several))
PEEK_TILES: Final = Verb(lambda g, c: knowledge.peek_tiles(g, c, g.declared.several))
PEEK_TOKEN: Final = Verb(lambda g, c: knowledge.peek_contingencies(g, c, g.declared.several))
TOGGLE: Final = Verb(lambda g, c: doors.toggle_door(g, c.seat, g.declared.corridor))
OTHER_ELEVATOR_ROOM: Final = ARoom(lambda g, c: ELEVATOR_ROOMS & ~bit(c.room))
RIDE: Final = Verb(movement.ride_elevator)


def refill(g: State, piece: i64) -> None:
    items.add_ammo(g, piece, items.capacity(g, piece))


def move(how: i64) -> Verb:
    return Verb(lambda g, c: movement.move(g, c, NONE, how))


def gain_knowledge(levels: i64) -> Verb:
    return Verb(lambda g, c: knowledge.gain_knowledge(g, c, levels))


def draw(number: i64) -> Verb:
    def deed(g: State, c: Character) -> None:
        cards.draw(g, c, number)

    return Verb(deed)


def rest(g: State, c: Character, scanned: i64) -> None:
    """Scan cards of the hand: the clean ones go, and an Infected one infects (L-CONT-5)."""
    scanned = cards.scan(g, c, scanned)
    cards.remove_contamination(g, c, scanned & CLEAN)
    if scanned & INFECTED:
        intruders.infect(g, c)


def cure(g: State, c: Character, scanned: i64) -> None:
    """Scan cards: the Infected ones go, and so does the Larva."""
    cards.remove_contamination(g, c, cards.scan(g, c, scanned) & INFECTED)
    wounds.lose_larva(g, c)


def force_pass(g: State, c: Character) -> None:
    """L-TURN-4."""
    c.passed = True
    g.tell("pass", "{seat} passes", c.seat)


@verb()
def cure_all(g: State, c: Character) -> None:
    cure(g, c, c.cards)


@verb()
def reshuffle_and_pass(g: State, c: Character) -> None:
    cards.shuffle_all(g, c)
    force_pass(g, c)


@verb()
def empty_their_hand(g: State, c: Character) -> None:
    victim = g.crew[g.declared.seat]
    cards.discard(g, victim, victim.hand)


@verb()
def dress(g: State, c: Character) -> None:
    wounds.dress(g, c, bit(lowest(c.undressed & WOUND_COPIES[g.declared.choice])))


@verb(test=lambda g, c: c.light_wounds > 0)
def heal_light(g: State, c: Character) -> None:
    c.light_wounds = 0
    g.tell("heal_light", "{seat} heals their Light Wounds", c.seat)


@verb(IN_SECTION)
def flip_power(g: State, c: Character) -> None:
    facility.set_power(g, g.powered ^ bit(SECTION_OF[c.room]))


@verb()
def analyse(g: State, c: Character) -> None:
    items.leave_play(g, c, g.declared.item)
    knowledge.analyse(g, c, g.declared.item)


@verb()
def peek_their_tokens(g: State, c: Character) -> None:
    knowledge.peek_contingencies(g, c, g.crew[g.declared.seat].tokens)


def holding_at_most(size: i64) -> Part:
    """Another Character here who has from one to so many cards in hand."""

    def seats(g: State, c: Character) -> i64:
        found: i64 = 0
        for other in g.crew:
            if 0 < other.hand_size <= size:
                found |= bit(other.seat)
        return found & g.company(c)

    return ACharacter(seats)


def crawl() -> Effect:
    text = "Go to an explored Room with an entrance, attacked as by an Adult in Darkness"
    return Effect("crawl", text, EXPLORED_ENTRANCE, move(movement.AMBUSHED))


def analyse_carried() -> Effect:
    return Effect("analyse", "Analyse an Object you carry", own_item(OBJECTS), analyse)


_TWO_TILES: Final = any_two(actions.ROOM, unexplored)

REMOVE_MALFUNCTION: Final = Effect("repair", "Remove your Room's Malfunction", REPAIR)
REMOVE_FIRE: Final = Effect("put_out_fire", "Remove your Room's Fire", PUT_OUT_FIRE)
LOSE_SLIME: Final = Effect("remove_slime", "Lose your Slime", Verb(wounds.lose_slime, SLIMED))
TOGGLE_DOOR: Final = Effect("toggle_door", "Open or close an adjacent Door", ADJACENT_DOOR, TOGGLE)
DRESS_WOUND: Final = Effect("dress", "Dress a Serious Wound", UNDRESSED_WOUND, dress)
HEAL_WOUND: Final = Effect(
    "heal_serious",
    "Heal a dressed Serious Wound",
    DRESSED_WOUND,
    Verb(lambda g, c: wounds.heal(g, c, g.declared.choice)),
)
HEAL_LIGHT: Final = Effect("heal_light", "Heal all your Light Wounds", heal_light)
GAIN_KNOWLEDGE: Final = Effect("gain_knowledge", "Gain 1 Knowledge", gain_knowledge(1))
FLIP_POWER: Final = Effect("flip_power", "Flip your Section's Power token", flip_power)
LOOK_AT_TILES: Final = Effect("peek_tiles", "Look at 2 unexplored tiles", *_TWO_TILES, PEEK_TILES)
OPEN_GATE: Final = Effect(
    "open_gate",
    "Open the Main Gate",
    Verb(lambda g, c: facility.open_gate(g), IN_EXIT_ROOM | GATE_CLOSED),
)
