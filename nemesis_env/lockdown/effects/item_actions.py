"""What using an Item does. A one-use Item is discarded when its Action is paid for."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE, below, bit, count, has, highest, lowest, members
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_ROOMS,
    ELEVATOR,
    SECTION_CORRIDORS,
    SECTION_OF,
    neighbours,
)
from nemesis_env.lockdown.content.characters import INFECTED
from nemesis_env.lockdown.content.fates import BY_ACTION
from nemesis_env.lockdown.content.intruders import FIGURES_OF, FIRE_WEAKNESS, QUEEN
from nemesis_env.lockdown.content.items import (
    CARCASS_TOKENS,
    ENERGY_WEAPONS,
    HEAVY,
    ITEM_IDS,
    MAGAZINE,
    MAGAZINE_AMMO,
    OBJECTS,
    PROBE_ARM,
    kinds,
    piece,
)
from nemesis_env.lockdown.content.wounds import HAND
from nemesis_env.lockdown.declaration import THE_EGGS
from nemesis_env.lockdown.effects.language import Effect, Use, Verb, verb
from nemesis_env.lockdown.effects.situation import (
    ANY_TIME,
    AT_COMPUTER,
    AT_ENTRANCE,
    CONTAMINATED_HAND,
    IN_COMBAT,
    IN_COMPANY,
    IN_ELEVATOR_ROOM,
    IN_SECTION,
    KNOWLEDGE_5,
    OUT_OF_COMBAT,
    UNPOWERED,
)
from nemesis_env.lockdown.effects.targets import (
    INTRUDER_HERE,
    NEIGHBOUR,
    POOL_TOKEN,
    QUARRY_HERE,
    ACharacter,
    AMember,
    AnExit,
    AnIntruder,
    AnItem,
    ARoom,
    any_two,
    anyone_here,
    contingency_token,
    css_on_track,
    exits_where,
    intruders_in,
    other_entrances,
    others_tokens,
    own_item,
    quarry_in,
    refillable,
    token_holders,
    unexplored,
)
from nemesis_env.lockdown.effects.verbs import (
    DRESS_WOUND,
    GAIN_KNOWLEDGE,
    GIVE_UP,
    HEAL_LIGHT,
    HEAL_WOUND,
    LOOK_AT_TILES,
    LOSE_SLIME,
    LOWER_COUNTER,
    MOVE_INTRUDER,
    OPEN_GATE,
    PEEK_CSS,
    PEEK_TILES,
    PEEK_TOKEN,
    PUT_OUT_FIRE,
    REFILL,
    REMOVE_FIRE,
    REMOVE_MALFUNCTION,
    RETREAT,
    TOGGLE_DOOR,
    analyse_carried,
    cure_all,
    draw,
    empty_their_hand,
    flip_power,
    holding_at_most,
    move,
    peek_their_tokens,
    refill,
    reshuffle_and_pass,
    rest,
)
from nemesis_env.lockdown.rules import (
    cards,
    facility,
    fighting,
    intruders,
    items,
    knowledge,
    movement,
    wounds,
)
from nemesis_env.lockdown.rules.attacks import PLAIN, attack_with_all
from nemesis_env.lockdown.rules.noise import NoiseRoll
from nemesis_env.lockdown.state import State

_NAILGUN: Final[i64] = piece("nailgun")
_WASHER: Final[i64] = piece("pressure_washer")


def _blast(g: State, c: Character, injuries: i64) -> None:
    """Injure each Intruder in the declared Room, and its Eggs. The declared one takes 1 more."""
    room = g.declared.room
    for figure in intruders.lined_up(g, room):
        intruders.injure(g, figure, injuries + 1 if figure == g.declared.intruder else injuries, c)
    if fighting.destroy_eggs(g, room, 2 if g.declared.intruder == THE_EGGS else 1):
        g.push(NoiseRoll(c.seat))


@verb()
def _grenade(g: State, c: Character) -> None:
    _blast(g, c, 1)
    for victim in g.characters_in(g.declared.room):
        wounds.serious_wound(g, victim, BY_ACTION)


def _rooms_with_quarry(g: State, c: Character) -> i64:
    rooms: i64 = 0
    for room in members(neighbours(c.room, 0) | bit(c.room)):
        if has(g.intruder_rooms, room) or fighting.eggs_in(g, room):
            rooms |= bit(room)
    return exits_where(g, c, rooms)


@verb()
def _thermite(g: State, c: Character) -> None:
    facility.break_room(g, g.declared.room)
    facility.start_fire(g, g.declared.room)
    _blast(g, c, 2 if knowledge.exploits(g, c, FIRE_WEAKNESS) else 1)
    for victim in g.characters_in(g.declared.room):
        wounds.light_wound(g, victim, BY_ACTION)


@verb()
def _recon(g: State, c: Character) -> None:
    room = lowest(g.declared.several)
    c.exploration_seen |= bit(room)
    g.whisper(
        bit(c.seat), "token_seen", "{room} has the token {exploration}", room, g.exploration[room]
    )


def _lured(g: State, room: i64) -> i64:
    return intruders.figures_in(g, neighbours(room, g.closed_doors))


def _rooms_that_lure(g: State, c: Character) -> i64:
    rooms: i64 = 0
    for room in members(neighbours(c.room, 0)):
        if _lured(g, room):
            rooms |= bit(room)
    return exits_where(g, c, rooms)


@verb()
def _decoy(g: State, c: Character) -> None:
    g.push(_FollowDecoy())
    attack_with_all(g, _lured(g, g.declared.room), NONE, PLAIN)


class _FollowDecoy(Step):
    """A step of its own, so that it happens even if the attacks kill the Decoy's user."""

    def run(self, g: State) -> None:
        intruders.move_all(g, _lured(g, g.declared.room), g.declared.room)


