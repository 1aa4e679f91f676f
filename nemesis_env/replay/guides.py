"""The guides by game."""

from nemesis_env.replay.guide import Guide
from nemesis_env.replay.lockdown.guide import LockdownGuide
from nemesis_env.replay.retaliation.guide import RetaliationGuide

GUIDES: dict[str, Guide] = {"lockdown": LockdownGuide(), "retaliation": RetaliationGuide()}
