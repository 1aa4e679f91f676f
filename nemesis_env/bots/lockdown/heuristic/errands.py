"""Scores for the Actions that gather, learn, mend and heal."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import NOT_LOCKED_IN
from nemesis_env.bots.lockdown.heuristic.beliefs import known_rooms
from nemesis_env.bots.lockdown.heuristic.plan import Plan
from nemesis_env.bots.lockdown.heuristic.prizes import cheapest
from nemesis_env.bots.lockdown.heuristic.ways_out import strain
from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.lockdown.actions import (
    CARD,
    CONTINGENCY,
    CSS_TOKEN,
    DECK,
    ITEM,
    POWER_PLACE,
    ROOM,
    SEAT,
    WOUND,
)
from nemesis_env.lockdown.content.board import (
    ALL_ROOMS,
    ISOLATION_ROOM,
    NO_SECTION,
    SECTION_OF,
    distance,
)
from nemesis_env.lockdown.content.characters import CARD_IDS, CONTAMINATION, ROLES
from nemesis_env.lockdown.content.items import (
    ALL_ITEMS,
    EGG,
    FIRST_LABEL,
    FIRST_OBJECT,
    ITEM_IDS,
    KIND_OF,
    KIND_OF_LABEL,
    RECIPES,
    SPECIMENS,
    kinds,
    with_component,
)
from nemesis_env.lockdown.content.tiles import CONTAMINATED_ROOM, POD_ROOMS, TILES
from nemesis_env.lockdown.content.wounds import WOUND_DESIGN
from nemesis_env.lockdown.effects.targets import css_on_track, others_tokens
from nemesis_env.lockdown.rules.items import objects_in
from nemesis_env.lockdown.rules.searching import craftable, kinds_in_stock

_RUSHED_ANALYSIS: Final[i64] = CARD + CARD_IDS.index("rushed_analysis")
_OBSTINATE: Final[i64] = CARD + CARD_IDS.index("obstinate")
_JURY_RIGGING: Final[i64] = CARD + CARD_IDS.index("jury_rigging")
_GEAR: Final[i64] = kinds("taser", "enviro_suit")
_FLAMETHROWER: Final[i64] = kinds("flamethrower")
_QUEST_ITEMS: Final = bytes([ITEM_IDS.index(role.quest_item) for role in ROLES])
_QUEST_PRICES: Final = [
    {
        "xenobiologist": SPECIMENS,
        "janitor": with_component("tool"),
        "sentry": with_component("battery"),
    }.get(role.id, 0)
    for role in ROLES
]
_RED: Final = 0
_YELLOW: Final = 1
_GREEN: Final = 2


def search(p: Plan) -> None:
    c, w = p.c, p.w
    hurt = c.wounds != 0 or c.larva or c.cards & CONTAMINATION != 0
    green = w.search_green * (w.green_when_hurt if hurt else 1.0)
    colour = TILES[p.g.tiles[c.room]].colour
    slime = w.slime if p.g.tile_at(c.room) & CONTAMINATED_ROOM and not c.slime else 0.0
    worth = p.goals.search()
    if colour in ("red", "white"):
        p.consider(worth * w.search_red - slime, DECK + _RED)
    if colour in ("yellow", "white"):
        p.consider(worth * w.search_yellow - slime, DECK + _YELLOW)
    if colour in ("green", "white"):
        p.consider(worth * green - slime, DECK + _GREEN)


def pick_up(p: Plan) -> None:
    tokens = objects_in(p.g, p.c.room)
    while tokens:
        kind: i64 = KIND_OF[FIRST_OBJECT + lowest(tokens)]
        tokens &= tokens - 1
        p.consider(p.goals.fetching(kind, p.c.room), ITEM + FIRST_LABEL[kind])


def take_egg(p: Plan) -> None:
    noise = p.hazards.noise_roll(p.c.room, p.hand - p.cards, p.funds <= p.cards)
    p.consider(p.goals.fetching(lowest(EGG), p.c.room) + p.goals.egg_destroyed() - noise)


def analyse(p: Plan) -> None:
    held = p.goals.spare_objects()
    while held:
        p.consider(p.goals.analysis(lowest(held)), ITEM + FIRST_LABEL[lowest(held)])
        held &= held - 1


def analyse_from_floor(p: Plan) -> None:
    tokens = objects_in(p.g, p.c.room)
    while tokens:
        kind: i64 = KIND_OF[FIRST_OBJECT + lowest(tokens)]
        tokens &= tokens - 1
        p.consider(p.goals.analysis(kind), ITEM + FIRST_LABEL[kind])


def craft(p: Plan) -> None:
    labels = craftable(p.g, p.c, from_one_component=False)
    while labels:
        label = lowest(labels)
        labels &= labels - 1
        first, second = RECIPES[KIND_OF_LABEL[label]]
        price = cheapest(p.goals, first) + cheapest(p.goals, second)
        p.consider(p.goals.taking(KIND_OF_LABEL[label]) - price, ITEM + label)


def take_gear(p: Plan) -> None:
    gear = kinds_in_stock(p.g) & (_GEAR | _FLAMETHROWER if p.action == _JURY_RIGGING else _GEAR)
    while gear:
        p.consider(p.goals.taking(lowest(gear)), ITEM + FIRST_LABEL[lowest(gear)])
        gear &= gear - 1


def unlock_quest(p: Plan) -> None:
    price: i64 = _QUEST_PRICES[p.c.role]
    gain = p.goals.taking(_QUEST_ITEMS[p.c.role])
    p.consider(gain - cheapest(p.goals, price) if price else gain)


def rest(p: Plan) -> None:
    """Never with a Larva, which one Infected card would make fatal."""
    c = p.c
    held = count(c.hand & CONTAMINATION)
    if c.infected_in_hand or (held > c.clean_in_hand and (c.larva or c.known_infected)):
        return
    gain = p.w.rest[p.hazards.strict] * float(held)
    p.propose(gain + 0.7 * p.goals.knowledge(1) if p.action == _RUSHED_ANALYSIS else gain)


def cure_and_pass(p: Plan, cost: float) -> None:
    if p.goals.cure() > cost:
        p.propose(p.goals.cure() - cost).passes = True


def cut_out_larva(p: Plan) -> None:
    if p.c.larva:
        p.consider(p.goals.lose_larva() - p.hazards.serious_wound, SEAT)


def dress(p: Plan) -> None:
    price = cheapest(p.goals, ALL_ITEMS) if p.action == _OBSTINATE else 0.0
    wounds = p.c.undressed
    while wounds:
        p.consider(p.goals.dressing(wounds & -wounds) - price, WOUND + WOUND_DESIGN[lowest(wounds)])
        wounds &= wounds - 1


def draw(p: Plan, number: i64) -> None:
    """It pays when it brings more cards than it takes."""
    if number > p.cards:
        p.propose(p.w.draw * p.goals.clock.card * float(number))


def needs_repair(p: Plan) -> float:
    """What mending the Character's own Room would let them do."""
    if not has(p.g.malfunction, p.c.room):
        return 0.0
    return p.errand + (p.w.leave[p.goals.race] if p.arrived() and p.c.room else 0.0)


