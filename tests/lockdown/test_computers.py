import pytest
from support.scene import corridors, rooms
from support.stage import CREW, computer_card, contingency, faces_known, in_room, offered, save

from nemesis_env.core.bits import bit, members
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content.computer import COMPUTER_IDS


def at_computer(scene, card, *roles, then=None):
    """The first Character at the Laboratory's Computer, in 008 of S-02."""
    s = in_room(scene, "laboratory", *roles)
    computer_card(s, card)
    if then:
        s.script(computer=then)
    return s


@pytest.mark.covers("L-PC-1")
def test_a_computer_action_costs_one_card_and_one_action(scene):
    s = at_computer(scene, "b", then="a")
    s.play("do:computer", "do:gain_knowledge")
    assert (s["sentry"].hand_size, s.g.actions_left) == (4, 1)


@pytest.mark.covers("L-PC-1")
@pytest.mark.parametrize(
    "spoil",
    [
        lambda s: s.room(8, "decon_room"),
        lambda s: setattr(s.g, "malfunction", rooms(8)),
        lambda s: s.power("S-01", "S-03", "elevator"),
        lambda s: s.intruder("adult", 8),
        lambda s: s.hand("sentry", "clean"),
    ],
    ids=["no computer", "malfunction", "no power", "combat", "nothing to pay with"],
)
def test_a_computer_action_needs_a_working_powered_computer_out_of_combat(scene, spoil):
    s = at_computer(scene, "b")
    assert "do:computer" in s.legal
    spoil(s)
    assert "do:computer" not in s.legal


@pytest.mark.covers("L-PC-2", "L-PC-5")
@pytest.mark.parametrize(
    ("card", "options"),
    [
        pytest.param(
            "a", "move_rover peek_css peek_contingencies", marks=pytest.mark.covers("computer:a")
        ),
        pytest.param(
            "b", "gain_knowledge peek_css swap_power", marks=pytest.mark.covers("computer:b")
        ),
        pytest.param(
            "c", "clear_room swap_power peek_contingencies", marks=pytest.mark.covers("computer:c")
        ),
        pytest.param(
            "d", "toggle_door peek_css move_rover", marks=pytest.mark.covers("computer:d")
        ),
        pytest.param("e", "clear_room swap_power peek_css", marks=pytest.mark.covers("computer:e")),
    ],
)
def test_each_card_offers_its_three_options(scene, card, options):
    s = at_computer(scene, card)
    s.put("hacker", 13)
    s.g.fire = rooms(4)
    s.play("do:computer")
    assert sorted(offered(s, "do:")) == sorted(options.split())


@pytest.mark.covers("L-PC-2")
def test_the_used_card_goes_under_the_deck_and_the_next_is_turned_up(scene):
    s = at_computer(scene, "b", then="d")
    s.play("do:computer", "do:gain_knowledge")
    assert COMPUTER_IDS[s.g.computer] == "d"
    assert [COMPUTER_IDS[card] for card in s.g.computer_deck.under] == ["b"]
    assert s.decision == "act"
    assert not s.at(8).malfunction


@pytest.mark.covers("L-PC-3", "computer:lock_down")
def test_lock_down_breaks_the_users_room_and_reshuffles_all_six_cards(scene):
    s = at_computer(scene, "b", then=["lock_down", "b"])
    s.play("do:computer", "do:gain_knowledge")
    assert s["sentry"].knowledge == 2
    assert s.g.malfunction == rooms(8)
    assert COMPUTER_IDS[s.g.computer] == "b"
    deck = [COMPUTER_IDS[card] for card in members(s.g.computer_deck.pile)]
    assert (deck, s.g.computer_deck.under) == (["a", "c", "d", "e", "lock_down"], b"")


@pytest.mark.covers("L-PC-3", "computer:lock_down")
def test_lock_down_never_stays_face_up_after_its_own_shuffle(scene):
    turned_up = set()
    for seed in range(40):
        s = at_computer(scene, "b", then="lock_down")
        s.g.chance.seed = seed
        s.play("do:computer", "do:gain_knowledge")
        assert s.g.malfunction == rooms(8)
        turned_up.add(COMPUTER_IDS[s.g.computer])
    assert turned_up == set("abcde")


@pytest.mark.covers("L-PC-4")
def test_a_card_that_asks_only_for_a_computer_needs_no_power(scene):
    s = at_computer(scene, "b")
    s.power()
    s.hand("sentry", "quarantine", "search", "rest")
    assert "card:quarantine" in s.legal
    s.room(8, "decon_room")
    assert "card:quarantine" not in s.legal


