"""A player's Turn: the menu, and paying for an Action (R-ACT-1).

An Action is put together in private steps, and becomes public as its last card is paid.
"""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Choice, Step, by_seat
from nemesis_env.core.bits import LOW_BYTE, bit, count, has, highest, lowest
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
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import ACTION_CARDS
from nemesis_env.retaliation.content.items import KINDS, ONE_USE
from nemesis_env.retaliation.content.wounds import LEG
from nemesis_env.retaliation.effects.basic_actions import BASIC_USES
from nemesis_env.retaliation.effects.catalogue import (
    USE_BY_CARD,
    USE_BY_EXERTION,
    USE_BY_KIND,
    USES_BY_TILE,
)
from nemesis_env.retaliation.effects.language import EFFECTS, Effect, Use, named
from nemesis_env.retaliation.passing import DiscardOnPassing
from nemesis_env.retaliation.rules.cards import clear_table, draw, lay_on_table, pay, still_pickable
from nemesis_env.retaliation.rules.hits import expose_queen
from nemesis_env.retaliation.rules.items import Drop, discard_kind, has_something_to_drop
from nemesis_env.retaliation.rules.objective_choice import keep_objective, offer_objectives
from nemesis_env.retaliation.state import State

ACTION_LIMIT: Final = 40  # In one Round (R-ROUND-9).
OBJECTIVE_DRAWS: Final = bytes([3, 2, 2, 1, 1])
_ITEM_END: Final[i64] = ITEM + KINDS


def cost_of(g: State, c: Character, use: Use) -> i64:
    """With a Serious Wound's surcharge. A wounded Leg hinders only in Combat."""
    hindered = c.ailments & use.hindered_by
    return use.cost + 1 if hindered and (hindered != LEG or g.in_combat(c)) else use.cost


def _playable(g: State, c: Character, use: Use, funds: i64) -> bool:
    if use.calm and g.in_combat(c):
        return False
    funds -= cost_of(g, c, use)
    for effect in use.effects:  # noqa: SIM110 - a plain loop compiles to faster code
        if effect.cost <= funds and effect.possible(g, c):
            return True
    return False


def _offer_actions(g: State, c: Character) -> None:
    cards = c.hand & ACTION_CARDS
    funds = count(cards)
    while cards:
        if _playable(g, c, USE_BY_CARD[lowest(cards)], funds - 1):
            g.offer(CARD + lowest(cards))
        cards &= cards - 1
    if c.holds_exertion and _playable(g, c, USE_BY_EXERTION[c.exertion], funds):
        g.offer(EXERTION + c.exertion)
    if not funds:
        return
    kinds = c.kinds & ~g.broken_items
    while kinds:
        item = USE_BY_KIND[lowest(kinds)]
        if item is not None and _playable(g, c, item, funds):
            g.offer(ITEM + lowest(kinds))
        kinds &= kinds - 1
    _offer_uses(g, c, BASIC_USES, funds)
    if not has(g.malfunction, c.room):
        _offer_uses(g, c, USES_BY_TILE[g.tiles[c.room]], funds)


def _offer_uses(g: State, c: Character, uses: list[Use], funds: i64) -> None:
    for use in uses:
        if _playable(g, c, use, funds):
            g.offer(use.effects[0].action)


def use_for(g: State, c: Character, action: i64) -> Use:
    if action < ITEM:
        return USE_BY_CARD[action - CARD]
    if action < _ITEM_END:
        return cast(Use, USE_BY_KIND[action - ITEM])
    if action < EXIT:
        return USE_BY_EXERTION[action - EXERTION]
    for use in BASIC_USES:
        if use.effects[0].action == action:
            return use
    for use in USES_BY_TILE[g.tiles[c.room]]:
        if use.effects[0].action == action:
            return use
    raise LookupError(f"action {action} is not an Action")


def played_card(action: i64) -> i64:
    """As a set."""
    if action < ITEM:
        return bit(action - CARD)
    return 0


