"""A player's turn: the menu, declaring and paying (L-ACT-4), Interruptions and passing."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step, by_seat
from nemesis_env.core.bits import NONE, bit, count, highest, lowest
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.actions import CARD, DONE, DROP, ITEM, NO, PASS
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import (
    ACTION_CARDS,
    INTERRUPTION,
    labels_of,
)
from nemesis_env.lockdown.content.intruders import SPECIES_OF
from nemesis_env.lockdown.content.items import (
    CRAFTED,
    DECK_PIECES,
    FIRST_LABEL,
    KIND_OF,
    KIND_OF_LABEL,
    LABELS,
    OBJECTS,
    ONE_USE,
)
from nemesis_env.lockdown.content.wounds import KNEE, LEG
from nemesis_env.lockdown.declaration import THE_EGGS, Declaration
from nemesis_env.lockdown.effects.basic_actions import USES_BY_ROLE
from nemesis_env.lockdown.effects.card_actions import USE_BY_CARD
from nemesis_env.lockdown.effects.item_actions import USE_BY_KIND
from nemesis_env.lockdown.effects.language import EFFECTS, Effect, Use, any_possible
from nemesis_env.lockdown.effects.resolution import (
    aim,
    effect_for,
    offer_effects,
    resolve,
    tell_option,
)
from nemesis_env.lockdown.effects.room_actions import USES_BY_TILE
from nemesis_env.lockdown.effects.situation import situation
from nemesis_env.lockdown.effects.verbs import force_pass
from nemesis_env.lockdown.rules import cards, items
from nemesis_env.lockdown.state import State

ACTION_LIMIT: Final = 48  # In one Player Phase (L-TURN-7).
_ITEM_END: Final[i64] = ITEM + len(LABELS)


def cost_of(g: State, c: Character, use: Use) -> i64:
    """With the surcharges of Serious Wounds."""
    cost = use.cost
    hurts = c.undressed
    if hurts & use.hindered_by:
        cost += 1
    if use.moves and hurts & LEG and g.in_combat(c):
        cost += 1
    if use.moves and hurts & KNEE and c.turns == 1 and not c.moved:
        cost += 1
    return cost


def _playable(g: State, c: Character, use: Use | None, now: i64, funds: i64) -> bool:
    if use is None or use.needs & ~now or cost_of(g, c, use) > funds:
        return False
    return any_possible(use.effects, g, c, now)


def _offer_actions(g: State, c: Character) -> None:
    now = situation(g, c)
    funds = count(c.hand & ACTION_CARDS)
    labels = labels_of(c.hand & ACTION_CARDS)
    while labels:
        label = lowest(labels)
        labels &= labels - 1
        if _playable(g, c, USE_BY_CARD[label], now, funds - 1):
            g.offer(CARD + label)
    for piece in c.items:
        if _playable(g, c, USE_BY_KIND[KIND_OF[piece]], now, funds):
            labels |= bit(items.label_of(c.items, piece))
    g.offer_each(ITEM, labels)
    if funds:
        for use in USES_BY_TILE[g.tiles[c.room]]:
            if _playable(g, c, use, now, funds):
                g.offer(use.effects[0].action)
        for use in USES_BY_ROLE[c.role]:
            if _playable(g, c, use, now, funds):
                g.offer(use.effects[0].action)


def use_for(g: State, c: Character, action: i64) -> Use:
    found: Use | None = None
    if action < ITEM:
        found = USE_BY_CARD[action - CARD]
    elif action < _ITEM_END:
        found = USE_BY_KIND[KIND_OF_LABEL[action - ITEM]]
    else:
        for use in USES_BY_ROLE[c.role]:
            if use.effects[0].action == action:
                return use
        for use in USES_BY_TILE[g.tiles[c.room]]:
            if use.effects[0].action == action:
                return use
    if found is None:
        raise LookupError(f"action {action} is not an Action")
    return found


class Act(Choice):
    """The turn's menu. It stays on the agenda until the turn is over."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active or c.passed:
            return
        if g.actions_left <= 0 and not g.adrenaline:
            # Only these things can matter to others before the player's next turn.
            g.offer(DONE)
            if c.kinds & (OBJECTS | CRAFTED):
                g.offer(DROP)
            return
        g.offer(PASS)
        if c.kinds:
            g.offer(DROP)
        if c.actions_taken < ACTION_LIMIT:
            _offer_actions(g, c)

    def choose(self, g: State, action: i64) -> None:
        if action == DONE:
            return
        g.push(self)
        if action == PASS:
            g.push(_DISCARD_ON_PASSING[self.seat])
        elif action == DROP:
            g.push(Drop(self.seat))
        else:
            _declare(g, g.crew[self.seat], action)


class DiscardOnPassing(cards.DiscardAny):
    def private(self, g: State) -> bool:
        return True

    def finish(self, g: State, c: Character, picked: i64) -> None:
        force_pass(g, c)
        c.last_action = PASS
        cards.discard(g, c, picked)


class Drop(Choice):
    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        g.offer_each(ITEM, items.labels(g.crew[self.seat].items, -1))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        items.drop(g, c, items.labelled(g, c.items, action - ITEM))


def _declare(g: State, c: Character, action: i64) -> None:
    use = use_for(g, c, action)
    declared = g.declared
    declared.action = action
    declared.cost = cost_of(g, c, use)
    declared.room = c.room
    if action < ITEM:
        declared.played_card = cards.card_in_hand(c, action - CARD)
    elif action < _ITEM_END:
        declared.used_item = items.labelled(g, c.items, action - ITEM)
    g.push(_PAY[c.seat])
    if len(use.effects) == 1:
        _adopt(g, c, use.effects[0])
    else:
        g.push(ChooseEffect(c.seat))


