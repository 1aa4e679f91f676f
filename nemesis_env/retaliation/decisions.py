"""Every kind of decision that a player can be asked, and what its step's two numbers mean."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.core.agenda import Wait
from nemesis_env.retaliation.dealing import Draft, TakeEquipment
from nemesis_env.retaliation.effects.card_actions import BuyHits, LoadFirst, Reload, Sterilise
from nemesis_env.retaliation.effects.commands import ChooseOrder, OrderMove
from nemesis_env.retaliation.effects.finding import FreeUse, KeepItem
from nemesis_env.retaliation.effects.gear_actions import GearOption
from nemesis_env.retaliation.effects.item_actions import AimTurret
from nemesis_env.retaliation.effects.language import Ask, Consent
from nemesis_env.retaliation.effects.robot_actions import RobotOption, SteerRobot
from nemesis_env.retaliation.effects.room_actions import (
    PressureIntruder,
    PressureSpace,
    PressureStep,
    RoomOption,
)
from nemesis_env.retaliation.effects.trading import Answer, AskFor, ChoosePartner, Give
from nemesis_env.retaliation.passing import DiscardOnPassing
from nemesis_env.retaliation.rules.aiming import Obey, TakeAim
from nemesis_env.retaliation.rules.attacks import Defend, Duck, Parry, StayCalm
from nemesis_env.retaliation.rules.bursting import BurstAgain, BurstWith, Launch, RerollBurst
from nemesis_env.retaliation.rules.doors import SetDoors, WhichDoor
from nemesis_env.retaliation.rules.events import Panic
from nemesis_env.retaliation.rules.exertion import KeepExertion
from nemesis_env.retaliation.rules.health import LoseWound, Restore, TakeWound
from nemesis_env.retaliation.rules.hits import ShareHits
from nemesis_env.retaliation.rules.items import Drop, MakeRoom
from nemesis_env.retaliation.rules.leaving import LaunchLander
from nemesis_env.retaliation.rules.movement import CarryBody, ChooseCompanion, ComeAlong, PayForBody
from nemesis_env.retaliation.rules.objective_choice import KeepObjective
from nemesis_env.retaliation.rules.repelling import Repel
from nemesis_env.retaliation.rules.shooting import (
    BlastAway,
    RerollShoot,
    ShootAgain,
    ShootWith,
    Swing,
)
from nemesis_env.retaliation.rules.supplies import FillSlots, MoveToken, Restock, SpendAmmo, Stow
from nemesis_env.retaliation.turn import Act, ChooseOption, Pay

# What the low byte of a step's `subject` or `detail` can be.
NOTHING: Final = 0
AN_AMOUNT: Final = 1
AN_EFFECT: Final = 2
A_FIGURE: Final = 3
A_CORRIDOR: Final = 4
A_SPACE: Final = 5  # If it is a Room, `exit:` and `intruder:` actions count from there,
AN_ACTOR: Final = 6  # as they do from this seat's Room.
A_SEAT: Final = 7
A_WEAPON: Final = 8
A_TOKEN: Final = 9
A_SLOT: Final = 10


@final
class Decision:
    def __init__(
        self, step: type, name: str, question: str, subject: i64 = NOTHING, detail: i64 = NOTHING
    ) -> None:
        self.step = step
        self.name = name
        self.question = question
        self.subject = subject
        self.detail = detail
        self.index: i64 = len(DECISIONS)
        DECISIONS.append(self)


DECISIONS: Final[list[Decision]] = []
DECISION_OF: Final = {
    decision.step: decision
    for decision in [
        Decision(Draft, "draft", "Which Character do you take?"),
        Decision(TakeEquipment, "take_equipment", "Which Support Equipment do you take?"),
        Decision(FillSlots, "fill_slot", "Which Gear token goes in the next slot?"),
        Decision(Act, "act", "What do you do?"),
        Decision(ChooseOption, "option", "Which option of the card or Item?"),
        Decision(Pay, "pay", "Which card do you pay with?", AN_EFFECT),
        Decision(Ask, "target", "Name the Effect's target", AN_EFFECT),
        Decision(Consent, "consent", "Do you accept the help?", A_SEAT, AN_EFFECT),
        Decision(DiscardOnPassing, "discard_on_passing", "Which cards do you discard as you Pass?"),
        Decision(Drop, "drop", "What do you throw away?"),
        Decision(RoomOption, "room_option", "Which option of the Room?", A_SPACE),
        Decision(RobotOption, "robot_option", "What does the Robot do?", A_SPACE),
        Decision(SteerRobot, "steer_robot", "Where does the Robot go?", A_SPACE, AN_AMOUNT),
        Decision(GearOption, "gear_option", "What do you do with your Gear?"),
        Decision(Stow, "stow", "Where does the token go, or which makes way for it?", A_TOKEN),
        Decision(MoveToken, "move_token", "Where does the token go?", A_SLOT),
        Decision(Restock, "restock", "Which token do you throw away, or take?"),
        Decision(SpendAmmo, "spend_ammo", "Which Ammo do you spend?", A_WEAPON),
        Decision(KeepItem, "keep_item", "Which Item do you keep?", AN_AMOUNT),
        Decision(FreeUse, "free_use", "Do you use the new Item at once?"),
        Decision(MakeRoom, "make_room", "You hold too much. What do you give up?"),
        Decision(ChoosePartner, "trade_partner", "To whom do you propose?", detail=AN_AMOUNT),
        Decision(Give, "give", "What do you offer?", A_SEAT),
        Decision(AskFor, "ask_for", "What do you ask for?", A_SEAT),
        Decision(Answer, "answer", "Do you accept, or which Backpack Item do you offer?", A_SEAT),
        Decision(TakeAim, "aim", "What is the target?", AN_ACTOR, A_WEAPON),
        Decision(ShootWith, "shoot_with", "Which weapon do you Shoot with?", A_FIGURE),
        Decision(BlastAway, "blast_away", "Do you Repel the Adult instead?", A_FIGURE),
        Decision(RerollShoot, "reroll_shoot", "Do you throw again?", A_FIGURE, A_WEAPON),
        Decision(ShootAgain, "shoot_again", "Do you spend Ammo to Shoot again?", A_FIGURE),
        Decision(Swing, "swing", "Do you use the Tactical Hatchet?", A_FIGURE),
        Decision(BurstWith, "burst_with", "Which weapon do you Burst with?", A_CORRIDOR),
        Decision(Launch, "launch_grenade", "Do you launch a Grenade, or Burst?", A_CORRIDOR),
        Decision(RerollBurst, "reroll_burst", "Do you throw again?", A_CORRIDOR, A_WEAPON),
        Decision(BurstAgain, "burst_again", "Do you Burst again?", A_CORRIDOR),
        Decision(ShareHits, "share_hits", "Who takes the next Hit?", A_CORRIDOR, AN_AMOUNT),
        Decision(BuyHits, "buy_hits", "Do you pay for another Hit?", A_CORRIDOR, AN_AMOUNT),
        Decision(LoadFirst, "load_first", "Do you load before you fire?", A_WEAPON),
        Decision(Reload, "reload", "Which token do you load?", A_WEAPON),
        Decision(AimTurret, "aim_turret", "Which Corridor takes the Hits?", A_SPACE),
        Decision(Repel, "repel", "Into which Corridor is it Repelled?", A_FIGURE),
        Decision(Duck, "duck", "Is this the attack that you prevent?", A_FIGURE),
        Decision(Defend, "defend", "Do you stop the attack, or pass it to another?", A_FIGURE),
        Decision(Parry, "parry", "Which Weapon takes the Malfunction?"),
        Decision(StayCalm, "stay_calm", "Do you prevent the attack?", A_FIGURE, A_SEAT),
        Decision(TakeWound, "take_wound", "Do you lose 2 Health in place of the Serious Wound?"),
        Decision(Restore, "restore", "How much Health do you restore?"),
        Decision(LoseWound, "lose_wound", "Which Serious Wound do you discard?"),
        Decision(Sterilise, "sterilise", "Do you spend a Medpack on the patient?", A_SEAT),
        Decision(KeepExertion, "keep_exertion", "Which Exertion card do you keep?"),
        Decision(ChooseOrder, "order", "What do you order?", AN_ACTOR),
        Decision(OrderMove, "order_move", "Which way do they Move?", AN_ACTOR),
        Decision(Obey, "obey", "Do you cancel the Command?", A_SEAT),
        Decision(ChooseCompanion, "companion", "Whom do you take along?"),
        Decision(ComeAlong, "come_along", "Do you come along?", A_SEAT),
        Decision(CarryBody, "carry_body", "Which body do you bring, for 1 card?"),
        Decision(PayForBody, "pay_for_body", "Which card do you pay with?", A_SEAT),
        Decision(WhichDoor, "which_door", "At which end?", A_CORRIDOR, A_SPACE),
        Decision(SetDoors, "set_doors", "Which Corridor's Door do you Open or Close?"),
        Decision(PressureSpace, "pressure_space", "Where is the Intruder that you move?"),
        Decision(PressureIntruder, "pressure_intruder", "Which one?", A_SPACE),
        Decision(PressureStep, "pressure_step", "Where does it go?", A_SPACE, A_FIGURE),
        Decision(Panic, "panic", "Do you spend Ammo, rather than lose Oxygen?"),
        Decision(LaunchLander, "launch_lander", "Do you launch the Lander?"),
        Decision(KeepObjective, "keep_objective", "Which Objective do you keep?"),
        Decision(Wait, "wait", "Nothing is left to choose (only in determinized copies)"),
    ]
}
