"""Activating the Robot (R-ROBOT)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.retaliation.actions import DONE, EXIT
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import across, directions_of, gap_towards
from nemesis_env.retaliation.content.gear import ROBOT
from nemesis_env.retaliation.content.robots import ROBOT_IDS, ROBOT_MOVES
from nemesis_env.retaliation.content.rooms import COMPUTERS
from nemesis_env.retaliation.effects.fighting import Bombard
from nemesis_env.retaliation.effects.language import Effect, Option, Verb, any_possible
from nemesis_env.retaliation.effects.room_actions import UseRoom
from nemesis_env.retaliation.effects.verbs import (
    AccessibleDoor,
    Aid,
    NeedsTile,
    PutOutFire,
    Repair,
    Scout,
    Secure,
)
from nemesis_env.retaliation.rules.doors import WORK
from nemesis_env.retaliation.rules.systems import move_robot
from nemesis_env.retaliation.state import State


def _roads(g: State) -> i64:
    return g.passable(g.robot_room) & ~g.unexplored


class Drive(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return _roads(g) != 0

    def run(self, g: State, c: Character) -> None:
        g.push(SteerRobot(c.seat, g.robot_room, ROBOT_MOVES[g.robot]))


class SteerRobot(Choice):
    """From the Room `subject`, with `detail` moves left."""

    def offer(self, g: State) -> None:
        if self.detail < ROBOT_MOVES[g.robot]:
            g.offer(DONE)
        if self.detail:
            g.offer_each(EXIT, directions_of(_roads(g), self.subject))

    def choose(self, g: State, action: i64) -> None:
        if action != DONE:
            move_robot(g, across(gap_towards(self.subject, action - EXIT), self.subject))
            g.push(SteerRobot(self.seat, g.robot_room, self.detail - 1))


DRIVE: Final = Effect("drive", "It moves", Drive())
ROBOT_EFFECTS: Final[dict[str, list[Effect]]] = {
    "exploration": [
        Effect("explore", "It explores, with no Entrance effect", Scout(by_robot=True))
    ],
    "medical": [
        Effect("heal", "A Character with it restores 2 Health", Aid(health=2, by_robot=True)),
        Effect(
            "treat_wound",
            "A Character with it discards a Serious Wound",
            Aid(wound=True, by_robot=True),
        ),
    ],
    "military": [
        Effect(
            "bombard",
            "A Burst die of Hits in a Corridor beside it. Special: it gets a Malfunction",
            Bombard(ROBOT, by_robot=True),
        )
    ],
    "securing": [
        Effect("work_door", "It Opens or Closes a Door", AccessibleDoor(WORK, by_robot=True)),
        Effect("secure", "Its Room gains 2 Secure tokens", Secure(2, by_robot=True)),
    ],
    "server": [
        Effect(
            "use_room",
            "It uses its Computer Room, even with a Malfunction",
            NeedsTile(COMPUTERS, by_robot=True),
            UseRoom(by_robot=True),
        )
    ],
    "technical": [
        Effect("repair", "It repairs its Room, or an Item in it", Repair(by_robot=True)),
        Effect("put_out_fire", "It puts out its Room's Fire", PutOutFire(by_robot=True)),
    ],
}
ROBOT_OPTIONS: Final = [[DRIVE, *ROBOT_EFFECTS[id_]] for id_ in ROBOT_IDS]


class ActivateRobot(Verb):
    def possible(self, g: State, c: Character) -> bool:
        return g.robot_works and any_possible(g, c, ROBOT_OPTIONS[g.robot])

    def run(self, g: State, c: Character) -> None:
        g.push(RobotOption(c.seat, g.robot_room))


class RobotOption(Option):
    """It stands in the Room `subject`."""

    def effects(self, g: State) -> list[Effect]:
        return ROBOT_OPTIONS[g.robot]
