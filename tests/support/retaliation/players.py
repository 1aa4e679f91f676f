"""Seeded games that reach all of Retaliation. Uniformly random players die young and see little.

A seed fixes the options, the style in which the table plays, and the gifts that enrich the game.
"""

import nemesis_env
from nemesis_env.core.bits import NONE, bit, has, lowest, members
from nemesis_env.retaliation import actions
from nemesis_env.retaliation.content import board, characters, fates, gear, intruders, items, rooms
from nemesis_env.retaliation.content.objectives import OBJECTIVE_IDS, OBJECTIVES_IN_PLAY
from nemesis_env.retaliation.effects import language
from nemesis_env.retaliation.effects.basic_actions import BASIC_USES
from nemesis_env.retaliation.effects.card_actions import _CHANNELLED
from nemesis_env.retaliation.rules import cards, contamination, facility, figures, health, markers
from nemesis_env.retaliation.rules import items as item_rules
from nemesis_env.retaliation.rules.bag import add_queen_tokens
from nemesis_env.retaliation.turn import Act, use_for
from support.matches import BaseMatch, Style, weigh

NAMES = nemesis_env.action_names("retaliation")
_BASIC = {use.effects[0].name for use in BASIC_USES}


def _weights(**wanted):
    usual = dict.fromkeys(_BASIC, 1) | {"pass": 0.15, "drop": 0.02, "melee": 0.3, "trade": 0.2}
    # These end a game early, so they are rare unless a style asks for them.
    usual |= {"sabotage": 0.2, "start_autodestruction": 0.5, "shut_down": 1}
    return weigh(NAMES, usual | {"do": 4, "item": 3, "exertion": 5, "gear": 0.5} | wanted)


# Gifts. Each changes the position by hand, in a way that keeps every invariant.


def _living(g):
    return g.in_turn_order(g.active_seats())


def _heal(g, rng):
    for c in _living(g):
        c.oxygen, c.suffocating = 7, False
        if len(c.wounds) > 1:
            g.wound_deck.discard(c.wounds[0])
            health.set_wounds(c, c.wounds[1:])
        c.damage = max(min(c.damage, 4), 3 * len(c.wounds))
    g.fire &= rng.getrandbits(board.ROOMS)
    g.malfunction &= rng.getrandbits(board.ROOMS) & rng.getrandbits(board.ROOMS)


def _quieten(g, rng):
    for figure in members(g.figures & ~1 & (rng.getrandbits(51) | rng.getrandbits(51))):
        figures.remove_figure(g, figure)


def _cleanse(g, rng):
    for c in _living(g):
        c.larva = False
        contamination.remove_unscanned(g, c, c.cards)


def _equip(g, rng):
    for c in _living(g):
        for index in (rng.randrange(3), rng.randrange(3), items.SUPPORT):
            if g.item_decks[index].size():
                piece = index * items.DECK_SIZE + g.item_decks[index].draw(g.chance)
                item_rules.gain_new(g, c, piece)
        g.broken_items &= ~c.kinds | rng.getrandbits(57)


def _supply(g, rng):
    for c in _living(g):
        for _ in range(4):
            kind = rng.randrange(gear.GEAR_KINDS)
            if g.gear.free(c.slots, kind) and g.gear.supply(kind):
                g.gear.put(lowest(g.gear.free(c.slots, kind)), kind)
        cards.draw(g, c, 3)


def _open_up(g, rng):
    """Explore a few slots, sparing enough ? tiles that their stack never runs out."""
    for _ in range(3):
        if g.unexplored:
            ends = board.ends_of(rng.choice(members(g.unexplored)))
            room = lowest(ends & ~g.discovered)
            section = board.SECTION_OF[room]
            tiles = rooms.STACKS[section] & ~g.placed_tiles
            empty = board.SECTION_ROOMS[section] & ~g.discovered
            if not tiles or empty.bit_count() > tiles.bit_count() + 1:
                tiles |= rooms.STACKS[rooms.ANY_SECTION] & ~g.placed_tiles
            facility.lay_room(g, room, rng.choice(members(tiles)))
            facility.lay_corridors(g, room, rng.getrandbits(6) | 4)


def _scatter(g, rng):
    together = rng.choice([rng.choice(members(g.discovered)), None])
    for c in _living(g):
        c.room = rng.choice(members(g.discovered)) if together is None else together
        markers.add_secure(g, c.room, rng.randrange(3))
    if g.robot != NONE:
        g.robot_room, g.robot_broken = rng.choice([c.room for c in g.crew]), False


def _ambush(g, rng):
    species = rng.choice([intruders.QUEEN, intruders.DRONE, intruders.ADULT, intruders.ADULT])
    figure = figures.spare_figure(g, species)
    room = rng.choice(_living(g)).room
    empty = members(g.adjacent(room) & ~g.intruder_corridors)
    if figure != NONE and not (figure == intruders.QUEEN and g.queen_dead):
        space = rng.choice([room, *(board.ROOMS + gap for gap in empty)])
        # A true arrival there would empty the Lander.
        if space != board.LANDING_ZONE or not g.seats_that_are(fates.ABOARD):
            figures.put_figure(g, figure, space)
    if not g.queen_dead:
        add_queen_tokens(g)


