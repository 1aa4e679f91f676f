"""Action cards, all confirmed for Lockdown (L). The four reactions live with their windows."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, below, bit, count, has, highest, lowest, members
from nemesis_env.core.deck import Deck
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ALL_ROOMS, CORRIDORS_OF, exits_to
from nemesis_env.lockdown.content.characters import CARD_IDS, CLEAN
from nemesis_env.lockdown.content.items import COLOURS, ENERGY_WEAPONS, PROBE_ARM, WEAPONS, kinds
from nemesis_env.lockdown.content.tiles import CONTAMINATED_ROOM, TILES
from nemesis_env.lockdown.effects.computer import computer_action, face_up_options
from nemesis_env.lockdown.effects.language import EFFECTS, Effect, Use, Verb, verb
from nemesis_env.lockdown.effects.resolution import ExtraComputerOption
from nemesis_env.lockdown.effects.room_actions import room_effects, seal_room
from nemesis_env.lockdown.effects.situation import (
    ANY_TIME,
    AT_COMPUTER,
    AT_ENTRANCE,
    CONTAMINATED_HAND,
    HALF_A_COMPUTER,
    IN_COMBAT,
    IN_COMPANY,
    IN_ELEVATOR_ROOM,
    KNOWLEDGE_4,
    KNOWLEDGE_6,
    OUT_OF_COMBAT,
    POWERED,
    UNPOWERED,
    WHITE_OR_GREEN,
    WHITE_OR_RED,
    WHITE_OR_YELLOW,
    WORKING,
    YELLOW,
)
from nemesis_env.lockdown.effects.targets import (
    ANY_ITEM,
    COMPANION,
    INTRUDER_HERE,
    NEIGHBOUR,
    UNDRESSED_WOUND,
    AnExit,
    ARoom,
    OneOf,
    from_stock,
    own_item,
    refillable,
)
from nemesis_env.lockdown.effects.verbs import (
    FLIP_POWER,
    GIVE_UP,
    LOOK_AT_TILES,
    LOSE_SLIME,
    LOWER_COUNTER,
    MOVE_INTRUDER,
    OTHER_ELEVATOR_ROOM,
    REMOVE_FIRE,
    REMOVE_MALFUNCTION,
    REPAIR,
    RIDE,
    TAKE_CRAFTED,
    TOGGLE_DOOR,
    crawl,
    draw,
    dress,
    empty_their_hand,
    gain_knowledge,
    holding_at_most,
    rest,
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
from nemesis_env.lockdown.rules.attacks import PLAIN, Attack
from nemesis_env.lockdown.state import State

_DECKS_OF_TILE: Final = bytes(
    [bit(COLOURS.index(t.colour)) if t.colour in COLOURS else below(len(COLOURS)) for t in TILES]
)


@verb()
def _search(g: State, c: Character) -> None:
    if g.tile_at(c.room) & CONTAMINATED_ROOM:
        wounds.gain_slime(g, c)
    searching.search(g, c, g.declared.choice)


@verb(CONTAMINATED_HAND)
def _rushed_analysis(g: State, c: Character) -> None:
    if c.hand & CLEAN:
        knowledge.gain_knowledge(g, c, 1)
    rest(g, c, c.hand)


@verb()
def _desperate_blow(g: State, c: Character) -> None:
    # An Attack comes to nothing if its figure has died or left by then.
    g.push(Attack(c.seat, g.declared.intruder, PLAIN))
    intruders.injure(g, g.declared.intruder, 2, c)


@verb(test=lambda g, c: c.wounds != 0)
def _draw_for_wounds(g: State, c: Character) -> None:
    cards.draw(g, c, count(c.wounds))


@verb()
def _slip_away(g: State, c: Character) -> None:
    if g.declared.seat == NONE:
        movement.move(g, c, NONE, movement.UNSEEN)
    else:
        g.push(
            movement.JoinDistraction(g.declared.seat, c.seat, 0 if g.declared.choice == NONE else 1)
        )


@verb(CONTAMINATED_HAND)
def _metabolise(g: State, c: Character) -> None:
    cards.discard(g, c, cards.blind_contamination(g, c, 1))


def _foreseen(g: State, events: i64) -> Deck:
    return g.event_deck if events else g.attack_deck


def _foresee(events: i64) -> Verb:
    def deed(g: State, c: Character) -> None:
        deck = _foreseen(g, events)
        deck.peek(g.chance, c.seat, 2)
        template = "{seat} sees {events}" if events else "{seat} sees {attacks}"
        g.whisper(bit(c.seat), "foresee", template, c.seat, deck.peeked)
        g.push(KeepOnTop(c.seat, events))

    return Verb(deed)


class KeepOnTop(Choice):
    """Field Experience: one of two cards goes on top, one underneath. `subject` is 1 for Events."""

    def offer(self, g: State) -> None:
        g.offer_each(actions.ON_TOP, 0b11)

    def choose(self, g: State, action: i64) -> None:
        deck = _foreseen(g, self.subject)
        deck.top = lowest(deck.peeked) if action == actions.ON_TOP else highest(deck.peeked)
        deck.put_under(lowest(deck.peeked & ~bit(deck.top)), bit(self.seat))
        deck.peeked = 0
        template = (
            "{seat} leaves {event} on top" if self.subject else "{seat} leaves {attack} on top"
        )
        g.whisper(bit(self.seat), "on_top", template, self.seat, deck.top)


@verb(test=lambda g, c: PROBE_ARM in c.items and g.ammo[PROBE_ARM] > 0)
def _vivisect(g: State, c: Character) -> None:
    items.use_ammo(g, PROBE_ARM)
    intruders.injure(g, g.declared.intruder, 1 + c.knowledge // 2, c)


@verb()
def _more_options(g: State, c: Character) -> None:
    g.push(ExtraComputerOption(c.seat, bit(face_up_options(g, c).index(EFFECTS[g.declared.lent]))))


@verb()
def _computer_if_it_works(g: State, c: Character) -> None:
    if has(facility.powered_computers(g), c.room):
        g.push(ExtraComputerOption(c.seat))


def _rooms_with_open_door(g: State, c: Character) -> i64:
    rooms: i64 = 0
    for room in members(ALL_ROOMS):
        if CORRIDORS_OF[room] & doors.open_doors(g):
            rooms |= bit(room)
    return rooms


def _plan(needs: i64) -> Use:
    free_action = Effect(
        "room_action", "Use your Room's Action for free", needs=needs | WORKING, lends=room_effects
    )
    return Use(0, OUT_OF_COMBAT, free_action, LOOK_AT_TILES)


CARD_ACTIONS: Final = {
    "search": Use(0, OUT_OF_COMBAT, Effect(
        "search", "Lower the Item Counter, draw 2 Items of the Room's colour and keep one",
        OneOf(actions.DECK, lambda g, c: _DECKS_OF_TILE[g.tiles[c.room]]),
        LOWER_COUNTER, _search)),
    "rest": Use(0, OUT_OF_COMBAT, Effect(
        "rest", "Scan your hand: clean cards are removed, and an Infected one infects you",
        Verb(lambda g, c: rest(g, c, c.hand), CONTAMINATED_HAND))),
    "demolition": Use(0, ANY_TIME,
        Effect("destroy_door", "Destroy an adjacent Closed Door",
               AnExit(lambda g, c: exits_to(c.room, g.closed_doors)),
               Verb(lambda g, c: doors.destroy_doors(g, bit(g.declared.corridor)))),
        Effect("sabotage", "Put a Malfunction in your Room",
               Verb(lambda g, c: facility.break_room(g, c.room), WORKING,
                    lambda g, c: facility.can_malfunction(g, c.room)))),
    "repairs": Use(1, OUT_OF_COMBAT, REMOVE_MALFUNCTION),

    # Survivor
    "desperate_attack": Use(0, IN_COMBAT, Effect(
        "desperate_attack",
        "Gain Contamination and deal 2 Injuries; if the Intruder stays, it attacks",
        INTRUDER_HERE, Verb(wounds.contaminate), _desperate_blow)),
    "obstinate": Use(0, OUT_OF_COMBAT,
        Effect("draw_for_wounds", "Draw a card for each Serious Wound", _draw_for_wounds),
        Effect("dress", "Give up an Item to dress a Serious Wound",
               ANY_ITEM, UNDRESSED_WOUND, GIVE_UP, dress)),
    "vents": Use(1, OUT_OF_COMBAT | AT_ENTRANCE, crawl()),
    "distraction": Use(0, IN_COMBAT, Effect(
        "distraction",
        "Give up an Item: you, another Character or both move with no escape attacks",
        ANY_ITEM, NEIGHBOUR, COMPANION,
        # With a companion named: do you go too?
        OneOf(actions.YES, lambda g, c: 0 if g.declared.seat == NONE else 1,
                      declinable=True),
        GIVE_UP, _slip_away)),

    # Lab Rat
    "basic_repairs": Use(2, OUT_OF_COMBAT, REMOVE_MALFUNCTION),
    "weird_metabolism": Use(0, ANY_TIME,
        LOSE_SLIME,
        Effect("metabolise", "Discard a Contamination card and draw 2",
               _metabolise, draw(2))),
    "sensitive_hearing": Use(0, OUT_OF_COMBAT,
        Effect("remove_noise", "Remove the Noise from an adjacent corridor",
               AnExit(lambda g, c: exits_to(c.room, g.noise)),
               Verb(lambda g, c: facility.remove_noise(g, bit(g.declared.corridor)))),
        Effect("add_noise", "Put Noise in a quiet adjacent corridor",
               AnExit(lambda g, c: exits_to(c.room, ~g.noise)),
               Verb(lambda g, c: facility.add_noise(g, bit(g.declared.corridor))))),

    # Xenobiologist
    "rushed_analysis": Use(0, OUT_OF_COMBAT, Effect(
        "rest", "As Rest, and gain 1 Knowledge if a card is removed", _rushed_analysis)),
    "workspace_plan": _plan(WHITE_OR_GREEN),
    "field_experience": Use(0, ANY_TIME,
        Effect("gain_knowledge", "Lower the Item Counter and gain 1 Knowledge",
               LOWER_COUNTER, gain_knowledge(1)),
        Effect("foresee_events", "See the top 2 Events; put one on top and one underneath",
               _foresee(1), needs=KNOWLEDGE_4),
        Effect("foresee_attacks", "The same with the Attack deck", _foresee(0), needs=KNOWLEDGE_6)),
    "vivisection": Use(0, IN_COMBAT, Effect(
        "vivisection", "Spend a use of the Probe Arm to deal 1 Injury, and 1 for every 2 Knowledge",
        INTRUDER_HERE, _vivisect)),

    # Hacker
    "recharge": Use(0, OUT_OF_COMBAT | POWERED, Effect(
        "reload", "Add 2 Ammo to an Energy Weapon", refillable(ENERGY_WEAPONS),
        Verb(lambda g, c: items.add_ammo(g, g.declared.item, 2)))),
    "neuralink": Use(0, OUT_OF_COMBAT, computer_action(
        "Take a Computer Action", HALF_A_COMPUTER)),
    "bypass": Use(1, OUT_OF_COMBAT,
        Effect("computer", "Take any of the Computer card's options, each once", _more_options,
               needs=POWERED | AT_COMPUTER, lends=face_up_options),
        FLIP_POWER),
    "it_works_for_me": Use(1, OUT_OF_COMBAT, Effect(
        "repair", "Remove your Room's Malfunction; you may then use its Computer, if powered",
        REPAIR, _computer_if_it_works)),
    "master_plan": _plan(AT_COMPUTER),

    # Janitor
    "clean_up": Use(0, OUT_OF_COMBAT, REMOVE_MALFUNCTION, REMOVE_FIRE),
    "emergency_key": Use(0, OUT_OF_COMBAT,
        Effect("ride_elevator", "Summon the Elevator and ride it, powered or not",
               OTHER_ELEVATOR_ROOM, RIDE, needs=IN_ELEVATOR_ROOM | WORKING),
        TOGGLE_DOOR),
    "maintenance_plan": _plan(WHITE_OR_YELLOW),
    "jury_rigging": Use(2, OUT_OF_COMBAT | YELLOW, Effect(
        "take_gear", "Lower the Item Counter and take a Flamethrower, Enviro-Suit or Taser",
        from_stock(kinds("flamethrower", "enviro_suit", "taser")),
        LOWER_COUNTER, TAKE_CRAFTED)),
    "it_should_work": Use(1, OUT_OF_COMBAT,
        Effect("room_action", "Use your Room's Action despite any Malfunction", lends=room_effects),
        computer_action("Take a Computer Action", UNPOWERED | AT_COMPUTER)),

    # Sentry
    "stun": Use(0, ANY_TIME,
        Effect("stun_character", "Another Character here with at most 3 cards discards them all",
               holding_at_most(3), empty_their_hand, needs=IN_COMPANY),
        Effect("push_intruder", "Give up a Weapon to push an Intruder into a neighbouring Room",
               own_item(WEAPONS), INTRUDER_HERE, NEIGHBOUR, GIVE_UP,
               MOVE_INTRUDER, needs=IN_COMBAT)),
    "quarantine": Use(1, OUT_OF_COMBAT | AT_COMPUTER, Effect(
        "quarantine", "Close every Door of any one Room",
        ARoom(_rooms_with_open_door), Verb(seal_room))),
    "facility_tour": Use(0, ANY_TIME, Effect(
        "facility_tour",
        "Move, with another Character if you wish; you may skip an Exploration token",
        NEIGHBOUR, COMPANION,
        Verb(lambda g, c: movement.move(g, c, g.declared.seat, movement.AS_A_GUIDE)))),
    "defense_plan": _plan(WHITE_OR_RED),
}  # fmt: skip
USE_BY_CARD: Final = [CARD_ACTIONS.get(id_) for id_ in CARD_IDS]