@verb()
def _fit_magazine(g: State, c: Character) -> None:
    items.leave_play(g, c, MAGAZINE)
    g.magazine_on = g.declared.item
    items.add_ammo(g, g.declared.item, MAGAZINE_AMMO)


def _unbound(g: State, c: Character) -> i64:
    found: i64 = 0
    for held in c.items:
        if items.is_kind(held, HEAVY & ~OBJECTS) and held not in c.bound:
            found |= bit(items.label_of(c.items, held))
    return found


def _first_to_bind(g: State, c: Character) -> i64:
    found = _unbound(g, c)
    return found & ~bit(highest(found)) if found else 0


def _second_to_bind(g: State, c: Character) -> i64:
    return _unbound(g, c) & ~below(items.label_of(c.items, g.declared.item) + 1)


@verb()
def _bind(g: State, c: Character) -> None:
    items.bind(c, g.declared.item, g.declared.second_item)
    g.tell("bind", "{seat} binds the {item} to another Item", c.seat, g.declared.item)


@verb()
def _caffeine(g: State, c: Character) -> None:
    rest(g, c, cards.draw(g, c, 2))


@verb(CONTAMINATED_HAND)
def _antiseptic(g: State, c: Character) -> None:
    card = cards.scan(g, c, cards.blind_contamination(g, c, 1))
    cards.remove_contamination(g, c, card)
    if card & INFECTED:
        cards.gain_contamination(g, c)


@verb()
def _cut_out_larva(g: State, c: Character) -> None:
    wounds.lose_larva(g, g.crew[g.declared.seat])
    wounds.serious_wound(g, g.crew[g.declared.seat], BY_ACTION)


@verb()
def _stab(g: State, c: Character) -> None:
    fighting.harm(g, c, 1)
    cards.gain_contamination(g, c)


@verb(CONTAMINATED_HAND)
def _scan_hand(g: State, c: Character) -> None:
    cards.scan(g, c, c.hand)


@verb()
def _rush(g: State, c: Character) -> None:
    g.adrenaline = True


class SwapCards(cards.DiscardAny):
    """Military Drugs: draw as many as were discarded, and one more."""

    def finish(self, g: State, c: Character, picked: i64) -> None:
        cards.discard(g, c, picked)
        cards.draw(g, c, count(picked) + 1)


@verb()
def _tase(g: State, c: Character) -> None:
    if fighting.harm(g, c, 1):
        intruders.retreat(g, g.declared.intruder)


@verb(IN_COMBAT, lambda g, c: g.ammo[PROBE_ARM] > 0 and g.spare_objects & CARCASS_TOKENS != 0)
def _take_sample(g: State, c: Character) -> None:
    items.use_ammo(g, PROBE_ARM)
    items.take_object(g, c, lowest(g.spare_objects & CARCASS_TOKENS))


def _top_up(held: i64) -> Verb:
    return Verb(
        lambda g, c: refill(g, held), test=lambda g, c: g.ammo[held] < items.capacity(g, held)
    )


def _section_corridors(c: Character) -> i64:
    return SECTION_CORRIDORS[SECTION_OF[c.room]]


def _obedient(g: State, c: Character) -> i64:
    return g.figures if c.knowledge >= 6 else g.figures & ~FIGURES_OF[QUEEN]


def _rooms_to_command(g: State, c: Character) -> i64:
    rooms = intruders.rooms_holding(g, _obedient(g, c))
    if not neighbours(c.room, g.closed_doors):
        return 0
    return exits_where(g, c, rooms)


