"""The Glowstick, which spares its user one Darkness effect (L-DARK-2)."""

from nemesis_env.core.bits import has
from nemesis_env.lockdown.actions import ITEM
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.items import FIRST_LABEL, GLOWSTICK
from nemesis_env.lockdown.rules.items import labelled, spend
from nemesis_env.lockdown.state import State


def offer_glowstick(g: State, c: Character) -> None:
    if has(c.kinds, GLOWSTICK):
        g.offer(ITEM + FIRST_LABEL[GLOWSTICK])


def crack_glowstick(g: State, c: Character) -> None:
    spend(g, c, labelled(g, c.items, FIRST_LABEL[GLOWSTICK]))
