"""One seat's knowledge of a Retaliation game, by name."""

from collections.abc import Callable
from functools import cached_property, partial

from nemesis_env.core.bits import NONE, below, bit, count, has, members
from nemesis_env.core.deck import Deck
from nemesis_env.core.player import objectives_seen
from nemesis_env.core.view import CrewView, all_named, named, optional
from nemesis_env.retaliation import names, records
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    CORRIDOR_NAMES,
    DIRECTIONS,
    ROOM_NAMES,
    ROOMS,
    SECTION_OF,
    SECTIONS,
    TILE_NUMBERS,
    direction_of,
    ends_of,
    near_ends,
)
from nemesis_env.retaliation.content.characters import ROLE_IDS
from nemesis_env.retaliation.content.dice import FIRE_MARKERS, SHOOT_FACES
from nemesis_env.retaliation.content.events import EVENT_IDS
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.exploration import EXPLORATION_IDS
from nemesis_env.retaliation.content.fates import APPROACHING, LANDER_STATES, PHASES, STATUSES
from nemesis_env.retaliation.content.gear import BELT, ROBOT_SLOTS, SLOTS_OF, TOKENS
from nemesis_env.retaliation.content.intruders import (
    QUEEN,
    QUEEN_CARDS,
    SPECIES,
    SPECIES_OF,
    TOKENS_OF,
)
from nemesis_env.retaliation.content.items import COLOURS, DECK_SIZE, ITEM_IDS, KIND_OF
from nemesis_env.retaliation.content.objectives import (
    CONDITION_IDS,
    COOP_TASK_IDS,
    MISSION_TASK_IDS,
)
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.context import Context
from nemesis_env.retaliation.effects.language import EFFECTS
from nemesis_env.retaliation.rules.attacks import species_of
from nemesis_env.retaliation.rules.doors import door_tokens_left
from nemesis_env.retaliation.rules.exertion import exertion_deck
from nemesis_env.retaliation.rules.facility import answers_to
from nemesis_env.retaliation.rules.figures import figures_in, largest_first
from nemesis_env.retaliation.rules.items import knows
from nemesis_env.retaliation.rules.markers import malfunctions_left
from nemesis_env.retaliation.rules.objectives import conditions_met
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.text import describe


