"""The lists of cards and Room tiles."""

from string import ascii_lowercase

from docgen.markdown import card_list, code, listed, name, named, table, tag, yes
from nemesis_env.core.bits import members
from nemesis_env.lockdown.content import board, intruders
from nemesis_env.lockdown.content.characters import CARD_IDS, DECKS, REACTIONS, ROLES
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.content.items import COLOURS, ITEMS, Item
from nemesis_env.lockdown.content.objectives import CONDITIONS, OBJECTIVES, Objective
from nemesis_env.lockdown.content.tiles import TILES
from nemesis_env.lockdown.content.tokens import CONTINGENCIES
from nemesis_env.lockdown.content.wounds import WOUNDS
from nemesis_env.lockdown.effects.basic_actions import BASIC_ACTIONS, QUESTS
from nemesis_env.lockdown.effects.card_actions import CARD_ACTIONS
from nemesis_env.lockdown.effects.computer import OPTIONS_BY_CARD
from nemesis_env.lockdown.effects.item_actions import ITEM_ACTIONS
from nemesis_env.lockdown.effects.language import Effect, Use
from nemesis_env.lockdown.effects.room_actions import ROOM_ACTIONS
from nemesis_env.lockdown.effects.situation import WORDING
from nemesis_env.lockdown.names import card_names
from nemesis_env.lockdown.rules.events import EVENT_EFFECTS

_USE = ["Cost", "Needs", "Effect"]


def _conditions(needs: int) -> str:
    return listed(WORDING[1 << condition] for condition in members(needs))


def _effect(effect: Effect, given: int = 0) -> str:
    """Its text, with the conditions that it adds to those `given`."""
    conditions = _conditions(effect.needs & ~given)
    return f"{effect.text} (needs: {conditions})" if conditions else effect.text


def _use(use: Use) -> list[str]:
    texts = [_effect(effect, use.needs) for effect in use.effects]
    if len(texts) > 1:
        texts = [f"({ascii_lowercase[i]}) {text}" for i, text in enumerate(texts)]
    return [str(use.cost), _conditions(use.needs), "<br>".join(texts)]


def _card(id_: str) -> list[str]:
    return ["0", "a reaction", REACTIONS[id_]] if id_ in REACTIONS else _use(CARD_ACTIONS[id_])


def characters_page() -> str:
    decks = [card_names(deck) for deck in DECKS]
    roles = [
        [
            named(role.id),
            name(board.SLOTS[role.room()].tile),
            role.knowledge(),
            name(role.starting_item),
            name(role.quest_item),
            QUESTS[role.id].effects[0].text,
        ]
        for role in ROLES
    ]
    return card_list(
        "Characters and their cards",
        "## Characters",
        "All [L], except that every unlock condition is [D]. L-ACT-10 is how to unlock.",
        table(
            ["Character", "Starts in", "Knowledge", "Starting Item", "Quest Item", "To unlock it"],
            roles,
        ),
        "## Basic Actions",
        "Open to everyone, and [L], except the cost of leaving for the Bunker [D] and that the "
        "Computer is out of Combat only [D].",
        table(["Action", *_USE], [[code(u.effects[0].name), *_use(u)] for u in BASIC_ACTIONS]),
        "## Action cards",
        "All [L].",
        table(
            ["Character", "Deck"],
            [[name(role.id), listed(map(name, decks[i]))] for i, role in enumerate(ROLES)],
        ),
        table(
            ["Card", *_USE],
            [[named(id_), *_card(id_)] for id_ in CARD_IDS if id_ != "contamination"],
        ),
        "## Serious Wounds",
        "The names are [L] and the copies inferred. The tag rates the effect.",
        table(
            ["Wound", "Copies", "Effect while not dressed", "Tag"],
            [[named(w.id), w.copies, w.text, tag(w.source)] for w in WOUNDS],
        ),
    )


def _traits(item: Item) -> str:
    start, most = item.ammo
    traits = {
        f"{item.weapon.capitalize()} Weapon": item.weapon,
        f"{'Ammo' if item.weapon else 'uses'} {start}/{most}": most,
        "Heavy": item.heavy,
        "one use": item.once,
        f"{item.component} component": item.component,
        f"made of {' + '.join(item.recipe)}": item.recipe,
    }
    return listed(trait for trait, applies in traits.items() if applies)


def _item(item: Item, pile: str) -> list[object]:
    cost, needs, text = _use(ITEM_ACTIONS[item.id]) if item.id in ITEM_ACTIONS else ["", "", ""]
    effect = "<br>".join(filter(None, [item.passive, text]))
    return [named(item.id), item.copies[pile], _traits(item), cost, needs, effect, tag(item.source)]


def _pile(pile: str) -> str:
    rows = [_item(item, pile) for item in ITEMS if pile in item.copies]
    return table(["Item", "Copies", "Traits", *_USE, "Tag"], rows)


