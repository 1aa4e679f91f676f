"""Setting a Character's status, and reading back what happened in a Scene."""

from nemesis_env.lockdown.content.fates import STATUSES


def set_status(s, role, status):
    s[role].status = STATUSES.index(status)


def told(s, kind, field):
    """One named part of every logged event of a kind, in order."""
    return [dict(event.fields)[field] for event in s.game.history(None) if event.kind == kind]


def room_of(s, role):
    return s.sheet(role).room


def facility(s):
    return s.game.view(0).facility