class RetaliationView(CrewView[State, Character, records.Character]):
    _card_names = staticmethod(names.card_names)

    @cached_property
    def exertion_returned(self) -> str | None:
        """The card that the seat drew and did not keep."""
        return named(EXERTION_IDS, self._me.exertion_returned)

    @cached_property
    def mission_task(self) -> str | None:
        return named(MISSION_TASK_IDS, self._g.mission_task)

    @cached_property
    def tasks(self) -> tuple[str, ...]:
        """Those of a solo or co-op game."""
        return all_named(COOP_TASK_IDS, self._g.coop_tasks)

    @cached_property
    def conditions_met(self) -> tuple[str, ...]:
        """The conditions of Objectives and tasks that hold for this seat now."""
        return all_named(CONDITION_IDS, conditions_met(self._g, self._me))

    @cached_property
    def rooms(self) -> dict[str, records.Room]:
        """Every slot, in map order."""
        return {name: self._room(room) for room, name in enumerate(ROOM_NAMES)}

    @cached_property
    def corridors(self) -> dict[str, records.Corridor]:
        """Those on the map, in map order."""
        return {CORRIDOR_NAMES[gap]: self._corridor(gap) for gap in members(self._g.corridors)}

    @cached_property
    def robot(self) -> records.Robot:
        g = self._g
        card = named(ROBOT_IDS, g.robot)
        tokens = self._tokens(ROBOT_SLOTS)
        return records.Robot(card, ROOM_NAMES[g.robot_room], g.robot_broken, tokens)

    @cached_property
    def facility(self) -> records.Facility:
        g = self._g
        known = g.anti_aircraft_viewer == self.seat or not g.anti_aircraft_in_play
        return records.Facility(
            round=g.round,
            phase=PHASES[g.phase],
            first_player=g.first_player,
            turn=optional(g.turn),
            actions_left=None if g.tireless or g.turn == NONE else g.actions_left,
            life_support=all_named(SECTIONS, g.life_support),
            hibernatorium_active=g.hibernatorium_active,
            reactor_shut_down=g.shut_down,
            autodestruction=optional(g.autodestruction),
            destroyed=g.destroyed,
            lander=LANDER_STATES[g.lander],
            lander_round=g.lander_round if g.lander == APPROACHING else None,
            anti_aircraft_active=g.anti_aircraft if known else None,
            shuttle_gone=g.shuttle_gone,
            eggs=g.eggs,
            store=tuple(g.gear.store),
            fire_markers_left=FIRE_MARKERS - count(g.fire),
            malfunction_markers_left=malfunctions_left(g),
            door_tokens_left=door_tokens_left(g),
            queen_hits=g.hits[QUEEN],
            queen_cards=g.queen_cards,
            queen_dead=g.queen_dead,
            plasma_charge=g.plasma_charge,
            event=named(EVENT_IDS, g.event),
        )

    @cached_property
    def bag(self) -> dict[str, int]:
        """Tokens by type."""
        return {name: count(self._g.bag & TOKENS_OF[n]) for n, name in enumerate(SPECIES)}

    @cached_property
    def piles(self) -> dict[str, records.Pile]:
        g = self._g
        piles = [
            self._pile("exploration", g.exploration_deck, EXPLORATION_IDS.__getitem__),
            self._pile("event", g.event_deck, EVENT_IDS.__getitem__),
            self._pile("attack", g.attack_deck, names.attack_name),
            self._pile("wound", g.wound_deck, names.wound_name),
            records.Pile("contamination", count(g.contamination_deck), (), ()),
            records.Pile("exertion", count(exertion_deck(g)) * g.exertion, (), ()),
        ]
        seen = members(below(len(QUEEN_CARDS)) & ~g.queen_cards_unseen)
        piles.append(
            records.Pile("queen", g.queen_cards, tuple(map(names.queen_card_name, seen)), ())
        )
        for index, name in enumerate(names.DECK_NAMES):
            piles.append(self._pile(name, g.item_decks[index], partial(_item_card, index)))
        return {pile.name: pile for pile in piles}

    @cached_property
    def question(self) -> records.Question | None:
        """The seat's open decision."""
        if not self.deciding:
            return None
        g, me = self._g, self._me
        context = Context(g)
        shooting = context.decision.name == "reroll_shoot"
        return records.Question(
            text=context.decision.question,
            effect=None if context.effect == NONE else EFFECTS[context.effect].text,
            counted_from=None if context.room == me.room else ROOM_NAMES[context.room],
            corridor=named(CORRIDOR_NAMES, context.corridor),
            other_seat=None if context.other in (NONE, me.seat) else context.other,
            intruder=None if context.figure == NONE else SPECIES[species_of(context.figure)],
            amount=context.amount or None,
            cards=names.card_names(context.cards),
            items=all_named(ITEM_IDS, context.kinds),
            token=named(TOKENS, context.token),
            face=named(SHOOT_FACES if shooting else "01234", g.face),
            command=None if context.order == NONE else self.action_name(context.order),
            giving=self._offer(me) if g.traders else None,
            getting=self._offer(g.crew[context.other] if g.traders else me),
        )

    def __str__(self) -> str:
        return describe(self)

    def _offer(self, c: Character) -> str | None:
        if c.offered_slot != NONE:
            return f"{TOKENS[self._g.gear.token_in(c.offered_slot)]} token"
        return None if c.in_question == NONE else names.item_name(c.in_question)

    def _pile(self, name: str, deck: Deck, namer: Callable[[int], str]) -> records.Pile:
        discards = tuple(map(namer, members(deck.discards)))
        return records.Pile(name, deck.size(), discards, self._underneath(deck, namer))

    def _tokens(self, slots: int) -> tuple[str, ...]:
        gear = self._g.gear
        return tuple(sorted(TOKENS[gear.token_in(slot)] for slot in members(slots & gear.filled)))

    def _intruders(self, space: int) -> tuple[records.Intruder, ...]:
        g = self._g
        figures = largest_first(g, figures_in(g, space))
        return tuple(records.Intruder(SPECIES[SPECIES_OF[f]], g.hits[f]) for f in figures)

    def _room(self, room: int) -> records.Room:
        g = self._g
        exits = sorted((direction_of(gap, room), gap) for gap in members(g.adjacent(room)))
        return records.Room(
            name=ROOM_NAMES[room],
            section=SECTIONS[SECTION_OF[room]],
            tile=TILE_IDS[g.tiles[room]] if has(g.discovered, room) else None,
            exits=tuple((DIRECTIONS[direction], CORRIDOR_NAMES[gap]) for direction, gap in exits),
            fire=has(g.fire, room),
            malfunction=has(g.malfunction, room),
            secure=g.secure[room],
            characters=tuple(members(g.seats_in(bit(room)))),
            intruders=self._intruders(room),
        )

    def _corridor(self, gap: int) -> records.Corridor:
        g = self._g
        states = {"closed": g.closed_doors, "destroyed": g.destroyed_doors, "open": g.door_slots}
        doors = []
        for room in members(ends_of(gap)):
            found = [state for state, ends in states.items() if has(near_ends(ends, room), gap)]
            doors += [(ROOM_NAMES[room], state) for state in found[:1]]
        return records.Corridor(
            name=CORRIDOR_NAMES[gap],
            id=TILE_NUMBERS[g.corridor_tiles[gap]],
            values=tuple(number for number in range(1, 5) if answers_to(g, gap, number)),
            unexplored=has(g.unexplored, gap),
            reinforced=has(g.reinforced, gap),
            noise=has(g.noise, gap),
            doors=tuple(doors),
            intruders=self._intruders(ROOMS + gap),
        )

    def _item(self, c: Character, piece: int) -> records.Item:
        kind = KIND_OF[piece]
        broken = has(self._g.broken_items, kind)
        return records.Item(ITEM_IDS[kind], self._tokens(SLOTS_OF[kind]), broken, piece in c.taped)

    def _character(self, c: Character) -> records.Character:
        g, mine = self._g, c.seat == self.seat
        seen = [piece for piece in c.items if knows(g, self.seat, piece)]
        shown = c.used_exertion or (mine and c.holds_exertion)
        return records.Character(
            seat=c.seat,
            number=c.number,
            name=named(ROLE_IDS, c.role),
            status=STATUSES[c.status],
            room=ROOM_NAMES[c.room] if c.active or (g.coop and not c.alive) else None,
            passed=c.passed,
            damage=c.damage,
            serious_wounds=tuple(map(names.wound_name, c.wounds)),
            oxygen=c.oxygen,
            suffocating=c.suffocating,
            larva=c.larva,
            data=c.data,
            hand_size=c.hand_size,
            deck_size=count(c.deck),
            discards=names.card_names(c.discards),
            known_in_hand=names.card_names(c.exposed),
            playing=names.card_names(c.playing),
            contamination=c.contamination,
            known_infected=c.seen_infected if mine else c.known_infected,
            known_clean=c.seen_clean if mine else c.known_clean,
            belt=self._tokens(c.slots & SLOTS_OF[BELT]),
            items=tuple(self._item(c, piece) for piece in seen),
            unknown_items=tuple(COLOURS[p // DECK_SIZE] for p in c.items if p not in seen),
            exertion_marker=c.exertion_marker,
            holds_exertion=c.holds_exertion,
            exertion=EXERTION_IDS[c.exertion] if shown else None,
            chose_objective=c.chose_objective,
            objectives=tuple(map(names.objective_name, members(objectives_seen(c, self.seat)))),
        )


def _item_card(deck: int, card: int) -> str:
    return names.item_name(deck * DECK_SIZE + card)