def items_page() -> str:
    objects = [
        [named(i.id), i.copies["object"], tag(i.source)] for i in ITEMS if "object" in i.copies
    ]
    return card_list(
        "Items",
        "The tag rates the effect. No list of the real decks was found, so every copy count in "
        "the three decks is [D]. So are most colours, and costs and traits follow the nearest base "
        "Nemesis card or are ours. [Sources](../sources.md#how-firm-each-list-is) says which names "
        "are unconfirmed, and [Reading the cards](../reading-cards.md#items) which details of a "
        "confirmed Item are ours.",
        *[f"## {colour.capitalize()} deck\n\n{_pile(colour)}" for colour in COLOURS],
        *[f"## {p.capitalize()} Items\n\n{_pile(p)}" for p in ("crafted", "starting", "quest")],
        "## Objects",
        "Each fills a Hand slot (L-ITEM-2).",
        table(["Object", "Tokens", "Tag"], objects),
    )


def rooms_page() -> str:
    tiles = [
        [
            named(tile.id),
            tile.type,
            f"{tile.colour or 'none'} {tag(tile.colour_source)}",
            f"{yes(tile.computer) or 'no'} {tag(tile.computer_source)}",
        ]
        for tile in TILES
    ]
    actions = [
        [name(tile.id), code(use.effects[0].name), use.cost, _effect(use.effects[0], use.when)]
        for tile in TILES
        for use in ROOM_ACTIONS[tile.id]
    ]
    computer = [
        [code(id_), "<br>".join(map(_effect, options)) or "None: see L-PC-3"]
        for id_, options in zip(COMPUTER_IDS, OPTIONS_BY_CARD, strict=True)
    ]
    return card_list(
        "Rooms and Computers",
        "## Room tiles",
        "**L-ROOM-TABLE** Each Room's type, colour and Computer; the next table has its costs.",
        table(["Room", "Type", "Colour", "Computer"], tiles),
        "## Room Actions",
        "All [L]. Each is out of Combat only, and needs no Malfunction here (L-ACT-8). "
        "[Rooms](../items-and-rooms.md#rooms-l-room) has the full rules.",
        table(["Room", "Action", "Cost", "Effect"], actions),
        "## Computer cards",
        "All [L], except that the options reach anywhere on the map [D]. See L-PC.",
        table(["Card", "Options"], computer),
    )


def _species(species: int) -> str:
    return listed(name(intruders.SPECIES[one]) for one in members(species))


def intruders_page() -> str:
    events = [
        [
            named(card.id),
            _species(card.movers),
            listed(card.numbers),
            EVENT_EFFECTS[card.id].text,
            EVENT_EFFECTS[card.id].dark_text,
            yes(card.removed),
        ]
        for card in intruders.EVENTS
    ]
    attacks = [
        [
            named(card.id),
            listed("retreat" if blood == intruders.RETREAT else blood for blood in card.blood),
            _species(card.hits),
            card.text,
            card.darkness,
        ]
        for card in intruders.ATTACKS
    ]
    tokens = [
        [name(intruders.SPECIES[token.species]), token.copies]
        + (["", ""] if token.species == intruders.BLANK else [token.light, token.dark])
        for token in intruders.BAG_TOKENS
    ]
    return card_list(
        "Night Stalkers",
        "## Event cards",
        "All [L]. See L-EVENT-1 and the [rulings on Events](../intruders.md#event-cards).",
        table(["Event", "Moves", "By exit", "Effect", "In Darkness, also", "Then removed"], events),
        "## Attack cards",
        "All [L]. See L-ATK-1 and the [rulings on Attacks](../intruders.md#attack-cards).",
        table(["Attack", "Blood, by copy", "Hits for", "Effect", "In Darkness, also"], attacks),
        "## Weaknesses",
        f"The three slots need Knowledge {listed(intruders.WEAKNESS_KNOWLEDGE)} (L-KNOW-4).",
        table(
            ["Weakness", "Effect", "Tag"],
            [[named(card.id), card.text, tag(card.source)] for card in intruders.WEAKNESSES],
        ),
        "## Intruder tokens",
        "All [L]. The two numbers are for the surprise check (L-ENC-1).",
        table(["Token", "Copies", "Lit", "In Darkness"], tokens),
    )


def _goal(objective: Objective) -> str:
    goal = " and ".join(code(CONDITIONS[condition]) for condition in members(objective.needs))
    return f"{goal}; or else `sole_survivor`" if objective.or_sole_survivor else goal


def _objective_deck(prefix: str) -> str:
    rows = [
        [f"{card.title} ({code(card.id)})", card.min_players, _goal(card), tag(card.source)]
        for card in OBJECTIVES
        if card.id.startswith(prefix)
    ]
    return table(["Objective", "Fewest players", "Needs", "Tag"], rows)


def objectives_page() -> str:
    decks = {"corp": "Corporate", "pers": "Personal", "solo": "Solo and co-op"}
    return card_list(
        "Objectives and Contingencies",
        "## Objectives",
        "No Lockdown Objective card was seen. These are built from the "
        "[kinds of condition](../endings.md#objective-conditions) that the rulebook confirms, and "
        "all titles are ours.",
        *[f"### {title}\n\n{_objective_deck(prefix)}" for prefix, title in decks.items()],
        "## Contingency tokens",
        "All [L], from one fan app. See L-CTG.",
        table(
            ["Token", "Code", "Copies", "Who dies"],
            [[code(token.id), token.code, token.copies, token.kills] for token in CONTINGENCIES],
        ),
    )
