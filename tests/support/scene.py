"""A Lockdown position built by hand, with scripted dice and draws.

Rooms go by their printed numbers and Characters by their ids. A scene opens on the first
Character's first turn. Every tile is dealt but unexplored, every Section and the Elevator are
powered, no Weakness is revealed, and each hand holds five
cards that are not reactions. A roll or draw that the test did not script is an error.
"""

import nemesis_env
from nemesis_env.core.bits import NONE, bit, bitset, has, lowest, members, put
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import board, characters, intruders, items, tiles, tokens, wounds
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.rules import facility
from nemesis_env.lockdown.rules import intruders as intruder_rules
from nemesis_env.lockdown.rules import items as item_rules
from nemesis_env.lockdown.rules.event_phase import DrawEvent


def _first(cards):
    assert cards, "no such card or token is left"
    return lowest(cards)


def _matching(namer, size):
    """Finds cards by name, or by the start of one: "cut", "cut [2]", "adult", "adult 2/4"."""

    def find(name):
        found = bitset(c for c in range(size) if f"{namer(c)} ".startswith(f"{name} "))
        assert found, f"nothing is called {name!r}"
        return found

    return find


def _faces(die, labels):
    return _matching(lambda face: labels[die[face]], len(die))


def _items_of(colour):
    return _matching(lambda card: names.item_name(colour * items.DECK_SIZE + card), items.DECK_SIZE)


def card_set(name):
    """The cards with this name; "clean" and "infected" are the two sorts of Contamination."""
    sorts = {"clean": characters.CLEAN, "infected": characters.INFECTED}
    return sorts.get(name) or characters.copies_of(characters.CARD_IDS.index(name))


