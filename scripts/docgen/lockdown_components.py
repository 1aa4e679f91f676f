"""The lists of tokens and dice, and the board."""

from docgen.markdown import card_list, code, listed, name, table, yes
from nemesis_env.core.bits import has, members
from nemesis_env.lockdown.content import board, tokens
from nemesis_env.lockdown.content.characters import CONTAMINATION_CARDS, INFECTED_CARDS
from nemesis_env.lockdown.content.intruders import MINIATURES, SPECIES
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.names import room_name


def _faces(die: bytes, names: list[str]) -> str:
    return listed(code(names[face]) for face in die)


def tokens_page() -> str:
    dice = [
        ["Combat", _faces(tokens.COMBAT_DIE, tokens.FACES), "[N]"],
        ["Advantage", _faces(tokens.ADVANTAGE_DIE, tokens.FACES), "[D]"],
        ["Noise", _faces(tokens.NOISE_DIE, tokens.SYMBOLS), "[N]"],
    ]
    exploration = [
        [name(tokens.SYMBOLS[symbol]), listed(numbers)]
        for symbol, numbers in tokens.EXPLORATION_MIX.items()
    ]
    css = [
        [code(token.id), token.copies, listed(name(TILE_IDS[t]) for t in members(token.launches))]
        for token in tokens.CSS_TOKENS
    ]
    limits = [
        ["Fire markers", tokens.FIRE_MARKERS, "[L]"],
        ["Malfunction markers", tokens.MALFUNCTION_MARKERS, "[L]"],
        ["Door tokens", tokens.DOOR_TOKENS, "[L]"],
        *[[f"{name(SPECIES[i])} miniatures", n, "[L]"] for i, n in enumerate(MINIATURES)],
        ["Contamination cards", CONTAMINATION_CARDS, "[L]"],
        ["Infected cards among them", INFECTED_CARDS, "[N]"],
    ]
    return card_list(
        "Tokens and dice",
        "## Dice",
        "The results are [L] (L-SHOOT-2, L-NOISE-1). The tag rates how often each appears.",
        table(["Die", "Faces", "Tag"], dice),
        "## Exploration tokens",
        "The symbols are [L] (L-EXPL-2), and the mix is [N].",
        table(["Symbol", "Item number, by token"], exploration),
        "## CSS tokens",
        "The sorts are [L] (L-CSS-1), and the copies are [D].",
        table(["Token", "Copies", "Launches the Pods of"], css),
        "## Limited components",
        "L-COMP says what happens when one runs out.",
        table(["Component", "Count", "Tag"], limits),
    )


def _room(room: int, slot: board.Slot) -> list[str]:
    contents = f'type "{slot.tile}" tile' if has(board.TILE_ROOMS, room) else name(slot.tile)
    if room in (board.REPOSITORY, board.BACKUP_POWER_SUPPLY, board.ISOLATION_ROOM):
        contents += " [R]"
    section = board.POWER_PLACES[slot.section - 1] if slot.section else "none"
    exits = ["T" if number == board.T else room_name(number - 1) for number in slot.exits]
    return [room_name(room), section, contents, *exits]


def _time_slot(slot: int) -> list[object]:
    thresholds = {"red": board.RED_THRESHOLDS, "blue": board.BLUE_THRESHOLDS}
    return [
        slot,
        board.START_TIME + 1 - slot,
        yes(slot in board.CSS_SLOTS),
        yes(slot <= board.ISOLATION_OPENS),
        listed(colour for colour, slots in thresholds.items() if has(slots, slot)),
    ]


def board_page() -> str:
    return card_list(
        "The board",
        "## Rooms and exits",
        "All [L], except which loose special tile lies in which of their three slots [R], and "
        f"that the Elevator starts at {room_name(board.ELEVATOR_START)} [D]. "
        f"The Exit Room is {room_name(board.EXIT_ROOM)}. T is the Technical Corridors. An exit "
        f"with two numbers is still one Corridor; there are {board.CORRIDORS} in all.",
        table(
            ["Room", "Section", "Contents", *[f"Exit {n + 1}" for n in range(board.EXITS)]],
            [_room(room, slot) for room, slot in enumerate(board.SLOTS)],
        ),
        "## Time track",
        "All [L]. See L-TIME and L-POWER-3.",
        table(
            ["Time", "Round", "CSS token at set-up", "Isolation Room open", "Threshold on leaving"],
            [_time_slot(slot) for slot in range(board.START_TIME, 0, -1)],
        ),
    )
