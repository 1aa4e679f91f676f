"""Every Use by number, and the `do:` actions. They go by name, so no import order can move them."""

from typing import Final

from nemesis_env.retaliation.actions import ACTIONS
from nemesis_env.retaliation.content.characters import CARD_IDS, FIRST_CONTAMINATION
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.items import ITEM_IDS
from nemesis_env.retaliation.effects.basic_actions import BASIC_USES
from nemesis_env.retaliation.effects.card_actions import CARD_USES
from nemesis_env.retaliation.effects.exertion_actions import EXERTION_USES
from nemesis_env.retaliation.effects.finding import FREE_ON_GAIN
from nemesis_env.retaliation.effects.gear_actions import GEAR_EFFECTS
from nemesis_env.retaliation.effects.item_actions import ITEM_USES
from nemesis_env.retaliation.effects.language import EFFECTS, NOT_IN_COMBAT, Use
from nemesis_env.retaliation.effects.robot_actions import DRIVE, ROBOT_EFFECTS
from nemesis_env.retaliation.effects.room_actions import EFFECTS_BY_TILE

ROOM_COST: Final = 2

USE_BY_CARD: Final = [CARD_USES[id_] for id_ in CARD_IDS[:FIRST_CONTAMINATION]]
USE_BY_KIND: Final = [ITEM_USES.get(id_) for id_ in ITEM_IDS]
USE_BY_EXERTION: Final = [EXERTION_USES[id_] for id_ in EXERTION_IDS]
USES_BY_TILE: Final = [
    [Use(ROOM_COST, NOT_IN_COMBAT, effect) for effect in effects] for effects in EFFECTS_BY_TILE
]
EFFECT_NAMES: Final = sorted({effect.name for effect in EFFECTS})


def _number_effects() -> None:
    uses = [*CARD_USES.values(), *ITEM_USES.values()]
    menus = [use.effects for use in uses if len(use.effects) > 1]
    menus += [use.effects for use in BASIC_USES]
    menus += [*EFFECTS_BY_TILE, *ROBOT_EFFECTS.values(), *FREE_ON_GAIN.values()]
    menus += [[DRIVE], GEAR_EFFECTS]
    choosable = {effect.name for menu in menus for effect in menu}
    for name in sorted(choosable):
        ACTIONS.add(f"do:{name}")
    for effect in EFFECTS:
        effect.name_index = EFFECT_NAMES.index(effect.name)
        if effect.name in choosable:
            effect.action = ACTIONS.add(f"do:{effect.name}")


_number_effects()
