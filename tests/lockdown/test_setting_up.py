from collections import Counter
from itertools import permutations

import pytest
from support.flow import told

import nemesis_env
from nemesis_env.core.bits import count, members
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content.tiles import TILES

TYPE_1_SLOTS = [8, 10, 11, 14, 15, 20, 23, 25, 26, 27]
TYPE_2_SLOTS = [1, 3, 9, 12, 21, 24]


def deal(players=4, seed=0, rules="published", **options):
    return nemesis_env.new_game(players=players, seed=seed, rules=rules, log=True, **options)


def legal(game):
    return [game.action_name(action) for action in game.legal_actions()]


@pytest.fixture(scope="module")
def deals():
    """Enough deals to meet every outcome of each shuffle."""
    return [deal(seed=seed) for seed in range(200)]


@pytest.mark.covers("L-SETUP-1")
def test_only_the_special_rooms_start_explored():
    view = deal().view(0)
    assert {room.number: room.tile for room in view.rooms if room.explored} == {
        4: "repository",
        13: "alert_room",
        19: "backup_power_supply",
        22: "isolation_room",
        **dict.fromkeys([2, 7, 18], "elevator_room"),
        **dict.fromkeys([5, 6, 16, 17], "staircase"),
    }
    assert not view.facility.isolation_open


@pytest.mark.covers("L-SETUP-2")
@pytest.mark.parametrize(
    ("type_", "slots", "size"), [("1", TYPE_1_SLOTS, 10), ("2", TYPE_2_SLOTS, 9)]
)
def test_tiles_are_dealt_face_down_at_random_to_slots_of_their_type(deals, type_, slots, size):
    rows = [[TILES[game.table.tiles[number - 1]] for number in slots] for game in deals]
    assert all(len(set(row)) == len(slots) for row in rows)
    assert {tile.type for row in rows for tile in row} == {type_}
    assert [len(set(column)) for column in zip(*rows, strict=True)] == [size] * len(slots)
    assert {deals[0].view(0).rooms[number - 1].tile for number in slots} == {None}


@pytest.mark.covers("L-SETUP-3")
def test_sixteen_of_the_twenty_exploration_tokens_are_dealt(deals):
    rows = [{game.table.exploration[n - 1] for n in TYPE_1_SLOTS + TYPE_2_SLOTS} for game in deals]
    assert {len(row) for row in rows} == {16}
    assert len(set.union(*rows)) == 20
    assert not set.intersection(*rows)


@pytest.mark.covers("L-SETUP-4")
def test_the_gate_is_closed_with_the_rover_at_the_exit_and_the_elevator_on_top():
    facility = deal().view(0).facility
    assert (facility.gate_open, facility.rover_at_exit, facility.elevator) == (False, True, 2)


@pytest.mark.covers("L-SETUP-5")
def test_power_tokens_are_dealt_at_random_with_1_and_2_on(deals):
    orders = {tuple(game.table.power_tokens): game for game in deals}
    assert set(orders) == set(permutations(range(4)))
    for game in orders.values():
        view = game.view(0)
        places = zip(["S-01", "S-02", "S-03", "elevator"], view.facility.power_tokens, strict=True)
        on = tuple(place for place, token in places if token in (1, 2))
        assert view.facility.powered == on
        lit = {f"S-0{room.section}" for room in view.rooms if not room.dark}
        assert lit == set(on) - {"elevator"}


@pytest.mark.covers("L-SETUP-6")
def test_six_of_the_seven_css_tokens_lie_face_down_on_the_track(deals):
    assert list(deals[0].view(0).css_tokens) == [(slot, None) for slot in (10, 8, 6, 4, 2, 1)]
    assert {len(set(game.table.css_faces)) for game in deals} == {6}
    assert len({game.table.css_faces[0] for game in deals}) == 7


@pytest.mark.covers("L-SETUP-7")
def test_the_nest_has_five_eggs_and_the_first_of_three_weaknesses_is_face_up(deals):
    facility = deals[0].view(0).facility
    assert (facility.nest_eggs, len(facility.weaknesses)) == (5, 1)
    assert {len(set(game.table.weaknesses)) for game in deals} == {3}
    assert len({game.table.weaknesses[0] for game in deals}) == 6


@pytest.mark.covers("L-SETUP-8")
@pytest.mark.parametrize(("players", "adults"), [(1, 4), (2, 5), (3, 6), (4, 7), (5, 8)])
def test_the_bag_holds_an_adult_for_each_player_and_three_more(players, adults):
    bag = Counter(deal(players).view(0).piles.bag)
    assert bag == {"adult": adults, "larva": 4, "creeper": 1, "queen": 1, "blank": 1}


