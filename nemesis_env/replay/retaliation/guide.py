"""Retaliation's choices, cards and Objectives in plain words."""

import re
from collections.abc import Sequence
from typing import ClassVar, cast

from nemesis_env.core.bits import count
from nemesis_env.core.deck import PUBLIC
from nemesis_env.core.text import counted, joined
from nemesis_env.replay.guide import CARD_HINTS, Guide, priced
from nemesis_env.replay.retaliation import goals
from nemesis_env.replay.retaliation.board import scene
from nemesis_env.replay.scene import Line, Scene
from nemesis_env.replay.staging import some
from nemesis_env.retaliation.content import characters, items
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.objectives import COOP_TASKS, MISSION_TASKS, OBJECTIVES
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.content.wounds import WOUNDS
from nemesis_env.retaliation.effects import catalogue
from nemesis_env.retaliation.effects.language import EFFECTS, Effect, Option, Use
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.turn import ChooseOption, cost_of, use_for
from nemesis_env.retaliation.view import RetaliationView

_GEAR = {
    "ammo": "Loads a weapon",
    "grenade": "Hits Intruders in an adjacent Corridor",
    "oxygen": "Refills Oxygen",
    "medpack": "Restores Health",
}
_WORDS = {
    "here": "Your own Room",
    "done": "Pick nothing more",
    "backpack": "An Item from their Backpack",
    "contamination": "It cannot be played or paid with, and may be Infected",
    "parry": "A weapon takes a Malfunction in place of the attack",
    "move": "Move along a Corridor",
    "shoot": "Shoot an Intruder in the Room",
    "burst": "Burst into an adjacent Corridor",
    "melee": "Fight hand to hand",
}


class RetaliationGuide(Guide):
    primer = (
        "To win, meet your Objective and get out alive by the end of Round 14: board the Lander "
        "once it is down in the Landing Zone, take the Escape Shuttle, or hibernate. An infection "
        "can still kill you then. A turn is two Actions, paid for by discarding cards, and costs "
        "1 Oxygen where Life Support is off. Moving makes Noise, and Noise brings Intruders."
    )
    hints: ClassVar = {
        **CARD_HINTS,
        "defend": "`no` takes it. Naming a Character plays Duck and Cover, and they take it.",
        "restock": "A token that names its holder is thrown away; one that does not is taken.",
        "stow": "A token that you name is thrown away to make room.",
        "give": "`no` offers nothing, and only asks.",
        "ask_for": "`no` asks for nothing, which makes it a gift.",
        "panic": "Name the weapon that spends it; `no` loses Oxygen.",
        "buy_hits": "Each card that you discard is one more Hit.",
        "sterilise": "With `no`, the patient gains Contamination.",
    }

    def scene(self, view: RetaliationView, names: Sequence[str], all_seeing: bool) -> Scene:
        return scene(view, names, all_seeing)

    def uncover(self, table: State) -> None:
        table.anti_aircraft_viewer = 0
        table.item_viewers = bytes([PUBLIC] * len(table.item_viewers))
        for c in table.crew:
            c.exposed = c.hand
            c.kept_seen_by = PUBLIC
            c.seen_infected = c.known_infected = count(c.cards & characters.INFECTED)
            c.used_exertion |= c.holds_exertion

    def tell(self, text: str) -> str:
        text = re.sub(
            r"(?<=card is )[aq]\d+ ", "", text
        )  # An Attack card's id reads like a Room's.
        return super().tell(text.replace("explored with ", "explored with the card "))

    def name(self, view: RetaliationView, group: str, name: str) -> str:
        if group == "exit":
            _, beyond = _exit(view, name)
            return f"{name.upper()} to {beyond}" if beyond else name.upper()
        if group == "token":
            holder, _, token = name.partition(".")
            return f"{token} in {holder}"
        bare = ("", "card", "item", "do", "character", "objective", "exertion", "gear")
        return name if group in bare else f"{group} {name}"

    def meaning(self, view: RetaliationView, group: str, name: str) -> str:
        if group == "objective":
            bonus = ". Choosing is no Action, and draws cards" * (view.decision == "act")
            return goals.needs(OBJECTIVES, name, view.conditions_met) + bonus
        if view.decision == "act":
            g = cast(State, view.sample_game(0).table)
            c = g.crew[view.seat]
            use = use_for(g, c, view.action_id(f"{group}:{name}"))
            return _priced(cost_of(g, c, use), [e for e in use.effects if e.possible(g, c)])
        match group:
            case "do":
                return _option(view, name)
            case "card":
                return _card(name)
            case "item":
                return _item(name)
            case "exertion":
                return _exertion(name)
            case "exit":
                return _beyond(view, name)
            case "room":
                return _room(view, name)
            case "corridor":
                return _corridor(view, name) if name in view.corridors else ""
            case "intruder" if "_" in name:
                return f"Hits: {name.partition('_')[2]}"
            case "gear":
                return _GEAR[name]
            case "wound":
                return WOUNDS[name]
            case "character":
                rank = characters.ROLE_IDS.index(name)
                _, gear, cards = characters.ROLES[rank]
                return f"Rank {rank + 1}, with {some(*gear.split())}. Cards: {some(*cards.split())}"
        return _WORDS.get(name, "")

    def goals(self, view: RetaliationView) -> list[Line]:
        met, mission = view.conditions_met, view.mission_task
        found = [
            Line(f"Objective {id_}", goals.needs(OBJECTIVES, id_, met))
            for id_ in view.me.objectives
        ]
        found += [Line(f"Task {id_}", goals.needs(COOP_TASKS, id_, met)) for id_ in view.tasks]
        if mission:
            found.append(Line("Mission Task", goals.needs(MISSION_TASKS, mission, met)))
        return found

    def surroundings(self, view: RetaliationView) -> list[Line]:
        if view.me.room is None:
            return []
        here = view.rooms[view.me.room]
        extras = some(
            here.secure and f"{here.secure} Secure", view.robot.room == here.name and "Robot"
        )
        return [
            Line(f"Here, {here.name}", some(_room(view, here.name), extras)),
            *(
                Line(self.name(view, "exit", direction), _beyond(view, direction))
                for direction, _ in here.exits
            ),
        ]

    def notes(self, view: RetaliationView) -> list[Line]:
        me = view.me
        notes = [Line(card, _card(card)) for card in view.hand]
        if me.holds_exertion and me.exertion:
            notes.append(Line(me.exertion, _exertion(me.exertion)))
        notes += [Line(item.id, _item(item.id)) for item in me.items]
        notes += [Line(f"{wound} wound", WOUNDS[wound]) for wound in me.serious_wounds]
        if tile := me.room and view.rooms[me.room].tile:
            uses = catalogue.USES_BY_TILE[TILE_IDS.index(tile)]
            notes += [Line("this Room", _does(use)) for use in uses]
        return list(dict.fromkeys(notes))