def _open_exits(g, rng):
    g.hibernatorium_active = True
    if g.lander == fates.APPROACHING:
        g.lander, g.anti_aircraft, g.anti_aircraft_viewer = fates.LANDED, False, NONE


def _to_surgery(g, rng):
    for room in members(g.rooms_showing(rooms.SURGERY_ROOM)):
        for c in g.crew:
            c.room = c.room if c.alive else room


def _way_out(g, rng):
    return rng.choice([board.LANDING_ZONE, board.HIBERNATORIUM])


_LIVE = (_heal, _quieten)
_EXITS = dict.fromkeys(("board_lander", "hibernate", "take_shuttle"), 30)
STYLES = {
    "uniform": Style([1] * len(NAMES)),
    "plain": Style(_weights()),
    "exploring": Style(_weights(move=3, move_cautiously=3), _LIVE),
    "touring": Style(_weights(do=12, robot=5, robot_remotely=5), (*_LIVE, _open_up, _scatter)),
    "equipped": Style(_weights(item=6, card=2), (*_LIVE, _open_up, _scatter, _supply, _equip)),
    "fighting": Style(
        _weights(shoot=4, burst=6, melee=1, card=2, move=0.3), (*_LIVE, _ambush, _supply, _equip)
    ),
    "carding": Style(_weights(card=5), (*_LIVE, _open_up, _scatter, _ambush, _supply)),
    "trading": Style(_weights(trade=6, move=0.2, backpack=6), (*_LIVE, _equip)),
    "leaving": Style(_weights(**_EXITS), (*_LIVE, _cleanse, _open_up, _open_exits), _way_out),
    "undecided": Style(_weights(objective=1e-4, **_EXITS), (_quieten, _open_exits), _way_out),
    "reviving": Style(_weights(melee=3, move=2), (_open_up, _to_surgery, _quieten)),
}


def random_options(rng):
    players = rng.choice([1, 2, 3, 4, 4, 5])
    options = {
        "players": players,
        "mode": rng.choice(["competitive", "competitive", "coop"]),
        "exertion": rng.random() < 0.8,
        "deadly": rng.random() < 0.2,
        "reward": rng.choice(["win", "shaped"]),
    }
    if rng.random() < 0.2:
        options["characters"] = rng.sample([*characters.ROLE_IDS, None, None], players)
    if players == 1 or options["mode"] == "coop":
        options["tasks"] = rng.choice([None, 1, 11])
    elif rng.random() < 0.2:
        ids = [OBJECTIVE_IDS[design] for design in members(OBJECTIVES_IN_PLAY[players])]
        options["objectives"] = [rng.choice([rng.choice(ids), None]) for _ in range(players)]
    return options


class Match(BaseMatch):
    name, styles = "retaliation", STYLES
    random_options = staticmethod(random_options)

    def clock(self, g):
        return g.round

    def steer(self, game, legal):
        g = game.table
        room = g.crew[g.decider].room
        if actions.EXIT <= legal[0] < actions.ROOM and has(g.discovered, self.goal):

            def moves(action):
                gap = board.gap_towards(room, action - actions.EXIT)
                beyond = room if gap == NONE else board.across(gap, room)
                return board.distance(beyond, bit(self.goal), g.links) % 99

            return min([action for action in legal if action < actions.ROOM], key=moves)


def ending(g):
    if g.destroyed:
        return "facility_destroyed"
    return (
        "time_ran_out" if fates.OF_TIME in {c.cause_of_death for c in g.crew} else "nobody_inside"
    )


def watch_effects(reached):
    """A function to call at each decision, which adds the indices of the Effects on offer."""

    def watch(g):
        step = g.agenda.top() if g.agenda.size else None
        effects = []
        if isinstance(step, language.Ask):
            verb = language.aimed_verb(step.subject, step.detail)
            effects = [verb.effect] if isinstance(verb, language.Maybe) else []
            reached.add(step.subject)
        elif isinstance(step, language.Option):
            effects = step.effects(g)
        elif isinstance(step, Act):
            legal = [action for action in g.offers.to_list() if action >= actions.CARD]
            menu = [action for action in legal if not NAMES[action].startswith("objective:")]
            effects = [e for action in menu for e in use_for(g, g.crew[g.decider], action).effects]
            if any(effect.name == "channel" for effect in effects):
                effects += [
                    e for card, e in _CHANNELLED.items() if has(g.crew[g.decider].hand, card)
                ]
        for effect in effects:
            if effect.index not in reached and effect.possible(g, g.crew[g.decider]):
                reached.add(effect.index)

    return watch
