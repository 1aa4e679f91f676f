"""What using each Item does (R-ITEM-2). An Item that is only passive has no row."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, has, members, when
from nemesis_env.retaliation.actions import EXIT
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    ROOMS,
    SECTION_OF,
    SECTION_ROOMS,
    across,
    directions_of,
    either_end,
    gap_towards,
    near_ends,
)
from nemesis_env.retaliation.content.characters import FULL_OXYGEN
from nemesis_env.retaliation.content.dice import CRITICAL, HAZARD
from nemesis_env.retaliation.content.fates import OF_ACTION
from nemesis_env.retaliation.content.gear import AMMO, OXYGEN, ROBOT_SLOTS
from nemesis_env.retaliation.content.items import (
    ENGINEERING_EQUIPMENT,
    ROBOT_CONTROLLER,
    SECURITY_SYSTEM_CONTROL,
)
from nemesis_env.retaliation.content.rooms import COMPUTERS, LIFE_SUPPORT_CONTROLS
from nemesis_env.retaliation.content.wounds import ARM, HAND
from nemesis_env.retaliation.effects.fighting import RepelOne
from nemesis_env.retaliation.effects.finding import supply_effects
from nemesis_env.retaliation.effects.language import (
    ANY_TIME,
    NOT_IN_COMBAT,
    AtExit,
    AtRoom,
    AtSeat,
    Effect,
    Use,
    Verb,
)
from nemesis_env.retaliation.effects.robot_actions import ActivateRobot
from nemesis_env.retaliation.effects.room_actions import AtNoise, UseRoom
from nemesis_env.retaliation.effects.verbs import (
    DESTROY_DOOR,
    HEAL_TWO,
    PUT_OUT_FIRE,
    REPAIR,
    SECURE_TWICE,
    SET_ANTI_AIRCRAFT,
    TREAT_WOUND,
    WORK_DOOR,
    AccessibleDoor,
    Aid,
    Draw,
    Go,
    NeedsNoMalfunction,
    NeedsTile,
    Purge,
    Reinforce,
    Scout,
    ToggleLifeSupport,
)
from nemesis_env.retaliation.move import SHIELDED
from nemesis_env.retaliation.rules.bag import draw_for
from nemesis_env.retaliation.rules.bursting import burstable, rain_hits
from nemesis_env.retaliation.rules.cards import discard, draw
from nemesis_env.retaliation.rules.doors import (
    AT_ANY_DISTANCE,
    BAR,
    close_doors,
    destroy_door,
    eligible_doors,
)
from nemesis_env.retaliation.rules.facility import answers_to
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.health import harm
from nemesis_env.retaliation.rules.hits import hit_all
from nemesis_env.retaliation.rules.items import discard_kind, free_hands, in_hands
from nemesis_env.retaliation.rules.markers import remove_noise, spend_secure
from nemesis_env.retaliation.rules.noise import roll_noise
from nemesis_env.retaliation.rules.supplies import fill_from_supply
from nemesis_env.retaliation.rules.systems import move_robot, reveal_robot
from nemesis_env.retaliation.state import State

_BLAST_HEALTH: Final = 3


class _UseUp(Verb):
    """The Item of the kind `amount`."""

    def run(self, g: State, c: Character) -> None:
        discard_kind(g, c, self.amount)


class _Inject(Verb):
    def run(self, g: State, c: Character) -> None:
        draw(g, c, 1)
        g.tireless = True


class _Seal(AtRoom):
    def choices(self, g: State, c: Character) -> i64:
        closable = eligible_doors(g, BAR | AT_ANY_DISTANCE)
        rooms: i64 = 0
        for room in members(g.discovered):
            rooms |= when(near_ends(closable, room) != 0, bit(room))
        return rooms

    def take(self, g: State, c: Character, choice: i64) -> None:
        close_doors(g, choice, g.adjacent(choice))


class _Stun(AtSeat):
    def possible(self, g: State, c: Character) -> bool:
        spent = c.hand_size <= (2 if c.ailments & HAND else 1)  # Paying will empty the user's hand.
        return self.choices(g, c) & ~when(spent, bit(c.seat)) != 0

    def choices(self, g: State, c: Character) -> i64:
        seats: i64 = 0
        for other in g.crew:
            seats |= when(other.hand != 0, bit(other.seat))
        return seats & g.seats_in(bit(c.room))

    def take(self, g: State, c: Character, choice: i64) -> None:
        discard(g, g.crew[choice], g.crew[choice].hand)


class _ReadObjectives(AtSeat):
    def choices(self, g: State, c: Character) -> i64:
        return 0 if g.coop else g.active_seats() & ~bit(c.seat)

    def take(self, g: State, c: Character, choice: i64) -> None:
        other = g.crew[choice]
        other.show_objectives(c.seat)
        g.tell("peek_objectives", "{seat} looks at the Objectives of {other}", c.seat, choice)
        g.whisper(bit(c.seat), "objectives", "{seat} holds {objectives}", choice, other.objectives)


def _secured_nearby(g: State, c: Character) -> i64:
    return g.secured & SECTION_ROOMS[SECTION_OF[c.room]]


class _Detonate(AtRoom):
    def choices(self, g: State, c: Character) -> i64:
        return _secured_nearby(g, c) & (g.intruder_rooms | g.character_rooms())

    def take(self, g: State, c: Character, choice: i64) -> None:
        spend_secure(g, choice)
        g.push(_Shrapnel(c.seat, choice))
        hit_all(g, figures_in(g, choice), CRITICAL, c.seat)


class _Shrapnel(Step):
    def run(self, g: State) -> None:
        harm(g, g.seats_in(bit(self.subject)), _BLAST_HEALTH, OF_ACTION)


class _Rocket(AtExit):
    def choices(self, g: State, c: Character) -> i64:
        occupied = g.intruder_rooms | g.character_rooms()
        blastable = g.intruder_corridors | either_end(g.closed_doors)
        corridors: i64 = 0
        for corridor in members(g.passable(c.room) & ~g.unexplored):
            room = across(corridor, c.room)
            if has(occupied, room) or g.adjacent(room) & blastable:
                corridors |= bit(corridor)
        return corridors

    def take(self, g: State, c: Character, choice: i64) -> None:
        room = across(choice, c.room)
        for corridor in members(g.adjacent(room)):
            destroy_door(g, room, corridor)
            destroy_door(g, across(corridor, room), corridor)
        g.push(_Shockwave(c.seat, room))
        g.push(_Shrapnel(c.seat, room))


class _Shockwave(Step):
    def run(self, g: State) -> None:
        figures = figures_in(g, self.subject)
        for corridor in members(g.adjacent(self.subject)):
            figures |= figures_in(g, ROOMS + corridor)
        hit_all(g, figures, CRITICAL, self.seat)


class _Tape(Verb):
    """With both Hands in use and three Items at most, all come to share one."""

    def possible(self, g: State, c: Character) -> bool:
        return not c.ailments & ARM and not free_hands(g, c) and len(in_hands(g, c)) <= 3

    def run(self, g: State, c: Character) -> None:
        c.taped = in_hands(g, c)
        g.tell("tape", "{seat} tapes {n} Items together", c.seat, len(c.taped))


class _RefillRobot(Verb):
    def possible(self, g: State, c: Character) -> bool:
        ammo = g.gear.free(ROBOT_SLOTS, AMMO) != 0 and g.gear.supply(AMMO) > 0
        oxygen = g.gear.free(ROBOT_SLOTS, OXYGEN) != 0 and g.gear.supply(OXYGEN) > 0
        return g.robot != NONE and (ammo or oxygen)

    def run(self, g: State, c: Character) -> None:
        fill_from_supply(g, c, ROBOT_SLOTS)


class FetchRobot(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return g.robot_room != c.room

    def run(self, g: State, c: Character) -> None:
        move_robot(g, c.room)
        reveal_robot(g)


class _ScanNoise(AtNoise):
    def take(self, g: State, c: Character, choice: i64) -> None:
        remove_noise(g, choice)
        face = roll_noise(g, c.seat)
        if face != HAZARD and answers_to(g, choice, face):
            draw_for(g, ROOMS + choice, c.seat)


class _Turret(AtRoom):
    def choices(self, g: State, c: Character) -> i64:
        rooms: i64 = 0
        for room in members(_secured_nearby(g, c)):
            rooms |= when(burstable(g, room) != 0, bit(room))
        return rooms

    def take(self, g: State, c: Character, choice: i64) -> None:
        spend_secure(g, choice)
        g.push(AimTurret(c.seat, choice))


class AimTurret(Choice):
    """From the Room `subject`."""

    def offer(self, g: State) -> None:
        g.offer_each(EXIT, directions_of(burstable(g, self.subject), self.subject))

    def choose(self, g: State, action: i64) -> None:
        rain_hits(g, self.seat, gap_towards(self.subject, action - EXIT), SECURITY_SYSTEM_CONTROL)


def _item(id_: str, calm: bool, *effects: Effect) -> tuple[str, Use]:
    return id_, Use(1, calm, *effects, hindered_by=HAND)


def _single(id_: str, calm: bool, text: str, *verbs: Verb) -> tuple[str, Use]:
    return _item(id_, calm, Effect(id_, text, *verbs))


def _codes(id_: str, text: str, *verbs: Verb) -> tuple[str, Use]:
    text = f"In a Computer Room with no Malfunction: {text}"
    return _single(id_, NOT_IN_COMBAT, text, NeedsTile(COMPUTERS), NeedsNoMalfunction(), *verbs)


_NC: Final = NOT_IN_COMBAT
_REPEL: Final = Effect("repel", "Repel one Intruder in your Room", RepelOne())
_ACTIVATE: Final = Effect("robot", "Activate the Robot, wherever it is", ActivateRobot())

ITEM_USES: Final[dict[str, Use]] = dict([
    *[_item(id_, ANY_TIME, *effects) for id_, effects in supply_effects(True).items()],
    # Red
    _codes("anti_aircraft_codes", "set the Anti-Aircraft in secret", *SET_ANTI_AIRCRAFT),
    _item("exploring_drone", _NC,
          Effect("explore", "Explore a slot beside you, with no Entrance effect", Scout())),
    _single("flashbang", ANY_TIME, "Move with no opportunity attacks", Go(SHIELDED)),
    _item("military_taser", ANY_TIME, _REPEL,
          Effect("stun", "A Character here discards their hand", _Stun())),
    _codes("personal_log_codes", "see another Character's Objectives", _ReadObjectives()),
    _single("portable_barrier", _NC, "Put a Closed Door at any accessible Corridor end",
            AccessibleDoor(BAR)),
    _single("remote_detonator", _NC,
            "Spend a Secure token in your Section: in its Room, a Critical to each Intruder, "
            "and Characters lose 3 Health", _Detonate()),
    # Yellow
    _item("duct_tape", _NC, REPAIR,
          Effect("tape", "Two or three Heavy Items come to share one Hand", _Tape())),
    _item("fire_extinguisher", ANY_TIME, PUT_OUT_FIRE, _REPEL),
    _item("phosphates", _NC,
          Effect("reinforce", "Reinforce an empty adjacent Corridor", Reinforce()), PUT_OUT_FIRE),
    _item("robot_controller", _NC, _ACTIVATE,
          Effect("refill_robot", "Discard this, and fill the Robot's empty slots",
                 _UseUp(ROBOT_CONTROLLER), _RefillRobot())),
    _item("tools", _NC, REPAIR, WORK_DOOR),
    # Green
    _single("adrenaline_injection", ANY_TIME, "Draw 1 card. This Turn lasts until you Pass",
            _Inject()),
    _item("antiseptic", _NC,
          Effect("purge", "One Contamination card in your hand leaves the game", Purge(1))),
    _item("caffeine_pills", _NC, Effect("draw", "Draw 3 cards", Draw(3))),
    _codes("emergency_life_support_codes", "toggle Life Support in any Section",
           ToggleLifeSupport(0b111)),
    _item("heavy_oxygen_tank", _NC, Effect("breathe", "Oxygen goes to 7", Aid(oxygen=FULL_OXYGEN))),
    _item("medical_stapler", ANY_TIME, TREAT_WOUND, HEAL_TWO),
    _item("medkit", _NC, TREAT_WOUND, Effect("heal", "Restore 3 Health", Aid(health=3)),
          Effect("treat_and_heal", "Both, the wound first", Aid(health=3, wound=True))),
    _item("stimulants", _NC, HEAL_TWO, Effect("draw", "Draw 2 cards", Draw(2))),
    _codes("termination_codes", "put a Closed Door at each Corridor end of any one Room", _Seal()),
    # Support Equipment
    _item("entrenching_tool", ANY_TIME, DESTROY_DOOR, SECURE_TWICE),
    _item("engineering_equipment", _NC, REPAIR, PUT_OUT_FIRE,
          Effect("reinforce", "Discard this, and Reinforce an empty adjacent Corridor",
                 Reinforce(), _UseUp(ENGINEERING_EQUIPMENT))),
    _single("noise_scanner", _NC,
            "Remove any Noise marker and throw the Noise die. If it shows that Corridor's value, "
            "draw a token for the Corridor", _ScanNoise()),
    _item("portable_device", _NC,
          Effect("use_room", "Use your Computer Room or Life Support Control, even a broken one",
                 NeedsTile(COMPUTERS | LIFE_SUPPORT_CONTROLS), UseRoom())),
    _single("rpg_launcher", ANY_TIME,
            "In a neighbouring Room and its Corridors: Closed Doors are Destroyed, Characters "
            "lose 3 Health, and each Intruder takes a Critical", _Rocket()),
    _single("security_system_control", _NC,
            "Spend a Secure token in your Section: a Burst die of Hits in a Corridor beside its "
            "Room. Special: this gets a Malfunction", _Turret()),
    _item("supporting_robot_controller", _NC, _ACTIVATE,
          Effect("fetch_robot", "Bring the Robot to your Room, and reveal it", FetchRobot())),
])  # fmt: skip
