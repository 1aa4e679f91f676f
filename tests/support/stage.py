"""Shortcuts for scenes about Rooms, ways out and the end of the game."""

from nemesis_env.core.bits import below, bit, lowest, put
from nemesis_env.lockdown.content import fates, tiles, tokens
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.rules import ending, wounds
from nemesis_env.lockdown.rules.event_phase import AdvanceTime
from support.scene import rooms

CREW = ("sentry", "hacker", "janitor", "xenobiologist", "survivor")
WAYS = {way: status for status, way in fates.WAYS_OUT.items()}
_SLOT_OF_TYPE = {"1": 8, "2": 9}


def in_room(scene, tile, *roles, counter=0, **options):
    """A scene whose first Character stands on the tile: in 008 if of type 1, in 009 if of 2."""
    s = scene(*(roles or CREW[:2]), **options)
    slot = _SLOT_OF_TYPE[tiles.TILES[tiles.TILE_IDS.index(tile)].type]
    s.put(s.roles[0], slot, tile, counter=counter)
    return s


def _bring(faces, position, face):
    """The row with this face at the position, swapped in if it lay elsewhere."""
    if face in faces:
        faces = put(faces, faces.index(face), faces[position])
    return put(faces, position, face)


def contingency(s, id_, position=tokens.ACTIVE_TOKEN):
    design = [token.id for token in tokens.CONTINGENCIES].index(id_)
    face = lowest(tokens.CONTINGENCY_COPIES[design])
    s.g.contingency_faces = _bring(s.g.contingency_faces, position, face)


def launch_now(s, id_):
    """Set Time to 10, where the first CSS token lies, and fix that token's face."""
    design = [token.id for token in tokens.CSS_TOKENS].index(id_)
    s.g.time = 10
    s.g.css_faces = _bring(s.g.css_faces, 0, tokens.CSS_DESIGN.index(design))


def computer_card(s, id_):
    s.g.computer = COMPUTER_IDS.index(id_)
    s.g.computer_deck.pile = below(len(COMPUTER_IDS)) & ~bit(s.g.computer)


def save(s, *roles, way="bunker"):
    """Put Characters in safety, in this order, with no test for the end of the game."""
    for role in roles:
        ending.reach_safety(s.g, s[role], WAYS[way])


def kill(s, *roles):
    """Kill Characters where they stand, with no test for the end of the game."""
    for role in roles:
        wounds.lay_down(s.g, s[role], fates.BY_ATTACK)


def near_death(s, role):
    """Three dressed Serious Wounds: the next Wound of any kind kills."""
    s.wound(role, "leg", "knee", "eyes", dressed=True)


def advance_time(s, times=1):
    for _ in range(times):
        s.run(AdvanceTime())


def end_game(s, active="save_all"):
    """Let Time run out, under this Active Contingency."""
    contingency(s, active)
    s.g.time = 1
    advance_time(s)
    assert s.game.is_over


def script_calm(s):
    """Script an Event and a bag draw that touch no Character and move no Adult."""
    s.g.event_deck.reshuffle()
    s.script(event="power_surge", bag="blank")


def calm_round(s):
    """Everyone passes, and the next round begins."""
    script_calm(s)
    s.pass_all()


def outcome(s):
    """The winners and the survivors, by Character."""
    return tuple([s.roles[seat] for seat in seats] for seats in (s.game.winners, s.game.survivors))


def faces_known(s, role):
    """The Contingency tokens that a player knows, by position."""
    seen = s.view(role).contingency_tokens
    return {position: token.face for position, token in enumerate(seen) if token.face}


def offered(s, prefix):
    """The legal actions of one group, without its prefix."""
    return [name.removeprefix(prefix) for name in s.legal if name.startswith(prefix)]


# Ways for the Sentry, whose turn it is, to leave play.


def die(s):
    near_death(s, "sentry")
    s.g.fire |= rooms(4)
    s.pass_turn()


def lock_in(s):
    s.put("sentry", 22)
    s.g.isolation_open = True
    s.script(noise="silence")
    s.play("do:lock_in")


def drive(s):
    s.put("sentry", 1)
    s.g.gate_open = True
    s.play("do:leave_by_rover")


def launch(s):
    s.put("sentry", 8, "cargo_sending_system_a")
    launch_now(s, "a")
    s.play("do:enter_pod")


def causes(s):
    return [s.fate(role).cause_of_death for role in s.roles]


def experts(scene, players=2, **options):
    """Everyone is in the Bunker with their Objective met, having arrived in seat order."""
    s = scene(*CREW[:players], objectives=["pers_expert"] * players, **options)
    save(s, *s.roles)
    for c in s.g.crew:
        c.knowledge = 8
    return s
