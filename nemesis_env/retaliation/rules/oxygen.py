"""Oxygen and Suffocating (R-OXY)."""

from mypy_extensions import i64

from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import FULL_OXYGEN
from nemesis_env.retaliation.content.fates import OF_SUFFOCATION
from nemesis_env.retaliation.rules.death import die
from nemesis_env.retaliation.state import State


def set_oxygen(g: State, c: Character, oxygen: i64) -> None:
    c.oxygen = oxygen
    g.tell("oxygen", "{seat} has {n} Oxygen", c.seat, oxygen)


def gain_oxygen(g: State, c: Character, oxygen: i64) -> None:
    c.suffocating = False
    set_oxygen(g, c, min(c.oxygen + oxygen, FULL_OXYGEN))


def lose_oxygen(g: State, c: Character) -> None:
    """R-OXY-3."""
    if c.suffocating:
        die(g, c, OF_SUFFOCATION)
    elif c.oxygen:
        set_oxygen(g, c, c.oxygen - 1)
    else:
        c.suffocating = True
        g.tell("suffocating", "{seat} is Suffocating", c.seat)
