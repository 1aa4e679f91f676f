"""What the all-seeing state adds to a seat's observation."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import count, members
from nemesis_env.core.layout import write_set
from nemesis_env.lockdown import layout as at
from nemesis_env.lockdown.content.board import ALL_ROOMS, TILE_ROOMS
from nemesis_env.lockdown.content.characters import CONTAMINATION, CONTAMINATION_LABEL, INFECTED
from nemesis_env.lockdown.content.tokens import (
    ACTIVE_TOKEN,
    CONTINGENCY_DESIGN,
    EXPLORATION_SYMBOL,
    SILENCE,
)
from nemesis_env.lockdown.encode import (
    PODS_LAUNCHED,
    write_cards,
    write_kinds,
    write_tiles,
    write_weaknesses,
)
from nemesis_env.lockdown.state import State


def write_secrets(g: State, seat: i64, out: vec[u8], o: i64) -> None:
    out[o + at.ACTIVE_CONTINGENCY + CONTINGENCY_DESIGN[g.contingency_faces[ACTIVE_TOKEN]]] = 1
    write_tiles(g, g.crew[seat], TILE_ROOMS, out, o + at.TRUE_TILE_ROOMS, o + at.TRUE_TILE_NEARNESS)
    for room in members(ALL_ROOMS & ~g.explored):
        out[o + at.TRUE_SYMBOLS + room] = u8(EXPLORATION_SYMBOL[g.exploration[room]] - SILENCE + 1)
    for token in range(len(g.css_faces)):
        write_set(out, o + at.TRUE_CSS + 3 * token, PODS_LAUNCHED[g.css_faces[token]])
    write_weaknesses(g, len(g.weaknesses), out, o + at.TRUE_WEAKNESSES)
    for steps in range(g.players):
        c = g.crew[g.seat_after(seat, steps)]
        start = o + at.FIRST_PRIVATE + steps * at.PRIVATE_SIZE
        write_cards(c.hand, out, start + at.P_HAND)
        out[start + at.P_HAND + CONTAMINATION_LABEL] = u8(count(c.hand & CONTAMINATION))
        out[start + at.P_INFECTED] = u8(count(c.cards & INFECTED))
        out[start + at.P_INFECTED + 1] = u8(count(c.hand & INFECTED))
        write_kinds(c.items, out, start + at.P_ITEMS)
        write_set(out, start + at.P_OBJECTIVES, c.objectives)
