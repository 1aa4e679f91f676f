"""The Cost and When of every alternative of every Action card and Item."""

import pytest
from support.declaring import options
from support.scene import corridors, rooms

from nemesis_env.core.bits import bit
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.effects.card_actions import CARD_ACTIONS
from nemesis_env.lockdown.effects.item_actions import ITEM_ACTIONS

# Who, what, its cost, and the When of each alternative: "in", "out" or "any".
CARDS = [
    ("sentry", "search", 0, "out"),
    ("sentry", "rest", 0, "out"),
    ("sentry", "demolition", 0, {"destroy_door": "any", "sabotage": "any"}),
    ("sentry", "repairs", 1, "out"),
    ("survivor", "desperate_attack", 0, "in"),
    ("survivor", "obstinate", 0, {"draw_for_wounds": "out", "dress": "out"}),
    ("survivor", "vents", 1, "out"),
    ("survivor", "distraction", 0, "in"),
    ("lab_rat", "basic_repairs", 2, "out"),
    ("lab_rat", "weird_metabolism", 0, {"remove_slime": "any", "metabolise": "any"}),
    ("lab_rat", "sensitive_hearing", 0, {"remove_noise": "out", "add_noise": "out"}),
    ("xenobiologist", "rushed_analysis", 0, "out"),
    ("xenobiologist", "workspace_plan", 0, {"room_action": "out", "peek_tiles": "out"}),
    ("xenobiologist", "field_experience", 0,
     {"gain_knowledge": "any", "foresee_events": "any", "foresee_attacks": "any"}),
    ("xenobiologist", "vivisection", 0, "in"),
    ("hacker", "recharge", 0, "out"),
    ("hacker", "neuralink", 0, "out"),
    ("hacker", "bypass", 1, {"computer": "out", "flip_power": "out"}),
    ("hacker", "it_works_for_me", 1, "out"),
    ("hacker", "master_plan", 0, {"room_action": "out", "peek_tiles": "out"}),
    ("janitor", "clean_up", 0, {"repair": "out", "put_out_fire": "out"}),
    ("janitor", "emergency_key", 0, {"ride_elevator": "out", "toggle_door": "out"}),
    ("janitor", "maintenance_plan", 0, {"room_action": "out", "peek_tiles": "out"}),
    ("janitor", "jury_rigging", 2, "out"),
    ("janitor", "it_should_work", 1, {"room_action": "out", "computer": "out"}),
    ("sentry", "stun", 0, {"stun_character": "any", "push_intruder": "in"}),
    ("sentry", "quarantine", 1, "out"),
    ("sentry", "facility_tour", 0, "any"),
    ("sentry", "defense_plan", 0, {"room_action": "out", "peek_tiles": "out"}),
]  # fmt: skip
# An alternative that needs an Intruder in the Room is "in" on an "any" Item.
ITEMS = [
    ("weapon_battery", 1, {"reload": "any", "toggle_door": "any"}),
    ("grenade", 1, "any"),
    ("thermite_charge", 1, "any"),
    ("smoke_grenade", 1, "in"),
    ("recon_drone", 1, "out"),
    ("security_key", 1, {"open_gate": "out", "peek_contingencies": "out"}),
    ("decoy", 1, "any"),
    ("extended_magazine", 0, "out"),
    ("toolbelt", 1, {"repair": "out", "toggle_door": "out"}),
    ("reagent", 1, {"reload": "any", "repel": "in"}),
    ("fire_blanket", 1, {"put_out_fire": "any", "remove_slime": "any"}),
    ("duct_tape", 1, {"repair": "out", "bind": "out"}),
    ("cave_plans", 1, "out"),
    ("clothes", 1, {"remove_slime": "out", "dress": "out"}),
    ("power_cell", 1, {"flip_power": "out", "power_elevator": "out"}),
    ("facility_plans", 1, "out"),
    ("medkit", 1, {"dress": "out", "heal_serious": "out"}),
    ("medical_stapler", 1, {"dress": "out", "heal_light": "out"}),
    ("caffeine_pills", 0, "any"),
    ("antiseptic", 1, "out"),
    ("research_documents", 1, {"gain_knowledge": "out", "peek_contingencies": "out"}),
    ("scalpel", 1, {"cut_out_larva": "any", "injure": "in"}),
    ("analyze_toolset", 1, {"analyse": "out", "scan_hand": "out"}),
    ("adrenaline", 1, "any"),
    ("military_drugs", 1, "any"),
    ("neutralizer", 1, "out"),
    ("taser", 1, {"injure": "in", "stun_character": "any"}),
    ("nailgun", 1, "out"),
    ("probe_arm", 1, {"take_sample": "in", "reload": "out"}),
    ("wail", 1, {"remove_noise": "any", "add_noise": "any"}),
    ("overmind", 2, "any"),
    ("cheat_codes", 1, {"open_gate": "out", "peek_contingencies": "out", "peek_css": "out"}),
    ("pressure_washer", 1, {"put_out_fire": "any", "remove_slime": "any", "repel": "in"}),
]
USES = [(role, f"card:{card}", cost, when) for role, card, cost, when in CARDS] + [
    ("survivor", f"item:{item}", cost, when) for item, cost, when in ITEMS
]
ALTERNATIVES = [
    pytest.param(role, action, option, cost, when, id=f"{action} {option or ''}".strip())
    for role, action, cost, whens in USES
    for option, when in (whens.items() if isinstance(whens, dict) else [(None, whens)])
]