def _priced(cost: int, effects: list[Effect]) -> str:
    return " OR ".join(priced(cost + effect.cost, effect.text) for effect in effects)


def _does(use: Use) -> str:
    return _priced(use.cost, use.effects)


def _option(view: RetaliationView, name: str) -> str:
    """Effects that share a name share an action, so the open step says which is meant."""
    g = cast(State, view.sample_game(0).table)
    step, effects, cost = g.agenda.top(), EFFECTS, 0
    if isinstance(step, ChooseOption):
        use = use_for(g, g.crew[view.seat], step.subject)
        effects, cost = use.effects, cost_of(g, g.crew[view.seat], use)
    elif isinstance(step, Option):
        effects = step.effects(g)
    elif name in _WORDS:
        return _WORDS[name]
    return next(_priced(cost, [e]) for e in [*effects, *EFFECTS] if e.name == name)


def _card(name: str) -> str:
    if name in _WORDS:
        return _WORDS[name]
    use = catalogue.USE_BY_CARD[characters.CARD_IDS.index(name)]
    reaction = characters.REACTIONS.get(name)
    return joined(_does(use), reaction and f"Reaction: {reaction}")


def _exertion(name: str) -> str:
    return _does(catalogue.USE_BY_EXERTION[EXERTION_IDS.index(name)])


def _item(name: str) -> str:
    kind = items.ITEM_IDS.index(name)
    item, use = items.ITEMS[kind], catalogue.USE_BY_KIND[kind]
    traits = {"ranged": "Ranged Weapon", "melee": "Melee Weapon", "armor": "Armor"}
    traits |= {"heavy": "takes a hand", "once": "one use", "unlimited": "needs no Ammo"}
    sort = some(
        *map(traits.get, item.traits.split()),
        item.slots and f"slots: {counted(item.slots.split())}",
    )
    return joined(use and _does(use), item.passive, sort)


def _exit(view: RetaliationView, direction: str) -> tuple[str, str]:
    """The Corridor and the Room beyond it; both empty where there is none yet."""
    room = (view.question and view.question.counted_from) or view.me.room
    corridor = dict(view.rooms[room].exits).get(direction, "") if room else ""
    return corridor, next((end for end in corridor.split("-") if end != room), "")


def _beyond(view: RetaliationView, direction: str) -> str:
    corridor, room = _exit(view, direction)
    return f"{_room(view, room)}. Corridor: {_corridor(view, corridor)}" if room else ""


def _corridor(view: RetaliationView, name: str) -> str:
    corridor = view.corridors[name]
    return (
        some(
            any(state == "closed" for _, state in corridor.doors) and "closed Door",
            corridor.noise and "Noise",
            corridor.reinforced and "Reinforced",
            corridor.intruders and counted(i.species.upper() for i in corridor.intruders),
        )
        or "clear"
    )


def _room(view: RetaliationView, name: str) -> str:
    room = view.rooms[name]
    return some(
        room.tile or "not yet Discovered",
        room.fire and "FIRE",
        room.malfunction and "Malfunction",
        *(view.characters[seat].name for seat in room.characters if seat != view.seat),
        room.intruders and counted(i.species.upper() for i in room.intruders),
    )
