"""Every kind of decision that a player can be asked, with its name and its question."""

from typing import Final

from nemesis_env.core.agenda import Wait
from nemesis_env.lockdown import dealing, turn
from nemesis_env.lockdown.effects import card_actions, item_actions, resolution, room_actions
from nemesis_env.lockdown.rules import (
    attacks,
    cards,
    doors,
    event_phase,
    events,
    fighting,
    items,
    movement,
    noise,
    objectives,
    searching,
    trade,
)

DECISIONS: Final[list[tuple[type, str, str]]] = [
    (dealing.Draft, "draft", "Which Character do you keep?"),
    (objectives.KeepObjective, "keep_objective", "Which Objective do you keep?"),
    (turn.Act, "act", "What do you do?"),
    (turn.ChooseEffect, "option", "Which option of the card or Item?"),
    (turn.ChooseLentEffect, "lent_option", "Which Room Action or Computer option?"),
    (resolution.Aim, "target", "Name the Action's next target"),
    (turn.Pay, "pay", "Which card do you pay with?"),
    (turn.Interrupt, "interrupt", "Do you cancel the Action, or the last Interruption?"),
    (turn.DiscardOnPassing, "discard_on_passing", "Which cards do you discard as you pass?"),
    (turn.Drop, "drop", "What do you drop?"),
    (items.FreeHandSlot, "free_hand", "Your hands are too full. What do you drop?"),
    (searching.KeepItem, "keep_item", "Which Item do you keep?"),
    (searching.RepositoryCraft, "repository_craft", "What do you craft, if anything?"),
    (searching.RepositoryComponent, "repository_component", "Which component do you give up?"),
    (movement.PlaceNoise, "place_noise", "Which corridor gets the Noise?"),
    (movement.SkipToken, "skip_token", "Do you skip the Exploration token's effect?"),
    (movement.JoinDistraction, "join_distraction", "Do you take the free Escape?"),
    (movement.Invite, "invite", "Do you invite them into the Elevator?"),
    (movement.JoinRide, "join_ride", "Do you ride the Elevator?"),
    (fighting.Reroll, "reroll", "Do you reroll?"),
    (fighting.BoostShot, "boost_shot", "Do you pay for one more Injury?"),
    (noise.SurpriseCheck, "surprise_check", "Do you use a Glowstick against the surprise?"),
    (attacks.Sidestep, "sidestep", "Do you play Inconspicuous, and on whom?"),
    (attacks.Defend, "defend", "Do you answer the Attack card?"),
    (attacks.PheromoneSource, "pheromone_source", "Which Object do you give up?"),
    (attacks.PheromoneTarget, "pheromone_target", "Who takes the attack, if anyone?"),
    (trade.ChoosePartner, "trade_partner", "To whom do you make an offer?"),
    (trade.MakeOffer, "make_offer", "What do you offer?"),
    (trade.AnswerOffer, "answer_offer", "Do you refuse, or what do you give back?"),
    (trade.ConfirmTrade, "confirm_trade", "Do you confirm the trade?"),
    (doors.TakeDoorToken, "take_door_token", "No Door token is left. Which Door opens?"),
    (cards.DiscardOne, "discard_one", "Which Action card do you discard?"),
    (item_actions.SwapCards, "swap_cards", "Which cards do you discard, to draw again?"),
    (card_actions.KeepOnTop, "keep_on_top", "Which card stays on top?"),
    (resolution.ExtraComputerOption, "extra_computer_option", "Do you take a Computer option?"),
    (room_actions.ShiftCssToken, "shift_css", "Do you shift the CSS token?"),
    (room_actions.AssignPower, "assign_power", "Which Power token goes to the next Section?"),
    (event_phase.IgnoreDarkness, "ignore_darkness", "Do you ignore the Event's Darkness part?"),
    (event_phase.SkipNoiseRoll, "skip_noise_roll", "Do you skip your Noise roll?"),
    (events.LoseAmmo, "lose_ammo", "Which Weapon loses 1 Ammo?"),
    (events.LoseItem, "lose_item", "Which Item do you lose?"),
    (Wait, "wait", "Nothing is left to choose (only in determinized copies)"),
]
DECISION_INDEX: Final = {row[0]: index for index, row in enumerate(DECISIONS)}
