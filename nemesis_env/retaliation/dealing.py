"""Set-up (R-SETUP, R-COOP-1, R-EXE-2) and its drafts."""

from typing import Any, Final, final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, below, bit, bitset, count, lowest, members, when
from nemesis_env.core.chance import Chance
from nemesis_env.core.deck import Deck
from nemesis_env.core.definition import Dealer
from nemesis_env.core.options import Options, one_of
from nemesis_env.retaliation.actions import CHARACTER, ITEM
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import EXITS, LANDING_ZONE
from nemesis_env.retaliation.content.characters import CONTRACTOR, DECKS, HAND_SIZE, ROLE_IDS, ROLES
from nemesis_env.retaliation.content.events import EVENTS
from nemesis_env.retaliation.content.exploration import EXPLORATIONS
from nemesis_env.retaliation.content.gear import (
    ACCEPTING,
    AMMO,
    BELT,
    MAGAZINES,
    OXYGEN,
    ROBOT_SLOTS,
    SLOTS_OF,
)
from nemesis_env.retaliation.content.intruders import (
    ADULT,
    ATTACK_DESIGN,
    BLANK,
    LARVA,
    STARTING_ADULTS,
    STARTING_LARVAE,
    TOKENS_OF,
)
from nemesis_env.retaliation.content.items import (
    DECK_SIZE,
    FIRST_SUPPORT,
    FIRST_SUPPORT_KIND,
    ITEM_IDS,
    KIND_OF,
    SUPPORT,
    SUPPORT_CARDS,
    SUPPORT_SHOWN,
)
from nemesis_env.retaliation.content.objectives import (
    COOP_TASK_IDS,
    COOP_TASKS,
    EXCLUSIVE_TASKS,
    MISSION_OBJECTIVES,
    MISSION_TASK_IDS,
    MISSION_TASKS_IN_PLAY,
    OBJECTIVE_CARDS_IN_PLAY,
    OBJECTIVE_COPIES,
    OBJECTIVE_IDS,
    OBJECTIVES_IN_PLAY,
)
from nemesis_env.retaliation.content.streams import (
    DRAFT_STREAM,
    ITEM_STREAM,
    OBJECTIVE_STREAM,
    PILE_STREAM,
    SETUP_STREAM,
)
from nemesis_env.retaliation.content.wounds import COPIES, WOUND_IDS
from nemesis_env.retaliation.rounds import Round
from nemesis_env.retaliation.rules.bag import add_tokens
from nemesis_env.retaliation.rules.cards import draw
from nemesis_env.retaliation.rules.facility import lay_corridors
from nemesis_env.retaliation.rules.items import gain_new, receive
from nemesis_env.retaliation.rules.supplies import FillSlots, fill_from_supply
from nemesis_env.retaliation.state import State

# The values of this game's own options, default first.
VARIANTS: Final[dict[str, list[Any]]] = {
    "exertion": [True, False],
    "deadly": [False, True],
    "mission": [None, *MISSION_TASK_IDS],
    "tasks": [None, *range(1, len(COOP_TASKS))],
}


def objective_decks(players: i64) -> tuple[i64, i64]:
    cards = OBJECTIVE_CARDS_IN_PLAY[players]
    return cards & MISSION_OBJECTIVES, cards & ~MISSION_OBJECTIVES


