import pytest
from support.declaring import ammo, options, with_card
from support.scene import rooms

from nemesis_env.lockdown import names
from nemesis_env.lockdown.content.computer import COMPUTER_IDS

XENO = "xenobiologist"


@pytest.mark.covers("card:rushed_analysis")
@pytest.mark.parametrize(
    ("scanned", "knowledge", "kept"),
    [(["clean", "clean"], 2, 0), (["clean", "infected"], 2, 1), (["infected"], 1, 1)],
)
def test_rushed_analysis_rests_and_learns_once_from_removed_cards(scene, scanned, knowledge, kept):
    s = scene(XENO, "lab_rat")
    s.hand(XENO, "rushed_analysis")
    assert "card:rushed_analysis" not in s.legal
    s.hand(XENO, "rushed_analysis", *scanned)
    s.play("card:rushed_analysis")
    assert (s[XENO].knowledge, s[XENO].hand_size, s[XENO].larva) == (knowledge, kept, bool(kept))


@pytest.mark.covers("card:field_experience", "L-SEARCH-2")
def test_field_experience_turns_the_item_counter_into_knowledge(scene):
    s = with_card(scene, XENO, "field_experience")
    s.put(XENO, 8, "archive", counter=0)
    assert "card:field_experience" not in s.legal
    s.room(8, counter=2)
    s.play("card:field_experience")
    assert (s[XENO].knowledge, s.at(8).item_counter) == (2, 1)


@pytest.mark.covers("card:field_experience", "L-KNOW-7")
@pytest.mark.parametrize(
    ("knowledge", "decks"),
    [(3, []), (4, ["events"]), (5, ["events"]), (6, ["attacks", "events"])],
)
def test_field_experience_foresees_with_knowledge_four_and_six(scene, knowledge, decks):
    s = with_card(scene, XENO, "field_experience")
    s[XENO].knowledge = knowledge
    assert options(s, "card:field_experience") == [f"foresee_{deck}" for deck in decks]


@pytest.mark.covers("card:field_experience")
@pytest.mark.parametrize(("choice", "top"), [("on_top:first", 0), ("on_top:second", 1)])
@pytest.mark.parametrize(
    ("deck", "cards"),
    [("event", ["damage [CA 3]", "panic [AB 4]"]), ("attack", ["cut [3]", "evolve [4]"])],
)
def test_field_experience_puts_one_card_on_top_and_one_underneath(scene, deck, cards, choice, top):
    s = with_card(scene, XENO, "field_experience")
    s[XENO].knowledge = 6
    pile, name = getattr(s.g, f"{deck}_deck"), getattr(names, f"{deck}_name")
    size = pile.size()
    s.script(**{deck: cards})
    s.play("card:field_experience", f"do:foresee_{deck}s")
    assert s.view(XENO).piles.foreseen == tuple(cards)
    s.play(choice)
    assert s.view("lab_rat").piles.foreseen == ()
    order = [name(pile.draw(s.g.chance)) for _ in range(size)]
    assert (order[0], order[-1]) == (cards[top], cards[1 - top])


@pytest.mark.covers("card:vivisection")
@pytest.mark.parametrize(("knowledge", "injuries"), [(1, 1), (2, 2), (5, 3), (8, 5)])
def test_vivisection_injures_by_knowledge_with_one_check(scene, knowledge, injuries):
    s = with_card(scene, XENO, "vivisection")
    s[XENO].knowledge = knowledge
    s.intruder("queen", 4)
    s.script(attack=["cut [5]", "cut [4]"])
    s.play("card:vivisection")
    assert s.intruders_in(4) == [("queen", injuries)]
    assert ammo(s, XENO, "probe_arm") == 1


@pytest.mark.covers("card:vivisection")
def test_vivisection_needs_your_own_probe_arm_with_a_use_left(scene):
    s = with_card(scene, XENO, "vivisection", "sentry")
    s.intruder("adult", 4)
    s.give(XENO, "probe_arm", ammo=0)
    assert "card:vivisection" not in s.legal
    s.give("sentry", "probe_arm")
    assert "card:vivisection" not in s.legal


@pytest.mark.covers("card:recharge", "L-ITEM-7")
@pytest.mark.parametrize(("before", "after"), [(0, 2), (2, 3)])
def test_recharge_adds_two_ammo_up_to_the_maximum(scene, before, after):
    s = with_card(scene, "hacker", "recharge")
    s.give("hacker", "smart_gun", ammo=before)
    s.give("hacker", "pistol", ammo=0)
    s.play("card:recharge", "item:smart_gun")
    assert (ammo(s, "hacker", "smart_gun"), ammo(s, "hacker", "pistol")) == (after, 0)


@pytest.mark.covers("card:recharge")
def test_recharge_needs_power_and_an_energy_weapon_that_is_not_full(scene):
    s = with_card(scene, "hacker", "recharge")
    s.give("hacker", "flamethrower", ammo=0)
    assert "card:recharge" not in s.legal
    s.give("hacker", "smart_gun", ammo=0)
    s.power("S-02", "S-03", "elevator")
    assert "card:recharge" not in s.legal


