"""The Robot's card and place, the Nest's Eggs, and Autodestruction."""

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, below
from nemesis_env.retaliation.content.board import COUNTDOWN
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.content.rooms import REACTOR
from nemesis_env.retaliation.content.streams import ROBOT_STREAM
from nemesis_env.retaliation.state import State


def reveal_robot(g: State) -> None:
    if g.robot == NONE:
        g.robot = g.chance.draw(ROBOT_STREAM, below(len(ROBOT_IDS)))
        g.tell("robot", "The Robot is the {robot} Robot", g.robot)


def move_robot(g: State, room: i64) -> None:
    g.robot_room = room
    g.robot_was_in_reactor = g.robot_was_in_reactor or g.shows(room, REACTOR)
    g.tell("robot_move", "The Robot goes to {room}", room)


def lose_egg(g: State) -> None:
    g.eggs -= 1
    g.tell("eggs", "The Nest has {n} Eggs left", g.eggs)


def can_start_autodestruction(g: State) -> bool:
    return g.autodestruction == NONE and not g.shut_down


def start_autodestruction(g: State) -> None:
    g.autodestruction = g.round + COUNTDOWN
    g.tell("autodestruction", "Autodestruction is set for Round {n}", g.autodestruction)
