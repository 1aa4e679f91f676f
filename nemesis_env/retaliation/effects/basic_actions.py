"""The basic actions (R-ACT-2), apart from playing a card, using an Item or Room, and Passing."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.rooms import COMPUTERS
from nemesis_env.retaliation.content.wounds import KNEE, LEG
from nemesis_env.retaliation.effects.fighting import Fire, Melee
from nemesis_env.retaliation.effects.gear_actions import UseGear
from nemesis_env.retaliation.effects.language import ANY_TIME, NOT_IN_COMBAT, Effect, Use, Verb
from nemesis_env.retaliation.effects.robot_actions import ActivateRobot
from nemesis_env.retaliation.effects.trading import Trade
from nemesis_env.retaliation.effects.verbs import Go, Secure
from nemesis_env.retaliation.move import CAUTIOUS
from nemesis_env.retaliation.rules.weapons import ANY_WEAPON, MAY_BURST, MAY_SHOOT
from nemesis_env.retaliation.state import State


class _RobotCosts(Verb):
    """Is `amount` the number of cards that activating it from here takes? (R-ROBOT-2)"""

    def possible(self, g: State, c: Character) -> bool:
        if g.robot_room == c.room:
            return self.amount == 1
        return g.shows(c.room, COMPUTERS) and self.amount == (1 if c.data else 2)


def _basic(name: str, cost: i64, calm: bool, text: str, *verbs: Verb, wound: i64 = 0) -> Use:
    return Use(cost, calm, Effect(name, text, *verbs), hindered_by=wound)


BASIC_USES: Final = [
    _basic("move", 1, ANY_TIME, "Move along a Corridor", Go(), wound=LEG),
    _basic("move_cautiously", 2, NOT_IN_COMBAT, "Move, and put a Secure token where you arrive",
           Go(CAUTIOUS), wound=KNEE),
    _basic("secure", 1, NOT_IN_COMBAT, "Your Room gains a Secure token", Secure(1)),
    _basic("shoot", 1, ANY_TIME, "Shoot an Intruder in your Room", Fire(ANY_WEAPON | MAY_SHOOT)),
    _basic("burst", 1, ANY_TIME, "Burst into an adjacent Corridor", Fire(ANY_WEAPON | MAY_BURST)),
    _basic("melee", 1, ANY_TIME, "Fight an Intruder in your Room hand to hand", Melee()),
    _basic("robot", 1, NOT_IN_COMBAT,
           "Activate the Robot in its Room, or from a Computer Room with a Data token",
           _RobotCosts(1), ActivateRobot()),
    _basic("robot_remotely", 2, NOT_IN_COMBAT, "Activate the Robot from a Computer Room",
           _RobotCosts(2), ActivateRobot()),
    _basic("trade", 1, NOT_IN_COMBAT, "Make up to 6 proposals to Characters in your Room", Trade()),
    _basic("gear", 1, ANY_TIME, "Use and rearrange any of your Gear tokens", UseGear()),
]  # fmt: skip