def _adopt(g: State, c: Character, effect: Effect) -> None:
    g.declared.effect = effect.index
    if effect.lends is not None:
        g.push(ChooseLentEffect(c.seat))
    aim(g, c, effect)


class ChooseEffect(Choice):
    """One of the alternatives of a card or Item."""

    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        offer_effects(g, c, use_for(g, c, g.declared.action).effects)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        _adopt(g, c, effect_for(use_for(g, c, g.declared.action).effects, action))


def lendable(g: State, c: Character) -> list[Effect]:
    lends = EFFECTS[g.declared.effect].lends
    return [] if lends is None else lends(g, c)


class ChooseLentEffect(Choice):
    """Which of the Room's Actions, or of the Computer's options (L-ACT-9)."""

    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        offer_effects(g, g.crew[self.seat], lendable(g, g.crew[self.seat]))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        effect = effect_for(lendable(g, c), action)
        g.declared.lent = effect.index
        aim(g, c, effect)


class Pay(Choice):
    """Pick the cards in ascending order, never so high that too few are left above."""

    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        owed = g.declared.cost - count(g.picked_cards)
        if not owed:
            g.offer(DONE)
            return
        options = cards.pickable(g, g.crew[self.seat].hand & ~g.declared.played_card)
        for _nth in range(owed - 1):
            options &= ~bit(highest(options))
        g.offer_each(CARD, labels_of(options))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action != DONE:
            cards.pick(g, c.hand & ~g.declared.played_card, action - CARD)
        if count(g.picked_cards) < g.declared.cost:
            g.push(self)
        else:
            _announce(g, c)


def _announce(g: State, c: Character) -> None:
    """The whole declaration becomes public at once, as its cost is paid."""
    declared = g.declared
    declared.announced = True
    if declared.used_item != NONE:  # A later label would tell that an earlier version is held.
        declared.action = ITEM + FIRST_LABEL[KIND_OF[declared.used_item]]
    paid = cards.take_picked(g, c)
    cards.pay(c, paid | declared.played_card)
    c.last_action = declared.action
    c.actions_taken += 1
    c.moved = c.moved or use_for(g, c, declared.action).moves
    g.actions_left -= 1
    if g.log is not None:
        _narrate(g, c, paid)
    _show_if_hidden(g, declared.used_item)
    _show_if_hidden(g, declared.item)
    _show_if_hidden(g, declared.second_item)
    if declared.used_item != NONE and items.is_kind(declared.used_item, ONE_USE):
        items.spend(g, c, declared.used_item)
    g.push(_FINISH_ACTION)
    _open_window(g, c.seat, 1, 0)


def _narrate(g: State, c: Character, paid: i64) -> None:
    declared = g.declared
    g.tell("action", "{seat} declares {action}, paying {cards}", c.seat, declared.action, paid)
    if len(use_for(g, c, declared.action).effects) > 1:
        tell_option(g, c, EFFECTS[declared.effect])
    if declared.lent != NONE:
        tell_option(g, c, EFFECTS[declared.lent])
    if declared.room != c.room:
        g.tell("aim", "{seat} names Room {room}", c.seat, declared.room)
    if declared.seat != NONE:
        g.tell("aim", "{seat} names {other}", c.seat, declared.seat)
    if declared.intruder == THE_EGGS:
        g.tell("aim", "{seat} names the Eggs", c.seat)
    elif declared.intruder != NONE:
        g.tell("aim", "{seat} names the {species}", c.seat, SPECIES_OF[declared.intruder])


def _show_if_hidden(g: State, piece: i64) -> None:
    if 0 <= piece < DECK_PIECES and g.item_viewers[piece] != PUBLIC:
        items.show(g, piece, PUBLIC)
        g.tell("show_item", "{seat} shows {item}", g.turn, piece)


def _open_window(g: State, last: i64, steps: i64, played: i64) -> None:
    """Ask the next holder of an Interruption, from `steps` seats after the one who last played.

    Only that one is put on the agenda, so that it says nothing about the hands of the rest.
    """
    actor = g.crew[g.turn]
    for distance in range(steps, g.players):
        c = g.crew[g.seat_after(last, distance)]
        if c.active and c.room == actor.room and c.holds_card(INTERRUPTION):
            g.push(Interrupt(c.seat, last, played))
            return
    if played % 2:
        g.tell("cancel", "The Action of {seat} is cancelled", actor.seat)
        return
    resolve(g, actor, EFFECTS[g.declared.effect])
    if g.declared.lent != NONE:
        resolve(g, actor, EFFECTS[g.declared.lent])


class Interrupt(Choice):
    """L-ACT-6. `subject` played the Action, or the last of `detail` Interruptions."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        if g.crew[self.seat].holds_card(INTERRUPTION):
            g.offer(CARD + INTERRUPTION)

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            asked = (self.seat - self.subject) % g.players
            _open_window(g, self.subject, asked + 1, self.detail)
        else:
            cards.play_reaction(g, g.crew[self.seat], INTERRUPTION)
            _open_window(g, self.seat, 1, self.detail + 1)


class _FinishAction(Step):
    def run(self, g: State) -> None:
        g.declared = Declaration()


_DISCARD_ON_PASSING: Final = by_seat(DiscardOnPassing)
_PAY: Final = by_seat(Pay)
_FINISH_ACTION: Final = _FinishAction()
