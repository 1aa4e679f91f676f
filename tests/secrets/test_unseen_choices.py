"""What a player could have done, but did not, leaves no trace for the other seats."""

import random
from itertools import zip_longest

import pytest
from support.knowing import differences, knowledge, perceived
from support.players import Match
from support.scene import Scene
from support.secrets import SECRETS, altered, positions

import nemesis_env
from nemesis_env.core.bits import bit
from nemesis_env.lockdown.content.intruders import EVENTS
from nemesis_env.lockdown.content.items import ITEM_IDS, KIND_OF
from nemesis_env.lockdown.rules.event_phase import DevelopBag, IntrudersAttack
from nemesis_env.lockdown.rules.items import receive

WATCHER = 0  # The Sentry's seat in every scene here.
PLAIN = ["search", "search", "demolition"]


def table(role, *hand, item=None, dark=False):
    """The Sentry and another in Room 4, where the other is to act next."""
    s = Scene("sentry", role, "janitor")
    s.put(role, 4)
    s.hand(role, *hand)
    if item:
        s.give(role, item)
    if dark:
        s.power()
    # Turning over the top of a deck would rightly show where the reaction is.
    shell = sum(bit(n) for n, card in enumerate(EVENTS) if card.id == "leaving_the_shell")
    s.g.event_deck.pile &= ~shell
    s.g.removed_events |= shell
    return s


def future(s):
    """What the watcher knows at each later turn and decision of its own, as everyone passes."""
    game, moments = s.game, []
    while True:
        if game.is_over or game.decision == "act" or game.current_player == WATCHER:
            moments.append(knowledge(game, WATCHER))
        if game.is_over:
            return moments
        legal = [game.action_name(action) for action in game.legal_actions()]
        game.step(game.action_id(next(n for n in ("no", "pass", "done", legal[0]) if n in legal)))


def interruption(held):
    s = table("hacker", *PLAIN, "interruption" if held else "rest")
    s.script(noise="silence")
    s.room(3)
    s.play("do:move", "exit:3")
    return s


def attacked(role, reaction, spare, **options):
    def build(held):
        s = table(role, *PLAIN, reaction if held else spare, **options)
        s.intruder("adult", 4)
        s.script(attack="cut")
        s.run(IntrudersAttack())
        return s

    return build


def glowstick_against_an_attack(held):
    s = table("hacker", *PLAIN, item="glowstick" if held else "grenade", dark=True)
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.run(IntrudersAttack())
    return s


def surprised(s):
    s.put(s.roles[1], 6)
    s.g.noise = (1 << 36) - 1
    s.g.intruder_seen = True
    s.bag("adult 2/4")
    s.pass_turn()
    s.script(noise="1", bag="adult 2/4", attack="cut")
    s.put("sentry", 2)
    s.put("janitor", 2)
    s.play("do:move", "exit:1", "card:search")
    return s


def glowstick_against_surprise(held):
    return surprised(table("hacker", *PLAIN, item="glowstick" if held else "grenade", dark=True))


def feel_of_the_dark_against_surprise(held):
    return surprised(table("lab_rat", *PLAIN, "feel_of_the_dark" if held else "rest", dark=True))


def feel_of_the_dark_against_an_event(held):
    s = table("lab_rat", *PLAIN, "feel_of_the_dark" if held else "rest", dark=True)
    s.event("egg_protection")
    return s


def glowstick_against_an_event(held):
    s = table("hacker", *PLAIN, item="glowstick" if held else "grenade", dark=True)
    s.event("egg_protection")
    return s


def inconspicuous_against_a_noise_roll(held):
    s = table("lab_rat", *PLAIN, "inconspicuous" if held else "rest", dark=True)
    s.script(bag="adult", noise=["silence"] * 3)
    s.run(DevelopBag())
    return s


def repository(held):
    s = table("hacker", *PLAIN, item="toolbelt" if held else "duct_tape")
    s.play("do:use_repository")
    return s


def boosted_shot(held):
    s = table("hacker", "search", "rest" if held else "clean")
    s.deck("hacker", *["clean"] * held)
    s.disarm("hacker")
    s.give("hacker", "pistol")
    s.intruder("adult", 4)
    s.pass_turn()
    s.script(advantage="adv_pay")
    s.play("do:shoot", *["card:search"] * held)
    return s


WINDOWS = [
    ("interrupt", interruption),
    ("sidestep", attacked("lab_rat", "inconspicuous", "rest")),
    ("defend", attacked("xenobiologist", "pheromones", "repairs", item="egg")),
    ("defend", glowstick_against_an_attack),
    ("defend", feel_of_the_dark_against_surprise),
    ("surprise_check", glowstick_against_surprise),
    ("ignore_darkness", feel_of_the_dark_against_an_event),
    ("ignore_darkness", glowstick_against_an_event),
    ("skip_noise_roll", inconspicuous_against_a_noise_roll),
    ("repository_craft", repository),
]


@pytest.mark.covers("L-INFO-26")
@pytest.mark.parametrize(("window", "build"), WINDOWS)
def test_a_declined_reaction_looks_like_one_never_held_for_the_rest_of_the_game(window, build):
    held, lacking = build(True), build(False)
    assert (held.decision, held.game.current_player) == (window, 1)
    assert lacking.decision == "act"
    assert not held.game.view(WATCHER).decision
    declined, never_held = future(held), future(lacking)
    assert len(declined) == len(never_held) > 3
    assert not differences(declined, never_held)