def repair(p: Plan) -> None:
    g = p.g
    facility = p.w.save_facility * strain(g.malfunction, g.malfunction_markers)
    refuge = p.w.broken_way if p.c.room == ISOLATION_ROOM else 0.0
    p.propose(needs_repair(p) + p.w.repair + facility + refuge)


def put_out_fire(p: Plan) -> None:
    g = p.g
    if p.goals.egg_destroyed() and p.errand:
        return
    facility = p.w.save_facility * strain(g.fire, g.fire_markers)
    stays = p.arrived() or p.unfinished > 0.0
    p.propose(p.w.put_out_fire + facility + p.hazards.burn * (2.0 if stays else 0.5))


def flip_power(p: Plan) -> None:
    p.consider(p.goals.lighting(p.c.room))


def swap_power(p: Plan) -> None:
    section: i64 = SECTION_OF[p.c.room]
    if section != NO_SECTION and p.g.powered and not has(p.g.powered, section):
        other = lowest(p.g.powered)
        first, second = min(section, other), max(section, other)
        p.consider(p.goals.lighting(p.c.room), POWER_PLACE + first, POWER_PLACE + second)


def peek_tiles(p: Plan) -> None:
    """The two nearest that promise most."""
    unseen = ALL_ROOMS & ~known_rooms(p.g, p.c)
    chosen: i64 = 0
    gain = 0.0
    for _ in range(min(count(unseen), 2)):
        best: i64 = NONE
        most = 0.0
        rooms = unseen & ~chosen
        while rooms:
            room = lowest(rooms)
            rooms &= rooms - 1
            worth = p.route.prize[room] / (1.0 + 0.2 * float(distance(p.c.room, room)))
            if best == NONE or worth > most:
                best, most = room, worth
        chosen |= bit(best)
        gain += p.w.peek_tile * most
    if chosen:
        later = chosen & (chosen - 1)
        p.consider(gain, ROOM + lowest(chosen), ROOM + lowest(later) if later else NONE)


def peek_css(p: Plan) -> None:
    unseen = css_on_track(p.g, p.c) & ~p.c.css_seen
    if unseen and p.goals.tiles_known & POD_ROOMS:
        gain = p.w.peek_css * (4.0 if p.goals.needs & NOT_LOCKED_IN else 1.0)
        p.propose(gain, CSS_TOKEN + lowest(unseen))


def unseen_token(p: Plan, positions: i64) -> i64:
    unseen = positions & ~p.c.tokens_seen
    return CONTINGENCY - 1 + lowest(unseen) if unseen else NONE


def use_archive(p: Plan) -> None:
    p.consider(p.goals.archive(), unseen_token(p, p.g.pool | others_tokens(p.g, p.c)))


def take_contingency(p: Plan) -> None:
    p.consider(p.goals.peek(p.g.pool), unseen_token(p, p.g.pool))


def peek_contingencies(p: Plan) -> None:
    if p.used == NONE:  # Each Item that can look has a better use.
        p.consider(p.goals.peek(others_tokens(p.g, p.c)))