@final
class RetaliationDealer(Dealer):
    """In co-op and solo, the `objectives` option fixes tasks."""

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        variant = dict(options.variant)
        self.players: i64 = options.players
        self.coop: bool = options.mode == "coop" or options.players == 1
        self.exertion: bool = variant["exertion"]
        self.deadly: bool = variant["deadly"]
        self.roles: list[int] = options.fixed_characters(ROLE_IDS)
        self.objectives: list[int] = [NONE] * options.players
        self.missions: i64 = MISSION_TASKS_IN_PLAY[self.players]
        self.task_count: i64 = variant["tasks"] or options.players
        self.tasks: i64 = 0
        misplaced, mode = ("mission", "competitive") if self.coop else ("tasks", "solo and co-op")
        if variant[misplaced] is not None:
            raise ValueError(f"{misplaced} is an option of {mode} games only")
        if self.coop:
            self._fix_tasks(options)
            return
        self.objectives = options.fixed_objectives(OBJECTIVE_IDS, OBJECTIVES_IN_PLAY[self.players])
        if variant["mission"] is not None:
            valid = [MISSION_TASK_IDS[task] for task in members(self.missions)]
            one_of(f"with {self.players} players, mission", variant["mission"], valid)
            self.missions = bit(MISSION_TASK_IDS.index(variant["mission"]))

    def _fix_tasks(self, options: Options) -> None:
        fixed: list[int] = options.fixed_objectives(COOP_TASK_IDS, below(len(COOP_TASKS)))
        self.tasks = bitset([task for task in fixed if task != NONE])
        if self.tasks & EXCLUSIVE_TASKS == EXCLUSIVE_TASKS:
            raise ValueError(
                "objectives names 'closedown' and 'shutdown', which exclude each other"
            )
        if count(self.tasks) > self.task_count:
            raise ValueError(f"objectives names more tasks than tasks={self.task_count} allows")

    def deal(self, seed: i64, log: bool) -> State:
        g = State(self.players, Chance(seed))
        g.log = [] if log else None
        g.coop = self.coop
        g.exertion = self.exertion
        g.deadly = self.deadly
        g.crew = [Character(seat) for seat in range(self.players)]
        _lay_out_board(g)
        _fill_decks_and_bag(g)
        _deal_numbers(g)
        if self.coop:
            self._reveal_tasks(g)
        else:
            self._deal_objectives(g)
        g.push(Round())
        g.push(_Begin())
        g.push(_DraftEquipment())
        for number in range(self.players, 0, -1):
            c = _numbered(g, number)
            if self.roles[c.seat] == NONE:
                g.push(_OfferCharacters(c.seat))
            else:
                _become(g, c, self.roles[c.seat])
        g.play(NONE)
        return g

    def _reveal_tasks(self, g: State) -> None:
        g.coop_tasks = self.tasks
        while count(g.coop_tasks) < self.task_count:
            barred = when(g.coop_tasks & EXCLUSIVE_TASKS != 0, EXCLUSIVE_TASKS)
            left = below(len(COOP_TASKS)) & ~g.coop_tasks & ~barred
            g.coop_tasks |= bit(g.chance.draw(OBJECTIVE_STREAM, left))
        for c in g.crew:
            c.chose_objective = True
        g.tell("tasks", "The tasks are {tasks}", g.coop_tasks)

    def _deal_objectives(self, g: State) -> None:
        g.mission_task = g.chance.draw(OBJECTIVE_STREAM, self.missions)
        g.tell("mission", "The Mission Task is {mission}", g.mission_task)
        mission, private = objective_decks(g.players)
        dealt: i64 = 0
        for c in g.crew:
            if self.objectives[c.seat] != NONE:
                copies = OBJECTIVE_COPIES[self.objectives[c.seat]]
                c.objectives = bit(lowest(copies & ~dealt or copies))
                c.chose_objective = True
                dealt |= c.objectives
        for c in g.crew:
            if not c.chose_objective:
                c.objectives = bit(g.chance.draw(OBJECTIVE_STREAM, mission & ~dealt))
                c.objectives |= bit(g.chance.draw(OBJECTIVE_STREAM, private & ~dealt))
                dealt |= c.objectives
            c.dealt_objectives = c.objectives
            c.dealt_seen_by = c.kept_seen_by = bit(c.seat)
            g.whisper(bit(c.seat), "objectives", "{seat} holds {objectives}", c.seat, c.objectives)


def _lay_out_board(g: State) -> None:
    g.anti_aircraft = g.chance.draw(SETUP_STREAM, 0b11) == 1
    g.gear.put(lowest(ROBOT_SLOTS & ACCEPTING[AMMO]), AMMO)
    g.gear.put(lowest(ROBOT_SLOTS & ACCEPTING[OXYGEN]), OXYGEN)
    lay_corridors(g, LANDING_ZONE, below(EXITS))


