from collections import Counter

import pytest
from support.flow import facility
from support.scene import corridors, rooms

from nemesis_env.core.bits import count, members
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import characters, computer, intruders, objectives, tiles, tokens
from nemesis_env.lockdown.rules.event_phase import DevelopBag, IntrudersAttack


def exhaust(deck):
    deck.discards |= deck.pile
    deck.pile = 0


@pytest.mark.covers("L-COMP-1")
@pytest.mark.parametrize(("burning", "destroyed"), [(11, False), (12, True)])
def test_a_thirteenth_fire_destroys_the_facility(scene, burning, destroyed):
    s = scene("sentry", "hacker")
    s.g.fire = rooms(*range(5, 5 + burning))
    s.event("thats_hot")
    assert s.g.destroyed == destroyed
    assert s.at(19).fire != destroyed


@pytest.mark.covers("L-COMP-2")
@pytest.mark.parametrize(("broken", "destroyed"), [(9, False), (10, True)])
def test_an_eleventh_malfunction_destroys_the_facility(scene, broken, destroyed):
    s = scene("sentry", "hacker")
    s.g.malfunction = rooms(*[2, 5, 6, 7, 13, 16, 17, 18, 19, 22][:broken])
    s.play("card:demolition")
    assert s.g.destroyed == destroyed
    assert s.at(4).malfunction != destroyed


@pytest.mark.covers("L-COMP-4")
def test_noise_markers_never_run_out(scene):
    s = scene("sentry", "hacker")
    s.g.noise = (1 << 35) - 1
    s.script(noise="2")
    s.play("do:move", "exit:1")
    assert count(s.g.noise) == 36


@pytest.mark.covers("L-COMP-4")
def test_injury_markers_never_run_out(scene):
    s = scene("sentry", "hacker")
    s.intruder("adult", 4, injuries=30)
    s.script(combat="hit1", attack="cut [retreat]", event="nest")
    s.play("do:melee")
    assert s.intruders_in(6) == [("adult", 31)]


@pytest.mark.covers("L-COMP-5")
def test_the_eight_eggs_are_shared_and_a_destroyed_one_frees_its_token(scene):
    s = scene("sentry", "hacker")
    s.give("sentry", "egg")
    s.lay(4, "egg")
    stock = []
    for _ in range(2):
        s.script(bag="queen")
        s.run(DevelopBag())
        stock.append(facility(s).nest_eggs)
    assert stock == [6, 6]
    s.script(combat="hit1", noise="silence")
    s.play("do:melee")
    s.script(bag="queen")
    s.run(DevelopBag())
    assert facility(s).nest_eggs == 7


@pytest.mark.covers("L-COMP-5")
def test_an_egg_on_a_research_slot_keeps_its_token(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 10, "laboratory")
    s.weaknesses("vital_spots")
    for number in (10, 1, 1):
        s.lay(number, "egg")
    s.play("do:analyse_from_floor")
    s.script(bag="queen")
    s.run(DevelopBag())
    assert (facility(s).researched, facility(s).nest_eggs) == (("egg",), 5)


@pytest.mark.covers("L-COMP-6")
@pytest.mark.parametrize(("used", "left_behind"), [(7, ("carcass",)), (8, ())])
def test_a_ninth_carcass_is_not_placed(scene, used, left_behind):
    s = scene("sentry", "hacker")
    for _ in range(used):
        s.lay(1, "carcass")
    s.intruder("adult", 4, injuries=1)
    s.script(combat="hit1", attack="cut [2]")
    s.play("do:melee")
    assert (s.intruders_in(4), s.at(4).objects) == ([], left_behind)


@pytest.mark.covers("L-COMP-6")
@pytest.mark.parametrize(("revealed", "left_behind"), [(1, ()), (3, ("carcass",))])
def test_an_analysed_carcass_frees_its_token_only_if_discarded(scene, revealed, left_behind):
    s = scene("sentry", "hacker")
    s.put("sentry", 10, "laboratory")
    s.weaknesses("wary_of_shadows", "vital_spots", "slow_reaction", revealed=revealed)
    for number in [10] + [1] * 7:
        s.lay(number, "carcass")
    s.play("do:analyse_from_floor")
    s.intruder("adult", 10, injuries=1)
    s.script(combat="hit1", attack="cut [2]")
    s.play("do:melee")
    assert s.at(10).objects == left_behind


@pytest.mark.covers("L-COMP-7")
def test_all_five_characters_can_leave_a_corpse(scene):
    crew = ("sentry", "hacker", "janitor", "survivor", "lab_rat")
    s = scene(*crew)
    s.g.fire = rooms(4, 22)
    for role, wound in zip(crew, ("body", "leg", "hand", "knee", "eyes"), strict=True):
        s.wound(role, wound, wound, wound)
    s.pass_all()
    assert s.at(4).corpses_of + s.at(22).corpses_of == (0, 1, 2, 3, 4)


@pytest.mark.covers("L-COMP-8")
@pytest.mark.parametrize(
    ("species", "miniatures"),
    [("larva", 6), ("creeper", 3), ("adult", 8), ("breeder", 2), ("queen", 1)],
)
@pytest.mark.parametrize("spare", [0, 1])
def test_an_encounter_needs_a_free_miniature(scene, species, miniatures, spare):
    s = scene("sentry", "hacker")
    s.put("sentry", 2)
    for _ in range(miniatures - spare):
        s.intruder(species, 4)  # In Combat with the Hacker.
    s.g.noise = corridors((2, 5))
    s.bag(species)
    s.script(noise="3", bag=species)
    s.play("do:move", "exit:3")
    assert s.intruders_in(5) == [(species, 0)] * spare