@pytest.mark.covers("L-SETUP-8")
def test_the_numbered_tokens_in_the_bag_are_picked_at_random(deals):
    bags = [[names.token_name(token) for token in members(game.table.bag)] for game in deals]
    assert {bag.count("adult 3/4") for bag in bags} == {0, 1, 2, 3}
    assert {bag.count("larva 0/1") for bag in bags} >= {1, 2, 3}


@pytest.mark.covers("L-SETUP-9")
def test_every_deck_starts_whole_and_shuffled(deals):
    def decks(g):
        return [*g.item_decks, g.event_deck, g.attack_deck, g.contamination_deck, g.wound_deck]

    tables = [game.clone().table for game in deals]
    sizes = [30, 30, 30, 22, 20, 27, 25]
    assert [deck.size() for deck in decks(tables[0])] == sizes
    tops = [[deck.draw(g.chance) for deck in decks(g)] for g in tables]
    for size, column in zip(sizes, zip(*tops, strict=True), strict=True):
        assert len(set(column)) >= size - 1
    assert len(deals[0].view(0).piles.crafted_stock) == 15


@pytest.mark.covers("L-SETUP-10")
def test_any_computer_card_but_lock_down_starts_face_up(deals):
    assert {names.NAMERS["computer"](game.table.computer) for game in deals} == set("abcde")
    for game in deals:
        assert game.table.computer_deck.pile == 0b111111 & ~(1 << game.table.computer)


@pytest.mark.covers("L-SETUP-11")
def test_time_starts_on_15_inactive_over_an_empty_map():
    view = deal().view(0)
    facility = view.facility
    assert (facility.time, facility.backup_power) == (15, False)
    assert (facility.alert, facility.autodestruction, facility.venting) == (None, None, None)
    for room in view.rooms:
        assert not any([room.intruders, room.fire, room.malfunction, room.objects])
        assert {(exit_.noise, exit_.door) for exit_ in room.exits} == {(False, "open")}


BY_MINIMUM = {
    2: "corp_target_1 corp_target_2 corp_specimen corp_research corp_cover_up pers_upper_survey "
    "pers_lower_survey pers_expert pers_queen pers_salvage pers_clean_house",
    3: "corp_target_3 corp_witnesses pers_caretaker",
    4: "corp_target_4 pers_together",
    5: "corp_target_5 pers_nest",
}


@pytest.mark.covers("L-SETUP-13")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_player_gets_a_secret_corporate_and_personal_objective(players):
    met = set()
    for seed in range(30):
        crew = deal(players, seed).table.crew
        hands = [names.NAMERS["objectives"](c.objectives).split(", ") for c in crew]
        assert {tuple(card[:4] for card in hand) for hand in hands} == {("corp", "pers")}
        dealt = {card for hand in hands for card in hand}
        assert len(dealt) == 2 * players
        met |= dealt
    assert met == {card for n in range(2, players + 1) for card in BY_MINIMUM[n].split()}
    seen = [len(c.objectives) for c in deal(players).view(0).characters]
    assert seen == [2] + [0] * (players - 1)


def test_a_fixed_objective_is_its_seats_only_card_and_is_dealt_to_nobody_else():
    for seed in range(30):
        first, second = deal(2, seed, objectives=[None, "pers_expert"]).table.crew
        assert names.NAMERS["objectives"](second.objectives) == "pers_expert"
        assert count(first.objectives & ~second.objectives) == 2


@pytest.mark.covers("L-SETUP-14")
@pytest.mark.parametrize(
    ("rules", "players", "each", "pool"),
    [
        ("published", 1, 2, 4),
        ("published", 2, 2, 2),
        ("published", 3, 1, 3),
        ("published", 4, 1, 2),
        ("published", 5, 1, 1),
        ("house", 1, 1, 5),
        ("house", 2, 1, 4),
        ("house", 3, 1, 3),
    ],
)
def test_contingency_tokens_are_dealt_by_player_count(rules, players, each, pool):
    active, *others = deal(players, rules=rules).view(0).contingency_tokens
    assert active == (None, False, None)
    assert sum(token.in_pool for token in others) == pool
    holders = Counter(token.holder for token in others if not token.in_pool)
    assert holders == dict.fromkeys(range(players), each)
    assert all((token.face is not None) == (token.holder == 0) for token in others)


@pytest.mark.covers("L-SETUP-14")
def test_any_contingency_token_may_be_the_active_one(deals):
    assert {len(set(game.table.contingency_faces)) for game in deals} == {7}
    assert len({game.table.contingency_faces[0] for game in deals}) == 7


@pytest.mark.covers("L-SETUP-15", "L-OOT-1")
@pytest.mark.parametrize("pick", [0, 1])
def test_players_draft_in_number_order_from_two_public_cards(pick):
    game = deal(5)
    kept = []
    for seat in range(5):
        assert (game.decision, game.current_player) == ("draft", seat)
        assert len(game.view(seat).me.objectives) == 2
        pair = [name.removeprefix("character:") for name in legal(game)]
        assert len(set(pair) - set(kept)) == 2
        assert game.history((seat + 1) % 5)[-1].text == f"seat {seat} draws {', '.join(pair)}"
        game.step(game.legal_actions()[pick])
        kept.append(pair[pick])
    assert [c.name for c in game.view(0).characters] == kept