def _fill_decks_and_bag(g: State) -> None:
    g.exploration_deck.pile = below(len(EXPLORATIONS))
    g.event_deck.pile = below(len(EVENTS))
    g.attack_deck.pile = below(len(ATTACK_DESIGN))
    g.wound_deck.pile = below(len(WOUND_IDS) * COPIES)
    g.item_decks = [Deck(ITEM_STREAM + colour, below(DECK_SIZE)) for colour in range(SUPPORT)]
    g.item_decks.append(Deck(ITEM_STREAM + SUPPORT, below(SUPPORT_CARDS)))
    g.token_piles = [Deck(PILE_STREAM, TOKENS_OF[species]) for species in range(BLANK)]
    g.bag = TOKENS_OF[BLANK]
    add_tokens(g, LARVA, STARTING_LARVAE)
    add_tokens(g, ADULT, STARTING_ADULTS + g.players)


def _deal_numbers(g: State) -> None:
    left = below(g.players) << 1
    for c in g.crew:
        c.number = g.chance.draw(SETUP_STREAM, left)
        left &= ~bit(c.number)
        c.room = LANDING_ZONE
        g.tell("number", "{seat} is player {n}", c.seat, c.number)
    g.first_player = _numbered(g, 1).seat


def _numbered(g: State, number: i64) -> Character:
    for c in g.crew:
        if c.number == number:
            return c
    raise LookupError(f"nobody is player {number}")


def draw_characters(g: State, c: Character) -> None:
    left = below(len(ROLES))
    for other in g.crew:
        left &= -1 if other.role == NONE else ~bit(other.role)
    c.drafting = g.chance.draw_several(DRAFT_STREAM, left, 2)


class _OfferCharacters(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        draw_characters(g, c)
        g.whisper(bit(c.seat), "draft_offer", "{seat} draws {characters}", c.seat, c.drafting)
        g.push(Draft(c.seat))


class Draft(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(CHARACTER, g.crew[self.seat].drafting)

    def choose(self, g: State, action: i64) -> None:
        _become(g, g.crew[self.seat], action - CHARACTER)


_STARTING_ITEMS: Final = [
    bytes([KIND_OF.index(ITEM_IDS.index(id_)) for id_ in role.items.split()]) for role in ROLES
]


def _become(g: State, c: Character, role: i64) -> None:
    g.tell("draft", "{seat} plays the {character}", c.seat, role)
    c.role = role
    c.drafting = 0
    c.deck = DECKS[role]
    for piece in _STARTING_ITEMS[role]:
        receive(g, c, piece)
    fill_from_supply(g, c, c.slots & MAGAZINES)


class _DraftEquipment(Step):
    """R-SETUP-8 and R-SETUP-9. The cards on show are already among the discards."""

    def run(self, g: State) -> None:
        deck = g.item_decks[SUPPORT]
        for _ in range(SUPPORT_SHOWN):
            deck.discard(deck.draw(g.chance))
        g.on_show = deck.discards << FIRST_SUPPORT_KIND
        g.tell("support", "On show: {items}", g.on_show)
        for number in range(1, g.players + 1):
            c = _numbered(g, number)
            g.push(FillSlots(c.seat, 0, c.slots & SLOTS_OF[BELT]))
        for number in range(1, g.players + 1):
            if _numbered(g, number).role != CONTRACTOR:
                g.push(TakeEquipment(_numbered(g, number).seat))


class TakeEquipment(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(ITEM, g.on_show)

    def choose(self, g: State, action: i64) -> None:
        card = action - ITEM - FIRST_SUPPORT_KIND
        g.on_show &= ~bit(action - ITEM)
        g.item_decks[SUPPORT].discards &= ~bit(card)
        gain_new(g, g.crew[self.seat], FIRST_SUPPORT + card)


class _Begin(Step):
    def run(self, g: State) -> None:
        g.on_show = 0
        for c in g.crew:
            draw(g, c, HAND_SIZE)
            c.exertion_marker = g.exertion
