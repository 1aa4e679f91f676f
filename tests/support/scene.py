"""A Lockdown position built by hand, with scripted dice and draws.

Rooms go by their printed numbers and Characters by their ids. A scene opens on the first
Character's first turn. Every tile is dealt but unexplored, every Section and the Elevator are
powered, no Weakness is revealed, and each hand holds five
cards that are not reactions. A roll or draw that the test did not script is an error.
"""

import nemesis_env
from nemesis_env.core.bits import bit, bitset, has, members, put
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import board, characters, intruders, items, tiles, tokens, wounds
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.rules import facility
from nemesis_env.lockdown.rules import intruders as intruder_rules
from nemesis_env.lockdown.rules import items as item_rules
from nemesis_env.lockdown.rules.event_phase import DrawEvent
from support.staging import Staging, faces, first, matching


def _items_of(colour):
    return matching(lambda card: names.item_name(colour * items.DECK_SIZE + card), items.DECK_SIZE)


def card_set(name):
    """The cards with this name; "clean" and "infected" are the two sorts of Contamination."""
    sorts = {"clean": characters.CLEAN, "infected": characters.INFECTED}
    return sorts.get(name) or characters.copies_of(characters.CARD_IDS.index(name))


# What `script` can fix. These must be scripted whenever they are drawn on,
STRICT = {
    "noise": (tokens.NOISE_STREAM, faces(tokens.NOISE_DIE, tokens.SYMBOLS)),
    "combat": (tokens.COMBAT_STREAM, faces(tokens.COMBAT_DIE, tokens.FACES)),
    "advantage": (tokens.ADVANTAGE_STREAM, faces(tokens.ADVANTAGE_DIE, tokens.FACES)),
    "bag": (tokens.BAG_STREAM, matching(names.token_name, len(intruders.TOKENS))),
    "event": (tokens.EVENT_STREAM, matching(names.event_name, len(intruders.EVENTS))),
    "attack": (tokens.ATTACK_STREAM, matching(names.attack_name, len(intruders.BLOOD))),
    "wound": (tokens.WOUND_STREAM, matching(names.wound_name, len(wounds.WOUND_DESIGN))),
}
# and these may be.
OPTIONAL = {
    "contamination": (
        tokens.CONTAMINATION_STREAM,
        lambda name: card_set(name) >> characters.FIRST_CONTAMINATION,
    ),
    "blind": (tokens.BLIND_STREAM, card_set),
    "computer": (tokens.COMPUTER_STREAM, matching(COMPUTER_IDS.__getitem__, len(COMPUTER_IDS))),
    **{c: (tokens.ITEM_STREAM + n, _items_of(n)) for n, c in enumerate(items.COLOURS)},
}


def corridor(a, b=None):
    """The corridor between two Rooms; `corridor("T")` is the Technical Corridors."""
    return (
        board.TECHNICAL if a == "T" else board.CORRIDOR_ENDS.index((min(a, b) - 1, max(a, b) - 1))
    )


def corridors(*ends):
    """A set of corridors: `corridors((4, 6), "T")`."""
    return bitset(corridor(*pair) for pair in ends)


def rooms(*numbers):
    return bitset(number - 1 for number in numbers)


