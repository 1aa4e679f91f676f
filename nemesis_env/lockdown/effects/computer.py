"""Computer Actions (L-PC)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.bits import below, bit, highest, lowest
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    NO_SECTION,
    POWER_PLACES,
    SECTION_OF,
    SECTION_ROOMS,
)
from nemesis_env.lockdown.content.computer import COMPUTER_CARDS, LOCK_DOWN
from nemesis_env.lockdown.effects.language import Effect, Verb, verb
from nemesis_env.lockdown.effects.targets import (
    CSS_TOKEN,
    ACharacter,
    ACorridor,
    ARoom,
    any_two,
    token_holders,
)
from nemesis_env.lockdown.effects.verbs import GAIN_KNOWLEDGE, PEEK_CSS, TOGGLE, peek_their_tokens
from nemesis_env.lockdown.rules import facility, intruders
from nemesis_env.lockdown.state import State


def shuffle_computer_deck(g: State) -> None:
    """Shuffle all six cards and turn up one that is not Lock-down (L-SETUP-10)."""
    deck = g.computer_deck
    deck.under = deck.under_viewers = b""
    deck.pile = below(LOCK_DOWN)
    g.computer = deck.draw(g.chance)
    deck.pile |= bit(LOCK_DOWN)
    g.tell("computer", "The Computer deck is shuffled, and shows card {computer}", g.computer)


def cycle_card(g: State, c: Character) -> None:
    g.computer_deck.put_under(g.computer, PUBLIC)
    g.computer = g.computer_deck.draw(g.chance)
    g.tell("computer", "The Computer deck shows card {computer}", g.computer)
    if g.computer == LOCK_DOWN:
        facility.break_room(g, c.room)
        shuffle_computer_deck(g)


@verb()
def _move_rover(g: State, c: Character) -> None:
    g.rover_away = not g.rover_away
    g.tell("rover", "The Rover goes to the Bunker" if g.rover_away else "The Rover comes back")


@verb()
def _swap_power(g: State, c: Character) -> None:
    facility.swap_power(g, lowest(g.declared.several), highest(g.declared.several))


@verb()
def _clear_room(g: State, c: Character) -> None:
    room = g.declared.room
    facility.put_out_fire(g, room)
    for figure in intruders.lined_up(g, room):
        intruders.retreat(g, figure)


def _holders_in_section(g: State, c: Character) -> i64:
    section: i64 = SECTION_OF[c.room]
    if section == NO_SECTION:
        return 0
    return token_holders(g, c) & g.seats_in(SECTION_ROOMS[section])


_TWO_PLACES: Final = any_two(actions.POWER_PLACE, lambda g, c: below(len(POWER_PLACES)))

COMPUTER_OPTIONS: Final = [
    Effect("move_rover", "Send the empty Rover to the Bunker, or back", _move_rover),
    Effect("peek_css", "Look at a CSS token", CSS_TOKEN, PEEK_CSS),
    Effect(
        "peek_contingencies",
        "Look at the Contingency tokens of another player in your Section",
        ACharacter(_holders_in_section),
        peek_their_tokens,
    ),
    GAIN_KNOWLEDGE,
    Effect("swap_power", "Swap two Power tokens", *_TWO_PLACES, _swap_power),
    Effect(
        "clear_room",
        "Put out any Room's Fire and make its Intruders retreat",
        ARoom(lambda g, c: g.fire | g.intruder_rooms),
        _clear_room,
    ),
    Effect(
        "toggle_door",
        "Open or close any Door",
        ACorridor(lambda g, c: ALL_CORRIDORS & ~g.destroyed_doors),
        TOGGLE,
    ),
]


def _options(names: list[str]) -> list[Effect]:
    effects = [effect for name in names for effect in COMPUTER_OPTIONS if effect.name == name]
    for effect in effects:
        effect.give_id()
    return effects


OPTIONS_BY_CARD: Final = [_options(names) for names in COMPUTER_CARDS.values()]


def face_up_options(g: State, c: Character) -> list[Effect]:
    return OPTIONS_BY_CARD[g.computer]


def computer_action(text: str, needs: i64) -> Effect:
    return Effect("computer", text, Verb(cycle_card), needs=needs, lends=face_up_options)
