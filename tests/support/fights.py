"""Shorthands for scenes with Intruders and wounds."""

from nemesis_env.core.bits import count
from nemesis_env.lockdown.rules.event_phase import IntrudersAttack

# Attack cards for an Injury check that the Intruder survives: blood 5, or 10 for two cards.
TOUGH = {
    "creeper": ["cut [5]"],
    "adult": ["cut [5]"],
    "breeder": ["cut [5]", "blood_chase [5]"],
    "queen": ["cut [5]", "blood_chase [5]"],
}
# Serious Wounds that change nothing in a fight.
SCARS = ("body", "guts", "hand")


def arm(s, role, *weapons):
    """Replace a Character's Items, and return the first piece."""
    s.disarm(role)
    pieces = [s.give(role, weapon) for weapon in weapons]
    return pieces[0]


def scar(s, role, number, *, dressed=False):
    s.wound(role, *SCARS[:number], dressed=dressed)


def exploit(s, role, weakness):
    """Reveal the Weakness in slot 1, and give the Character the Knowledge for it."""
    s.weaknesses(weakness)
    s[role].knowledge = 3


def attacks(s, *cards, wound=()):
    """Resolve step 7 with these Attack cards."""
    s.script(attack=cards, wound=wound)
    s.run(IntrudersAttack())


def harm(s, role):
    """Light Wounds, Serious Wounds and Contamination cards."""
    c = s[role]
    return c.light_wounds, count(c.wounds), s.sheet(role).contamination


def dead(s, role):
    return s.sheet(role).status == "dead"


def piles(s):
    return s.game.view(0).piles


def in_bag(s, species):
    return piles(s).bag.count(species)


def nest_eggs(s):
    return count(s.g.nest_eggs)


def leave_eggs(s, number):
    """Cut the Nest stock down to so many Eggs."""
    while nest_eggs(s) > number:
        egg = s.g.nest_eggs & -s.g.nest_eggs
        s.g.nest_eggs &= ~egg
        s.g.spare_objects |= egg
