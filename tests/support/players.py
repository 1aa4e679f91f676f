"""Seeded games that reach all of Lockdown. Uniformly random players die young and see little.

A seed fixes the options, the style in which the table plays, and the gifts that enrich the game.
"""

import nemesis_env
from nemesis_env.core.bits import NONE, bit, has, lowest, members, put
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.content import (
    board,
    characters,
    fates,
    intruders,
    items,
    objectives,
    tiles,
)
from nemesis_env.lockdown.dealing import objective_decks
from nemesis_env.lockdown.rules import cards, facility, wounds
from nemesis_env.lockdown.rules import intruders as intruder_rules
from nemesis_env.lockdown.rules import items as item_rules
from support.matches import BaseMatch, Style, weigh

NAMES = nemesis_env.action_names()
_REACTIONS = sum(characters.copies_of(characters.CARD_IDS.index(r)) for r in characters.REACTIONS)


def _weights(**wanted):
    wanted = {"pass": 0.15, "drop": 0.03, "move": 0.6, "melee": 0.2, "do": 2, "item": 1.5} | wanted
    # These end a game early, so they are rare unless a style asks for them.
    wanted = dict.fromkeys(("sabotage", "start_alert", "start_autodestruction"), 0.3) | wanted
    return weigh(NAMES, wanted)


def _anywhere(g, rng):
    return rng.randrange(board.ROOMS)


def _way_out(g, rng):
    pods = members(g.rooms_with(tiles.POD_ROOMS))
    return rng.choice([board.EXIT_ROOM, board.ISOLATION_ROOM, *pods])


def _ward(g, rng):
    tile = lowest(tiles.EMERGENCY_ROOM)
    return g.tiles.index(tile) if tile in g.tiles else board.REPOSITORY


# Gifts. Each changes the position by hand, in a way that keeps every invariant.


def _heal(g, rng):
    for c in g.crew:
        if c.active and c.wounds.bit_count() > 1:
            g.wound_deck.discards |= c.wounds
            c.wounds = c.dressed = 0
    g.fire &= rng.getrandbits(board.ROOMS)
    g.malfunction &= rng.getrandbits(board.ROOMS)


def _quieten(g, rng):
    g.noise = 0
    intruder_rules.hide_all(g, g.figures & rng.getrandbits(intruders.FIGURES))


def _equip(g, rng):
    for c in g.in_turn_order(g.active_seats()):
        c.knowledge = min(c.knowledge + rng.randrange(3), characters.MAX_KNOWLEDGE)
        for _ in range(3 if len(c.items) < 8 else 0):
            colour = rng.randrange(len(items.COLOURS))
            card = g.item_decks[colour].draw(g.chance)
            if card != NONE:
                item_rules.gain(g, c, colour * items.DECK_SIZE + card)
        spare = g.spare_objects & (items.EGG_TOKENS | items.CARCASS_TOKENS)
        if spare and rng.random() < 0.25:
            item_rules.take_object(g, c, rng.choice(list(members(spare))))


def _stand(g, c, room):
    if not has(g.explored, room):
        g.explored |= bit(room)
        g.counters = put(g.counters, room, 0 if g.tile_at(room) & tiles.NEST else 2)
    c.room = room


def _scatter(g, rng):
    for c in g.in_turn_order(g.active_seats()):
        _stand(g, c, _anywhere(g, rng))
    facility.set_power(g, rng.getrandbits(4) | rng.getrandbits(4))


def _gather_at(place):
    def gather(g, rng):
        room = place(g, rng)
        for c in g.in_turn_order(g.active_seats()):
            _stand(g, c, room)

    return gather


def _afflict(g, rng):
    for c in g.in_turn_order(g.active_seats()):
        if rng.random() < 0.3:
            cards.gain_contamination(g, c)
        if rng.random() < 0.2:
            rng.choice([wounds.gain_slime, wounds.gain_larva])(g, c)
        if rng.random() < 0.2 and g.malfunction.bit_count() < g.malfunction_markers:
            facility.break_room(g, c.room)
        if rng.random() < 0.1 and g.fire.bit_count() < g.fire_markers:
            facility.start_fire(g, c.room)
        c.signal = c.signal or rng.random() < 0.15


def _ambush(g, rng):
    for room in members(g.character_rooms()):
        for _ in range(rng.choice([0, 1, 1, 2, 4])):
            species = rng.choice([intruders.ADULT, rng.randrange(intruders.BLANK)])
            figure = intruder_rules.place(g, species, room)
            if figure != NONE and species != intruders.LARVA:
                g.injuries = put(g.injuries, figure, rng.randrange(4))


def _forearm(g, rng):
    """Every reaction is in hand, with a specimen for Pheromones and the Knowledge to aim them."""
    for c in g.in_turn_order(g.active_seats()):
        reactions = c.cards & _REACTIONS
        c.hand |= reactions
        c.deck &= ~reactions
        c.discards &= ~reactions
        if c.holds_card(characters.PHEROMONES):
            c.knowledge = max(c.knowledge, 6)
            for tokens in (items.EGG_TOKENS, items.CARCASS_TOKENS):
                if g.spare_objects & tokens:
                    item_rules.take_object(g, c, lowest(g.spare_objects & tokens))