@pytest.mark.covers("L-COMP-9")
def test_there_are_twenty_seven_intruder_tokens():
    found = Counter(intruders.SPECIES[token.species] for token in intruders.TOKENS)
    assert found == {"larva": 8, "creeper": 3, "adult": 12, "breeder": 2, "queen": 1, "blank": 1}


@pytest.mark.covers("L-COMP-9")
def test_the_bag_holds_no_more_than_twelve_adults(scene):
    s = scene("sentry", "hacker")
    s.bag(*["adult"] * 11)
    for _ in range(2):
        s.script(bag="blank")
        s.run(DevelopBag())
        assert s.view("sentry").piles.bag.count("adult") == 12


@pytest.mark.covers("L-COMP-10")
def test_each_action_deck_has_ten_cards():
    assert [count(deck) for deck in characters.DECKS] == [10] * 6


@pytest.mark.covers("L-COMP-11")
def test_the_22_events_are_shuffled_only_when_a_draw_is_due(scene):
    s = scene("sentry", "hacker")
    deck = s.g.event_deck
    assert deck.size() == 22
    exhaust(deck)
    s.event("power_surge")
    assert (deck.size(), count(deck.discards)) == (21, 1)
    deck.pile, deck.discards = deck.discards, deck.pile
    s.event("power_surge")
    assert (deck.size(), count(deck.discards)) == (0, 22)


@pytest.mark.covers("L-COMP-12")
def test_the_20_attack_cards_are_shuffled_without_one_being_resolved(scene):
    s = scene("sentry", "hacker")
    deck = s.g.attack_deck
    assert deck.size() == 20
    last = next(c for c in members(deck.pile) if names.attack_name(c) == "evolve [4]")
    deck.pile, deck.discards = 1 << last, deck.pile & ~(1 << last)
    s.power()
    s.intruder("creeper", 4)
    s.script(attack=["evolve [4]", "blood_chase [2]"])  # The new Breeder attacks at once.
    s.run(IntrudersAttack())
    assert set(s.view("sentry").piles.attack_discards) == {"evolve [4]", "blood_chase [2]"}
    assert deck.size() == 18


@pytest.mark.covers("L-COMP-13")
def test_contamination_is_27_cards_with_7_infected_and_then_runs_out(scene):
    s = scene("sentry", "hacker")
    s.power()
    for _ in range(15):
        s.g.event_deck.reshuffle()
        s.event("egg_protection")
    assert [s.sheet(role).contamination for role in s.roles] == [14, 13]
    assert count((s["sentry"].cards | s["hacker"].cards) & characters.INFECTED) == 7


@pytest.mark.covers("L-COMP-14")
def test_the_25_serious_wounds_are_reshuffled_when_they_run_out(scene):
    s = scene("sentry", "hacker")
    assert s.g.wound_deck.size() == 25
    exhaust(s.g.wound_deck)
    s.intruder("adult", 4)
    s.script(combat="blank", wound="leg")
    s.play("do:melee")
    assert (s.sheet("sentry").serious_wounds, s.g.wound_deck.size()) == (("leg",), 24)


@pytest.mark.covers("L-COMP-15")
def test_an_empty_item_deck_is_rebuilt_from_its_own_discards(scene):
    s = scene("sentry", "hacker")
    assert [deck.size() for deck in s.g.item_decks] == [30, 30, 30]
    s.put("sentry", 3, "surgery", counter=1)
    exhaust(s.g.item_decks[0])
    exhaust(s.g.item_decks[2])
    s.script(green=["medkit", "scalpel"])
    s.play("card:search", "item:medkit")
    assert [deck.size() for deck in s.g.item_decks] == [0, 30, 29]


@pytest.mark.covers("L-COMP-15")
@pytest.mark.parametrize("cards_left", [0, 1])
def test_a_search_of_a_short_deck_draws_what_there_is(scene, cards_left):
    s = scene("survivor", "hacker")
    s.put("survivor", 3, "surgery", counter=1)
    s.g.item_decks[2].pile = (1 << cards_left) - 1
    s.play("card:search")
    assert (s.decision, len(s.items_of("survivor"))) == ("act", cards_left)


@pytest.mark.covers("L-COMP-16")
def test_a_crafted_item_that_is_out_of_stock_cannot_be_made(scene):
    s = scene("sentry", "hacker")
    kinds = ["neutralizer", "taser", "flamethrower", "enviro_suit", "pistol"]
    assert Counter(s.view("sentry").piles.crafted_stock) == dict.fromkeys(kinds, 3)
    s.give("sentry", "reagent")
    s.give("sentry", "medkit")
    for _ in range(3):
        assert "do:craft" in s.legal
        s.give("hacker", "neutralizer")
    assert "do:craft" not in s.legal


@pytest.mark.covers("L-COMP-17")
def test_the_small_decks_have_their_published_sizes():
    assert (len(computer.COMPUTER_CARDS), len(intruders.WEAKNESSES)) == (6, 6)
    decks = (objectives.CORPORATE[5], objectives.PERSONAL[5], objectives.SOLO_COOP)
    assert [count(deck) for deck in decks] == [9, 9, 10]


@pytest.mark.covers("L-COMP-18")
def test_the_token_sets_have_their_published_sizes(scene):
    s = scene("sentry", "hacker")
    assert sorted(facility(s).power_tokens) == [1, 2, 3, 4]
    assert (len(tokens.CSS_DESIGN), len(tokens.CONTINGENCY_DESIGN)) == (7, 7)
    assert len(tokens.EXPLORATION_SYMBOL) == 20


@pytest.mark.covers("L-COMP-19")
def test_there_are_ten_tiles_of_type_1_and_nine_of_type_2():
    assert (count(tiles.TYPE_1_TILES), count(tiles.TYPE_2_TILES)) == (10, 9)
