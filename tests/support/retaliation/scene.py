"""A Retaliation position built by hand, with scripted dice and draws.

Rooms and Corridors go by their names in the actions, and Characters by their ids:

    a1  a2  b1  c1  c2          a4 is the Landing Zone and b1 the Hibernatorium.
      a3  b2  b3  c3            A scene has three Corridors, with no Door slots:
    a4  a5  b4  c4  c5          a3-a4 (north-east, value 1), a4-a5 (east, value 2)
      a6  b5  b6  c6            and a4-a6 (south-east, value 3). No Corridor has the
    a7  a8  b7  c7  c8          value 4 unless a test says so, so that roll does nothing.

It opens on the first Character's first Turn. Player numbers follow the seats, Life Support is
active everywhere, Objectives are already chosen, belts are empty, nobody has Support Equipment, and
each hand holds five cards that are not Reactions. A roll or draw that was not scripted is an error.
"""

import pytest

import nemesis_env
from nemesis_env.core.agenda import GameOver
from nemesis_env.core.bits import NONE, below, bit, bitset, has, members
from nemesis_env.retaliation import names
from nemesis_env.retaliation.content import (
    board,
    characters,
    dice,
    events,
    exertion,
    exploration,
    gear,
    intruders,
    items,
    robots,
    streams,
)
from nemesis_env.retaliation.content.fates import LANDED
from nemesis_env.retaliation.content.rooms import ANY_SECTION, STACKS, TILE_IDS
from nemesis_env.retaliation.rounds import Cleanup, IntruderPhase, Round
from nemesis_env.retaliation.rules import facility, figures, health, markers
from nemesis_env.retaliation.rules import items as item_rules
from nemesis_env.retaliation.rules.attacks import AT_ANYONE, Attack
from nemesis_env.retaliation.rules.ending import end_game
from nemesis_env.retaliation.rules.events import DrawEvent
from support.staging import Staging, faces, first, matching

# Rooms that do nothing unless they are used, for the slots whose tile does not matter.
_PLAIN_TILES = [
    "emergency_room",
    "armory",
    "decontamination_room",
    "experimental_military_lab",
    "alarm_room",
    "pressure_control",
    "door_control_room",
    "security_robot_room",
    "sprinklers_control",
    "gunnery_room",
]
_PLAIN_CORRIDORS = [100 * value + n for n in range(4, 11) for value in (1, 2, 3)]


def _among(ids):
    return matching(ids.__getitem__, len(ids))


def _token_name(token):
    return f"{intruders.SPECIES[intruders.TOKEN_SPECIES[token]]} {intruders.TOKEN_ADULTS[token]}"


def _cards_of(deck, size):
    return matching(lambda card: names.item_name(deck * items.DECK_SIZE + card), size)


def card_set(name):
    """The two sorts of Contamination go by `clean` and `infected`."""
    clean = characters.CONTAMINATION & ~characters.INFECTED
    sorts = {"clean": clean, "infected": characters.INFECTED}
    return sorts.get(name) or bit(characters.CARD_IDS.index(name))


STRICT = {
    "noise": (streams.NOISE_STREAM, faces(dice.NOISE_DIE, dice.NOISE_FACES)),
    "shoot": (streams.SHOOT_STREAM, faces(dice.SHOOT_DIE, dice.SHOOT_FACES)),
    "burst": (streams.BURST_STREAM, faces(dice.BURST_DIE, "01234")),
    "bag": (streams.BAG_STREAM, matching(_token_name, len(intruders.TOKEN_SPECIES))),
    "event": (streams.EVENT_STREAM, _among(events.EVENT_IDS)),
    "attack": (streams.ATTACK_STREAM, matching(names.attack_name, len(intruders.ATTACK_DESIGN))),
    "queen": (streams.QUEEN_STREAM, _among(intruders.QUEEN_CARD_IDS)),
    "wound": (streams.WOUND_STREAM, matching(names.wound_name, 27)),
    "exploration": (streams.EXPLORATION_STREAM, _among(exploration.EXPLORATION_IDS)),
    "exertion": (
        streams.EXERTION_STREAM,
        _among([exertion.EXERTION_IDS[design] for design in exertion.EXERTION_DESIGN]),
    ),
}
OPTIONAL = {
    "contamination": (streams.CONTAMINATION_STREAM, card_set),
    "corridor": (streams.CORRIDOR_STREAM, _among([str(number) for number in board.TILE_NUMBERS])),
    "robot": (streams.ROBOT_STREAM, _among(robots.ROBOT_IDS)),
    **{f"stack_{s}": (streams.ROOM_STREAM + n, _among(TILE_IDS)) for n, s in enumerate("abc")},
    "stack_any": (streams.ROOM_STREAM + ANY_SECTION, _among(TILE_IDS)),
    **{
        name: (streams.ITEM_STREAM + deck, _cards_of(deck, 24 if name == "support" else 30))
        for deck, name in enumerate(names.DECK_NAMES)
    },
}


