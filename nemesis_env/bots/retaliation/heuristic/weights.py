"""What things are worth to the heuristic. They are fitted by self-play.

Costs and gains share one unit: 0.1 is about a tenth of the chance of winning. The rest are factors.
Changing one changes the baseline: `scripts/tune_heuristic.py` is for making a bot of a new name.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from nemesis_env.bots.rows import row
from nemesis_env.retaliation.content.characters import CARD_IDS, ROLE_IDS
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.items import ITEM_IDS
from nemesis_env.retaliation.content.objectives import CONDITION_IDS
from nemesis_env.retaliation.content.wounds import WOUND_IDS


@final
@mypyc_attr(serializable=True)
class Weights:
    """Of a pair among the ways out, the second is for solo and co-op games."""

    def __init__(self) -> None:
        # Harm
        self.death = 1.1
        self.health = [0.056, 0.059, 0.14]  # For each point, by section of the track.
        self.wound = 0.11
        self.wound_effect = row(
            WOUND_IDS, arm=0.029, bleeding=0.27, body=0.14, eyes=0.039, guts=0.24, hand=0.026,
            knee=0.073, leg=0.026, lungs=0.12,
        )  # fmt: skip
        self.contamination = 0.17
        self.larva = 0.33
        # One Oxygen: by all that is in reserve, and by the counter for one that is gained.
        self.breath = [0.27, 0.23, 0.11, 0.087, 0.037, 0.04, 0.019, 0.012]
        self.inhale = [0.47, 0.11, 0.076, 0.049, 0.022, 0.0067, 0.0043]
        self.burn = 0.8
        self.scorch = 0.45  # Of that, in a Room that is only walked through.

        # Intruders, as shares of an attack
        self.fight = [0.96, 0.33, 0.27, 0.086]  # By species: the cards and Ammo that it takes.
        self.linger = 1.0  # Ending the Round in Combat.
        self.shielded = 0.61  # Of that, if another Character would be attacked first.
        self.queen_shot = 0.42
        self.shot = 0.94
        self.repel = 1.0
        self.lurker = 0.22  # One in an adjacent Corridor.
        self.in_the_way = 1.0
        self.melee = 0.72
        # Noise and Events
        self.noise = 0.0086
        self.stir = 0.087
        self.event_hazard = 0.26
        self.event_roll = 0.24
        self.event_entry = 0.44
        self.entrance = 0.52

        # Time and walking
        self.card = 0.012
        self.action = 0.0049
        self.turn = 0.37  # Of a breath, for an Action that makes one more Turn.
        self.tempo = 0.058
        self.hurry = 0.16
        self.idle = 0.51  # Of a step towards a Lander that is still far off.
        self.stamina = 1.5  # Moves for each Oxygen.
        self.airless = 0.032  # For each Move of an errand beyond that.
        self.fresh_air = 0.82  # In breaths, for a Move into Life Support.
        self.step = 0.16
        self.explore = 0.097
        self.blocked = 0.45  # Of an attack, for each Intruder in a Corridor on the way.
        self.occupied = 0.73
        self.closed_door = 0.071
        self.broken_room = 0.098
        self.quest = 0.18  # For each slot that must be explored to find a Room.
        self.side_errand = 0.95
        self.pace = 2.9  # Moves a Round.
        self.passing_by = 0.31

        # Ways out
        self.exit = 1.8
        self.distrust = 0.15  # Of an Anti-Aircraft that another has set.
        self.left_behind = 0.28
        self.sleep = 0.7
        self.shuttle = 0.74
        self.contested = 0.5  # For each Character who is nearer to the Shuttle.
        self.wrong_exit = 0.45
        self.waiting = 0.017  # For each Round.
        self.too_late = 0.65
        self.disarm = [0.45, 0.45]
        self.activate = [0.7, 0.7]
        self.find_shuttle = [0.4, 0.4]
        self.defuse = 0.33
        self.shift = 0.099
        self.blind_landing = 0.28

        # Aims. Each of these is the odds, so that 1 is an even chance.
        self.luck = row(  # That a condition comes true by itself.
            CONDITION_IDS, a_rooms=0.39, b_rooms=0.55, c_rooms=0.11, section_a_explored=0.064,
            hibernatorium_active=0.29, reactor_shut_down=0.12, all_life_support=0.01,
            no_life_support=0.16, queen_dead=0.27, nest_destroyed=0.16, robot_was_in_reactor=0.0085,
            data_escaped=0.28, data_by_lander=0.17, two_eggs_escaped=0.01,
            contamination_escaped=0.93, sole_survivor=0.14, highest_rank_dies=0.49,
            player_1_dies=0.78, player_2_dies=0.8, player_3_dies=1.0, player_4_dies=1.3,
            player_5_dies=0.5, no_other_data=0.39,
        )  # fmt: skip
        self.effort = row(  # That it comes true if it is worked for.
            CONDITION_IDS, a_rooms=2.1, b_rooms=3.9, c_rooms=0.65, section_a_explored=1.0,
            hibernatorium_active=1.8, reactor_shut_down=0.9, all_life_support=0.44,
            no_life_support=3.0, queen_dead=1.8, nest_destroyed=1.9, robot_was_in_reactor=0.25,
            data_escaped=6.0, data_by_lander=2.2, two_eggs_escaped=0.54, holds_data=4.6,
            holds_egg=1.1,
        )  # fmt: skip
        self.lasting = row(  # That it goes on holding. Those not named are sure to.
            CONDITION_IDS, no_life_support=2.4, facility_stands=4.5, no_lander_escape=0.95,
            no_other_data=3.9, lowest_rank_survives=0.97,
        )  # fmt: skip
        self.survival = 0.14  # Beside 1 for a win.
        self.stake = 1.9
        self.team_stake = 2.0
        self.teammate = 0.35  # Of a prize that another is nearer to.
        self.option = 0.97  # Of the chance that is given up with the second Objective.
        self.discovery = 0.71
        self.hunt = 0.052  # Of the stake, for each Hit on the Queen.
        self.drive = 0.51
        self.sabotage = 0.7

        # Errands
        self.life_support = [1.8, 0.96, 0.51]  # In breaths, by Section.
        self.refill = 2.3  # Likewise, for a stock of Oxygen tokens.
        self.put_out = 0.025
        self.inferno = 0.1  # For each Fire marker past the fifth.
        self.heal = 0.69
        self.purge = 1.2
        self.rest = 0.02
        self.detour = 0.54  # Of the worth of a Room that only restores.
        self.last_minute = 0.23  # Of that, once the way out is open.
        self.search = 0.054
        self.draw = 0.024
        self.draw_in_need = 0.14
        self.reinforce = 0.33
        self.close_door = 0.5
        self.mend_weapon = [0.4, 0.031]  # With no other ready, and with one.
        self.kindness = 0.54  # In co-op.

        # Holding a card, a token or an Item
        self.role = row(
            ROLE_IDS, contractor=0.88, medical_support=0.94, combat_engineer=1.2,
            heavy_gun_operator=1.1, recon=1.0, officer=1.4,
        )  # fmt: skip
        self.keep = 0.025  # A card of less worth is discarded on Passing.
        self.needed_card = 0.037
        self.held_card = row(
            CARD_IDS, search=0.014, rest=0.0027, demolition=0.0052, repairs=0.012,
            fast_repairs=0.015, secure=0.01, fast_secure=0.013, basic_secure=0.0047,
            computer_skills=0.012, always_prepared=0.0075, duck_and_cover=0.025, move_quietly=0.028,
            weak_spot=0.02, chain_of_command=0.0035, combat_drugs=0.0041, field_surgery=0.0081,
            first_aid=0.009, hippocratic_oath=0.0018, explosives=0.0041, pyrotechnics=0.0089,
            tactical_retreat=0.022, breakthrough=0.014, continuous_fire=0.015, fast_reload=0.01,
            forcing_fire=0.029, scouting=0.029, shoot_first=0.011, sprint=0.013, taking_aim=0.022,
            first_in_command=0.003, fire_at_will=0.0025, stay_calm=0.087, lets_go=0.0026,
            officers_channel=0.0013,
        )  # fmt: skip
        self.token = [0.084, 0.11, 0.23, 0.04]  # The first Ammo, Grenade, Oxygen and Medpack.
        self.another = [0.32, 0.62, 0.45, 0.43]  # Of that, for each one already held.
        self.last_ammo = 0.14
        self.load = 0.17
        self.item = row(
            ITEM_IDS, ammo=0.049, anti_aircraft_codes=0.29, exploring_drone=0.069, flashbang=0.08,
            grenade=0.082, military_taser=0.077, portable_barrier=0.015, duct_tape=0.02,
            fire_extinguisher=0.091, oxygen_tank=0.093, phosphates=0.017, tools=0.036,
            antiseptic=0.09, caffeine_pills=0.041, emergency_life_support_codes=0.054,
            heavy_oxygen_tank=0.15, medical_stapler=0.11, medkit=0.14, medpack=0.069,
            stimulants=0.053, assault_shotgun=0.19, drum_mag_rifle=0.23, flamethrower=0.096,
            gatling_gun=0.24, grenade_launcher=0.24, hand_cannon=0.24, plasma_gun=0.18,
            sonic_gun=0.21, submachine_gun=0.3, bayonet=0.32, entrenching_tool=0.2,
            tactical_hatchet=0.056, autoloader_belt=0.26, biohazard_armor=0.35, heavy_armor=0.22,
            tactical_armor=0.39, utility_vest=0.11, engineering_equipment=0.12, noise_scanner=0.018,
            perimeter_security_device=0.51, portable_device=0.081, rpg_launcher=0.021,
            security_system_control=0.017, supporting_robot_controller=0.023,
            sawed_off_shotgun=0.32, assault_rifle=0.11, bf_gun=0.2, automatic_shotgun=0.26,
            carbine=0.22, handgun=0.13, bulletproof_vest=0.26,
        )  # fmt: skip
        self.spending = 0.41  # Of the worth of an Item or token, as the price of using it up.
        self.parry = 0.59
        self.exertion = row(
            EXERTION_IDS, adrenaline_rush=0.093, oxygen_tank_explosion=0.039, last_stand=0.1,
            catch_a_breath=0.077, frantic_search=0.087,
        )  # fmt: skip
        self.exerting = 0.5  # Likewise.


WEIGHTS: Final = Weights()
