"""Lockdown's choices, cards and Objectives in plain words."""

import re
from collections.abc import Collection, Sequence
from typing import ClassVar, cast

from nemesis_env.core.bits import count, members
from nemesis_env.core.deck import PUBLIC
from nemesis_env.core.text import counted, joined
from nemesis_env.lockdown import names as ids
from nemesis_env.lockdown.content import board, characters, intruders, items, tokens
from nemesis_env.lockdown.content.rule_sets import OWN_COOP_OBJECTIVES
from nemesis_env.lockdown.content.wounds import WOUNDS
from nemesis_env.lockdown.effects.card_actions import USE_BY_CARD
from nemesis_env.lockdown.effects.item_actions import USE_BY_KIND
from nemesis_env.lockdown.effects.language import EFFECTS, Effect, Use
from nemesis_env.lockdown.effects.room_actions import USES_BY_TILE
from nemesis_env.lockdown.effects.situation import situation
from nemesis_env.lockdown.records import Exit
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import cost_of, use_for
from nemesis_env.lockdown.view import LockdownView
from nemesis_env.replay.guide import CARD_HINTS, Guide, priced
from nemesis_env.replay.lockdown import goals
from nemesis_env.replay.lockdown.board import exit_numbers, scene
from nemesis_env.replay.scene import Line, Scene
from nemesis_env.replay.staging import some

_OBJECTIVE = re.compile("|".join(goals.CARDS))
_MOVERS = re.compile(r"\[([A-Z]+) ([\d,]+)\]")
_BLOOD = re.compile(r" \[(\d|retreat)\](?= hits| misses)")
_ATTACKS = {card.id: card for card in intruders.ATTACKS}
_WOUNDS = {wound.id: wound.text for wound in WOUNDS}
_KILLS = {token.id: token.kills for token in tokens.CONTINGENCIES}
_TEAM = "if some survivor meets each of these, with a Signal for each that asks for one"
_WORDS = {
    "here": "Your own Room",
    "eggs": "The Eggs in the Room",
    "done": "Pick nothing more",
    "contamination": "It cannot be played or paid with, and may be Infected",
}


class LockdownGuide(Guide):
    primer = (
        "To win, meet your Objective and get out alive before Time runs out: lock yourself in the "
        "Isolation Room (022) once it opens, leave by a Pod when its token comes up, or reach the "
        "Bunker from 001. Then a hidden Contingency, or an infection, can still kill you. A turn "
        "is two Actions, paid for by discarding cards. Moving makes Noise, and Noise twice in one "
        "corridor brings an Intruder."
    )
    hints: ClassVar = {
        **CARD_HINTS,
        "sidestep": "Whoever you name takes the attack in your place.",
        "defend": "`no` takes the attack as it is.",
        "make_offer": "Add Items one at a time; `done` shows them your offer.",
        "answer_offer": "`no` refuses. Or add Items one at a time, and accept with `done`.",
        "boost_shot": "Discard a card, or with `yes` spend Ammo.",
        "place_noise": "Noise there may bring an Intruder on a later roll.",
        "swap_cards": "Discard in the order listed.",
    }

    def scene(self, view: LockdownView, names: Sequence[str], all_seeing: bool) -> Scene:
        return scene(view, names, all_seeing)

    def uncover(self, table: State) -> None:
        seer = table.crew[0]
        seer.tiles_seen = board.ALL_ROOMS
        seer.exploration_seen = board.TILE_ROOMS
        seer.css_seen = seer.tokens_seen = PUBLIC
        table.item_viewers = bytes([PUBLIC] * len(table.item_viewers))
        for c in table.crew:
            c.exposed = c.hand
            c.kept_seen_by = PUBLIC
            c.known_infected = count(c.cards & characters.INFECTED)

    def tell(self, text: str) -> str:
        text = re.sub(r"^Token (?=\d)", "Contingency token ", text)
        text = _MOVERS.sub(r"(moves \1 by exit \2)", text)
        text = _BLOOD.sub("", text)  # It plays no part in an attack.
        return super().tell(_OBJECTIVE.sub(lambda id_: goals.CARDS[id_[0]].title, text))

    def unsaid(self, view: LockdownView) -> Collection[str]:
        fields = ["effects", "stage", "action", "target_corridor"]
        if view.decision not in ("option", "lent_option", "target", "pay"):
            fields += ["cost"]
            if view.decision != "interrupt":  # The declared Action is then beside the point.
                fields += ["effect_text", "target_room", "target_seat", "target_items"]
        return fields

    def context(self, view: LockdownView) -> list[Line]:
        about = super().context(view)
        if view.question and view.question.attack_card:
            card = _ATTACKS[view.question.attack_card.split()[0]]
            about.append(Line("it deals", card.text))
            about += [Line("and in Darkness", card.darkness)] * bool(card.darkness)
        return about

    def name(self, view: LockdownView, group: str, name: str) -> str:
        if group == "exit" and view.me.room:
            to = view.rooms[view.me.room - 1].exits[int(name) - 1].to
            where = "the Technical Corridors" if to is None else f"{to:03}"
            return f"to {where} (exit {exit_numbers(view.me.room, to)})"
        if group == "objective":
            return goals.CARDS[name].title
        return name if group in ("", "card", "item", "do", "character") else f"{group} {name}"

    def meaning(self, view: LockdownView, group: str, name: str) -> str:
        if view.decision == "act":
            g = cast(State, view.sample_game(0).table)
            c = g.crew[view.seat]
            use = use_for(g, c, view.action_id(f"{group}:{name}"))
            now = situation(g, c)
            return _priced(cost_of(g, c, use), [e for e in use.effects if e.possible(g, c, now)])
        match group:
            case "do":
                action = view.action_id(f"do:{name}")
                return next(effect.text for effect in EFFECTS if effect.action == action)
            case "card":
                return _card(name)
            case "item":
                return _item(items.KIND_OF_LABEL[items.LABELS.index(name)])
            case "exit" if view.me.room:
                return _beyond(view, view.rooms[view.me.room - 1].exits[int(name) - 1])
            case "room":
                return _room(view, int(name))
            case "intruder":
                return _intruder(view, name)
            case "wound":
                return _WOUNDS[name]
            case "objective":
                return goals.needs(name, view.conditions_met)
            case "character":
                return _character(characters.ROLES[characters.ROLE_IDS.index(name)])
            case "css":
                slot, face = view.css_tokens[int(name) - 1]
                return f"On Time {slot}; shows {face or 'you know not what'}"
            case "contingency":
                holder, _, face = view.contingency_tokens[int(name)]
                return some(holder is not None and f"held by seat {holder}", face or "unseen")
            case "power":
                return "on" if name in view.facility.powered else "off"
            case "on_top":
                return _foreseen(view)[name == "second"]
        return _WORDS.get(name, "")

    def goals(self, view: LockdownView) -> list[Line]:
        met = view.conditions_met
        held = view.me.objectives
        found = [Line(f"Objective {goals.CARDS[id_].title}", goals.needs(id_, met)) for id_ in held]
        g = cast(State, view.sample_game(0).table)
        if g.coop and not g.switches & OWN_COOP_OBJECTIVES:
            theirs = [id_ for c in view.characters if c.seat != view.seat for id_ in c.objectives]
            found += [Line(f"Objective {goals.CARDS[i].title}", goals.needs(i)) for i in theirs]
            found += [Line("The team wins", _TEAM)] * bool(theirs)
        return found + [Line("Keep one", "when the first Intruder appears")] * (len(held) > 1)

    def reasons(self, view: LockdownView) -> list[Line]:
        if view.fates[view.seat].cause_of_death != "contingency":
            return super().reasons(view)
        face = view.possible_contingencies[0]
        return [Line(f"Contingency {face}", f"It kills {_KILLS[face]}")]

    def surroundings(self, view: LockdownView) -> list[Line]:
        number = view.me.room or 1
        here = view.rooms[number - 1]
        finds = here.item_counter and f"{here.item_counter} Items to search for"
        exits = {exit_numbers(number, e.to): e for e in here.exits if e.to or e.noise}
        return [
            Line(f"Here, {number:03}", some(_room(view, number), finds, *here.objects)),
            *(
                Line(f"Exit {n}, {f'{e.to:03}' if e.to else 'Technical'}", _beyond(view, e))
                for n, e in exits.items()
            ),
        ]

    def notes(self, view: LockdownView) -> list[Line]:
        me = view.me
        notes = [Line(card, _card(card)) for card in view.hand]
        notes += [Line(item.id, _item(items.ITEM_IDS.index(item.id))) for item in me.items]
        notes += [Line(f"{wound} wound", _WOUNDS[wound]) for wound in me.serious_wounds]
        if me.room and view.rooms[me.room - 1].explored:
            tile = cast(State, view.sample_game(0).table).tiles[me.room - 1]
            notes += [Line("this Room", _does(u)) for u in USES_BY_TILE[tile]]
        notes += [
            Line(f"Contingency {face}", f"If it is the Active one, it kills {_KILLS[face]}")
            for face in view.possible_contingencies
        ]
        return list(dict.fromkeys(notes))


