"""Set-up (L-SETUP) and the draft."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, below, bit, count, lowest
from nemesis_env.core.chance import Chance
from nemesis_env.core.deck import PUBLIC, Deck
from nemesis_env.core.definition import Dealer
from nemesis_env.core.options import Options
from nemesis_env.lockdown.actions import CHARACTER
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content import board, intruders, items, tiles, tokens
from nemesis_env.lockdown.content.characters import CONTAMINATION_CARDS, DECKS, ROLE_IDS, ROLES
from nemesis_env.lockdown.content.objectives import CORPORATE, OBJECTIVE_IDS, PERSONAL, SOLO_COOP
from nemesis_env.lockdown.content.rule_sets import ONE_CONTINGENCY_EACH, RULE_SETS
from nemesis_env.lockdown.content.tokens import DRAFT_STREAM, OBJECTIVE_STREAM, SETUP_STREAM
from nemesis_env.lockdown.content.wounds import WOUND_DESIGN
from nemesis_env.lockdown.effects.computer import shuffle_computer_deck
from nemesis_env.lockdown.rounds import Round
from nemesis_env.lockdown.rules.facility import places_of, set_power
from nemesis_env.lockdown.rules.items import gain
from nemesis_env.lockdown.rules.knowledge import see_contingency
from nemesis_env.lockdown.state import State

_STARTING_ITEMS: Final = [items.piece(r.starting_item) if r.starting_item else NONE for r in ROLES]


def objective_decks(players: i64, coop: bool) -> tuple[i64, i64]:
    """The decks that a player's first and second Objective come from. Co-op has no second."""
    if players == 1:
        return SOLO_COOP, SOLO_COOP
    if coop:
        return SOLO_COOP, 0
    return CORPORATE[players], PERSONAL[players]


@final
class LockdownDealer(Dealer):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.players: i64 = options.players
        self.coop = options.mode == "coop" and options.players > 1
        self.switches: i64 = RULE_SETS[dict(options.variant)["rules"]]
        first, second = objective_decks(self.players, self.coop)
        self.objectives: list[int] = options.fixed_objectives(OBJECTIVE_IDS, first | second)
        self.roles: list[int] = options.fixed_characters(ROLE_IDS)

    def deal(self, seed: i64, log: bool) -> State:
        g = State(self.players, Chance(seed))
        g.log = [] if log else None
        g.switches = self.switches
        g.coop = self.coop
        g.crew = [Character(seat) for seat in range(self.players)]
        _lay_out_board(g)
        _fill_decks_and_bag(g)
        _deal_contingencies(g)
        self._deal_objectives(g)
        g.push(Round())
        for seat in range(self.players - 1, -1, -1):
            if self.roles[seat] == NONE:
                g.push(_OfferCharacters(seat))
        for c in g.crew:
            if self.roles[c.seat] != NONE:
                _become(g, c, self.roles[c.seat])
        g.play(NONE)
        return g

    def _deal_objectives(self, g: State) -> None:
        first, second = objective_decks(g.players, g.coop)
        dealt: i64 = 0
        for fixed in self.objectives:
            if fixed != NONE:
                dealt |= bit(fixed)
        for c in g.crew:
            if self.objectives[c.seat] != NONE:
                c.objectives = bit(self.objectives[c.seat])
            else:
                c.objectives = bit(g.chance.draw(OBJECTIVE_STREAM, first & ~dealt))
                if second:
                    left = second & ~(dealt | c.objectives)
                    c.objectives |= bit(g.chance.draw(OBJECTIVE_STREAM, left))
            dealt |= c.objectives
            c.dealt_objectives = c.objectives
            c.dealt_seen_by = c.kept_seen_by = PUBLIC if g.coop else bit(c.seat)
            g.whisper(
                c.dealt_seen_by, "objectives", "{seat} holds {objectives}", c.seat, c.objectives
            )


def _row(g: State, cards: i64, length: i64) -> bytes:
    return g.chance.deal(SETUP_STREAM, below(cards), bytes(length), below(length))


