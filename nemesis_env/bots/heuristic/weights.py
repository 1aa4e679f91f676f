"""What things are worth to the heuristic. `scripts/tune_heuristic.py` fits these by self-play.

Costs and gains share one unit: 0.1 is about a tenth of the chance of winning. The rest are factors.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from nemesis_env.lockdown.content.characters import CARD_IDS, ROLE_IDS
from nemesis_env.lockdown.content.items import ITEM_IDS
from nemesis_env.lockdown.content.objectives import CONDITIONS
from nemesis_env.lockdown.content.wounds import WOUNDS


def _row(ids: list[str], **values: float) -> list[float]:
    return [values.get(id_, 0.0) for id_ in ids]


@final
@mypyc_attr(serializable=True)
class Weights:
    """A pair is for the published rules, then for the house rule that bears on it."""

    def __init__(self) -> None:
        # Harm
        self.death = 1.6
        self.light_wound = [0.04, 0.07, 0.16]  # By the Serious Wounds held.
        self.serious_wound = [0.14, 0.24, 0.55]
        self.contamination = [0.11, 0.22]
        self.larva = [0.35, 0.9]
        self.slime = 0.03
        self.wound_effect = _row(  # For each round that it stays undressed.
            [wound.id for wound in WOUNDS], body=0.025, leg=0.012, hand=0.01, arm=0.012,
            bleeding=0.05, knee=0.022, eyes=0.01, guts=0.018,
        )  # fmt: skip
        self.heal = 0.8
        self.horizon = 4.0  # Rounds that a cure still has to pay off in, once the way is open.

        # Intruders, as so many of their attacks
        self.presence = 1.1
        self.armed_against_larva = 0.35
        self.cornered = 0.9  # Meeting one with no card left to leave.
        self.stay_in_combat = 1.1
        self.shielded = 0.6  # Another Character here holds fewer cards.
        self.flee = 0.3
        self.next_door = 0.15
        self.walk_in = 1.4
        self.in_the_way = 0.6
        self.far_off = 0.3
        self.removal = 1.2
        self.softening = 0.6
        self.clear_the_room = 0.2
        self.ammo = 0.008

        # Ending the round
        self.bag_roll = 1.0
        self.usual_noise = 0.25
        self.own_noise = 0.18
        self.empty_hand = [0.03, 0.06]
        self.dark_rest = 0.015
        self.dig = 0.03  # Discarding a card, to find one that is needed.
        self.clog = 1.2

        # Time, as the worth of one card
        self.idle = [0.008, 0.012]
        self.busy = [0.02, 0.03]
        self.hurried = 0.07
        self.two_left = 2.0  # The last one inside dies.
        self.three_left = 1.3
        self.rival_safe = 1.2
        self.pace = 2.3  # Moves a round.
        self.margin = 1.5  # Rounds kept in hand.
        self.errand_moves = 7.0
        self.spare_card = 0.9

        # Travel
        self.step = 0.008
        self.step_cards = 1.3
        self.step_noise = 0.6
        self.step_careful = 1.0
        self.step_fire = 0.9
        self.move_noise = 1.0
        self.through_fire = 0.6
        self.unexplored = 0.015
        self.door_in_hand = 1.2
        self.door_to_find = 5.0
        self.key_to_find = 5.0
        self.crawl = 1.0
        self.overdue = 0.15
        self.quiet = 0.8

        # Ways out
        self.leave = [0.2, 0.3]
        self.eagerness = [0.02, 0.03]
        self.way_contingency = 1.0
        self.locked_in = [0.05, 0.05]
        self.doom = 0.5
        self.waiting = [0.03, 0.05]  # For each round.
        self.pod = [0.02, 0.02]
        self.failed_launch = 0.2
        self.bunker = [0.02, 0.02]
        self.gate_closed = 0.45
        self.broken_way = 0.08
        self.blocked_way = 0.08
        self.find_pod = 0.3

        # Goals
        self.objective = [1.0, 1.0]
        self.signal = [1.0, 1.0]
        self.knowledge = [1.0, 1.0]
        self.anticipation = 0.5
        self.part_way = 0.6
        self.insight = 0.005
        self.peek_token = 0.02
        self.peek_css = 0.02
        self.peek_tile = 0.15
        self.carry = 0.5
        self.carry_to_find = 0.3
        self.egg_risk = 0.06
        self.cure = [1.0, 1.0]
        self.larva_inside = 0.08
        self.rest = [0.04, 0.06]
        self.decon_later = 0.6
        self.explore = 1.0
        self.broken_errand = 0.7
        self.infested_errand = 0.5
        self.burning_errand = 1.5
        self.wait_here = 0.9
        self.search = 0.05
        self.search_on_the_way = 0.5
        self.search_green = 1.1
        self.search_red = 1.0
        self.search_yellow = 0.8
        self.green_when_hurt = 1.3
        self.lighting = 0.05
        self.backup_power = 0.1
        self.repair = 0.01
        self.save_facility = 0.15
        self.put_out_fire = 0.02
        self.alert = [0.02, 0.05]
        self.alert_rivals = 0.1
        self.premature = 0.1
        self.stop_autodestruction = 0.4
        self.nest = 0.7
        self.survey = 0.9
        self.salvage = 0.7
        self.suit = 0.08
        self.strike = 0.25
        self.unarmed = 1.5
        self.draw = 0.9

        # The chance of meeting a condition, and still getting out
        self.condition = _row(
            CONDITIONS, signal=0.8, token_active=0.75, knowledge_8=0.3, knowledge_5=0.6,
            carrying_egg=0.45, items_7=0.15, exit_pod_or_bunker=0.5, exit_bunker=0.35,
            researched_1=0.55, researched_2=0.35, nest_destroyed=0.25, queen_dead=0.15,
            explored_upper=0.25, explored_lower=0.3, backup_restored=0.8, destroyed=0.2,
            not_destroyed=0.95, other_survivor=0.8, no_nemesis_survivor=0.35,
        )  # fmt: skip
        self.rival_dies = 0.55
        self.sole_survivor = 0.2
        self.head_start = 1.5  # Towards Knowledge 8.
        self.character = _row(
            ROLE_IDS, survivor=0.5, lab_rat=0.55, xenobiologist=0.45, hacker=0.3, janitor=0.35,
            sentry=0.33,
        )  # fmt: skip

        # Holding a card or an Item
        self.card = _row(
            CARD_IDS, search=0.02, demolition=0.008, interruption=0.004, rest=0.006,
            repairs=0.02, desperate_attack=0.006, obstinate=0.008, vents=0.008, distraction=0.022,
            basic_repairs=0.018, weird_metabolism=0.009, sensitive_hearing=0.015,
            feel_of_the_dark=0.04, inconspicuous=0.035, rushed_analysis=0.008,
            workspace_plan=0.014, pheromones=0.007, field_experience=0.03, vivisection=0.024,
            recharge=0.005, neuralink=0.016, bypass=0.017, it_works_for_me=0.02, master_plan=0.014,
            clean_up=0.022, emergency_key=0.016, maintenance_plan=0.01, jury_rigging=0.011,
            it_should_work=0.018, stun=0.01, quarantine=0.003, facility_tour=0.016,
            defense_plan=0.014,
        )  # fmt: skip
        self.needed_card = 0.05
        self.item = _row(
            ITEM_IDS, weapon_battery=0.03, glowstick=0.04, grenade=0.04, thermite_charge=0.02,
            smoke_grenade=0.08, recon_drone=0.015, security_key=0.07, decoy=0.01,
            extended_magazine=0.015, prototype_rifle=0.06, prototype_shotgun=0.06,
            prototype_pistol=0.05, toolbelt=0.04, reagent=0.035, fire_blanket=0.025,
            duct_tape=0.03, flashlight=0.05, cave_plans=0.07, clothes=0.04, power_cell=0.035,
            facility_plans=0.02, medkit=0.07, medical_stapler=0.06, caffeine_pills=0.025,
            antiseptic=0.05, research_documents=0.06, scalpel=0.05, analyze_toolset=0.065,
            adrenaline=0.01, military_drugs=0.012, neutralizer=0.16, taser=0.12,
            flamethrower=0.1, enviro_suit=0.04, pistol=0.05, smg=0.06, smart_gun=0.06,
            nailgun=0.05, probe_arm=0.05, assault_rifle=0.13, wail=0.04, overmind=0.15,
            cheat_codes=0.07, pressure_washer=0.18, battle_suit=0.1,
        )  # fmt: skip
        self.spending = 0.6  # Of an Item's worth, as the price of using it up.


WEIGHTS: Final = Weights()
