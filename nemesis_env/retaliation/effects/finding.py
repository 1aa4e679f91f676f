"""Drawing Items and keeping some (R-ITEM-3), and the free use of one just gained (R-ITEM-5).

*Draws* are a count for each deck in four bits. The cards go straight to the bottom of their decks,
in the order drawn, and those that are kept are taken back from there.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, bit, when
from nemesis_env.retaliation.actions import DECK, ITEM, NO
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.gear import AMMO, GRENADE, MEDPACK, OXYGEN
from nemesis_env.retaliation.content.items import DECK_SIZE, ITEM_IDS, KIND_OF, SUPPORT
from nemesis_env.retaliation.content.rooms import SEARCH_DRAWS
from nemesis_env.retaliation.effects.fighting import THROW_GRENADE
from nemesis_env.retaliation.effects.language import Aimed, Effect, Option, Verb
from nemesis_env.retaliation.effects.verbs import Aid, GainToken
from nemesis_env.retaliation.rules.items import discard_item, gain_new, is_regular
from nemesis_env.retaliation.state import State


def _stock(name: str, kind: i64) -> Effect:
    return Effect(f"gain_{name}", f"Gain one {name.capitalize()} token", GainToken(kind))


def supply_effects(shared: bool) -> dict[str, list[Effect]]:
    """Those of the Items that are free on gain. Only an Action's benefit can be `shared`."""
    throw = Effect("throw_grenade", "Burst die + 2 Hits in an adjacent Corridor", THROW_GRENADE)
    heal = Effect("heal", "Restore 2 Health", Aid(health=2, shared=shared))
    breathe = Effect("breathe", "Gain 3 Oxygen", Aid(oxygen=3, shared=shared))
    return {
        "ammo": [_stock("ammo", AMMO)],
        "grenade": [throw, _stock("grenade", GRENADE)],
        "medpack": [heal, _stock("medpack", MEDPACK)],
        "oxygen_tank": [breathe, _stock("oxygen", OXYGEN)],
    }


FREE_ON_GAIN: Final = supply_effects(False)
_FREE_BY_KIND: Final = [FREE_ON_GAIN.get(id_, []) for id_ in ITEM_IDS]


def offer_free_use(g: State, c: Character, piece: i64) -> None:
    """Asked of every Backpack Item, so that the step tells nothing."""
    c.in_question = piece
    g.push(FreeUse(c.seat))


class FreeUse(Option):
    def effects(self, g: State) -> list[Effect]:
        piece = g.crew[self.seat].in_question
        return [] if piece == NONE else _FREE_BY_KIND[KIND_OF[piece]]

    def offer(self, g: State) -> None:
        g.offer(NO)
        super().offer(g)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action != NO:
            super().choose(g, action)
            discard_item(g, c, c.in_question)
        c.in_question = NONE


def available(g: State, draws: i64) -> i64:
    """The draws, cut down to what the decks hold."""
    for deck in range(i64(SUPPORT + 1)):
        short = (draws >> 4 * deck & 15) - g.item_decks[deck].size()
        if short > 0:
            draws -= short << 4 * deck
    return draws


def look_at(g: State, c: Character, draws: i64, keep: i64) -> None:
    draws = available(g, draws)
    for index in range(i64(SUPPORT + 1)):
        deck = g.item_decks[index]
        number = draws >> 4 * index & 15
        if number:
            g.tell("search", "{seat} looks at {n} of the {deck} deck", c.seat, number, index)
        for _ in range(number):
            card = deck.draw(g.chance)
            deck.put_under(card, bit(c.seat))
            g.whisper(bit(c.seat), "found", "{seat} sees {item}", c.seat, index * DECK_SIZE + card)
    g.push(KeepItem(c.seat, keep, draws))


def looked_at(g: State, draws: i64) -> vec[i64]:
    """As pieces."""
    pieces = vec[i64](capacity=3)
    for index in range(i64(SUPPORT + 1)):
        under = g.item_decks[index].under
        for depth in range(i64(len(under)) - (draws >> 4 * index & 15), len(under)):
            pieces = append(pieces, index * DECK_SIZE + under[depth])
    return pieces


class KeepItem(Choice):
    """Up to `subject` more, of the draws `detail`."""

    def offer(self, g: State) -> None:
        if g.crew[self.seat].active:
            kinds: i64 = 0
            for piece in looked_at(g, self.detail):
                kinds |= bit(KIND_OF[piece])
            g.offer(NO)
            g.offer_each(ITEM, kinds)

    def choose(self, g: State, action: i64) -> None:
        for piece in looked_at(g, self.detail):
            if ITEM + KIND_OF[piece] == action:
                self._keep(g, g.crew[self.seat], piece)
                return

    def _keep(self, g: State, c: Character, piece: i64) -> None:
        deck = piece // DECK_SIZE
        g.item_decks[deck].take_under(piece % DECK_SIZE)
        g.tell("keep", "{seat} keeps a {deck} Item", c.seat, deck)
        if self.subject > 1:
            g.push(KeepItem(c.seat, self.subject - 1, self.detail - bit(4 * deck)))
        gain_new(g, c, piece)
        if is_regular(piece):
            offer_free_use(g, c, piece)


class Find(Verb):
    """Look at the draws `amount`."""

    def __init__(self, draws: i64 = 0, keep: i64 = 1) -> None:
        super().__init__(draws)
        self.keep = keep

    def draws(self, g: State, c: Character) -> i64:
        return self.amount

    def possible(self, g: State, c: Character) -> bool:
        draws = self.draws(g, c)
        return draws != 0 and available(g, draws) != 0

    def run(self, g: State, c: Character) -> None:
        look_at(g, c, self.draws(g, c), self.keep)


class Search(Find):
    def draws(self, g: State, c: Character) -> i64:
        return SEARCH_DRAWS[g.tiles[c.room]]


class Rummage(Aimed):
    """Name a colour, and look at `amount` of its cards."""

    def __init__(self, amount: i64, keep: i64) -> None:
        super().__init__(amount)
        self.keep = keep

    def first(self) -> i64:
        return DECK

    def choices(self, g: State, c: Character) -> i64:
        colours: i64 = 0
        for colour in range(i64(SUPPORT)):
            colours |= when(g.item_decks[colour].size() != 0, bit(colour))
        return colours

    def take(self, g: State, c: Character, choice: i64) -> None:
        look_at(g, c, self.amount << 4 * choice, self.keep)
