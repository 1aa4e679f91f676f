import pytest
from support.declaring import options, with_item
from support.scene import corridors

ME = "survivor"


@pytest.mark.covers("item:medkit")
@pytest.mark.parametrize(
    ("choices", "undressed", "dressed"),
    [
        (["do:dress", "wound:leg"], {"eyes"}, {"body", "leg"}),
        (["do:heal_serious"], {"leg", "eyes"}, set()),
    ],
)
def test_medkit_dresses_one_wound_or_heals_a_dressed_one(scene, choices, undressed, dressed):
    s = with_item(scene, "medkit")
    s.wound(ME, "leg", "eyes")
    assert options(s, "item:medkit") == ["dress"]
    s.wound(ME, "body", dressed=True)
    s.play("item:medkit", *choices)
    sheet = s.sheet(ME)
    assert (set(sheet.serious_wounds), set(sheet.dressed_wounds)) == (undressed, dressed)


@pytest.mark.covers("item:medical_stapler")
@pytest.mark.parametrize(("option", "light", "dressed"), [("dress", 2, 1), ("heal_light", 0, 0)])
def test_medical_stapler_dresses_one_wound_or_heals_the_light_ones(scene, option, light, dressed):
    s = with_item(scene, "medical_stapler")
    assert "item:medical_stapler" not in s.legal
    s.wound(ME, "leg", "leg")
    s[ME].light_wounds = 2
    s.play("item:medical_stapler", f"do:{option}")
    assert (s[ME].light_wounds, len(s.sheet(ME).dressed_wounds)) == (light, dressed)


@pytest.mark.covers("L-ITEM-8")
@pytest.mark.parametrize("item", ["medkit", "medical_stapler", "clothes", "fire_blanket"])
def test_an_item_cannot_treat_someone_else(scene, item):
    s = with_item(scene, item, "sentry")
    s.wound("sentry", "leg")
    s.wound("sentry", "body", dressed=True)
    s["sentry"].light_wounds, s["sentry"].slime = 1, True
    assert f"item:{item}" not in s.legal


@pytest.mark.covers("item:caffeine_pills")
@pytest.mark.parametrize(("drawn", "held", "larva"), [("clean", 2, False), ("infected", 3, True)])
def test_caffeine_pills_draw_two_and_scan_only_those(scene, drawn, held, larva):
    s = with_item(scene, "caffeine_pills")
    s.hand(ME, "clean", "infected")
    s.deck(ME, drawn)
    s.script_draws(ME, "search", drawn)
    s.play("item:caffeine_pills")
    assert (s.hand_of(ME), s[ME].larva) == (["search"] + ["contamination"] * held, larva)


@pytest.mark.covers("item:antiseptic")
@pytest.mark.parametrize(("scanned", "owned"), [("clean", 1), ("infected", 2)])
def test_antiseptic_removes_one_card_and_replaces_an_infected_one(scene, scanned, owned):
    s = with_item(scene, "antiseptic")
    assert "item:antiseptic" not in s.legal
    s.hand(ME, "search", "clean", "infected")
    s.script(blind=scanned)
    s.play("item:antiseptic")
    assert (s[ME].hand_size, s.sheet(ME).contamination, s[ME].larva) == (1, owned, False)


@pytest.mark.covers("item:research_documents")
def test_research_documents_give_one_knowledge(scene):
    s = with_item(scene, "research_documents")
    s.play("item:research_documents", "do:gain_knowledge")
    assert s[ME].knowledge == 4


@pytest.mark.covers("item:research_documents")
def test_research_documents_show_one_pool_token_that_stays_there(scene):
    s = with_item(scene, "research_documents")
    pool = [n for n, token in enumerate(s.view(ME).contingency_tokens) if token.in_pool]
    s.play("item:research_documents", "do:peek_contingencies")
    assert s.legal == [f"contingency:{n}" for n in pool]
    s.play(s.legal[0])
    seen, unseen = (s.view(ME).contingency_tokens[n] for n in pool)
    assert (seen.in_pool, seen.face is None, unseen.face is None) == (True, False, True)
    assert s.view("lab_rat").contingency_tokens[pool[0]].face is None