def _does(use: Use) -> str:
    return _priced(use.cost, use.effects)


def _priced(cost: int, effects: list[Effect]) -> str:
    return " OR ".join(priced(cost, effect.text) for effect in effects)


def _card(name: str) -> str:
    if name in _WORDS:
        return _WORDS[name]
    use = USE_BY_CARD[characters.CARD_IDS.index(name)]
    reaction = characters.REACTIONS.get(name)
    return some(use and _does(use), reaction and f"Reaction: {reaction}")


def _item(kind: int) -> str:
    item, use = items.ITEMS[kind], USE_BY_KIND[kind]
    sort = some(item.weapon and "Weapon", item.heavy and "takes a hand", item.once and "one use")
    return joined(use and _does(use), item.passive, sort)


def _character(role: characters.Role) -> str:
    start = some(
        f"Starts in {role.room() + 1:03} with Knowledge {role.knowledge()}", role.starting_item
    )
    return f"{start}. Can unlock: {role.quest_item}. Cards: {some(*role.cards.split())}"


def _room(view: LockdownView, number: int) -> str:
    room = view.rooms[number - 1]
    return some(
        room.tile,
        not room.explored and "unexplored",
        room.dark and "dark",
        room.fire and "FIRE",
        room.malfunction and "Malfunction",
        *(view.characters[seat].name for seat in room.seats if seat != view.seat),
        room.intruders and counted(intruder.species.upper() for intruder in room.intruders),
    )


def _beyond(view: LockdownView, exit_: Exit) -> str:
    return some(
        exit_.door == "closed" and "closed Door",
        exit_.to and _room(view, exit_.to),
        exit_.noise and "Noise in this corridor",
    )


def _intruder(view: LockdownView, name: str) -> str:
    species, _, rank = name.partition("_")
    number = (view.question and view.question.target_room) or view.me.room or 1
    injuries = [i.injuries for i in view.rooms[number - 1].intruders if i.species == species]
    return f"Injuries: {sorted(injuries, reverse=True)[int(rank or 1) - 1]}"


def _foreseen(view: LockdownView) -> list[str]:
    g = cast(State, view.sample_game(0).table)
    if g.event_deck.peeked:
        return [ids.event_name(card) for card in members(g.event_deck.peeked)]
    return [ids.attack_name(card) for card in members(g.attack_deck.peeked)]