class Scene(Staging):
    def __init__(self, *roles, rules="published", **options):
        game = nemesis_env.new_game(
            players=len(roles), characters=roles, rules=rules, seed=0, log=True, **options
        )
        super().__init__(game, roles, STRICT, OPTIONAL)
        self.power("S-01", "S-02", "S-03", "elevator")
        self.weaknesses("wary_of_shadows", "vital_spots", "frail_species", revealed=0)
        reactions = sum(card_set(name) for name in characters.REACTIONS)
        for c in self.g.crew:
            cards = c.cards
            c.hand = bitset(list(members(cards & ~reactions))[:5])
            c.deck = cards & ~c.hand

    # Building the position

    def room(self, number, tile=None, *, explored=True, counter=0, token=None):
        """Lay a tile (swapping it in from wherever it is) and a token such as "fire 2"."""
        g, room = self.g, number - 1
        if tile is not None:
            wanted = tiles.TILE_IDS.index(tile)
            assert tiles.TILES[wanted].type == board.SLOTS[room].tile, "wrong type of slot"
            g.tiles = _swapped_in(g.tiles, room, wanted)
        if token is not None:
            wanted = first(matching(names.exploration_name, 20)(token))
            g.exploration = _swapped_in(g.exploration, room, wanted)
        g.explored = g.explored | bit(room) if explored else g.explored & ~bit(room)
        g.counters = put(g.counters, room, counter)

    def put(self, role, number, tile=None, *, counter=None):
        """Stand a Character in a Room, which becomes explored."""
        self.room(number, tile, counter=self.g.counters[number - 1] if counter is None else counter)
        self[role].room = number - 1

    def hand(self, role, *cards):
        """Set a hand. The rest of it goes back into the deck."""
        c = self[role]
        c.deck |= c.hand
        c.hand = 0
        c.hand = self._take_cards(c, cards)

    def discards(self, role, *cards):
        c = self[role]
        taken = self._take_cards(c, cards)
        c.discards |= taken

    def deck(self, role, *cards):
        """Move cards into a deck."""
        c = self[role]
        taken = self._take_cards(c, cards)
        c.deck |= taken

    def _take_cards(self, c, wanted):
        taken, source = 0, self.g.contamination_deck
        for name in wanted:
            if name in ("clean", "infected"):
                card = first(card_set(name) >> characters.FIRST_CONTAMINATION & source.pile)
                source.pile &= ~bit(card)
                taken |= bit(card + characters.FIRST_CONTAMINATION)
                continue
            assert c.cards & card_set(name), f"this Character has no {name} left"
            card = bit(first(c.deck & card_set(name) or c.cards & card_set(name)))
            c.hand &= ~card
            c.deck &= ~card
            c.discards &= ~card
            taken |= card
        return taken

    def give(self, role, item, *, ammo=None):
        """Hand over an Item or Object, whatever the Hand limit, and return its piece."""
        g, piece = self.g, self._take_piece(item)
        if item == characters.ROLES[self[role].role].quest_item:
            self[role].quest_locked = False
        item_rules.receive(g, self[role], piece)
        printed = items.ITEMS[items.KIND_OF[piece]].ammo[0]
        item_rules.set_ammo(g, piece, printed if ammo is None else ammo)
        return piece

    def lay(self, number, thing):
        """Put an Egg, Carcass or Corpse on a Room's floor."""
        item_rules.lay_object(self.g, self._take_piece(thing) - items.FIRST_OBJECT, number - 1)

    def _take_piece(self, item):
        g = self.g
        copies = [piece for piece in range(items.PIECES) if names.item_name(piece) == item]
        # Corpses are taken from the last seats, which leaves the players theirs.
        for piece in reversed(copies) if item == "corpse" else copies:
            if piece < items.DECK_PIECES:
                owner, field, card = g.item_decks[piece // 30], "pile", piece % 30
            elif piece >= items.FIRST_OBJECT:
                owner, field, card = g, "spare_objects", piece - items.FIRST_OBJECT
            elif piece < items.FIRST_CRAFTED + items.CRAFTED_PIECES:
                owner, field, card = g, "crafted_stock", piece - items.FIRST_CRAFTED
            else:
                for c in g.crew:
                    item_rules.release(c, piece)
                return piece
            if has(getattr(owner, field), card):
                setattr(owner, field, getattr(owner, field) & ~bit(card))
                return piece
        raise LookupError(f"no {item} is left")

    def disarm(self, role):
        item_rules.set_items(self[role], b"")

    def wound(self, role, *wanted, dressed=False):
        c, deck = self[role], self.g.wound_deck
        for name in wanted:
            card = bit(first(STRICT["wound"][1](name) & deck.pile))
            deck.pile &= ~card
            c.wounds |= card
            c.dressed |= card if dressed else 0

    def intruder(self, species, number, injuries=0):
        """Place an Intruder, with no choice of Objectives, and return its figure."""
        self.g.intruder_seen = True
        figure = intruder_rules.place(self.g, intruders.SPECIES.index(species), number - 1)
        self.g.injuries = put(self.g.injuries, figure, injuries)
        return figure

    def bag(self, *wanted):
        """Make the bag the Blank and these tokens."""
        find = STRICT["bag"][1]
        self.g.bag = find("blank")
        for name in wanted:
            self.g.bag |= bit(first(find(name) & ~self.g.bag))

    def power(self, *places):
        facility.set_power(self.g, bitset(board.POWER_PLACES.index(place) for place in places))

    def weaknesses(self, *ids, revealed=3):
        """Fill the slots from the first; other cards fill the rest."""
        order = [*ids, *(card.id for card in intruders.WEAKNESSES if card.id not in ids)]
        known = [card.id for card in intruders.WEAKNESSES]
        self.g.weaknesses = bytes(known.index(id_) for id_ in order[:3])
        self.g.weaknesses_revealed = min(revealed, len(ids))

    def script_draws(self, role, *cards):
        self._script(tokens.ACTION_STREAM + self[role].seat, map(card_set, cards))

    # Playing

    def pass_all(self):
        """Pass until the Event Phase has begun. Script that phase first."""
        time = self.g.time
        while self.decision == "act" and self.g.time == time:
            self.pass_turn()

    def event(self, name):
        """Resolve one Event card, and come back to the open decision."""
        self.script(event=name)
        self.run(DrawEvent())

    # Looking

    def hand_of(self, role):
        return list(names.card_names(self[role].hand))

    def items_of(self, role):
        return [names.item_name(piece) for piece in self[role].items]

    def at(self, number):
        """The Room by name, as the first Character knows it."""
        return self.game.view(0).rooms[number - 1]

    def intruders_in(self, number):
        """(species, Injuries) for each, in acting order."""
        return [tuple(intruder) for intruder in self.at(number).intruders]


def _swapped_in(row, room, wanted):
    for other in members(board.TILE_ROOMS):
        if row[other] == wanted:
            row = put(row, other, row[room])
    return put(row, room, wanted)