def test_a_card_not_paid_for_an_injury_looks_like_none_to_pay_with():
    held, lacking = boosted_shot(True), boosted_shot(False)
    assert (held.decision, lacking.decision) == ("boost_shot", "act")
    held.play("no")
    assert not differences(knowledge(held.game, WATCHER), knowledge(lacking.game, WATCHER))


def test_a_forced_payment_looks_like_a_free_one():
    free, forced = table("hacker", "search", "rest"), table("hacker", "search", "clean")
    free.deck("hacker", "clean")
    for s, payment in ((free, ["card:search"]), (forced, [])):
        s.pass_turn()
        s.room(3)
        s.script(noise="silence")
        s.play("do:move", "exit:3", *payment)
    assert not differences(knowledge(free.game, WATCHER), knowledge(forced.game, WATCHER))


def test_a_search_that_finds_two_alike_looks_like_one_with_a_choice():
    free, forced = table("hacker", *PLAIN), table("hacker", *PLAIN)
    for s, second, keep in ((free, "scalpel", ["item:medkit"]), (forced, "medkit", [])):
        s.put("hacker", 8, "laboratory", counter=2)
        s.pass_turn()
        s.script(green=["medkit", second])
        s.play("card:search", *keep)
    assert not differences(future(free), future(forced))


@pytest.mark.covers("L-INFO-6")
def test_using_a_card_does_not_tell_that_one_of_another_colour_is_held():
    def after_using_green_clothes(other, action):
        s = table("hacker", *PLAIN, item=other)
        green = KIND_OF.index(ITEM_IDS.index("clothes"), 60)
        s.g.item_decks[2].pile &= ~bit(green - 60)
        receive(s.g, s["hacker"], green)
        s["hacker"].slime = True
        s.pass_turn()
        s.play(action)
        return knowledge(s.game, WATCHER)

    with_yellow_clothes = after_using_green_clothes("clothes", "item:clothes_2")
    assert not differences(
        with_yellow_clothes, after_using_green_clothes("reagent", "item:clothes")
    )


@pytest.mark.covers("L-INFO-7")
def test_a_scan_of_all_a_players_cards_does_not_tell_which_were_in_hand():
    def after_locking_in(*hand):
        s = Scene("sentry", "survivor", rules="house")
        s.hand("survivor", "search", "search", *hand)
        s.deck("survivor", *["clean"] * ("clean" not in hand))
        s.g.isolation_open = s["survivor"].signal = True
        s.g.contingency_faces = bytes(range(7))
        s.pass_turn()
        s.script(noise="silence")
        s.play("do:lock_in")
        assert s.game.survivors == (1,)
        return knowledge(s.game, WATCHER)

    assert not differences(after_locking_in("clean"), after_locking_in("rest"))


def test_a_step_that_a_waiting_seat_does_not_see_changes_nothing_for_it():
    silent = set()
    unlogged = ("keep_item", "keep_on_top")  # All see a card go back, but only its owner is told.
    for number, position in enumerate(p for p in positions() if p.decision not in unlogged):
        for action in position.legal_actions()[:4]:
            game = position.clone()
            game.step(action)
            waiting = set(range(game.players)) - {game.current_player, position.current_player}
            for seat in sorted(waiting)[number % 2 :: 2]:
                if game.history(seat) == position.history(seat):
                    silent.add(position.decision)
                    found = differences(perceived(position, seat), perceived(game, seat))
                    assert not found, (position, action)
    assert {"act", "target", "pay", "make_offer", "keep_objective"} <= silent


# The events by which the rules show a seat something that it did not know.
REVELATIONS = """
    explore launch weakness contingency objective scan final_draw encounter bag event retreat blood
    attack_card attack_miss action discard drawn found gain dropped shown traded foresee objectives
    tile_seen token_seen css_seen contingency_seen
"""


@pytest.mark.covers("L-INFO-25")
@pytest.mark.parametrize("secret", sorted(set(SECRETS) - {"luck", "half_made_choice", "trade"}))
def test_play_goes_on_alike_until_the_rules_reveal_the_secret(secret):
    rng, tried = random.Random(secret), 0
    starts = [
        game for game in positions() if game.decision in ("act", "interrupt", "keep_objective")
    ]
    for number, start in enumerate(starts * (3 if nemesis_env.COMPILED else 1)):
        game, seat = start.clone(), rng.randrange(start.players)
        twin = altered(game, seat, secret, rng)
        if twin is not None:
            twin.table.reopen()
            tried += play_alike(game, twin, seat, Match(number))
    assert tried or secret in ("memories", "kept_objective")


def play_alike(game, twin, seat, match):
    """Make the same moves in both, and return how many the seat could not tell apart."""
    seen = len(game.history(seat))
    for moves in range(60):
        ours, theirs = ([e[:3] for e in g.history(seat)[seen:]] for g in (game, twin))
        seen += len(ours)
        in_step = (game.current_player, game.decision) == (twin.current_player, twin.decision)
        for event, other in (zip_longest if in_step else zip)(ours, theirs):
            if event != other:
                assert {e[0] for e in (event, other) if e} & set(REVELATIONS.split()), (
                    event,
                    other,
                )
                return moves
        # These two come in two colours, which all can see but the log does not name.
        two_colours = any("clothes" in e[2] or "weapon_battery" in e[2] for e in ours)
        if game.is_over or two_colours or not in_step:
            return moves
        assert game.observe(seat).tobytes() == twin.observe(seat).tobytes(), game
        action = match.choose(game)
        if action not in twin.legal_actions():
            assert game.current_player != seat
            return moves
        game.step(action)
        twin.step(action)
    return moves
