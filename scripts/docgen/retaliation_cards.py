"""The card lists of Retaliation."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from docgen.markdown import code, listed, name, named, page, table, yes
from nemesis_env.core.bits import has, members
from nemesis_env.retaliation.content import board, characters, dice, gear, intruders, items
from nemesis_env.retaliation.content import objectives as goals
from nemesis_env.retaliation.content.events import EVENTS
from nemesis_env.retaliation.content.exertion import EXERTIONS
from nemesis_env.retaliation.content.exploration import EXPLORATION_IDS, EXPLORATIONS, Exploration
from nemesis_env.retaliation.content.robots import ROBOTS
from nemesis_env.retaliation.content.rooms import NEVER_SECURED, TILES
from nemesis_env.retaliation.content.wounds import COPIES, WOUNDS
from nemesis_env.retaliation.effects.basic_actions import BASIC_USES
from nemesis_env.retaliation.effects.card_actions import CARD_USES
from nemesis_env.retaliation.effects.exertion_actions import EXERTION_USES
from nemesis_env.retaliation.effects.finding import FREE_ON_GAIN
from nemesis_env.retaliation.effects.gear_actions import GEAR_EFFECTS
from nemesis_env.retaliation.effects.item_actions import ITEM_USES
from nemesis_env.retaliation.effects.language import Effect
from nemesis_env.retaliation.effects.robot_actions import ROBOT_EFFECTS
from nemesis_env.retaliation.effects.room_actions import ROOM_EFFECTS
from nemesis_env.retaliation.names import card_names
from nemesis_env.retaliation.rules.events import MAIN_EFFECTS, SECONDARY_EFFECTS

_LEGEND = (
    "Everything here is [S] unless it says otherwise ([the tags](../README.md#tags)). Effects are "
    "in our own words; [Reading the cards](../reading-cards.md) has the terms and details."
)
_CALM = "Not in Combat"
_MAP = """```text
a1  a2  b1  c1  c2
  a3  b2  b3  c3
a4  a5  b4  c4  c5
  a6  b5  b6  c6
a7  a8  b7  c7  c8
```"""


def _options(effects: Sequence[Effect]) -> str:
    texts = [e.text + (f" (costs {e.cost} card)" if e.cost else "") for e in effects]
    if len(texts) > 1:
        texts = [f"({ascii_lowercase[i]}) {text}" for i, text in enumerate(texts)]
    return "<br>".join(texts)


def _card(id_: str) -> list[str]:
    reaction = characters.REACTIONS.get(id_)
    text = _options(CARD_USES[id_].effects) + (f"<br>Reaction: {reaction}" if reaction else "")
    return [named(id_), yes(CARD_USES[id_].calm), text]


def _characters() -> list[str]:
    roles = [
        [named(role.id), rank + 1, listed(map(name, role.items.split())), listed(map(name, deck))]
        for rank, role in enumerate(characters.ROLES)
        for deck in [card_names(characters.DECKS[rank])]
    ]
    basics = [[code(u.effects[0].name), u.cost, yes(u.calm), u.effects[0].text] for u in BASIC_USES]
    exertions = [
        [named(id_), n, _options(EXERTION_USES[id_].effects)] for id_, n in EXERTIONS.items()
    ]
    return [
        "## Characters",
        "Only the order of the ranks matters. It is [D], apart from the Medical Support's.",
        table(["Character", "Rank", "Starts with", "Deck"], roles),
        "## Basic actions",
        "Besides these: play an Action card (0 cards), use an Item (1), use the Room (2, not in "
        "Combat), and Pass.",
        table(["Action", "Cards", _CALM, "Effect"], basics),
        "## Action cards",
        table(["Card", _CALM, "Effect"], map(_card, characters.CARD_IDS[:-1])),
        "## Exertion cards",
        "Each is one Action that costs no cards. What the Explosion deals and to whom, and whom "
        "Last Stand Repels, are [D].",
        table(["Card", "Copies", "Effect"], exertions),
        "## Serious Wounds",
        table(["Wound", "Copies", "Effect"], [[named(w), COPIES, t] for w, t in WOUNDS.items()]),
    ]


def _item(item: items.Item) -> list[object]:
    words = {"once": "one use", "unlimited": "needs no Ammo", "regular": "Backpack"}
    words |= {"ranged": "Ranged Weapon", "melee": "Melee Weapon"}
    traits = [words.get(trait, trait.capitalize()) for trait in item.traits.split()]
    traits += ["free on gain"] * (item.id in FREE_ON_GAIN)
    use = ITEM_USES.get(item.id)
    text = "<br>".join(filter(None, [item.passive, _options(use.effects) if use else ""]))
    calm = yes(use and use.calm)
    return [named(item.id), item.copies, listed(traits), listed(item.slots.split()), calm, text]


def _items() -> list[str]:
    titles = {colour: f"{colour.capitalize()} Items" for colour in items.COLOURS}
    titles |= {"support": "Support Equipment", "character": "Character Items", "nest": "Eggs"}
    blocks = []
    for deck, title in titles.items():
        rows = [_item(item) for item in items.ITEMS if item.deck == deck]
        blocks += [f"## {title}", table(["Item", "Copies", "Kind", "Slots", _CALM, "Effect"], rows)]
    uses = [[code(effect.name), effect.text] for effect in GEAR_EFFECTS]
    return [*blocks, "## Tactical Gear", table(["Option", "Effect"], uses)]


def _directions(directions: int) -> str:
    return " ".join(board.DIRECTIONS[way].upper() for way in members(directions))


def _exploration(id_: str, card: Exploration) -> list[str]:
    markers = {"Malfunction": card.malfunction, "Fire": card.fire}
    entrance = {"close Doors": card.closes_doors, f"{card.adults} Adults behind": card.adults}
    entrance |= {"Noise roll": card.noise_roll, "Hazard": card.hazard}
    return [
        id_.upper(),
        "the Section's" if card.own_section else "?",
        _directions(card.corridors),
        _directions(card.noise),
        *(listed(word for word in words if words[word]) for words in (markers, entrance)),
    ]


def _rooms() -> list[str]:
    rooms = [
        [
            n + 1,
            named(tile.id),
            tile.stack.upper() or "printed",
            " ".join(tile.icons.upper()),
            listed(["Computer"] * tile.computer + ["no Secure"] * has(NEVER_SECURED, n)),
            _options(ROOM_EFFECTS[tile.id]),
        ]
        for n, tile in enumerate(TILES)
    ]
    robots = [[name(id_), moves, _options(ROBOT_EFFECTS[id_])] for id_, moves in ROBOTS.items()]
    return [
        "## Room tiles",
        "A Search draws one card for each icon: red, yellow or green. "
        "[Rooms](../items-and-rooms.md#rooms-r-room) has the full rules.",
        table(["Id", "Room", "Stack", "Icons", "Traits", "Effect"], rooms),
        "## Robots",
        table(["Robot", "Moves, up to", "Or else"], robots),
        "## Exploration cards",
        "One that takes a ? tile then leaves the game.",
        table(
            ["Id", "Stack", "Corridors", "Noise", "Markers", "Entrance effect"],
            map(_exploration, EXPLORATION_IDS, EXPLORATIONS),
        ),
    ]


def _line(line: intruders.Line) -> str:
    states = {characters.INJURED: "Injured or worse", characters.HEAVILY_INJURED: "Heavily Injured"}
    parts = {
        "everyone in the Room": line.everyone,
        f"{states.get(line.kills_from)}: die": line.kills_from in states,
        f"lose {line.health} Health": line.health,
        "Serious Wound": line.wound,
        "a second if Healthy": line.claws,
        "Contamination": line.contamination,
        "Larva": line.larva,
        "an opportunity attacker follows you": line.follows,
        "reshuffle the deck": line.reshuffle,
    }
    return "; ".join(part for part in parts if parts[part])


_QUEEN_EFFECTS = {
    "repel": "Repel her",
    "activate": "Activate her",
    "withdraw": "She leaves the map",
    "tokens": "The bag gains all her tokens",
    "cards": "Characters in her Room draw 2 cards",
    "noise": "Characters in her Room make a Noise roll",
    "malfunction": "Malfunction on her Room",
}


def _intruders() -> list[str]:
    events = [
        [
            f"E{n + 1}",
            named(event.id),
            " ".join(map(code, event.corridors)),
            yes(event.rooms),
            MAIN_EFFECTS[event.id].text,
            SECONDARY_EFFECTS[event.secondary].text,
        ]
        for n, event in enumerate(EVENTS)
    ]
    attacks = [
        [f"A{n + 1}", name(card.name), card.copies, *map(_line, intruders.LINES[3 * n : 3 * n + 3])]
        for n, card in enumerate(intruders.ATTACKS)
    ]
    queen = [
        [f"Q{n + 1}", further, _QUEEN_EFFECTS[effect]]
        for n, (further, effect) in enumerate(intruders.QUEEN_CARDS)
    ]
    tokens = [[name(intruders.SPECIES[t.species]), t.adults, t.copies] for t in intruders.TOKENS]
    return [
        "## Events",
        "Intruders move first: those in such Corridors, then perhaps those in Rooms.",
        table(["Id", "Event", "Corridors", "Rooms", "Main effect", "Then"], events),
        "## Attack cards",
        table(["Id", "Name", "Copies", "Queen", "Drone", "Adult"], attacks),
        "## Queen Health cards",
        table(["Id", "Further cards discarded", "Effect"], queen),
        "## Intruder tokens",
        "How many Adult and Drone tokens have each back is [D].",
        table(["Type", "Adults on its back", "Copies"], tokens),
    ]


def _goals(cards: Sequence[goals.Goal]) -> str:
    rows = []
    for goal in cards:
        ways = [
            ". ".join(goals.CONDITIONS[goals.CONDITION_IDS[n]] for n in members(way))
            for way in dict.fromkeys([goal.needs, goal.or_else])
        ]
        rows.append([named(goal.id), goal.copies, goal.minimum, "<br>Or: ".join(ways)])
    return table(["Card", "Copies", "Fewest players", "Met when"], rows)


def _objectives() -> list[str]:
    return [
        "An Objective also needs its holder to survive. The fewest players for An Old Feud, "
        "Hostile Takeover and Crew's Favorite are [D].",
        *("## Mission Objectives", _goals(goals.OBJECTIVES[:3])),
        *("## Private Objectives", _goals(goals.OBJECTIVES[3:])),
        *("## Mission Tasks", _goals(goals.MISSION_TASKS)),
        *("## Solo and co-op tasks", _goals(goals.COOP_TASKS)),
    ]


def _board() -> list[str]:
    corridors = Counter(
        (board.NOISE_VALUE[t], board.SECOND_VALUE[t] or "", yes(has(board.WITH_DOOR_SLOT, t)))
        for t in members(board.LOOSE_TILES)
    )
    printed = listed(f"{number} {way.upper()}" for way, number in board.PRINTED_CORRIDORS.items())
    faces = [
        ["Shoot", listed(dice.SHOOT_FACES[face] for face in dice.SHOOT_DIE)],
        ["Burst", listed(dice.BURST_DIE) + " (special)"],
        ["Noise", listed(dice.NOISE_FACES[face] for face in dice.NOISE_DIE)],
    ]
    quantities = {
        "Fire markers": dice.FIRE_MARKERS,
        "Malfunction markers": dice.MALFUNCTION_MARKERS,
        "Noise markers": dice.NOISE_MARKERS,
        "Secure tokens": dice.SECURE_TOKENS,
        "Door tokens": dice.DOOR_TOKENS,
        "Gear tokens of each kind": gear.TOKENS_OF_A_KIND,
        "Contamination cards": characters.CONTAMINATION_CARDS,
        "Infected ones among them [F]": characters.INFECTED_CARDS,
        **{
            f"{name(s)} models": n
            for s, n in zip(intruders.SPECIES, intruders.MODELS, strict=False)
        },
    }
    return [
        "## Map",
        "The names are ours: a slot's Section, then its place in map order, which goes row by row "
        "from the top left. `a4` is the Landing Zone and `b1` the Hibernatorium. A Corridor goes "
        "by its two slots, as in `a4-a5`, and [D] comes in the map order of its midpoint.",
        _MAP,
        "## Corridor tiles",
        "A tile's id is 100 times its value plus 1 to 10, in the order of these rows. [F] The "
        f"Hibernatorium has four printed Corridors, each with a Door slot: [D] {printed}.",
        table(
            ["Value", "Second value", "Door slot", "Copies"],
            [[*k, n] for k, n in corridors.items()],
        ),
        "## Dice",
        "How often each face appears is [F].",
        table(["Die", "Faces"], faces),
        "## Quantities",
        table(["Component", "Count"], quantities.items()),
    ]


def pages() -> dict[str, str]:
    """By file name."""
    return {
        "characters.md": page("Characters and their cards", _LEGEND, *_characters()),
        "items.md": page("Items", _LEGEND, *_items()),
        "rooms.md": page("Rooms, Robots and exploring", _LEGEND, *_rooms()),
        "intruders.md": page("Intruders", _LEGEND, *_intruders()),
        "objectives.md": page("Objectives and tasks", _LEGEND, *_objectives()),
        "board.md": page("The board", _LEGEND, *_board()),
    }