def slot(name):
    return board.ROOM_NAMES.index(name)


def gap(name):
    """Its two Rooms may come in either order."""
    return board.CORRIDOR_NAMES.index("-".join(sorted(name.split("-"), key=slot)))


def space(name):
    return board.ROOMS + gap(name) if "-" in name else slot(name)


class Scene(Staging):
    def __init__(self, *roles, **options):
        if len(roles) > 1 and options.get("mode") != "coop":
            options.setdefault("objectives", ["the_great_hunt"] * len(roles))
        options |= {"players": len(roles), "characters": roles, "seed": 0, "log": True}
        super().__init__(nemesis_env.new_game("retaliation", **options), roles, STRICT, OPTIONAL)
        g = self.g
        g.on_show = g.corridors = g.unexplored = g.first_player = 0
        g.item_decks[items.SUPPORT].reshuffle()
        g.spare_corridors, g.door_slots = board.LOOSE_TILES, (0, 0)
        for name in ("a3-a4", "a4-a5", "a4-a6"):
            self.corridor(name)
        self.life_support("abc")
        reactions = sum(map(card_set, characters.REACTIONS))
        for c in g.crew:
            c.number, c.exertion_marker = c.seat + 1, g.exertion
            c.hand = bitset(list(members(c.deck & ~reactions))[:5])
            c.deck &= ~c.hand
        g.agenda.size = 0
        g.push(Round())
        g.play(NONE)

    # The map

    def room(self, name, tile=None, *, fire=False, malfunction=False, secure=0):
        """Discover a slot if need be, and give it markers."""
        g, room = self.g, slot(name)
        if not has(g.discovered, room):
            plain = [id_ for id_ in _PLAIN_TILES if not has(g.placed_tiles, TILE_IDS.index(id_))]
            facility.lay_room(g, room, TILE_IDS.index(tile or plain[0]))
        assert tile in (None, TILE_IDS[g.tiles[room]]), "another tile lies there"
        g.fire |= bit(room) * fire
        g.malfunction |= bit(room) * malfunction
        markers.add_secure(g, room, secure)

    def corridor(self, name, number=None, *, noise=False, reinforced=False):
        """Lay the tile of this id, with any Door slot at the Room that is named first."""
        g, corridor = self.g, gap(name)
        if has(g.corridors, corridor) and number:
            g.spare_corridors |= bit(g.corridor_tiles[corridor])
        if number or not has(g.corridors, corridor):
            spare = [board.TILE_NUMBERS[tile] for tile in members(g.spare_corridors)]
            self.script(corridor=str(number or next(n for n in _PLAIN_CORRIDORS if n in spare)))
            ends = sorted(map(slot, name.split("-")), key=lambda end: not has(g.discovered, end))
            facility.lay_corridor(g, ends[0], corridor)
        g.noise |= bit(corridor) * noise
        g.reinforced |= bit(corridor) * reinforced

    def path(self, *rooms):
        """Discover Rooms, each joined to the one before."""
        for origin, name in zip(rooms, rooms[1:], strict=False):  # noqa: RUF007
            self.corridor(f"{origin}-{name}")
            self.room(name)

    def door(self, name, state="closed", *, has_slot=True):
        """At the end of the Room that is named first: "open", "closed" or "destroyed"."""
        g = self.g
        end = board.ends_at(slot(name.split("-")[0]), bit(gap(name)))
        g.door_slots = board.with_ends(g.door_slots, end if has_slot else (0, 0))
        for field in ("closed", "destroyed"):
            change = board.with_ends if state == field else board.without_ends
            setattr(g, f"{field}_doors", change(getattr(g, f"{field}_doors"), end))

    def life_support(self, sections):
        self.g.life_support = bitset(map("abc".index, sections))

    def land(self):
        self.g.lander, self.g.anti_aircraft = LANDED, False

    def robot(self, card, room="a4"):
        self.room(room)
        self.g.robot, self.g.robot_room = robots.ROBOT_IDS.index(card), slot(room)

    def intruder(self, species, where, hits=0, *, number=1):
        """Place Intruders with no attack, and return the last one's figure."""
        if "-" not in where:
            self.room(where)
        for _ in range(number):
            figure = figures.spare_figure(self.g, intruders.SPECIES.index(species))
            figures.put_figure(self.g, figure, space(where))
            figures.set_hits(self.g, figure, hits)
        return figure

    def bag(self, *wanted):
        """Make the bag the Blank and these tokens, such as "adult 3" or "queen"."""
        g = self.g
        g.bag = intruders.TOKENS_OF[intruders.BLANK]
        for name in wanted:
            g.bag |= bit(first(STRICT["bag"][1](name) & ~g.bag))
        for species, pile in enumerate(g.token_piles):
            pile.reshuffle()
            pile.pile = intruders.TOKENS_OF[species] & ~g.bag

    def next_tokens(self, *wanted):
        """Put these tokens in the bag, and script them."""
        self.bag(*[name for name in wanted if name != "blank"])
        self.script(bag=wanted)

    # The Characters

    def put(self, role, name, tile=None, **markers):
        self.room(name, tile, **markers)
        self[role].room = slot(name)

    def hand(self, role, *cards):
        """Set a hand. The rest of it goes back into the deck."""
        c = self[role]
        c.deck, c.hand = c.deck | c.hand, 0
        c.hand = self._take_cards(c, cards)

    def discards(self, role, *cards):
        taken = self._take_cards(self[role], cards)
        self[role].discards |= taken

    def deck(self, role, *cards):
        taken = self._take_cards(self[role], cards)
        self[role].deck |= taken

    def _take_cards(self, c, wanted):
        taken = 0
        for name in wanted:
            source = self.g.contamination_deck if name in ("clean", "infected") else c.cards
            card = bit(first(source & card_set(name)))
            self.g.contamination_deck &= ~card
            c.hand, c.deck, c.discards = c.hand & ~card, c.deck & ~card, c.discards & ~card
            taken |= card
        return taken

    def give(self, role, *wanted):
        """Hand over Items whatever the Hand limit, with the slots that show a kind filled."""
        g, c = self.g, self[role]
        for id_ in wanted:
            piece = self._take_piece(id_)
            item_rules.receive(g, c, piece)
            shown = items.ITEMS[items.KIND_OF[piece]].slots.split()
            self.tokens(role, *[kind for kind in shown if kind != "any"], on=id_)

    def _take_piece(self, id_):
        g = self.g
        if id_ == "egg":
            g.eggs -= 1
            return items.FIRST_EGG + g.eggs
        piece = items.KIND_OF.index(items.ITEM_IDS.index(id_))
        if piece >= items.FIRST_CHARACTER_ITEM:
            return piece
        index = piece // items.DECK_SIZE
        deck = g.item_decks[index]
        card = first(deck.pile & OPTIONAL[names.DECK_NAMES[index]][1](id_))
        deck.pile &= ~bit(card)
        return index * items.DECK_SIZE + card

    def arm(self, role, *wanted):
        """Replace all the Character's Items."""
        c = self[role]
        self.g.gear.empty(c.slots & ~gear.SLOTS_OF[gear.BELT])
        item_rules.set_items(c, b"")
        self.give(role, *wanted)

    def tokens(self, role, *wanted, on="belt"):
        """Set the Gear tokens of the belt, an Item or the Robot."""
        slots = gear.SLOTS_OF[gear.HOLDERS.index(on)] & (self[role].slots | gear.ROBOT_SLOTS)
        self.g.gear.empty(slots)
        for token in map(gear.TOKENS.index, wanted):
            self.g.gear.put(first(self.g.gear.free(slots, token)), token)

    def break_item(self, id_):
        self.g.broken_items |= bit(items.ITEM_IDS.index(id_))

    def wound(self, role, *wanted):
        c, deck = self[role], self.g.wound_deck
        for name in wanted:
            card = first(STRICT["wound"][1](name) & deck.pile)
            deck.pile &= ~bit(card)
            health.set_wounds(c, c.wounds + bytes([card]))
        self.damage(role, max(c.damage, 3 * len(c.wounds)))

    def damage(self, role, damage):
        """From 6 on, the Exertion marker is taken to be long gone."""
        self[role].damage = damage
        self[role].exertion_marker &= damage < 6

    def exert(self, role, card):
        """The Character holds this Exertion card, and has no marker."""
        c = self[role]
        c.exertion, c.holds_exertion = exertion.EXERTION_IDS.index(card), True
        c.exertion_order = sum(other.exertion != NONE for other in self.g.crew)
        c.exertion_marker = False

    def script_draws(self, role, *cards):
        self._script(streams.ACTION_STREAM + self[role].seat, map(card_set, cards))

    # Playing

    def act(self, *actions, **draws):
        """Script the draws and play."""
        self.script(**draws)
        self.play(*actions)

    def attack(self, species, role, card=None, **draws):
        """A new Intruder in the Character's Room attacks them with this card."""
        c = self[role]
        figure = self.intruder(species, board.ROOM_NAMES[c.room])
        self.script(attack=card or [], **draws)
        self.run(Attack(c.seat, figure, c.room | AT_ANYONE))

    def event(self, name, **draws):
        """Resolve one Event card, and come back to the open decision."""
        self.script(event=name, **draws)
        self.run(DrawEvent())

    def intruder_phase(self, **draws):
        self.script(**draws)
        self.run(IntruderPhase())

    def cleanup(self):
        self.run(Cleanup())

    def pass_all(self):
        """Pass until the Player Phase is over. Script what follows first."""
        number = self.g.round
        while self.decision == "act" and self.g.round == number:
            self.pass_turn()

    def calm_round(self):
        """Everyone Passes, and an Event follows that does nothing to a bare map but add Noise."""
        self.g.event_deck.reshuffle()
        self.script(event="the_queen_awakens", bag="blank")
        self.pass_all()

    def leave(self, role, way):
        """Put a Character out of the Facility, with no test for the end of the game."""
        c = self[role]
        c.way_out = ["hibernation", "lander", "shuttle"].index(way)
        c.status = 2 if way == "hibernation" else 3

    def finish(self):
        """End the game, as if time had run out."""
        with pytest.raises(GameOver) as ending:
            end_game(self.g)
        self.g.agenda.size = 0
        self.run(*ending.value.args)

    # Looking

    def at(self, name):
        """The Room or Corridor by name."""
        view = self.game.view(0)
        return view.corridors[board.CORRIDOR_NAMES[gap(name)]] if "-" in name else view.rooms[name]

    def intruders(self, name):
        """Their species, largest first."""
        return [intruder.species for intruder in self.at(name).intruders]

    def hits(self, name):
        return [intruder.hits for intruder in self.at(name).intruders]

    def doors(self, name):
        return dict(self.at(name).doors)

    def where(self, role):
        return self.sheet(role).room

    def hand_of(self, role):
        return list(names.card_names(self[role].hand))

    def items_of(self, role):
        return [names.item_name(piece) for piece in self[role].items]

    def tokens_of(self, role, on="belt"):
        sheet = self.sheet(role)
        return list(sheet.belt if on == "belt" else {i.id: i.tokens for i in sheet.items}[on])

    def broken(self, role):
        return [item.id for item in self.sheet(role).items if item.malfunction]

    def offered(self, prefix):
        """The legal actions of one group, without its prefix."""
        return [name.removeprefix(prefix) for name in self.legal if name.startswith(prefix)]

    def noisy(self):
        return [board.CORRIDOR_NAMES[corridor] for corridor in members(self.g.noise)]

    def attacks(self):
        """Every attack so far, as the log tells it."""
        return [event.text for event in self.game.history(None) if event.kind == "attack"]

    @property
    def facility(self):
        return self.game.view(0).facility

    @property
    def winners(self):
        return [self.roles[seat] for seat in self.game.winners]

    def exhaust_stack(self, stack):
        """As if all of its Rooms had been Discovered."""
        self.g.placed_tiles |= STACKS["abc".index(stack)]


def winning_position():
    s = Scene("recon", "officer", "contractor", objectives=["veni_vidi_vici"] * 3)
    s.g.eggs = 0
    s.put("recon", "a5", "escape_shuttle")
    s.act("do:take_shuttle", noise="4")
    s.g.life_support = 0  # So that nobody else gets out.
    s.g.malfunction = below(board.ROOMS) & s.g.discovered
    return s.game
