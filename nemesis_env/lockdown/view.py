"""One seat's knowledge of a Lockdown game, by name. Rooms go by their printed numbers."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial

from nemesis_env.core.bits import NONE, bit, count, has, members
from nemesis_env.core.deck import Deck
from nemesis_env.core.player import objectives_seen
from nemesis_env.core.view import CrewView, all_named, named, optional
from nemesis_env.lockdown import context, names, records
from nemesis_env.lockdown.actions import ACTIONS
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content import board, intruders, items, tokens
from nemesis_env.lockdown.content.characters import CONTAMINATION, INFECTED_CARDS, ROLE_IDS
from nemesis_env.lockdown.content.computer import COMPUTER_CARDS, COMPUTER_IDS
from nemesis_env.lockdown.content.fates import STATUSES
from nemesis_env.lockdown.content.objectives import CONDITIONS, OBJECTIVE_IDS
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.decisions import DECISION_INDEX, DECISIONS
from nemesis_env.lockdown.declaration import THE_EGGS
from nemesis_env.lockdown.effects.language import EFFECTS
from nemesis_env.lockdown.rules.intruders import lined_up
from nemesis_env.lockdown.rules.items import floor_pieces, label_of
from nemesis_env.lockdown.rules.objectives import conditions_met
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.text import describe


class LockdownView(CrewView[State, Character, records.Character]):
    _card_names = staticmethod(names.card_names)

    @cached_property
    def conditions_met(self) -> tuple[str, ...]:
        """The Objective conditions that hold for this seat now."""
        return all_named(CONDITIONS, conditions_met(self._g, self._me))

    @cached_property
    def rooms(self) -> tuple[records.Room, ...]:
        """In order of number, so Room n is `rooms[n - 1]`."""
        return tuple(self._room(room) for room in range(board.ROOMS))

    @cached_property
    def facility(self) -> records.Facility:
        g = self._g
        return records.Facility(
            time=g.time,
            event_phase=g.event_phase,
            first_player=g.first_player,
            turn=optional(g.turn),
            actions_left=max(g.actions_left, 0) if g.turn != NONE else 0,
            powered=all_named(board.POWER_PLACES, g.powered),
            power_tokens=tuple(token + 1 for token in g.power_tokens),
            backup_power=g.backup_power,
            elevator=g.elevator + 1,
            rover_at_exit=not g.rover_away,
            gate_open=g.gate_open,
            isolation_open=g.isolation_open,
            alert=optional(g.alert),
            autodestruction=optional(g.autodestruction),
            autodestruction_red=g.autodestruction_red,
            venting=None if g.venting == NONE else g.venting + 1,
            fire_markers_left=g.fire_markers - count(g.fire),
            malfunction_markers_left=g.malfunction_markers - count(g.malfunction),
            nest_eggs=count(g.nest_eggs),
            queen_dead=g.queen_dead,
            computer_options=tuple(COMPUTER_CARDS[COMPUTER_IDS[g.computer]]),
            weaknesses=tuple(
                intruders.WEAKNESSES[card].id for card in g.weaknesses[: g.weaknesses_revealed]
            ),
            researched=_object_names(g.researched),
        )

    @cached_property
    def piles(self) -> records.Piles:
        g = self._g
        foreseen = [
            namer(card)
            for deck, namer in (
                (g.event_deck, names.event_name),
                (g.attack_deck, names.attack_name),
            )
            for card in members(deck.foreseen(self.seat))
        ]
        return records.Piles(
            decks=(
                self._deck("event", g.event_deck, names.event_name),
                self._deck("attack", g.attack_deck, names.attack_name),
                self._deck("wound", g.wound_deck, names.wound_name),
                self._deck("contamination", g.contamination_deck, _scan_result),
                self._deck("computer", g.computer_deck, COMPUTER_IDS.__getitem__),
                *(
                    self._deck(items.COLOURS[colour], deck, partial(_item_of, colour))
                    for colour, deck in enumerate(g.item_decks)
                ),
            ),
            bag=tuple(intruders.SPECIES[intruders.TOKEN_SPECIES[t]] for t in members(g.bag)),
            crafted_stock=tuple(
                names.item_name(items.FIRST_CRAFTED + card) for card in members(g.crafted_stock)
            ),
            event_discards=tuple(map(names.event_name, members(g.event_deck.discards))),
            removed_events=tuple(map(names.event_name, members(g.removed_events))),
            attack_discards=tuple(map(names.attack_name, members(g.attack_deck.discards))),
            item_discards=tuple(
                _item_of(colour, card)
                for colour, deck in enumerate(g.item_decks)
                for card in members(deck.discards)
            ),
            wound_discards=tuple(map(names.wound_name, members(g.wound_deck.discards))),
            foreseen=tuple(foreseen),
        )

    @cached_property
    def css_tokens(self) -> tuple[records.CssToken, ...]:
        """In the order of the `css:` actions."""
        return tuple(
            records.CssToken(
                slot or None, names.css_name(face) if has(self._me.css_seen, n) else None
            )
            for n, (slot, face) in enumerate(zip(self._g.css_slots, self._g.css_faces, strict=True))
        )

    @cached_property
    def contingency_tokens(self) -> tuple[records.ContingencyToken, ...]:
        """The Active token, then the six that the `contingency:` actions name."""
        g = self._g
        return tuple(
            records.ContingencyToken(
                holder=next((c.seat for c in g.crew if has(c.tokens, position)), None),
                in_pool=has(g.pool, position),
                face=names.contingency_name(face) if has(self._me.tokens_seen, position) else None,
            )
            for position, face in enumerate(g.contingency_faces)
        )

    @cached_property
    def possible_contingencies(self) -> tuple[str, ...]:
        """The tokens that could be the Active one, each as likely as the next."""
        active, *others = self.contingency_tokens
        if active.face is not None:
            return (active.face,)
        lost = zip(tokens.CONTINGENCIES, self._me.lost_faces, strict=True)
        left = Counter({token.id: token.copies - number for token, number in lost})
        left.subtract(token.face for token in others if token.face is not None)
        return tuple(left.elements())

    @cached_property
    def question(self) -> records.Question | None:
        """What the seat's open decision is about."""
        if not self.deciding:
            return None
        g, declared, step = self._g, self._g.declared, self._g.agenda.top()
        giving, getting = context.trade_sides(g, step)
        attacker, token = context.attacker(step), context.bag_token(step)
        effects = [EFFECTS[index] for index in (declared.effect, declared.lent) if index != NONE]
        return records.Question(
            text=DECISIONS[DECISION_INDEX[type(step)]][2],
            stage=context.stage(step),
            other_party=optional(context.other_party(step)),
            action=named(ACTIONS.names, declared.action),
            effects=tuple(effect.name for effect in effects),
            effect_text="; ".join(effect.text for effect in effects),
            cost=declared.cost,
            target_room=None if declared.room == NONE else declared.room + 1,
            target_corridor=None
            if declared.corridor == NONE
            else names.corridor_name(declared.corridor),
            target_seat=optional(declared.seat),
            target_intruder=_intruder_name(declared.intruder),
            target_items=tuple(
                names.item_name(piece)
                for piece in (declared.item, declared.second_item)
                if piece != NONE
            ),
            picked=names.card_names(g.picked_cards) + ("contamination",) * g.picked_contamination,
            giving=tuple(map(names.item_name, giving)),
            getting=tuple(map(names.item_name, getting)),
            attacker=named(intruders.SPECIES, attacker),
            attack_card=None if g.attack == NONE else names.attack_name(g.attack),
            bag_token=None if token == NONE else names.token_name(token),
            die=named(tokens.FACES, g.face),
            event=None if g.event == NONE else names.event_name(g.event),
        )

    def __str__(self) -> str:
        return describe(self)

    def _deck(self, name: str, deck: Deck, namer: Callable[[int], str]) -> records.Deck:
        return records.Deck(name, deck.size(), self._underneath(deck, namer))

    def _character(self, c: Character) -> records.Character:
        g = self._g
        known = bytes(piece for piece in c.items if has(g.item_viewers[piece], self.seat))
        return records.Character(
            seat=c.seat,
            name=named(ROLE_IDS, c.role),
            status=STATUSES[c.status],
            room=None if c.role == NONE else c.room + 1,
            safe_order=c.safe_order or None,
            passed=c.passed,
            last_action=named(ACTIONS.names, c.last_action),
            hand_size=c.hand_size,
            deck_size=count(c.deck),
            discards=names.card_names(c.discards),
            known_in_hand=names.card_names(c.exposed),
            contamination=count(c.cards & CONTAMINATION),
            known_infected=c.known_infected,
            known_clean=c.known_clean,
            infected_in_hand=c.infected_in_hand,
            clean_in_hand=c.clean_in_hand,
            light_wounds=c.light_wounds,
            serious_wounds=tuple(map(names.wound_name, members(c.undressed))),
            dressed_wounds=tuple(map(names.wound_name, members(c.dressed))),
            slime=c.slime,
            larva=c.larva,
            signal=c.signal,
            knowledge=c.knowledge,
            token_active=c.token_active,
            quest_locked=c.quest_locked,
            items=tuple(self._item(c, known, piece) for piece in known),
            unknown_items=tuple(
                items.COLOURS[piece // items.DECK_SIZE] for piece in c.items if piece not in known
            ),
            objectives=all_named(OBJECTIVE_IDS, objectives_seen(c, self.seat)),
        )

    def _item(self, c: Character, known: bytes, piece: int) -> records.Item:
        loadable = items.ITEMS[items.KIND_OF[piece]].ammo[1] > 0
        return records.Item(
            id=names.item_name(piece),
            label=items.LABELS[label_of(known, piece)],
            ammo=self._g.ammo[piece] if loadable else None,
            bound=piece in c.bound,
            magazine=piece == self._g.magazine_on,
            corpse_of=_corpse_owner(piece),
        )

    def _room(self, room: int) -> records.Room:
        g, me = self._g, self._me
        explored = has(g.explored, room)
        peeked = has(me.exploration_seen, room) and not explored
        floor = floor_pieces(g, room)
        return records.Room(
            number=room + 1,
            section=board.SLOTS[room].section or None,
            explored=explored,
            tile=TILE_IDS[g.tiles[room]] if explored or has(me.tiles_seen, room) else None,
            exploration_token=names.exploration_name(g.exploration[room]) if peeked else None,
            item_counter=g.counters[room],
            dark=not has(g.lit, room),
            fire=has(g.fire, room),
            malfunction=has(g.malfunction, room),
            seats=tuple(members(g.seats_in(bit(room)))),
            intruders=tuple(
                records.Intruder(intruders.SPECIES[intruders.SPECIES_OF[f]], g.injuries[f])
                for f in lined_up(g, room)
            ),
            objects=tuple(map(names.item_name, floor)),
            corpses_of=tuple(s for s in map(_corpse_owner, floor) if s is not None),
            exits=tuple(self._exit(room, exit_) for exit_ in range(board.EXITS)),
        )

    def _exit(self, room: int, exit_: int) -> records.Exit:
        g, corridor = self._g, board.corridor_at(room, exit_)
        door = "closed" if has(g.closed_doors, corridor) else "open"
        return records.Exit(
            number=exit_ + 1,
            to=board.SLOTS[room].exits[exit_] or None,
            noise=has(g.noise, corridor),
            door="destroyed" if has(g.destroyed_doors, corridor) else door,
        )


def _item_of(colour: int, card: int) -> str:
    return names.item_name(colour * items.DECK_SIZE + card)


def _scan_result(card: int) -> str:
    return "infected" if card < INFECTED_CARDS else "clean"


def _corpse_owner(piece: int) -> int | None:
    seat = piece - items.FIRST_OBJECT - items.FIRST_CORPSE
    return seat if seat >= 0 else None


def _object_names(objects: int) -> tuple[str, ...]:
    return tuple(names.item_name(items.FIRST_OBJECT + token) for token in members(objects))


def _intruder_name(figure: int) -> str | None:
    if figure == NONE:
        return None
    return "eggs" if figure == THE_EGGS else intruders.SPECIES[intruders.SPECIES_OF[figure]]
