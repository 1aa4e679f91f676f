"""Room Actions (L-ROOM), by tile."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, bit, count, has, lowest, members, put
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    CORRIDORS_OF,
    ELEVATOR,
    ENTRANCE_ROOMS,
    START_TIME,
)
from nemesis_env.lockdown.content.characters import CONTAMINATION
from nemesis_env.lockdown.content.fates import BY_ACTION, IN_POD, LOCKED_IN
from nemesis_env.lockdown.content.items import kinds
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.content.tokens import POWER_TOKENS_ON
from nemesis_env.lockdown.content.wounds import GUTS
from nemesis_env.lockdown.effects.language import Effect, Use, Verb, verb
from nemesis_env.lockdown.effects.situation import (
    ELEVATOR_POWERED,
    KNOWLEDGE_4,
    OUT_OF_COMBAT,
    WORKING,
)
from nemesis_env.lockdown.effects.targets import (
    CSS_TOKEN,
    FLOOR_OBJECT,
    POOL_TOKEN,
    ACharacter,
    ARoom,
    contingency_token,
    from_stock,
    others_tokens,
)
from nemesis_env.lockdown.effects.verbs import (
    FLIP_POWER,
    HEAL_LIGHT,
    HEAL_WOUND,
    LOWER_COUNTER,
    OTHER_ELEVATOR_ROOM,
    PEEK_CSS,
    PEEK_TOKEN,
    TAKE_CRAFTED,
    analyse,
    analyse_carried,
    crawl,
    cure,
    cure_all,
    force_pass,
    gain_knowledge,
    reshuffle_and_pass,
)
from nemesis_env.lockdown.rules import (
    cards,
    doors,
    ending,
    facility,
    intruders,
    items,
    movement,
    searching,
    wounds,
)
from nemesis_env.lockdown.rules.noise import NoiseRoll, roll_noise
from nemesis_env.lockdown.state import State


@verb(test=lambda g, c: not c.token_active)
def _activate_token(g: State, c: Character) -> None:
    c.token_active = True


def _pod_is_ready(g: State, c: Character) -> bool:
    return g.time in g.css_slots and not has(g.rooms_of(g.seats_with_status(IN_POD)), c.room)


@verb(test=_pod_is_ready)
def _enter_pod(g: State, c: Character) -> None:
    cards.discard(g, c, c.hand)
    force_pass(g, c)
    g.boarding = True


@verb(test=lambda g, c: c.hand & CONTAMINATION != 0 or c.larva or c.slime)
def _decontaminate(g: State, c: Character) -> None:
    cure(g, c, c.hand)
    wounds.lose_slime(g, c)


@verb(test=lambda g, c: g.nest_eggs != 0)
def _take_egg(g: State, c: Character) -> None:
    g.push(NoiseRoll(c.seat))
    items.take_object(g, c, lowest(g.nest_eggs))


@verb(test=lambda g, c: g.autodestruction != NONE and not g.autodestruction_red)
def _stop_autodestruction(g: State, c: Character) -> None:
    g.autodestruction = NONE
    g.tell("autodestruction_stopped", "Autodestruction is stopped")


@verb(test=lambda g, c: not c.signal)
def _send_signal(g: State, c: Character) -> None:
    c.signal = True
    g.tell("signal", "{seat} sends the Signal", c.seat)


def _other_senders(g: State, c: Character) -> i64:
    seats: i64 = 0
    for other in g.crew:
        if other.signal and other.alive and other is not c:
            seats |= bit(other.seat)
    return seats


@verb()
def _read_objectives(g: State, c: Character) -> None:
    other = g.crew[g.declared.seat]
    other.show_objectives(c.seat)
    g.tell("peek_objectives", "{seat} looks at the Objectives of {other}", c.seat, other.seat)
    g.whisper(bit(c.seat), "objectives", "{seat} holds {objectives}", other.seat, other.objectives)


class ShiftCssToken(Choice):
    """L-ROOM-CSSCONTROL, for the token `subject`. "Sooner" is the higher slot."""

    def offer(self, g: State) -> None:
        slot: i64 = g.css_slots[self.subject]
        g.offer(actions.NO)
        if slot != g.time:
            if slot < START_TIME and slot + 1 not in g.css_slots:
                g.offer(actions.SHIFT)
            if slot > 1 and slot - 1 not in g.css_slots:
                g.offer(actions.SHIFT + 1)

    def choose(self, g: State, action: i64) -> None:
        if action != actions.NO:
            slot: i64 = g.css_slots[self.subject] + (1 if action == actions.SHIFT else -1)
            g.css_slots = put(g.css_slots, self.subject, slot)
            g.tell("shift_css", "{seat} shifts that token to {n}", self.seat, slot)


@verb()
def _open_fire(g: State, c: Character) -> None:
    room = g.declared.room
    facility.break_room(g, room)
    for figure in intruders.lined_up(g, room):
        intruders.injure(g, figure, 1, c)
    for victim in g.characters_in(room):
        wounds.serious_wound(g, victim, BY_ACTION)


def _ventable(g: State, c: Character) -> i64:
    rooms: i64 = 0
    if g.venting == NONE:
        for room in members(ENTRANCE_ROOMS):
            if not CORRIDORS_OF[room] & g.destroyed_doors:
                rooms |= bit(room)
    return rooms


def seal_room(g: State, c: Character) -> None:
    doors.close_doors(g, c.seat, CORRIDORS_OF[g.declared.room])


@verb()
def _place_venting_token(g: State, c: Character) -> None:
    room = g.declared.room
    facility.put_out_fire(g, room)
    if not CORRIDORS_OF[room] & ALL_CORRIDORS & ~g.closed_doors:
        g.venting = room
        g.tell("venting", "The Venting token goes on {room}", room)


@verb(test=lambda g, c: g.alert == NONE)
def _start_alert(g: State, c: Character) -> None:
    g.alert = g.time // 2
    g.tell("alert", "The Alert Procedure starts: its token is on {n}", g.alert)
    facility.open_isolation_room(g)


@verb()
def _keep_token(g: State, c: Character) -> None:
    c.tokens |= g.declared.several & g.pool  # In co-op the look has already taken it away.
    g.pool &= ~c.tokens


@verb()
def _restore_power(g: State, c: Character) -> None:
    if count(g.powered) <= 2:
        facility.set_power(g, facility.places_of(g, POWER_TOKENS_ON))
    g.backup_power = g.backup_restored = True
    g.tell("backup_power", "The Time token is active")
    g.push(AssignPower(c.seat))


class AssignPower(Choice):
    """L-ROOM-BACKUP.2: which token goes to the place `subject`. The Elevator gets the last."""

    def offer(self, g: State) -> None:
        for token in g.power_tokens[self.subject :]:
            g.offer(actions.POWER_TOKEN + token)

    def choose(self, g: State, action: i64) -> None:
        place: i64 = g.power_tokens.index(action - actions.POWER_TOKEN)
        if place != self.subject:
            facility.swap_power(g, self.subject, place)
        if self.subject + 1 < ELEVATOR:
            g.push(AssignPower(self.seat, self.subject + 1))


@verb(ELEVATOR_POWERED, lambda g, c: g.elevator != c.room)
def _call_elevator(g: State, c: Character) -> None:
    g.elevator = c.room
    g.tell("elevator", "The Elevator comes to {room}", c.room)


@verb(test=lambda g, c: g.isolation_open)
def _lock_in(g: State, c: Character) -> None:
    if not roll_noise(g, c):
        g.tell("lock_in", "{seat} locks in", c.seat)
        ending.reach_safety(g, c, LOCKED_IN)
        ending.check_who_is_left(g)


@verb()
def _open_repository(g: State, c: Character) -> None:
    g.push_for_each(searching.RepositoryCraft, g.company(c))
    g.push(searching.RepositoryCraft(c.seat))


def _room(*effects: Effect, cost: i64 = 2) -> list[Use]:
    """Each of a Room's Actions stands in the turn's menu by its own name."""
    for effect in effects:
        effect.give_id()
    return [Use(cost, OUT_OF_COMBAT | WORKING, effect, hindered_by=GUTS) for effect in effects]


_CARGO_SENDING_SYSTEM: Final = _room(
    Effect("enter_pod", "Discard your hand, pass and wait in this Room's Pod", _enter_pod)
)
_INFESTED_ROOM: Final = ARoom(lambda g, c: g.intruder_rooms & ~g.malfunction)
_DEFENSE: Final = (
    "to put a Malfunction in a Room with Intruders: "
    "1 Injury to each, 1 Serious Wound to each Character"
)

ROOM_ACTIONS: Final[dict[str, list[Use]]] = {
    "archive": _room(
        Effect(
            "use_archive",
            "Once: gain 2 Knowledge, activate your token and look at one Contingency token",
            contingency_token(lambda g, c: g.pool | others_tokens(g, c), True),
            gain_knowledge(2),
            _activate_token,
            PEEK_TOKEN,
        )
    ),
    "cargo_sending_system_a": _CARGO_SENDING_SYSTEM,
    "cave_entrance": _room(crawl()),
    "cooling_system": _room(
        Effect(
            "start_autodestruction",
            "Start Autodestruction",
            Verb(
                lambda g, c: facility.start_autodestruction(g),
                test=lambda g, c: g.autodestruction == NONE,
            ),
        )
    ),
    "decon_room": _room(
        Effect(
            "decontaminate", "Remove your hand's Infected cards, Larva and Slime", _decontaminate
        )
    ),
    "emergency_room": _room(
        Effect(
            "dress_all",
            "Dress all your Serious Wounds",
            Verb(lambda g, c: wounds.dress(g, c, c.undressed), test=lambda g, c: c.undressed != 0),
        ),
        HEAL_WOUND,
        HEAL_LIGHT,
    ),
    "laboratory": _room(
        analyse_carried(),
        Effect("analyse_from_floor", "Analyse an Object here", FLOOR_OBJECT, analyse),
    ),
    "nest": _room(Effect("take_egg", "Take an Egg, then roll for Noise", _take_egg)),
    "power_generator": _room(
        Effect("stop_autodestruction", "Stop a yellow Autodestruction", _stop_autodestruction),
        FLIP_POWER,
    ),
    "transmitter_control_room": _room(
        Effect("send_signal", "Send the Signal", _send_signal),
        Effect(
            "read_objectives",
            "Look at the Objectives of another who sent the Signal",
            ACharacter(_other_senders),
            _read_objectives,
        ),
    ),
    "cargo_sending_system_b": _CARGO_SENDING_SYSTEM,
    "cargo_sending_system_c": _CARGO_SENDING_SYSTEM,
    "contaminated_room": [],
    "css_control_system": _room(
        Effect(
            "control_css",
            "Look at a CSS token, and shift it one slot if you wish",
            CSS_TOKEN,
            PEEK_CSS,
            Verb(lambda g, c: g.push(ShiftCssToken(c.seat, lowest(g.declared.several)))),
        )
    ),
    "defense_control_room": _room(
        Effect(
            "defend_by_counter",
            f"Lower the Item Counter {_DEFENSE}",
            _INFESTED_ROOM,
            LOWER_COUNTER,
            _open_fire,
        ),
        Effect(
            "defend_by_malfunction",
            f"Put a Malfunction here {_DEFENSE}",
            _INFESTED_ROOM,
            Verb(lambda g, c: facility.break_room(g, c.room), WORKING),
            _open_fire,
        ),
    ),
    "guard_room": _room(
        Effect(
            "take_gear",
            "Lower the Item Counter and take a Taser or Enviro-Suit",
            from_stock(kinds("taser", "enviro_suit")),
            LOWER_COUNTER,
            TAKE_CRAFTED,
        )
    ),
    "surgery": _room(
        Effect(
            "surgery",
            "Remove all your Infected cards and Larva, take 1 Light Wound, reshuffle and pass",
            cure_all,
            Verb(lambda g, c: wounds.light_wound(g, c, BY_ACTION)),
            reshuffle_and_pass,
        )
    ),
    "testing_lab": _room(
        Effect(
            "take_neutralizer",
            "Take a Neutralizer",
            from_stock(kinds("neutralizer")),
            TAKE_CRAFTED,
            needs=KNOWLEDGE_4,
        )
    ),
    "vent_control_room": _room(
        Effect(
            "vent",
            "Seal a Room with an entrance; all in it die if it stays sealed until all have passed",
            ARoom(_ventable),
            Verb(seal_room),
            _place_venting_token,
        )
    ),
    "alert_room": _room(
        Effect("start_alert", "Start the Alert Procedure", _start_alert),
        Effect(
            "take_contingency",
            "Look at a token of the Neutral Pool and keep it",
            POOL_TOKEN,
            PEEK_TOKEN,
            _keep_token,
        ),
    ),
    "backup_power_supply": _room(
        Effect(
            "restore_power",
            "Restore and rearrange the Power tokens, and make the Time token active",
            _restore_power,
        )
    ),
    "elevator_room": _room(
        Effect("call_elevator", "Bring the Elevator here", _call_elevator),
        Effect(
            "ride_elevator",
            "Ride to another Elevator Room, with any who accept your invitation",
            OTHER_ELEVATOR_ROOM,
            Verb(movement.ride_elevator, ELEVATOR_POWERED, lambda g, c: g.elevator == c.room),
        ),
        cost=1,
    ),
    "staircase": [],
    "isolation_room": _room(
        Effect(
            "lock_in", "Once it is open: roll for Noise, and lock in if no Intruder comes", _lock_in
        )
    ),
    "repository": _room(
        Effect("use_repository", "Everyone here may craft from one component", _open_repository)
    ),
}
USES_BY_TILE: Final = [ROOM_ACTIONS[id_] for id_ in TILE_IDS]
_EFFECTS_BY_TILE: Final = [[use.effects[0] for use in uses] for uses in USES_BY_TILE]


def room_effects(g: State, c: Character) -> list[Effect]:
    return _EFFECTS_BY_TILE[g.tiles[c.room]]
