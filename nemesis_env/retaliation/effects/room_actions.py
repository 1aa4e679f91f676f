"""What using each Room does (R-ROOM)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, below, bit, members, when
from nemesis_env.retaliation.actions import CORRIDOR, INTRUDER, ROOM
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    ROOMS,
    SECTION_GAPS,
    SECTION_OF,
    SECTION_ROOMS,
    SECTIONS,
    either_end,
    ends_of,
    gaps_around,
    with_ends,
)
from nemesis_env.retaliation.content.characters import CONTAMINATION, CONTAMINATION_CARDS, INFECTED
from nemesis_env.retaliation.content.fates import BY_HIBERNATION, BY_LANDER, BY_SHUTTLE
from nemesis_env.retaliation.content.gear import AMMO, GEAR_KINDS, GRENADE
from nemesis_env.retaliation.content.items import FIRST_EGG, RED, SUPPORT
from nemesis_env.retaliation.content.rooms import COMPUTERS, SERVER_ROOM, TILE_IDS, WITH_ICON
from nemesis_env.retaliation.effects.finding import Find
from nemesis_env.retaliation.effects.language import (
    AtCorridor,
    AtRoom,
    AtSection,
    Effect,
    Option,
    Verb,
    any_possible,
)
from nemesis_env.retaliation.effects.verbs import (
    HEAL_TWO,
    SET_ANTI_AIRCRAFT,
    TREAT_WOUND,
    Drill,
    NeedsRobot,
    Purge,
    Reinforce,
    Secure,
    SpendOxygen,
    ToggleLifeSupport,
)
from nemesis_env.retaliation.rules.bursting import rain_hits
from nemesis_env.retaliation.rules.cards import discard, gather
from nemesis_env.retaliation.rules.contamination import remove_scanned, remove_unscanned, scan
from nemesis_env.retaliation.rules.doors import SetDoors, workable_corridors
from nemesis_env.retaliation.rules.figures import figures_in, targeted, targets_among
from nemesis_env.retaliation.rules.intruders import step_to
from nemesis_env.retaliation.rules.items import gain_new
from nemesis_env.retaliation.rules.leaving import is_open, retire_anti_aircraft, try_to_leave
from nemesis_env.retaliation.rules.markers import put_out, remove_noise
from nemesis_env.retaliation.rules.movement import begin_move
from nemesis_env.retaliation.rules.noise import NoiseRoll, resolve_noise
from nemesis_env.retaliation.rules.supplies import FROM_THE_STORE, Restock, stocked
from nemesis_env.retaliation.rules.systems import (
    can_start_autodestruction,
    lose_egg,
    start_autodestruction,
)
from nemesis_env.retaliation.rules.weapons import BARE_DIE
from nemesis_env.retaliation.state import State


class Sprinkle(AtSection):
    def choices(self, g: State, c: Character) -> i64:
        sections: i64 = 0
        for room in members(g.fire):
            sections |= bit(SECTION_OF[room])
        return sections

    def take(self, g: State, c: Character, choice: i64) -> None:
        put_out(g, SECTION_ROOMS[choice])


class PutOutAnywhere(AtRoom):
    def choices(self, g: State, c: Character) -> i64:
        return g.fire

    def take(self, g: State, c: Character, choice: i64) -> None:
        put_out(g, bit(choice))


class _NeedsNoLarva(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return not c.larva


class Resupply(Verb):
    """From the source `amount`."""

    def possible(self, g: State, c: Character) -> bool:
        return stocked(g, self.amount) != 0

    def run(self, g: State, c: Character) -> None:
        g.push(Restock(c.seat, self.amount))


class _ControlDoors(AtSection):
    def choices(self, g: State, c: Character) -> i64:
        corridors = workable_corridors(g)
        sections: i64 = 0
        for section in range(i64(3)):
            sections |= when(corridors & SECTION_GAPS[section] != 0, bit(section))
        return sections

    def take(self, g: State, c: Character, choice: i64) -> None:
        doors = with_ends(g.door_slots, g.closed_doors)
        gaps = SECTION_GAPS[choice]
        g.push(SetDoors(c.seat, either_end(doors) & gaps, doors[0] & doors[1] & gaps))


class Gunnery(AtCorridor):
    def choices(self, g: State, c: Character) -> i64:
        turrets = g.rooms_showing(WITH_ICON[RED]) & ~g.malfunction
        return g.intruder_corridors & gaps_around(turrets)

    def take(self, g: State, c: Character, choice: i64) -> None:
        rain_hits(g, c.seat, choice, BARE_DIE)


class _Pressurise(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return g.figures != 0

    def run(self, g: State, c: Character) -> None:
        g.push(PressureSpace(c.seat))


class PressureSpace(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(ROOM, g.intruder_rooms)
        g.offer_each(CORRIDOR, g.intruder_corridors)

    def choose(self, g: State, action: i64) -> None:
        g.push(PressureIntruder(self.seat, action - ROOM))


class PressureIntruder(Choice):
    """One of those in the space `subject`."""

    def offer(self, g: State) -> None:
        g.offer_each(INTRUDER, targets_among(g, figures_in(g, self.subject)))

    def choose(self, g: State, action: i64) -> None:
        figure = targeted(g, figures_in(g, self.subject), action - INTRUDER)
        g.push(PressureStep(self.seat, self.subject, figure))


class PressureStep(Choice):
    """Where the figure `detail` goes from the space `subject`."""

    def offer(self, g: State) -> None:
        if self.subject < ROOMS:
            g.offer_each(CORRIDOR, g.adjacent(self.subject))
        else:
            g.offer_each(ROOM, ends_of(self.subject - ROOMS) & g.discovered)

    def choose(self, g: State, action: i64) -> None:
        step_to(g, bit(self.detail), action - ROOM, self.seat)


class AtNoise(AtCorridor):
    def choices(self, g: State, c: Character) -> i64:
        return g.noise


class _SoundAlarm(AtNoise):
    def take(self, g: State, c: Character, choice: i64) -> None:
        resolve_noise(g, choice, c.seat)


class _Silence(AtNoise):
    def take(self, g: State, c: Character, choice: i64) -> None:
        remove_noise(g, choice)


class _Crawl(AtRoom):
    def choices(self, g: State, c: Character) -> i64:
        return g.discovered & ~bit(c.room)

    def take(self, g: State, c: Character, choice: i64) -> None:
        begin_move(g, c, NONE, choice, 0)


class Decontaminate(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return c.contamination > 0

    def run(self, g: State, c: Character) -> None:
        discard(g, c, c.hand)
        remove_unscanned(g, c, c.cards)


class Operate(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return c.larva

    def run(self, g: State, c: Character) -> None:
        discard(g, c, c.hand)
        c.larva = False
        g.tell("surgery", "{seat} is rid of the Larva", c.seat)
        scan(g, c, c.cards & CONTAMINATION, True)
        remove_scanned(g, c, c.cards & INFECTED)
        gather(c)


class Leave(Verb):
    """By the way out `amount`."""

    def possible(self, g: State, c: Character) -> bool:
        return is_open(g, self.amount)

    def run(self, g: State, c: Character) -> None:
        try_to_leave(g, c, self.amount)


class TakeData(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return not c.data

    def run(self, g: State, c: Character) -> None:
        c.data = True
        g.tell("data", "{seat} takes a Data token", c.seat)


class WorkRemotely(AtRoom):
    def choices(self, g: State, c: Character) -> i64:
        rooms: i64 = 0
        for room in members(g.rooms_showing(COMPUTERS & ~SERVER_ROOM) & ~g.malfunction):
            rooms |= when(any_possible(g, c, EFFECTS_BY_TILE[g.tiles[room]]), bit(room))
        return rooms

    def take(self, g: State, c: Character, choice: i64) -> None:
        g.push(RoomOption(c.seat, choice))


class StartAutodestruction(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return can_start_autodestruction(g)

    def run(self, g: State, c: Character) -> None:
        start_autodestruction(g)


class ActivateHibernatorium(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return not g.hibernatorium_active

    def run(self, g: State, c: Character) -> None:
        g.hibernatorium_active = True
        g.tell("hibernatorium", "The Hibernatorium is now active")


class ShutDown(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return not g.shut_down

    def run(self, g: State, c: Character) -> None:
        g.shut_down = True
        g.life_support = 0
        g.autodestruction = NONE
        retire_anti_aircraft(g)
        g.tell("shutdown", "The Reactor is shut down")


class RobNest(Verb):
    """With an `amount` of 1, the Egg is kept."""

    def possible(self, g: State, c: Character) -> bool:
        return g.eggs > 0

    def run(self, g: State, c: Character) -> None:
        g.push(NoiseRoll(c.seat))
        lose_egg(g)
        if self.amount:
            gain_new(g, c, FIRST_EGG + g.eggs)


class UseRoom(Verb):
    """One of the Room's options, whether or not it has a Malfunction."""

    def possible(self, g: State, c: Character) -> bool:
        return any_possible(g, c, EFFECTS_BY_TILE[g.tiles[self.room(g, c)]])

    def run(self, g: State, c: Character) -> None:
        g.push(RoomOption(c.seat, self.room(g, c)))


