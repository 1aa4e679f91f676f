"""Which Objective to pursue, and what it still asks for."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import NEMESIS_SURVIVORS, ROLE_IDS
from nemesis_env.lockdown.content.objectives import NEEDS, OBJECTIVE_IDS, conditions
from nemesis_env.lockdown.content.rule_sets import ONE_WINNER
from nemesis_env.lockdown.rules.objectives import FIRST_DEAD
from nemesis_env.lockdown.state import State

SIGNAL: Final[i64] = conditions("signal")
TOKEN_ACTIVE: Final[i64] = conditions("token_active")
KNOWLEDGE_5: Final[i64] = conditions("knowledge_5")
KNOWLEDGE_8: Final[i64] = conditions("knowledge_8")
CARRYING_EGG: Final[i64] = conditions("carrying_egg")
ITEMS_7: Final[i64] = conditions("items_7")
EXIT_BUNKER: Final[i64] = conditions("exit_bunker")
RESEARCHED_1: Final[i64] = conditions("researched_1")
RESEARCHED_2: Final[i64] = conditions("researched_2")
NEST_DESTROYED: Final[i64] = conditions("nest_destroyed")
QUEEN_DEAD: Final[i64] = conditions("queen_dead")
EXPLORED_UPPER: Final[i64] = conditions("explored_upper")
EXPLORED_LOWER: Final[i64] = conditions("explored_lower")
BACKUP_RESTORED: Final[i64] = conditions("backup_restored")
NOT_DESTROYED: Final[i64] = conditions("not_destroyed")
NO_NEMESIS_SURVIVOR: Final[i64] = conditions("no_nemesis_survivor")
# The surest way to kill the Queen is to bring the Facility down on her.
EXPLOSION: Final[i64] = conditions("destroyed queen_dead")
NOT_LOCKED_IN: Final[i64] = EXPLOSION | conditions("exit_pod_or_bunker exit_bunker")
_TRUE_AT_FIRST: Final[i64] = conditions("not_destroyed other_survivor")
# What has to be done in person, before leaving.
ERRANDS: Final[i64] = SIGNAL | TOKEN_ACTIVE

# The bot's wins in 100 when it keeps one at random: under the published rules, and in a race.
_RIVAL_DIES: Final = [21.4, 20.4]
_SOLE_SURVIVOR: Final = vec[float]([11.0, 14.8])
_WINS: Final = {
    "corp_specimen": [13.8, 7.2],
    "corp_research": [1.4, 0.6],
    "corp_cover_up": [7.5, 4.3],
    "corp_witnesses": [15.9, 15.3],
    "pers_upper_survey": [11.9, 5.3],
    "pers_lower_survey": [10.8, 3.4],
    "pers_expert": [5.5, 2.4],
    "pers_queen": [10.0, 5.7],
    "pers_salvage": [4.3, 1.6],
    "pers_clean_house": [4.7, 2.5],
    "pers_caretaker": [16.3, 14.0],
    "pers_together": [23.9, 12.7],
    "pers_nest": [4.7, 2.5],  # Only with five players, so taken from Clean House.
}
_SOLO_WINS: Final = {
    "solo_expert": 3.0,
    "solo_queen": 8.7,
    "solo_nest": 3.0,
    "solo_specimen": 15.6,
    "solo_research": 0.8,
    "solo_upper_survey": 4.0,
    "solo_lower_survey": 0.2,
    "solo_cover_up": 5.9,
    "solo_caretaker": 9.8,
    "solo_courier": 3.2,
}
_PROSPECTS: Final = vec[float](
    [
        _SOLO_WINS.get(id_) or _WINS.get(id_, _RIVAL_DIES)[race]
        for id_ in OBJECTIVE_IDS
        for race in (0, 1)
    ]
)
_HEAD_START: Final = 2.0  # For an Objective about Knowledge, from 3 or more.
_CONDITION_MET: Final = 1.5
_BEST_FIRST: Final = ["survivor", "lab_rat", "sentry", "janitor", "xenobiologist", "hacker"]
DRAFT_RANK: Final = bytes([_BEST_FIRST.index(id_) for id_ in ROLE_IDS])


def racing(g: State) -> i64:
    """1 if only the first to reach safety can win."""
    return 1 if g.switches & ONE_WINNER and not (g.coop or g.solo) else 0


def prospects(g: State, c: Character, objective: i64, met: i64) -> float:
    needs = NEEDS[objective]
    if has(needs >> FIRST_DEAD, c.seat):
        return _SOLE_SURVIVOR[racing(g)]
    chance = _PROSPECTS[2 * objective + racing(g)]
    if needs & (KNOWLEDGE_5 | KNOWLEDGE_8) and c.knowledge >= 3:
        chance *= _HEAD_START
    for _ in range(count(needs & met & ~_TRUE_AT_FIRST)):
        chance *= _CONDITION_MET
    return chance


def easier_objective(g: State, c: Character, met: i64) -> i64:
    first = lowest(c.objectives)
    rest = c.objectives & ~bit(first)
    if rest and prospects(g, c, lowest(rest), met) > prospects(g, c, first, met):
        return lowest(rest)
    return first


def marked_seats(g: State, c: Character, objective: i64) -> i64:
    """The other Characters whom an Objective wants dead."""
    needs = NEEDS[objective]
    seats = needs >> FIRST_DEAD
    if needs & NO_NEMESIS_SURVIVOR:
        for other in g.crew:
            if other.role != NONE and has(NEMESIS_SURVIVORS, other.role):
                seats |= bit(other.seat)
    if has(seats, c.seat):  # Then only being the sole survivor will do.
        seats = bit(g.players) - 1
    return seats & ~bit(c.seat)