@pytest.mark.covers("item:scalpel")
@pytest.mark.parametrize(("seat", "patient"), [("seat:self", ME), ("seat:+1", "sentry")])
def test_scalpel_cuts_a_larva_out_of_anyone_here_unasked(scene, seat, patient):
    s = with_item(scene, "scalpel", "sentry", "hacker", "lab_rat")
    assert "item:scalpel" not in s.legal
    s[ME].larva = s["sentry"].larva = s["lab_rat"].larva = True
    s.play("item:scalpel")
    assert s.legal == ["seat:self", "seat:+1"]
    s.script(wound="leg")
    s.play(seat)
    assert (s[patient].larva, s.sheet(patient).serious_wounds) == (False, ("leg",))
    assert s[ME].larva != s["sentry"].larva


@pytest.mark.covers("item:scalpel")
def test_scalpel_injures_an_intruder_for_a_contamination_card(scene):
    s = with_item(scene, "scalpel")
    s.intruder("adult", 4)
    s.script(attack="cut [2]")
    s.play("item:scalpel")
    assert (s.intruders_in(4), s.sheet(ME).contamination) == ([("adult", 1)], 1)


@pytest.mark.covers("item:scalpel", "item:taser", "L-EGG-3")
@pytest.mark.parametrize("item", ["scalpel", "taser"])
def test_scalpel_and_taser_destroy_one_egg_with_a_noise_roll(scene, item):
    s = with_item(scene, item)
    s.lay(4, "egg")
    s.lay(4, "egg")
    s.script(noise="1")
    s.play(f"item:{item}")
    assert (s.at(4).objects, s.g.noise) == (("egg",), corridors((4, 6)))


@pytest.mark.covers("item:analyze_toolset")
@pytest.mark.parametrize("thing", ["egg", "carcass", "corpse"])
def test_analyze_toolset_researches_an_object_that_you_carry(scene, thing):
    s = with_item(scene, "analyze_toolset")
    s.weaknesses("slow_reaction", "vital_spots", revealed=1)
    s.lay(4, thing)
    assert "item:analyze_toolset" not in s.legal
    s.give(ME, thing)
    s.play("item:analyze_toolset")
    assert (s[ME].knowledge, s.items_of(ME), s.at(4).objects) == (6, [], (thing,))
    assert s.view(ME).facility.weaknesses == ("slow_reaction", "vital_spots")


@pytest.mark.covers("item:analyze_toolset")
def test_analyze_toolset_scans_the_hand_for_information_only(scene):
    s = with_item(scene, "analyze_toolset")
    s.hand(ME, "search", "clean", "clean", "infected")
    s.discards(ME, "infected")
    s.play("item:analyze_toolset")
    sheet = s.sheet(ME)
    assert (sheet.known_clean, sheet.known_infected) == (2, 1)
    assert (sheet.hand_size, sheet.larva) == (3, False)


@pytest.mark.covers("item:adrenaline")
def test_adrenaline_draws_one_and_the_turn_lasts_until_you_pass(scene):
    s = with_item(scene, "adrenaline")
    s.play("item:adrenaline")
    assert s[ME].hand_size == 5
    s.script(noise=["silence"] * 4)
    s.play(*["do:move", "exit:1"] * 4)
    assert (s.decider, "do:move" in s.legal, "done" in s.legal) == (ME, True, False)


@pytest.mark.covers("item:adrenaline")
def test_adrenaline_as_a_second_action_lasts_for_that_turn_only(scene):
    s = with_item(scene, "adrenaline", "lab_rat", "sentry")
    s.script(noise=["silence"] * 2)
    s.play("do:move", "exit:1", "item:adrenaline")
    assert (s.decider, "do:move" in s.legal, "done" in s.legal) == (ME, True, False)
    s.pass_turn()
    s.put("lab_rat", 4)
    s.put("sentry", 6)
    s.play("do:move", "exit:1", "do:move", "exit:1")
    assert s.decider == "sentry"


@pytest.mark.covers("item:military_drugs")
@pytest.mark.parametrize("swapped", [[], ["card:rest", "card:contamination"]])
def test_military_drugs_draw_one_more_than_you_discard(scene, swapped):
    s = with_item(scene, "military_drugs")
    s.hand(ME, "search", "rest", "infected", "infected")
    s.play("item:military_drugs", "card:search", *swapped, "done")
    assert (s[ME].hand_size, len(s.sheet(ME).discards)) == (4, 1 + len(swapped))
    assert not s[ME].larva
