"""Knowledge, Weaknesses (L-KNOW), and peeking at face-down tokens and tiles (L-INFO-24)."""

from mypy_extensions import i64

from nemesis_env.core.bits import bit, count, has, members, put
from nemesis_env.core.deck import PUBLIC
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import MAX_KNOWLEDGE
from nemesis_env.lockdown.content.intruders import WEAKNESS_KNOWLEDGE
from nemesis_env.lockdown.content.items import FIRST_OBJECT, KIND_OF
from nemesis_env.lockdown.content.tokens import BLIND_STREAM, CONTINGENCY_DESIGN
from nemesis_env.lockdown.rules.items import discard_object
from nemesis_env.lockdown.state import State


def gain_knowledge(g: State, c: Character, levels: i64) -> None:
    c.knowledge = min(c.knowledge + levels, MAX_KNOWLEDGE)
    g.tell("knowledge", "{seat} now has Knowledge {n}", c.seat, c.knowledge)


def exploits(g: State, c: Character, weakness: i64) -> bool:
    """L-KNOW-4."""
    for slot in range(g.weaknesses_revealed):
        if g.weaknesses[slot] == weakness:
            return c.knowledge >= WEAKNESS_KNOWLEDGE[slot]
    return False


def analyse(g: State, c: Character, piece: i64) -> None:
    """L-KNOW-5, for an Object that nobody holds."""
    token = piece - FIRST_OBJECT
    g.tell("analyse", "{seat} analyses {item}", c.seat, piece)
    discard_object(g, token)
    gain_knowledge(g, c, 3)
    if g.weaknesses_revealed == len(g.weaknesses):
        return
    for used in members(g.researched):
        if KIND_OF[FIRST_OBJECT + used] == KIND_OF[piece]:
            return
    g.spare_objects &= ~bit(token)
    g.researched |= bit(token)
    g.tell("weakness", "A Weakness is revealed: {weakness}", g.weaknesses[g.weaknesses_revealed])
    g.weaknesses_revealed += 1


def peek_tiles(g: State, c: Character, rooms: i64) -> None:
    c.tiles_seen |= rooms
    for room in members(rooms):
        g.tell("peek_tile", "{seat} looks at the tile in {room}", c.seat, room)
        g.whisper(bit(c.seat), "tile_seen", "{room} is {tile}", room, g.tiles[room])


def peek_css(g: State, c: Character, tokens: i64) -> None:
    c.css_seen |= tokens
    for token in members(tokens):
        g.tell("peek_css", "{seat} looks at the CSS token on {n}", c.seat, g.css_slots[token])
        g.whisper(bit(c.seat), "css_seen", "It shows {css}", g.css_faces[token])


def peek_contingencies(g: State, c: Character, positions: i64) -> None:
    """In co-op a token that one sees, all see, and it leaves the Pool (L-COOP-2)."""
    viewers = PUBLIC if g.coop else bit(c.seat)
    for position in members(positions):
        g.tell("peek_contingency", "{seat} looks at Contingency token {n}", c.seat, position)
        see_contingency(g, viewers, position)
    if g.coop:
        g.pool &= ~positions


def see_contingency(g: State, viewers: i64, position: i64) -> None:
    face: i64 = g.contingency_faces[position]
    g.whisper(viewers, "contingency_seen", "Token {n} is {contingency}", position, face)
    design: i64 = CONTINGENCY_DESIGN[face]
    for c in g.in_turn_order(viewers):
        # It may be the very token that was lost sight of, so it must not be counted twice.
        if has(g.shuffled_tokens & ~c.tokens_seen, position) and c.lost_faces[design]:
            c.lost_faces = put(c.lost_faces, design, c.lost_faces[design] - 1)
        c.tokens_seen |= bit(position)


def return_tokens_to_pool(g: State, dead: Character) -> None:
    """L-DEATH-1.3. Players remember the faces that went in, but not where they lie."""
    if not dead.tokens:
        return
    g.pool |= dead.tokens
    dead.tokens = 0
    if count(g.pool) == 1:
        return
    faces: i64 = 0
    for position in members(g.pool):
        face: i64 = g.contingency_faces[position]
        faces |= bit(face)
        design: i64 = CONTINGENCY_DESIGN[face]
        for c in g.crew:
            if has(c.tokens_seen, position):
                c.tokens_seen &= ~bit(position)
                c.lost_faces = put(c.lost_faces, design, c.lost_faces[design] + 1)
    g.shuffled_tokens |= g.pool
    g.contingency_faces = g.chance.deal(BLIND_STREAM, faces, g.contingency_faces, g.pool)
