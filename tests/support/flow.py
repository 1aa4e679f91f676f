"""Moving a Scene through its rounds, and reading back what happened."""

from nemesis_env.lockdown.content.fates import STATUSES


def end_round(s):
    """Pass into the next round, through Power Surge and the Blank: neither touches the map."""
    s.g.event_deck.reshuffle()
    s.script(event="power_surge", bag="blank")
    s.pass_all()


def set_status(s, role, status):
    s[role].status = STATUSES.index(status)


def mortally_wound(s, role):
    """Three dressed Serious Wounds: they do nothing, but the next Wound kills."""
    s.wound(role, "body", "leg", "hand", dressed=True)


def told(s, kind, field):
    """One named part of every logged event of a kind, in order."""
    return [dict(event.fields)[field] for event in s.game.history(None) if event.kind == kind]


def room_of(s, role):
    return s.sheet(role).room


def facility(s):
    return s.game.view(0).facility
