"""What the open decision is about, read from its step: for the observation and the view."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE, when
from nemesis_env.lockdown.content.intruders import TOKEN_SPECIES
from nemesis_env.lockdown.effects.resolution import Aim
from nemesis_env.lockdown.effects.room_actions import AssignPower
from nemesis_env.lockdown.rules.attacks import Defend, PheromoneTarget, Sidestep, species_of
from nemesis_env.lockdown.rules.movement import Invite, JoinDistraction, JoinRide
from nemesis_env.lockdown.rules.noise import SurpriseCheck
from nemesis_env.lockdown.rules.trade import AnswerOffer, ConfirmTrade, MakeOffer
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import Interrupt


def other_party(step: Step) -> i64:
    """The seat that the decider is dealing with, or NONE."""
    if isinstance(
        step, (Interrupt, MakeOffer, AnswerOffer, ConfirmTrade, Invite, JoinRide, JoinDistraction)
    ):
        return step.subject
    return NONE


def attacker(step: Step) -> i64:
    """The species that is attacking the decider or about to, or NONE."""
    if isinstance(step, (Sidestep, Defend, PheromoneTarget)):
        return species_of(step.subject)
    return TOKEN_SPECIES[step.detail] if isinstance(step, SurpriseCheck) else NONE


def bag_token(step: Step) -> i64:
    if isinstance(step, SurpriseCheck):
        return step.detail
    return NONE


def stage(step: Step) -> i64:
    """Targets named, Interruptions played or Power tokens placed so far."""
    if isinstance(step, (Aim, Interrupt)):
        return step.detail
    return when(isinstance(step, AssignPower), step.subject)


def trade_sides(g: State, step: Step) -> tuple[bytes, bytes]:
    """What the decider would give, and get."""
    if isinstance(step, ConfirmTrade):
        return g.offered, g.returned
    return g.picked_items, g.offered if isinstance(step, AnswerOffer) else b""