@pytest.mark.covers("L-PC-5", "L-BUNKER-4")
@pytest.mark.parametrize("gate_open", [False, True])
def test_the_rover_goes_away_empty_and_comes_back_whatever_the_gate(scene, gate_open):
    s = at_computer(scene, "a", then=["d", "b"])
    s.g.gate_open = gate_open
    s.put("hacker", 1)
    s.play("do:computer", "do:move_rover")
    assert not s.view("hacker").facility.rover_at_exit
    assert s.fate("hacker").status == "active"
    s.play("do:computer", "do:move_rover")
    assert s.view("hacker").facility.rover_at_exit


@pytest.mark.covers("L-PC-5")
def test_a_css_token_on_the_track_is_seen_by_the_user_alone(scene):
    s = at_computer(scene, "b", then="a")
    s.g.css_slots = bytes([0, 8, 6, 4, 2, 1])
    s.play("do:computer", "do:peek_css")
    assert offered(s, "css:") == ["2", "3", "4", "5", "6"]
    s.play("css:3")
    face = names.css_name(s.g.css_faces[2])
    assert [t.face for t in s.view("sentry").css_tokens] == [None, None, face, None, None, None]
    assert not any(token.face for token in s.view("hacker").css_tokens)


@pytest.mark.covers("L-PC-5")
def test_the_contingency_peek_shows_all_of_one_players_tokens(scene):
    s = at_computer(scene, "a", then="b")
    s.put("hacker", 13)
    contingency(s, "pods", 3)
    contingency(s, "signal", 4)
    before = faces_known(s, "sentry")
    s.play("do:computer", "do:peek_contingencies")
    assert faces_known(s, "sentry") == before | {3: "pods", 4: "signal"}
    assert s["hacker"].tokens == bit(3) | bit(4)
    assert set(faces_known(s, "hacker")) == {3, 4}


@pytest.mark.covers("L-PC-5")
def test_the_contingency_peek_reaches_only_active_characters_in_the_section(scene):
    s = at_computer(scene, "a", *CREW)
    for role, room in [("hacker", 13), ("janitor", 5), ("xenobiologist", 7), ("survivor", 7)]:
        s.put(role, room)
    save(s, "xenobiologist", way="pod")
    s.play("do:computer", "do:peek_contingencies")
    assert s.legal == ["seat:+1", "seat:+4"]


@pytest.mark.covers("L-PC-5")
def test_the_contingency_peek_is_not_offered_with_nobody_in_the_section(scene):
    s = at_computer(scene, "a")
    s.play("do:computer")
    assert sorted(offered(s, "do:")) == ["move_rover", "peek_css"]


@pytest.mark.covers("L-PC-5")
def test_swapped_power_tokens_keep_their_numbers_and_sides(scene):
    s = at_computer(scene, "b", then="a")
    s.g.power_tokens = bytes([2, 0, 3, 1])
    s.power("S-02", "elevator")
    s.play("do:computer", "do:swap_power", "power:S-01", "power:elevator")
    facility = s.view("sentry").facility
    assert (facility.power_tokens, facility.powered) == ((2, 1, 4, 3), ("S-01", "S-02"))


@pytest.mark.covers("L-PC-5")
def test_any_door_that_is_not_destroyed_is_opened_or_closed(scene):
    s = at_computer(scene, "d", then=["a", "b"])
    s.g.destroyed_doors = corridors((1, 2))
    s.play("do:computer", "do:toggle_door")
    assert len(s.legal) == 34
    assert "corridor:001-002" not in s.legal
    s.play("corridor:026-027")
    assert s.g.closed_doors == corridors((26, 27))
    computer_card(s, "d")
    s.play("do:computer", "do:toggle_door", "corridor:026-027")
    assert s.g.closed_doors == 0


@pytest.mark.covers("L-PC-5")
def test_clearing_a_far_room_puts_out_its_fire_and_each_intruder_retreats(scene):
    s = at_computer(scene, "e", then="a")
    s.g.fire = rooms(18, 19)
    s.intruder("creeper", 18)
    s.intruder("adult", 18)
    s.intruder("adult", 27)
    s.script(event=["bulkheads_open", "lurking"])  # Corridors 1 and 2.
    s.play("do:computer", "do:clear_room")
    assert s.legal == ["room:018", "room:019", "room:027"]
    s.play("room:018")
    assert s.g.fire == rooms(19)
    assert (s.intruders_in(16), s.intruders_in(24)) == ([("adult", 0)], [("creeper", 0)])