@pytest.mark.covers("L-SETUP-15")
def test_any_pair_may_be_offered_and_the_other_card_is_shuffled_back(deals):
    assert len({tuple(game.legal_actions()) for game in deals}) == 15
    again = []
    for game in [dealt.clone() for dealt in deals]:
        keep, other = game.legal_actions()
        game.step(keep)
        again.append(other in game.legal_actions())
    assert set(again) == {False, True}


@pytest.mark.covers("L-SETUP-16")
@pytest.mark.parametrize(
    ("role", "room", "knowledge", "items", "cards"),
    [
        pytest.param(
            "survivor", 22, 3, [],
            "rest repairs desperate_attack obstinate vents distraction",
            marks=pytest.mark.covers("character:survivor"),
        ),
        pytest.param(
            "lab_rat", 22, 3, [],
            "rest basic_repairs weird_metabolism sensitive_hearing feel_of_the_dark inconspicuous",
            marks=pytest.mark.covers("character:lab_rat"),
        ),
        pytest.param(
            "xenobiologist", 4, 1, [("probe_arm", 2)],
            "rushed_analysis repairs workspace_plan pheromones field_experience vivisection",
            marks=pytest.mark.covers("character:xenobiologist"),
        ),
        pytest.param(
            "hacker", 4, 1, [("smart_gun", 3)],
            "rest recharge neuralink bypass it_works_for_me master_plan",
            marks=pytest.mark.covers("character:hacker"),
        ),
        pytest.param(
            "janitor", 4, 1, [("nailgun", 4)],
            "rest clean_up emergency_key maintenance_plan jury_rigging it_should_work",
            marks=pytest.mark.covers("character:janitor"),
        ),
        pytest.param(
            "sentry", 4, 1, [("smg", 5)],
            "rest repairs stun quarantine facility_tour defense_plan",
            marks=pytest.mark.covers("character:sentry"),
        ),
    ],
)  # fmt: skip
def test_a_character_starts_as_printed(role, room, knowledge, items, cards):
    view = deal(2, characters=[role, None]).view(0)  # The other seat is still drafting.
    assert (view.me.room, view.me.knowledge) == (room, knowledge)
    assert [(item.id, item.ammo) for item in view.me.items] == items
    assert (view.me.quest_locked, view.me.token_active, view.hand) == (True, False, ())
    common = ["search", "search", "demolition", "interruption"]
    assert sorted(view.deck) == sorted(common + cards.split())


@pytest.mark.covers("L-SETUP-16", "L-ACT-10")
@pytest.mark.parametrize(
    ("role", "room", "price", "quest_item"),
    [
        ("survivor", 4, None, "assault_rifle"),
        ("lab_rat", 4, None, "wail"),
        ("xenobiologist", 4, "egg", "overmind"),
        ("hacker", 19, None, "cheat_codes"),
        ("janitor", 4, "toolbelt", "pressure_washer"),
        ("sentry", 4, "power_cell", "battle_suit"),
    ],
)
def test_each_character_unlocks_their_own_quest_item(scene, role, room, price, quest_item):
    s = scene(role)
    s.put(role, room)
    s[role].knowledge = 4
    before = s.items_of(role)
    if price:
        s.give(role, price)
    s.play("do:unlock_quest")
    assert s.items_of(role) == [*before, quest_item]


@pytest.mark.covers("L-SETUP-16")
@pytest.mark.parametrize(
    ("role", "decision"),
    [
        ("hacker", "free_hand"),
        ("janitor", "free_hand"),
        ("sentry", "free_hand"),
        ("xenobiologist", "act"),
    ],
)
def test_a_starting_item_fills_a_hand_slot_unless_it_is_the_probe_arm(scene, role, decision):
    s = scene(role)
    s.give(role, "egg")
    s.lay(4, "carcass")
    s.play("do:pick_up")
    assert s.decision == decision


@pytest.mark.covers("L-SETUP-16")
def test_action_decks_are_shuffled():
    hands = [deal(1, seed, characters=["sentry"]).table.crew[0].hand for seed in range(20)]
    assert {count(hand) for hand in hands} == {5}
    assert len({card for hand in hands for card in members(hand)}) == 10


@pytest.mark.covers("L-SETUP-17")
def test_player_1_goes_first_and_nobody_rolls_for_noise_on_being_placed(scene):
    s = scene("survivor", "sentry", "hacker")
    assert (s.decider, s.view("hacker").facility.first_player) == ("survivor", 0)
    assert (told(s, "noise_roll", "seat"), s.g.noise) == ([], 0)