def ready(scene, role, action, option, spare, in_combat):
    """A position in which the alternative has all that it needs, but for cards and Combat."""
    friend = "janitor" if role == "sentry" else "sentry"
    s = scene(role, friend)
    kind, name = action.split(":")
    room = 2 if option in ("ride_elevator", "power_elevator") else 1
    s.room(1, "vent_control_room" if name == "jury_rigging" else "css_control_system", counter=2)
    s.put(role, room)
    s.put(friend, room)
    s.hand(friend, "search")
    played = [name] if kind == "card" else []
    s.hand(role, *played, *["search", "search"][:spare], "clean")
    me = s[role]
    me.knowledge, me.light_wounds, me.slime, me.larva = 6, 1, True, True
    s.wound(role, "body")
    s.wound(role, "eyes", dressed=True)
    for item in ("pistol", "flamethrower", "egg", "toolbelt"):
        s.give(role, item, ammo=0)
    if kind == "item" and name != "toolbelt":
        s.give(role, name, ammo=1)
    s.g.computer = COMPUTER_IDS.index("b")
    s.g.fire = rooms(1)
    s.g.noise = s.g.closed_doors = corridors((1, 2))
    s.intruder("creeper", 4)
    s.intruder("creeper", 3)
    if option == "repair" or name in ("repairs", "basic_repairs", "it_works_for_me"):
        s.g.malfunction = bit(room - 1)
    if name in ("neuralink", "it_should_work", "power_cell"):
        s.power()
    if in_combat:
        s.intruder("adult", room)
    return s


def is_legal(s, action, option):
    return option in options(s, action) if option else action in s.legal


@pytest.mark.parametrize(("role", "action", "option", "cost", "when"), ALTERNATIVES)
def test_it_needs_exactly_its_cost_in_action_cards(scene, role, action, option, cost, when):
    for spare in range(cost + 1):
        s = ready(scene, role, action, option, spare, in_combat=when == "in")
        assert is_legal(s, action, option) == (spare == cost)


@pytest.mark.covers("L-ACT-3")
@pytest.mark.parametrize(("role", "action", "option", "cost", "when"), ALTERNATIVES)
def test_it_is_legal_only_when_it_says(scene, role, action, option, cost, when):
    for now in ("in", "out"):
        s = ready(scene, role, action, option, cost, in_combat=now == "in")
        assert is_legal(s, action, option) == (when in (now, "any"))


def test_the_tables_leave_no_alternative_out():
    listed = {action: len(when) if isinstance(when, dict) else 1 for _, action, _, when in USES}
    built = {f"card:{name}": len(use.effects) for name, use in CARD_ACTIONS.items()}
    built |= {f"item:{name}": len(use.effects) for name, use in ITEM_ACTIONS.items()}
    assert listed == built