class Act(Choice):
    """The Turn's menu. It stays on the agenda until the Turn is over."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active or c.passed:
            return
        if g.actions_left <= 0 and not g.tireless:
            g.offer(DONE)  # An Objective can still be chosen (R-OBJ-1).
        else:
            g.offer(PASS)
            if has_something_to_drop(g, c):
                g.offer(DROP)
            if c.actions_taken < ACTION_LIMIT:
                _offer_actions(g, c)
        offer_objectives(g, c)

    def choose(self, g: State, action: i64) -> None:
        if action == DONE:
            return
        c = g.crew[self.seat]
        g.push(self)
        if action == PASS:
            g.push(_DISCARD_ON_PASSING[c.seat])
        elif action == DROP:
            g.push(Drop(c.seat))
        elif OBJECTIVE <= action < MOVE:
            keep_objective(g, c, action)
            draw(g, c, OBJECTIVE_DRAWS[g.objectives_chosen])
            g.objectives_chosen += 1
        else:
            use = use_for(g, c, action)
            if len(use.effects) > 1:
                g.push(ChooseOption(c.seat, action))
            else:
                _declare(g, c, action, use, use.effects[0])


class ChooseOption(Choice):
    """Of the card or Item that the action `subject` names."""

    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        use = use_for(g, c, self.subject)
        funds = count(c.hand & ACTION_CARDS & ~played_card(self.subject)) - cost_of(g, c, use)
        for effect in use.effects:
            if effect.cost <= funds and effect.possible(g, c):
                g.offer(effect.action)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        use = use_for(g, c, self.subject)
        _declare(g, c, self.subject, use, named(use.effects, action))


def _declare(g: State, c: Character, action: i64, use: Use, effect: Effect) -> None:
    cost = cost_of(g, c, use) + effect.cost
    if cost:
        g.push(Pay(c.seat, effect.index | cost << 8 | action << 16))
    else:
        _announce(g, c, action, effect, 0)


@mypyc_attr(acyclic=True)
class Pay(Choice):
    """`subject` has the Effect, the cards owed and the menu's action; `detail` those picked."""

    def private(self, g: State) -> bool:
        return True

    @property
    def owed(self) -> i64:
        return self.subject >> 8 & LOW_BYTE

    @property
    def action(self) -> i64:
        return self.subject >> 16

    def payable(self, g: State) -> i64:
        return still_pickable(g.crew[self.seat].hand & ~played_card(self.action), self.detail)

    def offer(self, g: State) -> None:
        cards = self.payable(g)
        for _nth in range(self.owed - 1):  # Enough must be left above it.
            cards &= ~bit(highest(cards))
        g.offer_each(CARD, cards)

    def choose(self, g: State, action: i64) -> None:
        picked = self.detail | bit(action - CARD)
        if self.owed > 1:
            g.push(Pay(self.seat, self.subject - bit(8), picked))
        else:
            _announce(g, g.crew[self.seat], self.action, EFFECTS[self.subject & LOW_BYTE], picked)


def _announce(g: State, c: Character, action: i64, effect: Effect, paid: i64) -> None:
    c.actions_taken += 1
    g.actions_left -= 1
    g.acting = True
    expose_queen(g)
    pay(c, paid)
    g.tell("action", "{seat} takes the Action {action}, paying {cards}", c.seat, action, paid)
    if g.log is not None and len(use_for(g, c, action).effects) > 1:
        g.tell("option", "{seat} takes the option {action}", c.seat, effect.action)
    g.push(_FINISH_ACTION[c.seat])
    effect.resolve(g, c)
    if action < ITEM:
        lay_on_table(c, action - CARD)
    elif action < _ITEM_END:
        if has(ONE_USE, action - ITEM):
            discard_kind(g, c, action - ITEM)
    elif action < EXIT:
        c.holds_exertion = False
        c.used_exertion = True


class _FinishAction(Step):
    def run(self, g: State) -> None:
        clear_table(g.crew[self.seat])
        g.acting = False
        g.gear.rearranged = 0


_DISCARD_ON_PASSING: Final = by_seat(DiscardOnPassing)
_FINISH_ACTION: Final = by_seat(_FinishAction)