class RoomOption(Option):
    """Of the Room `subject`."""

    def effects(self, g: State) -> list[Effect]:
        return EFFECTS_BY_TILE[g.tiles[self.subject]]


def _life_support(section: i64) -> Effect:
    text = f"Toggle Life Support in Section {SECTIONS[section].upper()}"
    return Effect("toggle_life_support", text, ToggleLifeSupport(bit(section)))


def _leave(name: str, text: str, way: i64) -> Effect:
    return Effect(name, f"Make a Noise roll. If no Intruder is then here, {text}", Leave(way))


ROOM_EFFECTS: Final[dict[str, list[Effect]]] = {
    "sprinklers_control": [Effect("sprinkle", "Put out every Fire in one Section", Sprinkle())],
    "shelter": [
        Effect(
            "purge",
            "If you have no Larva, the Contamination in your hand leaves the game",
            _NeedsNoLarva(),
            Purge(CONTAMINATION_CARDS),
        )
    ],
    "emergency_room": [HEAL_TWO, TREAT_WOUND],
    "supply_room": [
        Effect("find_items", "See the top Item of each colour, and keep up to 2", Find(0x111, 2))
    ],
    "armory": [
        Effect(
            "restock",
            "Throw away any tokens, then fill slots with Ammo and Grenades",
            Resupply(bit(AMMO) | bit(GRENADE)),
        )
    ],
    "door_control_room": [
        Effect("control_doors", "Open and Close any Doors of one Section", _ControlDoors())
    ],
    "security_robot_room": [
        Effect(
            "secure_by_robot",
            "The Robot's Room gains a Secure token",
            NeedsRobot(),
            Secure(1, by_robot=True),
        ),
        Effect(
            "reinforce_by_robot",
            "Reinforce an empty Corridor beside the Robot",
            NeedsRobot(),
            Reinforce(by_robot=True),
        ),
    ],
    "gunnery_room": [
        Effect(
            "gunnery",
            "A Burst die of Hits in a Corridor beside a red-icon Room that has no Malfunction",
            Gunnery(),
        )
    ],
    "pressure_control": [Effect("pressurise", "Move any Intruder one step", _Pressurise())],
    "alarm_room": [
        Effect("resolve_noise", "Resolve any Noise marker", _SoundAlarm()),
        Effect("remove_noise", "Remove any Noise marker", _Silence()),
    ],
    "experimental_military_lab": [
        Effect("restock", "Throw away any tokens, then fill slots with Ammo", Resupply(bit(AMMO))),
        Effect(
            "find_items",
            "See the top 2 Support Equipment cards, and keep up to 1",
            Find(2 << 4 * SUPPORT),
        ),
    ],
    "technical_corridor_entrance": [
        Effect("crawl", "Move to any Discovered Room, and suffer an Adult's attack", _Crawl())
    ],
    "decontamination_room": [
        Effect(
            "decontaminate",
            "Spend 2 Oxygen and discard your hand: all your Contamination leaves the game",
            SpendOxygen(2),
            Decontaminate(),
        )
    ],
    "landing_zone": [
        Effect(
            "restock",
            "Throw away any tokens, then fill slots from the store here",
            Resupply(below(GEAR_KINDS) | FROM_THE_STORE),
        ),
        _leave("board_lander", "board the landed Lander", BY_LANDER),
    ],
    "life_support_control_a": [
        _life_support(0),
        Effect("put_out_any_fire", "Put out the Fire in any one Room", PutOutAnywhere()),
    ],
    "surgery_room": [
        TREAT_WOUND,
        Effect(
            "operate",
            "Discard your hand: lose your Larva and your Infected cards, and shuffle the rest",
            Operate(),
        ),
    ],
    "drilling_station": [
        Effect("drill", "Add a Corridor beside the Robot", NeedsRobot(), Drill(by_robot=True))
    ],
    "hibernatorium": [_leave("hibernate", "hibernate. It must be active", BY_HIBERNATION)],
    "life_support_control_b": [
        _life_support(1),
        Effect("set_anti_aircraft", "Set the Anti-Aircraft in secret", *SET_ANTI_AIRCRAFT),
    ],
    "server_room": [
        Effect("take_data", "Take a Data token", TakeData()),
        Effect("work_remotely", "Use another Computer Room with no Malfunction", WorkRemotely()),
    ],
    "cooling_system": [
        Effect("start_autodestruction", "Start Autodestruction", StartAutodestruction())
    ],
    "life_support_control_c": [
        _life_support(2),
        Effect("activate_hibernatorium", "Activate the Hibernatorium", ActivateHibernatorium()),
    ],
    "reactor": [
        Effect(
            "shut_down",
            "End all Life Support, the Anti-Aircraft and Autodestruction for good",
            ShutDown(),
        )
    ],
    "escape_shuttle": [_leave("take_shuttle", "escape. The Shuttle goes once", BY_SHUTTLE)],
    "nest": [
        Effect("take_egg", "Take an Egg, and make a Noise roll", RobNest(1)),
        Effect("destroy_egg", "Destroy an Egg, and make a Noise roll", RobNest(0)),
    ],
}
EFFECTS_BY_TILE: Final[list[list[Effect]]] = [ROOM_EFFECTS[id_] for id_ in TILE_IDS]