def at_computer(scene, card):
    """In the Archive, with gain_knowledge, peek_css and swap_power face up."""
    s = with_card(scene, "hacker", card)
    s.put("hacker", 8, "archive")
    s.g.computer_deck.pile = 0b111101
    s.g.computer = COMPUTER_IDS.index("b")
    return s


def face_up(s):
    return COMPUTER_IDS[s.g.computer]


@pytest.mark.covers("card:neuralink")
@pytest.mark.parametrize(
    ("tile", "powered", "broken", "legal"),
    [
        ("archive", True, False, False),
        ("archive", False, False, True),
        ("decon_room", True, False, True),
        ("decon_room", False, False, False),
        ("archive", True, True, True),
        ("archive", False, True, False),
    ],
)
def test_neuralink_waives_exactly_one_requirement(scene, tile, powered, broken, legal):
    s = at_computer(scene, "neuralink")
    s.room(8, tile)
    s.power("S-02" if powered else "S-01")
    s.g.malfunction = rooms(8) if broken else 0
    assert ("card:neuralink" in s.legal) == legal


@pytest.mark.covers("card:neuralink", "L-ACT-9")
def test_neuralink_takes_one_option_free_and_cycles_the_card(scene):
    s = at_computer(scene, "neuralink")
    s.power()
    s.script(computer="a")
    s.play("card:neuralink", "do:gain_knowledge")
    assert (s["hacker"].knowledge, s["hacker"].hand_size, face_up(s)) == (2, 2, "a")
    assert (s.decision, s.g.actions_left) == ("act", 1)


@pytest.mark.covers("card:bypass")
def test_bypass_takes_each_option_once_and_then_cycles_the_card(scene):
    s = at_computer(scene, "bypass")
    s.power("S-02")
    s.script(computer="a")
    s.play("card:bypass", "do:computer", "do:peek_css", "css:2")
    assert sorted(s.legal) == ["do:gain_knowledge", "do:swap_power", "no"]
    s.play("do:swap_power", "power:S-01", "power:S-02")
    assert (s.legal, face_up(s)) == (["no", "do:gain_knowledge"], "b")
    s.play("do:gain_knowledge")
    view = s.view("hacker")
    assert [token.face is not None for token in view.css_tokens] == [False, True] + [False] * 4
    assert (view.facility.powered, view.me.knowledge, face_up(s)) == (("S-01",), 2, "a")
    assert (s.decision, s.g.actions_left) == ("act", 1)


@pytest.mark.covers("card:bypass")
def test_bypass_may_stop_after_one_option(scene):
    s = at_computer(scene, "bypass")
    s.script(computer="a")
    s.play("card:bypass", "do:computer", "do:gain_knowledge", "no")
    assert (s.decision, face_up(s)) == ("act", "a")


@pytest.mark.covers("card:bypass")
@pytest.mark.parametrize(
    ("tile", "before", "after"),
    [("archive", ("S-01",), ("S-01", "S-02")), ("decon_room", ("S-01", "S-02"), ("S-01",))],
)
def test_bypass_without_a_powered_computer_only_flips_the_power(scene, tile, before, after):
    s = at_computer(scene, "bypass")
    s.room(8, tile)
    s.power(*before)
    assert options(s, "card:bypass") == ["flip_power"]
    s.play("card:bypass")
    assert s.view("hacker").facility.powered == after


@pytest.mark.covers("card:bypass")
def test_bypass_has_nothing_to_flip_on_a_staircase(scene):
    s = with_card(scene, "hacker", "bypass")
    s.put("hacker", 6)
    assert "card:bypass" not in s.legal


@pytest.mark.covers("card:it_works_for_me")
@pytest.mark.parametrize(
    ("answer", "knowledge", "card"), [("do:gain_knowledge", 2, "a"), ("no", 1, "b")]
)
def test_it_works_for_me_repairs_and_offers_one_computer_action(scene, answer, knowledge, card):
    s = at_computer(scene, "it_works_for_me")
    assert "card:it_works_for_me" not in s.legal
    s.g.malfunction = rooms(8)
    s.script(computer=[] if answer == "no" else "a")
    s.play("card:it_works_for_me", answer)
    assert (s.g.malfunction, s["hacker"].knowledge, face_up(s)) == (0, knowledge, card)
    assert (s.decision, s["hacker"].hand_size) == ("act", 1)


@pytest.mark.covers("card:it_works_for_me")
@pytest.mark.parametrize(("tile", "power"), [("archive", "S-01"), ("decon_room", "S-02")])
def test_it_works_for_me_only_repairs_without_a_powered_computer(scene, tile, power):
    s = at_computer(scene, "it_works_for_me")
    s.room(8, tile)
    s.power(power)
    s.g.malfunction = rooms(8)
    s.play("card:it_works_for_me")
    assert (s.g.malfunction, s.decision, face_up(s)) == (0, "act", "b")
