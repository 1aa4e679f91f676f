"""What things are worth to the heuristic. They are fitted by self-play.

Costs and gains share one unit: 0.1 is about a tenth of the chance of winning. The rest are factors.
Changing one changes the baseline: `scripts/tune_heuristic.py` is for making a bot of a new name.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from nemesis_env.bots.rows import row
from nemesis_env.lockdown.content.characters import CARD_IDS
from nemesis_env.lockdown.content.items import ITEM_IDS
from nemesis_env.lockdown.content.objectives import CONDITIONS
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.content.wounds import WOUNDS

WOUND_IDS: Final = [wound.id for wound in WOUNDS]


@final
@mypyc_attr(serializable=True)
class Weights:
    """A pair is for the published rules, then for the house rule that bears on it."""

    def __init__(self) -> None:
        # Harm
        self.death = 0.9
        self.light_wound = [0.079, 0.085, 0.23]  # By the Serious Wounds held.
        self.serious_wound = [0.22, 0.29, 0.39]
        self.contamination = [0.13, 0.22]
        self.larva = [0.49, 0.83]
        self.slime = 0.048
        self.burn = 1.4
        self.wound_effect = row(  # For each round that it stays undressed.
            WOUND_IDS, body=0.027, leg=0.015, hand=0.0085, arm=0.017, bleeding=0.043, knee=0.019,
            eyes=0.006, guts=0.02,
        )  # fmt: skip
        self.heal = 0.68
        self.horizon = 4.6  # Rounds that a cure still has to pay off in, once the way is open.

        # Intruders, as so many of their attacks
        self.presence = 0.67
        self.armed_against_larva = 0.28
        self.cornered = 0.45  # Meeting one with no card left to leave.
        self.stay_in_combat = 1.2
        self.shielded = 0.5  # Another Character here holds fewer cards.
        self.flee = 0.14
        self.next_door = 0.18
        self.walk_in = 2.8
        self.in_the_way = 0.35
        self.far_off = 0.48
        self.removal = 0.95
        self.softening = 0.9
        self.hold_ground = 0.46
        self.clear_the_room = 0.26
        self.ammo = 0.0055
        self.melee = 0.051  # Beside its Contamination and its wounds.
        self.spoils = 1.1

        # Ending the round
        self.bag_roll = 0.69
        self.usual_noise = 0.28
        self.own_noise = 0.28
        self.crowd = 0.066
        self.empty_hand = [0.022, 0.053]
        self.dark_rest = 0.012
        self.surprise = [1.5, 0.72, 0.85, 0.89]  # By the cards in hand.
        self.dig = 0.022  # Discarding a card, to find one that is needed.
        self.fresh_card = 0.003  # The same, to find a Search.
        self.clog = 1.2

        # Time, as the worth of one card
        self.idle = [0.0078, 0.01]
        self.busy = [0.031, 0.027]
        self.hurried = 0.065
        self.two_left = 2.4  # The last one inside dies.
        self.three_left = 1.1
        self.pace = 2.3  # Moves a round.
        self.margin = 1.9  # Rounds kept in hand.
        self.reach = [1.1, 1.7]  # The same two, for planning errands.
        self.reserve = [1.8, 3.5]
        self.pod_pace = 1.6
        self.stay_pace = 1.8
        self.frailty = 0.026  # Of an Encounter, added to the worth of a card.
        self.errand_moves = 4.9
        self.spare_card = 0.69
        self.stall = [0.0086, 0.02]  # For each card left unplayed on the way somewhere.

        # Travel
        self.step = 0.014
        self.step_frailty = 0.035
        self.step_dark = 0.003
        self.step_cards = 1.5
        self.step_noise = 0.42
        self.step_careful = 2.7
        self.step_fire = 0.62
        self.move_noise = 1.5
        self.through_fire = 0.55
        self.unexplored = 0.019
        self.door_in_hand = 0.7
        self.door_to_find = 6.4
        self.key_to_find = 4.5
        self.crawl = 0.81
        self.overdue = 0.08
        self.quiet = 0.6

        # Ways out
        self.leave = [0.34, 0.3]
        self.eagerness = [0.014, 0.038]
        self.way_contingency = 1.1
        self.locked_in = [0.037, 0.044]
        self.doom = 0.43
        self.waiting = [0.033, 0.048]  # For each round.
        self.pod = [0.023, 0.029]
        self.failed_launch = 0.26
        self.bunker = [0.015, 0.015]
        self.gate_closed = 0.4
        self.broken_way = 0.056
        self.blocked_way = 0.076
        self.find_pod = 0.36

        # Goals
        self.objective = [0.58, 0.8]
        self.signal = [1.3, 1.2]
        self.knowledge = [0.64, 0.82]
        self.anticipation = 0.49
        self.part_way = 0.5
        self.insight = 0.0042
        self.peek_token = 0.016
        self.peek_css = 0.016
        self.peek_tile = 0.22
        self.carry = 0.34
        self.carry_to_find = 0.2
        self.egg_risk = 0.13
        self.cure = [0.79, 0.75]
        self.larva_inside = 0.087
        self.rest = [0.043, 0.068]
        self.decon_later = 0.56
        self.explore = 0.82
        self.far_errand = 0.031  # The discount for each move.
        self.walk_to_lab = 0.058
        self.broken_errand = 0.87
        self.infested_errand = 0.33
        self.burning_errand = 1.3
        self.wait_here = 0.66
        self.search = 0.09
        self.search_on_the_way = 0.26
        self.search_green = 0.89
        self.search_red = 1.6
        self.search_yellow = 0.89
        self.green_when_hurt = 2.1
        self.lighting = 0.085
        self.backup_power = 0.25
        self.repair = 0.029
        self.save_facility = 0.14
        self.put_out_fire = 0.018
        self.alert = [0.019, 0.04]
        self.alert_rivals = 0.023
        self.premature = 0.092
        self.stop_autodestruction = 0.49
        self.suit = 0.13
        self.strike = 0.19
        self.unarmed = 2.1
        self.draw = 1.3

        self.errand = row(  # As a reason to go there.
            TILE_IDS, archive=1.6, cooling_system=1.2, decon_room=1.3, emergency_room=0.8,
            laboratory=1.3, nest=1.1, power_generator=1.0, transmitter_control_room=1.2,
            surgery=0.9, testing_lab=0.78, alert_room=0.72, backup_power_supply=1.1,
            repository=0.91,
        )  # fmt: skip

        # An Objective's unmet conditions: how much each counts,
        self.condition = row(
            CONDITIONS, signal=1.0, token_active=1.2, knowledge_5=1.2, knowledge_8=2.0,
            carrying_egg=1.0, items_7=1.2, exit_pod_or_bunker=1.0, exit_bunker=1.2,
            researched_1=1.2, researched_2=2.5, nest_destroyed=0.9, queen_dead=1.0,
            explored_upper=1.8, explored_lower=1.8, backup_restored=1.0, destroyed=1.0,
        )  # fmt: skip
        self.haste = row(  # what it adds to the worth of a card,
            CONDITIONS, signal=0.003, token_active=0.003, knowledge_5=0.003, knowledge_8=0.006,
            carrying_egg=0.003, items_7=0.003, researched_1=0.003, researched_2=0.008,
            nest_destroyed=0.004, queen_dead=0.003, explored_upper=0.01, explored_lower=0.01,
            destroyed=0.003,
        )  # fmt: skip
        self.overtime = row(  # and the longer walk that it justifies.
            CONDITIONS, signal=1.5, token_active=1.5, knowledge_5=1.5, knowledge_8=3.0,
            carrying_egg=1.5, items_7=1.5, researched_1=1.5, researched_2=4.0, nest_destroyed=2.0,
            queen_dead=1.0, explored_upper=5.0, explored_lower=5.0, destroyed=1.0,
        )  # fmt: skip
        self.alone = 1.5  # With nobody else to meet them, and no win without.
        self.first_of_two = 0.6  # Analyses.
        self.queen_hunt = 0.5

        # Holding a card or an Item
        self.card = row(
            CARD_IDS, search=0.025, demolition=0.0044, interruption=0.0059, rest=0.0056,
            repairs=0.017, desperate_attack=0.0044, obstinate=0.0097, vents=0.007,
            distraction=0.023, basic_repairs=0.014, weird_metabolism=0.0059,
            sensitive_hearing=0.018, feel_of_the_dark=0.031, inconspicuous=0.075,
            rushed_analysis=0.0072, workspace_plan=0.018, pheromones=0.0083, field_experience=0.016,
            vivisection=0.02, recharge=0.012, neuralink=0.014, bypass=0.019, it_works_for_me=0.022,
            master_plan=0.013, clean_up=0.035, emergency_key=0.017, maintenance_plan=0.009,
            jury_rigging=0.0086, it_should_work=0.018, stun=0.012, quarantine=0.0033,
            facility_tour=0.015, defense_plan=0.021,
        )  # fmt: skip
        self.needed_card = 0.054
        self.item = row(
            ITEM_IDS, weapon_battery=0.027, glowstick=0.048, grenade=0.02, thermite_charge=0.017,
            smoke_grenade=0.068, recon_drone=0.01, security_key=0.1, decoy=0.0065,
            extended_magazine=0.015, prototype_rifle=0.054, prototype_shotgun=0.053,
            prototype_pistol=0.049, toolbelt=0.073, reagent=0.045, fire_blanket=0.026,
            duct_tape=0.047, flashlight=0.038, cave_plans=0.049, clothes=0.029, power_cell=0.039,
            facility_plans=0.017, medkit=0.086, medical_stapler=0.045, caffeine_pills=0.042,
            antiseptic=0.069, research_documents=0.081, scalpel=0.038, analyze_toolset=0.038,
            adrenaline=0.012, military_drugs=0.0088, neutralizer=0.068, taser=0.14,
            flamethrower=0.095, enviro_suit=0.035, pistol=0.046, smg=0.13, smart_gun=0.06,
            nailgun=0.045, probe_arm=0.081, assault_rifle=0.21, wail=0.03, overmind=0.3,
            cheat_codes=0.055, pressure_washer=0.16, battle_suit=0.12,
        )  # fmt: skip
        self.spending = 0.63  # Of an Item's worth, as the price of using it up.


WEIGHTS: Final = Weights()