def _shut_doors(g, rng):
    for corridor in rng.sample(range(board.CORRIDORS), 8):
        if (g.closed_doors | g.destroyed_doors).bit_count() < 11:
            g.closed_doors |= bit(corridor) & ~g.destroyed_doors


def _open_ways_out(g, rng):
    g.gate_open = g.isolation_open = True


def _cull(g, rng):
    """One of three or more dies, which the others may undo in co-op."""
    active = g.in_turn_order(g.active_seats() & ~bit(g.turn))
    if len(active) > 1:
        wounds.lay_down(g, rng.choice(list(active)), 0)


_LEAVING = dict.fromkeys(("lock_in", "enter_pod", "leave_by_rover", "leave_in_suit"), 30)
_CAREFUL = _weights(careful_move=3, search=6)

STYLES = {
    "uniform": Style([1] * len(NAMES)),
    "careful": Style(_CAREFUL),
    "leaving": Style(_weights(careful_move=6, move=3, **_LEAVING), goal=_way_out),
    "long_lived": Style(_CAREFUL, (_heal, _quieten)),
    "item_rich": Style(_weights(item=3, craft=5), (_heal, _quieten, _equip, _scatter, _afflict)),
    "touring": Style(
        _weights(do=5, move=0.2, careful_move=0.2, computer=15, item=0.4),
        (_heal, _quieten, _equip, _scatter, _afflict, _shut_doors),
    ),
    "trading": Style(
        _weights(trade=4, done=3, move=0.2, careful_move=0.2),
        (_heal, _quieten, _equip, _gather_at(_anywhere), _afflict),
    ),
    "fighting": Style(
        _weights(shoot=6, melee=1, move=0.3), (_heal, _equip, _gather_at(_anywhere), _ambush)
    ),
    "cornered": Style(
        _weights(**{"pass": 4}, done=20), (_heal, _equip, _gather_at(_anywhere), _forearm, _ambush)
    ),
    "escaping": Style(
        _weights(**_LEAVING), (_quieten, _equip, _afflict, _open_ways_out, _gather_at(_way_out))
    ),
    "reviving": Style(
        _weights(pick_up=5, move=0.2, careful_move=0.2), (_quieten, _gather_at(_ward), _cull)
    ),
}


def random_options(rng):
    players = rng.randint(1, 5)
    mode = rng.choice(["competitive", "competitive", "coop"])
    options = {
        "players": players,
        "mode": mode,
        "rules": rng.choice(["house", "published"]),
        "reward": rng.choice(["win", "shaped"]),
    }
    if rng.random() < 0.3:
        options["characters"] = rng.sample([*characters.ROLE_IDS, None, None], players)
    if rng.random() < 0.3:
        first, second = objective_decks(players, mode == "coop")
        ids = [objectives.OBJECTIVE_IDS[card] for card in members(first | second)]
        options["objectives"] = [rng.choice([rng.choice(ids), None]) for _ in range(players)]
    return options


class Match(BaseMatch):
    name, styles = "lockdown", STYLES
    random_options = staticmethod(random_options)

    def clock(self, g):
        return g.time

    def steer(self, game, legal):
        if actions.EXIT <= legal[0] < actions.HERE:
            room = game.table.crew[game.current_player].room
            return min(legal, key=lambda action: self._moves_to_goal(room, action - actions.EXIT))

    def _moves_to_goal(self, room, exit_):
        number = board.SLOTS[room].exits[exit_] if exit_ < board.EXITS else board.T
        return board.distance(number - 1 if number else room, self.goal)


ENDINGS = [
    "time_ran_out",
    "alert",
    "nobody_inside",
    "last_inside",
    "autodestruction",
    "destroyed_with_no_fire_left",
    "destroyed_with_no_malfunction_left",
]


def ending(g):
    causes = {c.cause_of_death for c in g.crew}
    if fates.BY_LAST_INSIDE in causes:
        return "last_inside"
    if fates.BY_TIME in causes:
        return "alert" if g.alert != NONE and g.time else "time_ran_out"
    if not g.destroyed:
        return "nobody_inside"
    if g.fire.bit_count() == g.fire_markers:
        return "destroyed_with_no_fire_left"
    if g.malfunction.bit_count() == g.malfunction_markers:
        return "destroyed_with_no_malfunction_left"
    return "autodestruction"


def watch_effects(reached):
    """A function to call at each decision, which adds the indices of the Effects declared."""
    last = []

    def watch(g):
        # The engine replaces a finished declaration, so the last one still names its effect.
        if last and last[0].announced:
            reached.update((last[0].effect, last[0].lent))
        last[:] = [g.declared]

    return watch
