"""The Turn's menu: what each Action gains, less the cards and the time that it takes."""

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.appraisal import worth_of
from nemesis_env.bots.retaliation.heuristic.plan import NEVER, Plan
from nemesis_env.bots.retaliation.heuristic.upkeep import drawing
from nemesis_env.core.bits import count, has, highest, lowest
from nemesis_env.retaliation.actions import (
    CARD,
    DONE,
    DROP,
    EXERTION,
    EXIT,
    ITEM,
    MOVE,
    OBJECTIVE,
    PASS,
)
from nemesis_env.retaliation.content.characters import ACTION_CARDS
from nemesis_env.retaliation.content.items import KINDS, ONE_USE
from nemesis_env.retaliation.content.objectives import OBJECTIVES
from nemesis_env.retaliation.effects.language import Effect, Use
from nemesis_env.retaliation.rules.objectives import objective_of
from nemesis_env.retaliation.turn import OBJECTIVE_DRAWS, cost_of, use_for


def score(p: Plan, action: i64) -> float:
    """Passing is worth 0."""
    if action in (PASS, DONE):
        return 0.0
    if action == DROP:
        return NEVER
    if OBJECTIVE <= action < MOVE:
        return _choosing(p, action - OBJECTIVE)
    use = use_for(p.g, p.c, action)
    best = NEVER
    for effect in use.effects:
        best = max(best, score_option(p, action, use, effect))
    return best


def score_option(p: Plan, action: i64, use: Use, effect: Effect) -> float:
    g, c, w = p.g, p.c, p.w
    cards = cost_of(g, c, use) + effect.cost + (1 if CARD <= action < ITEM else 0)
    p.funds = count(c.hand & ACTION_CARDS) - cards
    if p.funds < 0 or (len(use.effects) > 1 and not effect.possible(g, c)):
        return NEVER
    gain = worth_of(p, effect) - w.card * float(cards) - w.action - _price(p, action)
    if g.actions_left == 1 and not g.tireless:  # Passing will then take a Turn of its own.
        gain -= w.turn * (0.0 if g.breathable(c.room) else p.errands.breath)
        gain -= w.turn * p.dangers.fire(c.room)
    return gain


def _price(p: Plan, action: i64) -> float:
    """Of the Item or Exertion card that it uses up."""
    w = p.w
    if ITEM <= action < ITEM + KINDS and has(ONE_USE, action - ITEM):
        return w.spending * w.item[action - ITEM]
    return w.exerting * w.exertion[action - EXERTION] if EXERTION <= action < EXIT else 0.0


def _choosing(p: Plan, design: i64) -> float:
    """Survivors may choose at the end, knowing all. So choose only when cards are worth more."""
    g, c, aims = p.g, p.c, p.route.aims
    p.funds = count(c.hand & ACTION_CARDS)
    if p.funds > 1:
        return NEVER
    kept = OBJECTIVES[design]
    other = objective_of(lowest(c.objectives))
    if other is kept:
        other = objective_of(highest(c.objectives))
    chance = aims.chance(kept, True)
    loss = (1.0 - chance) * aims.chance(other, True) / (chance + p.w.survival)
    return drawing(p, OBJECTIVE_DRAWS[g.objectives_chosen]) - p.w.option * loss - p.w.draw