# What `script` can fix. These must be scripted whenever they are drawn on,
STRICT = {
    "noise": (tokens.NOISE_STREAM, _faces(tokens.NOISE_DIE, tokens.SYMBOLS)),
    "combat": (tokens.COMBAT_STREAM, _faces(tokens.COMBAT_DIE, tokens.FACES)),
    "advantage": (tokens.ADVANTAGE_STREAM, _faces(tokens.ADVANTAGE_DIE, tokens.FACES)),
    "bag": (tokens.BAG_STREAM, _matching(names.token_name, len(intruders.TOKENS))),
    "event": (tokens.EVENT_STREAM, _matching(names.event_name, len(intruders.EVENTS))),
    "attack": (tokens.ATTACK_STREAM, _matching(names.attack_name, len(intruders.BLOOD))),
    "wound": (tokens.WOUND_STREAM, _matching(names.wound_name, len(wounds.WOUND_DESIGN))),
}
# and these may be.
OPTIONAL = {
    "contamination": (
        tokens.CONTAMINATION_STREAM,
        lambda name: card_set(name) >> characters.FIRST_CONTAMINATION,
    ),
    "blind": (tokens.BLIND_STREAM, card_set),
    "computer": (tokens.COMPUTER_STREAM, _matching(COMPUTER_IDS.__getitem__, len(COMPUTER_IDS))),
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


class Scene:
    def __init__(self, *roles, rules="published", **options):
        self.roles = roles
        self.game = nemesis_env.new_game(
            players=len(roles), characters=roles, rules=rules, seed=0, log=True, **options
        )
        self.g = self.game.table
        self.g.chance.script = {}
        self.power("S-01", "S-02", "S-03", "elevator")
        self.weaknesses("wary_of_shadows", "vital_spots", "frail_species", revealed=0)
        reactions = sum(card_set(name) for name in characters.REACTIONS)
        for c in self.g.crew:
            cards = c.cards
            c.hand = bitset(list(members(cards & ~reactions))[:5])
            c.deck = cards & ~c.hand

    def __getitem__(self, role):
        """The Character's state."""
        return self.g.crew[self.roles.index(role)]

    # Building the position

    def room(self, number, tile=None, *, explored=True, counter=0, token=None):
        """Lay a tile (swapping it in from wherever it is) and a token such as "fire 2"."""
        g, room = self.g, number - 1
        if tile is not None:
            wanted = tiles.TILE_IDS.index(tile)
            assert tiles.TILES[wanted].type == board.SLOTS[room].tile, "wrong type of slot"
            g.tiles = _swapped_in(g.tiles, room, wanted)
        if token is not None:
            wanted = _first(_matching(names.exploration_name, 20)(token))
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
                card = _first(card_set(name) >> characters.FIRST_CONTAMINATION & source.pile)
                source.pile &= ~bit(card)
                taken |= bit(card + characters.FIRST_CONTAMINATION)
                continue
            assert c.cards & card_set(name), f"this Character has no {name} left"
            card = bit(_first(c.deck & card_set(name) or c.cards & card_set(name)))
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
            card = bit(_first(STRICT["wound"][1](name) & deck.pile))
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
            self.g.bag |= bit(_first(find(name) & ~self.g.bag))

    def power(self, *places):
        facility.set_power(self.g, bitset(board.POWER_PLACES.index(place) for place in places))

    def weaknesses(self, *ids, revealed=3):
        """Fill the slots from the first; other cards fill the rest."""
        order = [*ids, *(card.id for card in intruders.WEAKNESSES if card.id not in ids)]
        known = [card.id for card in intruders.WEAKNESSES]
        self.g.weaknesses = bytes(known.index(id_) for id_ in order[:3])
        self.g.weaknesses_revealed = min(revealed, len(ids))

    def script(self, **draws):
        """Fix the next draws, as in `script(noise=["1", "danger"], bag="adult 2/4")`."""
        for name, wanted in draws.items():
            stream, find = (STRICT | OPTIONAL)[name]
            self._script(stream, map(find, [wanted] if isinstance(wanted, str) else wanted))

    def script_draws(self, role, *cards):
        self._script(tokens.ACTION_STREAM + self[role].seat, map(card_set, cards))

    def _script(self, stream, draws):
        self.g.chance.script.setdefault(stream, []).extend(draws)

    # Playing

    def play(self, *actions):
        """Answer decisions by action name. The engine takes those with a single option itself.

        A payment that is not named is made with the first cards that will do.
        """
        waiting = list(actions)
        while waiting or self.decision == "pay":
            if self.decision == "pay" and not (waiting and waiting[0] in self.legal):
                waiting.insert(0, self.legal[0])
            assert waiting[0] in self.legal, f"{waiting[0]} in {self.decision}: {self.legal}"
            self._strictly(self.game.step, self.game.action_id(waiting.pop(0)))

    def pass_turn(self):
        """Pass, discarding nothing."""
        self.play("pass")
        if self.decision == "discard_on_passing":
            self.play("done")

    def pass_all(self):
        """Pass until the Event Phase has begun. Script that phase first."""
        time = self.g.time
        while self.decision == "act" and self.g.time == time:
            self.pass_turn()

    def run(self, step):
        """Resolve one step, such as `FireDamage()`, and come back to the open decision."""
        self.g.push(step)
        self._strictly(self.g.play, NONE)

    def event(self, name):
        """Resolve one Event card, and come back to the open decision."""
        self.script(event=name)
        self.run(DrawEvent())

    def _strictly(self, advance, action):
        before = list(self.g.chance.draws)
        advance(action)
        after = list(self.g.chance.draws)
        loose = [name for name, (n, _) in STRICT.items() if after[n] != before[n]]
        assert not loose, f"unscripted draw of {loose}:\n" + "\n".join(self.log[-12:])

    # Looking

    @property
    def legal(self):
        """The legal actions by name, worked out again in case the test changed the position."""
        if self.game.is_over:
            return []
        self.g.reopen()
        return [self.game.action_name(action) for action in self.game.legal_actions()]

    @property
    def decision(self):
        return self.game.decision

    @property
    def decider(self):
        return self.roles[self.game.current_player]

    @property
    def log(self):
        return [event.text for event in self.game.history(None)]

    def view(self, role):
        return self.game.view(self.roles.index(role))

    def sheet(self, role):
        """The Character by name, as their own player knows them."""
        return self.view(role).me

    def fate(self, role):
        return self.game.fate(self.roles.index(role))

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

    def unused_script(self):
        return {stream: draws for stream, draws in self.g.chance.script.items() if draws}


def _swapped_in(row, room, wanted):
    for other in members(board.TILE_ROOMS):
        if row[other] == wanted:
            row = put(row, other, row[room])
    return put(row, room, wanted)