def _intruders_to_command(g: State, c: Character) -> i64:
    found = intruders_in(g, g.declared.room)
    return found if c.knowledge >= 6 else found & ~bit(QUEEN)


_WASH: Final = Verb(lambda g, c: items.use_ammo(g, _WASHER), test=lambda g, c: g.ammo[_WASHER] > 0)
_TWO_CSS: Final = any_two(actions.CSS_TOKEN, css_on_track)


def _item(cost: i64, when: i64, *effects: Effect) -> Use:
    return Use(cost, when, *effects, hindered_by=HAND)


ITEM_ACTIONS: Final = {
    # Red
    "weapon_battery": _item(1, ANY_TIME,
        Effect("reload", "Refill an Energy Weapon",
               refillable(ENERGY_WEAPONS), REFILL),
        TOGGLE_DOOR),
    "grenade": _item(1, ANY_TIME, Effect(
        "grenade", "Here or next door: 2 Injuries to one target, 1 to the others, "
        "and 1 Serious Wound to each Character",
        AnExit(_rooms_with_quarry),
        AnIntruder(lambda g, c: quarry_in(g, g.declared.room), optional=True),
        _grenade)),
    "thermite_charge": _item(1, ANY_TIME, Effect(
        "thermite", "Here or next door: a Malfunction, Fire, 1 Injury to each Intruder "
        "and 1 Light Wound to each Character",
        AnExit(lambda g, c: exits_where(g, c, ALL_ROOMS)), _thermite)),
    "smoke_grenade": _item(1, IN_COMBAT, Effect(
        "smoke", "Others here discard an Action card, and you move with no escape attacks",
        NEIGHBOUR, Verb(lambda g, c: g.push_for_each(cards.DiscardOne, g.company(c))),
        move(movement.UNSEEN))),
    "recon_drone": _item(1, OUT_OF_COMBAT, Effect(
        "peek_tiles", "Look at one unexplored tile and its Exploration token",
        AMember(actions.ROOM, unexplored), PEEK_TILES, _recon)),
    "security_key": _item(1, OUT_OF_COMBAT,
        OPEN_GATE,
        Effect("peek_contingencies", "Look at one Contingency token of another player",
               contingency_token(others_tokens), PEEK_TOKEN,
               needs=AT_COMPUTER)),
    "decoy": _item(1, ANY_TIME, Effect(
        "decoy", "Intruders around a neighbouring Room move into it; those in Combat attack first",
        AnExit(_rooms_that_lure), _decoy)),
    "extended_magazine": _item(0, OUT_OF_COMBAT, Effect(
        "fit_magazine", "Fix it to an Energy Weapon: 2 more Ammo, and room for 2 more",
        own_item(ENERGY_WEAPONS), _fit_magazine)),

    # Yellow
    "toolbelt": _item(1, OUT_OF_COMBAT, REMOVE_MALFUNCTION, TOGGLE_DOOR),
    "reagent": _item(1, ANY_TIME,
        Effect("reload", "Refill a Flamethrower",
               refillable(kinds("flamethrower")), REFILL),
        Effect("repel", "An Intruder here retreats",
               INTRUDER_HERE, RETREAT, needs=KNOWLEDGE_5 | IN_COMBAT)),
    "fire_blanket": _item(1, ANY_TIME, REMOVE_FIRE, LOSE_SLIME),
    "duct_tape": _item(1, OUT_OF_COMBAT,
        REMOVE_MALFUNCTION,
        Effect("bind", "Bind two Heavy Items into one Hand slot", AnItem(_first_to_bind),
               AnItem(_second_to_bind, optional=True), _bind)),
    "cave_plans": _item(1, OUT_OF_COMBAT | AT_ENTRANCE, Effect(
        "crawl", "Go to any other Room with an entrance, with no attack",
        ARoom(other_entrances), move(movement.PLAINLY))),
    "clothes": _item(1, OUT_OF_COMBAT, LOSE_SLIME, DRESS_WOUND),
    "power_cell": _item(1, OUT_OF_COMBAT,
        Effect("flip_power", "Turn your Section's Power on", flip_power, needs=UNPOWERED),
        Effect("power_elevator", "Turn the Elevator's Power on",
               Verb(lambda g, c: facility.set_power(g, g.powered | bit(ELEVATOR)), IN_ELEVATOR_ROOM,
                    lambda g, c: not has(g.powered, ELEVATOR)))),
    "facility_plans": _item(1, OUT_OF_COMBAT, LOOK_AT_TILES),

    # Green
    "medkit": _item(1, OUT_OF_COMBAT, DRESS_WOUND, HEAL_WOUND),
    "medical_stapler": _item(1, OUT_OF_COMBAT, DRESS_WOUND, HEAL_LIGHT),
    "caffeine_pills": _item(0, ANY_TIME, Effect(
        "caffeine", "Draw 2, and scan any Contamination among them as Rest does", _caffeine)),
    "antiseptic": _item(1, OUT_OF_COMBAT, Effect(
        "antiseptic", "Scan and remove a Contamination card in hand; if Infected, gain a new one",
        _antiseptic)),
    "research_documents": _item(1, OUT_OF_COMBAT,
        GAIN_KNOWLEDGE,
        Effect("peek_contingencies", "Look at one token of the Neutral Pool",
               POOL_TOKEN, PEEK_TOKEN)),
    "scalpel": _item(1, ANY_TIME,
        Effect("cut_out_larva", "A Character here loses their Larva and takes 1 Serious Wound",
               anyone_here(lambda host: host.larva), _cut_out_larva),
        Effect("injure", "Deal 1 Injury and gain Contamination", QUARRY_HERE, _stab)),
    "analyze_toolset": _item(1, OUT_OF_COMBAT,
        analyse_carried(),
        Effect("scan_hand", "Scan your hand, with no other effect", _scan_hand)),
    "adrenaline": _item(1, ANY_TIME, Effect(
        "adrenaline", "Draw 1; this turn goes on until you pass", draw(1), _rush)),
    "military_drugs": _item(1, ANY_TIME, Effect(
        "swap_cards", "Discard any cards, then draw that many and 1 more",
        Verb(lambda g, c: g.push(SwapCards(c.seat))))),

    # Crafted
    "neutralizer": _item(1, OUT_OF_COMBAT, Effect(
        "neutralize", "Remove all your Infected cards and your Larva, reshuffle and pass",
        cure_all, reshuffle_and_pass)),
    "taser": _item(1, ANY_TIME,
        Effect("injure", "Deal 1 Injury; the Intruder retreats if it lives",
               QUARRY_HERE, _tase),
        Effect("stun_character", "Another Character here discards their hand",
               holding_at_most(63), empty_their_hand, needs=IN_COMPANY)),

    # Starting and Quest Items
    "nailgun": _item(1, OUT_OF_COMBAT, Effect(
        "reload", "Lower the Item Counter and refill it", LOWER_COUNTER, _top_up(_NAILGUN))),
    "probe_arm": _item(1, ANY_TIME,
        Effect("take_sample", "Spend a use to take a new Carcass", _take_sample),
        Effect("reload", "Give up a Toolbelt to refill its uses",
               own_item(kinds("toolbelt")),
               GIVE_UP, _top_up(PROBE_ARM), needs=OUT_OF_COMBAT)),
    "wail": _item(1, IN_SECTION,
        Effect("remove_noise", "Clear the Noise from your Section's corridors",
               Verb(lambda g, c: facility.remove_noise(g, _section_corridors(c)), IN_SECTION,
                    lambda g, c: _section_corridors(c) & g.noise != 0)),
        Effect("add_noise", "Fill your Section's corridors with Noise",
               Verb(lambda g, c: facility.add_noise(g, _section_corridors(c)), IN_SECTION,
                    lambda g, c: _section_corridors(c) & ~g.noise != 0))),
    "overmind": _item(2, ANY_TIME, Effect(
        "push_intruder", "Move an Intruder here or next door one Room; the Queen needs Knowledge 6",
        AnExit(_rooms_to_command), AnIntruder(_intruders_to_command, optional=True),
        ARoom(lambda g, c: neighbours(g.declared.room, g.closed_doors), optional=True),
        MOVE_INTRUDER)),
    "cheat_codes": _item(1, OUT_OF_COMBAT,
        OPEN_GATE,
        Effect("peek_contingencies", "Look at another player's Contingency tokens",
               ACharacter(token_holders), peek_their_tokens,
               needs=AT_COMPUTER),
        Effect("peek_css", "Look at 2 CSS tokens", *_TWO_CSS, PEEK_CSS, needs=AT_COMPUTER)),
    "pressure_washer": _item(1, ANY_TIME,
        Effect("put_out_fire", "Spend a use to remove your Room's Fire", _WASH, PUT_OUT_FIRE),
        Effect("remove_slime", "Spend a use to remove the Slime of a Character here",
               anyone_here(lambda other: other.slime), _WASH,
               Verb(lambda g, c: wounds.lose_slime(g, g.crew[g.declared.seat]))),
        Effect("repel", "Spend a use to make an Intruder here retreat",
               INTRUDER_HERE, _WASH, RETREAT, needs=IN_COMBAT)),
}  # fmt: skip
USE_BY_KIND: Final = [ITEM_ACTIONS.get(id_) for id_ in ITEM_IDS]
