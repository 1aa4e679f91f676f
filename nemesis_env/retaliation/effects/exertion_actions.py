"""What each Exertion card does (R-EXE-8 to R-EXE-12)."""

from typing import Final

from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.exertion import (
    EXPLOSION_DEALS,
    EXPLOSION_STRIKES,
    LAST_STAND_REPELS,
)
from nemesis_env.retaliation.effects.fighting import Blast, RepelAll
from nemesis_env.retaliation.effects.finding import Rummage
from nemesis_env.retaliation.effects.language import ANY_TIME, Effect, Use, Verb
from nemesis_env.retaliation.effects.verbs import Aid, Draw, SpendOxygen
from nemesis_env.retaliation.rules.oxygen import set_oxygen
from nemesis_env.retaliation.state import State


class EmptyTank(Verb):
    """Setting is neither spending nor losing, so it is always possible (R-EXE-28)."""

    def run(self, g: State, c: Character) -> None:
        set_oxygen(g, c, 0)


def _card(id_: str, text: str, *verbs: Verb) -> tuple[str, Use]:
    return id_, Use(0, ANY_TIME, Effect(id_, text, *verbs))


EXERTION_USES: Final[dict[str, Use]] = dict([
    _card("adrenaline_rush", "Spend 1 Oxygen: draw 3 cards", SpendOxygen(1), Draw(3)),
    _card("oxygen_tank_explosion",
          "Your Oxygen goes to 0: a Critical to each Intruder in an adjacent Corridor",
          EmptyTank(), Blast(EXPLOSION_DEALS, EXPLOSION_STRIKES)),
    _card("last_stand", "Spend 1 Oxygen: Repel every Intruder in your Room",
          SpendOxygen(1), RepelAll(LAST_STAND_REPELS)),
    _card("catch_a_breath", "Gain 3 Oxygen", Aid(oxygen=3)),
    _card("frantic_search", "Spend 1 Oxygen: see the top 3 Items of one colour, and keep up to 2",
          SpendOxygen(1), Rummage(3, keep=2)),
])  # fmt: skip
