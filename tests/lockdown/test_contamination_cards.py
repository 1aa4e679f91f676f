import pytest
from support.fights import attacks, dead, harm

from nemesis_env.lockdown.content.characters import CLEAN, FIRST_CONTAMINATION, INFECTED

covers = pytest.mark.covers


@pytest.fixture
def s(scene):
    s = scene("sentry", "survivor")
    s.g.intruder_seen = True
    return s


def owned(s, role):
    """Infected and clean cards."""
    return (s[role].cards & INFECTED).bit_count(), (s[role].cards & CLEAN).bit_count()


@covers("card:contamination", "L-CONT-1")
def test_a_gained_card_goes_to_the_discards_and_cycles_into_the_hand(s):
    s.hand("sentry", "search", "rest", "repairs", "stun")
    s["sentry"].deck = 0
    s.power("S-03")
    s.script(event="egg_protection", bag="blank")
    s.g.backup_power = True
    s.pass_all()
    assert s.hand_of("sentry").count("contamination") == 1
    assert s.g.contamination_deck.size() == 26


@covers("card:contamination", "L-CONT-1")
def test_contamination_has_no_action_and_cannot_pay_but_can_be_discarded(s):
    s.hand("sentry", "clean", "infected")
    assert s.legal == ["pass", "drop"]
    s.play("pass", "card:contamination", "done")
    assert s.hand_of("sentry") == list(s.sheet("sentry").discards) == ["contamination"]


@covers("L-CONT-2", "L-CONT-3")
def test_not_even_the_owner_can_tell_an_infected_card_from_a_clean_one(scene):
    seen = []
    for sort in ("clean", "infected"):
        s = scene("sentry", "survivor")
        s.intruder("adult", 4)
        s.script(contamination=sort)
        attacks(s, "cut")
        assert s.sheet("sentry").discards == ("contamination",)
        assert owned(s, "sentry") == (sort == "infected", sort == "clean")
        seen.append([(s.game.observe(n).tolist(), s.game.history(n)) for n in range(2)])
    assert seen[0] == seen[1]


@covers("L-CONT-3")
def test_a_scan_covers_only_the_named_cards_and_removed_ones_go_underneath(s):
    s.hand("sentry", "rest", "clean")
    card = s["sentry"].hand & CLEAN
    s.discards("sentry", "infected", "clean")
    s.play("card:rest")
    assert (owned(s, "sentry"), s["sentry"].larva) == ((1, 1), False)
    assert [1 << FIRST_CONTAMINATION + n for n in s.g.contamination_deck.under] == [card]


@covers("L-CONT-4")
def test_infected_cards_are_kept_and_give_one_larva(s):
    s.hand("sentry", "rest", "infected", "infected")
    s.play("card:rest")
    assert (owned(s, "sentry"), s["sentry"].larva, dead(s, "sentry")) == ((2, 0), True, False)


@covers("L-CONT-4", "L-CONT-6")
def test_infection_kills_a_host_and_places_a_creeper(s):
    s["sentry"].larva = True
    s.hand("sentry", "rest", "infected")
    bag = s.g.bag
    s.play("card:rest")
    assert (dead(s, "sentry"), s.intruders_in(4), s.g.bag) == (True, [("creeper", 0)], bag)


@covers("L-CONT-5")
@pytest.mark.parametrize("how", ["rest", "rushed_analysis", "caffeine_pills"])
def test_three_scans_remove_the_clean_cards_and_then_infect(scene, how):
    role = "xenobiologist" if how == "rushed_analysis" else "sentry"
    s = scene(role, "survivor")
    if how == "caffeine_pills":
        s.give(role, how)
        s.deck(role, "infected", "clean")
        s.script_draws(role, "infected", "clean")
        s.play(f"item:{how}")
    else:
        s.hand(role, how, "infected", "clean")
        s.play(f"card:{how}")
    assert (owned(s, role), s[role].larva) == ((1, 0), True)


@covers("L-CONT-5")
@pytest.mark.parametrize(
    ("room", "action"),
    [
        ((10, "decon_room"), "do:decontaminate"),
        ((9, "surgery"), "do:surgery"),
        ((4,), "item:neutralizer"),
    ],
)
def test_a_cure_takes_the_larva_and_the_infected_cards_without_infecting(s, room, action):
    s.put("sentry", *room)
    s.give("sentry", "neutralizer")
    s["sentry"].larva = True
    s.hand("sentry", "search", "rest", "infected")
    s.play(action)
    assert (owned(s, "sentry"), s["sentry"].larva, dead(s, "sentry")) == ((0, 0), False, False)


@covers("L-CONT-5")
@pytest.mark.parametrize(
    ("item", "gained", "after"),
    [("antiseptic", ["clean"], (0, 1)), ("analyze_toolset", [], (1, 0))],
)
def test_two_items_scan_without_infecting(s, item, gained, after):
    s.give("sentry", item)
    s["sentry"].larva = True
    s.hand("sentry", "search", "infected")
    s.script(contamination=gained)
    s.play(f"item:{item}")
    assert (owned(s, "sentry"), s["sentry"].larva, dead(s, "sentry")) == (after, True, False)


@covers("L-CONT-6")
def test_a_larva_on_the_board_does_nothing_by_itself(s):
    s["sentry"].larva = True
    assert "do:careful_move" in s.legal
    s.script(event="power_surge", bag="blank")
    s.pass_all()
    assert (s["sentry"].larva, harm(s, "sentry"), s.g.figures) == (True, (0, 0, 0), 0)