def _lay_out_board(g: State) -> None:
    deal = g.chance
    g.tiles = deal.deal(SETUP_STREAM, tiles.TYPE_1_TILES, g.tiles, board.TYPE_1_ROOMS)
    g.tiles = deal.deal(SETUP_STREAM, tiles.TYPE_2_TILES, g.tiles, board.TYPE_2_ROOMS)
    all_tokens = below(len(tokens.EXPLORATION_SYMBOL))
    g.exploration = deal.deal(SETUP_STREAM, all_tokens, g.exploration, board.TILE_ROOMS)
    g.power_tokens = _row(g, len(board.POWER_PLACES), len(board.POWER_PLACES))
    set_power(g, places_of(g, tokens.POWER_TOKENS_ON))
    g.css_faces = _row(g, len(tokens.CSS_DESIGN), len(board.CSS_SLOTS))
    g.weaknesses = _row(g, len(intruders.WEAKNESSES), len(intruders.WEAKNESS_KNOWLEDGE))
    g.tell("weakness", "A Weakness is revealed: {weakness}", g.weaknesses[0])
    g.nest_eggs = below(items.NEST_EGGS)
    g.spare_objects = below(items.OBJECT_PIECES) & ~g.nest_eggs


def _fill_decks_and_bag(g: State) -> None:
    g.event_deck.pile = below(len(intruders.EVENTS))
    g.attack_deck.pile = below(len(intruders.BLOOD))
    g.wound_deck.pile = below(len(WOUND_DESIGN))
    g.contamination_deck.pile = below(CONTAMINATION_CARDS)
    g.item_decks = [
        Deck(tokens.ITEM_STREAM + colour, below(items.DECK_SIZE))
        for colour in range(len(items.COLOURS))
    ]
    g.crafted_stock = below(items.CRAFTED_PIECES)
    shuffle_computer_deck(g)
    for species in range(len(intruders.STARTING_BAG)):
        number: i64 = intruders.STARTING_BAG[species]
        if species == intruders.ADULT:
            number += g.players
        g.bag |= g.chance.draw_several(SETUP_STREAM, intruders.TOKENS_OF[species], number)


def _deal_contingencies(g: State) -> None:
    """L-SETUP-14, or L-COOP-2."""
    g.contingency_faces = _row(g, tokens.CONTINGENCY_TOKENS, tokens.CONTINGENCY_TOKENS)
    g.pool = below(tokens.CONTINGENCY_TOKENS) & ~bit(tokens.ACTIVE_TOKEN)
    if g.coop:
        see_contingency(g, PUBLIC, lowest(g.pool))
        g.pool &= g.pool - 1
        return
    each: i64 = 1 if g.players > 2 or g.switches & ONE_CONTINGENCY_EACH else 2
    for c in g.crew:
        while count(c.tokens) < each:
            c.tokens |= bit(lowest(g.pool))
            see_contingency(g, bit(c.seat), lowest(g.pool))
            g.pool &= g.pool - 1


class _OfferCharacters(Step):
    def run(self, g: State) -> None:
        left = below(len(ROLES))
        for c in g.crew:
            if c.role != NONE:
                left &= ~bit(c.role)
        pair = g.chance.draw_several(DRAFT_STREAM, left, 2)
        g.tell("draft_offer", "{seat} draws {characters}", self.seat, pair)
        g.push(Draft(self.seat, pair))


class Draft(Choice):
    """L-SETUP-15: keep one of the two Characters in `subject`."""

    def offer(self, g: State) -> None:
        g.offer_each(CHARACTER, self.subject)

    def choose(self, g: State, action: i64) -> None:
        _become(g, g.crew[self.seat], action - CHARACTER)


def _become(g: State, c: Character, role: i64) -> None:
    """L-SETUP-16."""
    g.tell("draft", "{seat} plays the {character}", c.seat, role)
    c.role = role
    c.room = ROLES[role].room()
    c.knowledge = ROLES[role].knowledge()
    c.deck = DECKS[role]
    if _STARTING_ITEMS[role] != NONE:
        gain(g, c, _STARTING_ITEMS[role])
