import pytest
from support.declaring import ammo, item_discards, known_items
from support.scene import rooms

from nemesis_env.lockdown import names

ME = "survivor"


def searcher(scene, tile, room=8):
    s = scene(ME, "lab_rat")
    s.hand(ME, "search", "search", "rest")
    s.put(ME, room, tile, counter=2)
    return s


@pytest.mark.covers("card:search", "L-SEARCH-1")
@pytest.mark.parametrize(
    ("tile", "colour", "kept", "left"),
    [
        ("cave_entrance", 0, "grenade", "decoy"),
        ("power_generator", 1, "toolbelt", "reagent"),
        ("decon_room", 2, "medkit", "scalpel"),
    ],
)
def test_search_keeps_one_of_two_and_puts_the_other_underneath(scene, tile, colour, kept, left):
    s = searcher(scene, tile)
    s.script(**{["red", "yellow", "green"][colour]: [left, kept]})
    s.play("card:search")
    assert s.legal == [f"item:{kept}", f"item:{left}"]
    s.play(f"item:{kept}")
    assert (s.items_of(ME), s.at(8).item_counter, item_discards(s)) == ([kept], 1, [])
    deck = s.g.item_decks[colour]
    assert deck.size() == 29
    order = [names.item_name(30 * colour + deck.draw(s.g.chance)) for _ in range(29)]
    assert order[-1] == left


@pytest.mark.covers("card:search", "L-SEARCH-1", "L-ITEM-1")
def test_others_learn_only_the_colour_chosen_in_a_white_room(scene):
    s = searcher(scene, "archive")
    s.play("card:search")
    assert s.legal == ["deck:red", "deck:yellow", "deck:green"]
    s.script(green=["medkit", "scalpel"])
    s.play("deck:green", "item:medkit")
    seen = s.view("lab_rat").characters[0]
    assert (seen.items, seen.unknown_items) == ((), ("green",))
    told = " ".join(event.text for event in s.game.history(1))
    assert "medkit" not in told
    assert "scalpel" not in told


@pytest.mark.covers("L-SEARCH-1", "L-SEARCH-2")
def test_search_needs_an_item_counter_above_zero(scene):
    s = searcher(scene, "archive")
    s.room(8, counter=0)
    assert "card:search" not in s.legal
    for special in (2, 4, 6, 13, 19, 22):
        s.put(ME, special)
        assert "card:search" not in s.legal


@pytest.mark.covers("L-SEARCH-2")
def test_the_nest_cannot_be_searched_whatever_its_token_showed(scene):
    s = searcher(scene, None, room=7)
    s.room(8, "nest", explored=False, token="silence 1")
    s.play("do:move", "exit:3")
    assert "search" in s.hand_of(ME)
    assert "card:search" not in s.legal


@pytest.mark.covers("L-SEARCH-2", "L-ITEM-2", "L-ITEM-7")
def test_a_heavy_find_goes_straight_to_hand_despite_fire_malfunction_and_darkness(scene):
    s = searcher(scene, "cave_entrance")
    s.g.fire = s.g.malfunction = rooms(8)
    s.power()
    s.script(red=["prototype_rifle", "decoy"])
    s.play("card:search", "item:prototype_rifle")
    assert known_items(s, "lab_rat", ME) == ["prototype_rifle"]
    assert (ammo(s, ME, "prototype_rifle"), s.g.actions_left, s[ME].slime) == (3, 1, False)


@pytest.mark.covers("card:search")
def test_searching_the_contaminated_room_gives_slime(scene):
    s = searcher(scene, "contaminated_room", room=9)
    s.script(red=["grenade", "grenade"])
    s.play("card:search", "deck:red")
    assert (s[ME].slime, s.items_of(ME), s.g.item_decks[0].size()) == (True, ["grenade"], 29)


@pytest.mark.covers("L-COMP-15")
def test_an_empty_deck_is_rebuilt_from_its_discards(scene):
    s = searcher(scene, "decon_room")
    deck = s.g.item_decks[2]
    deck.pile, deck.discards = 1, deck.pile & ~1
    s.script(green=["clothes", "scalpel"])
    s.play("card:search", "item:scalpel")
    assert (s.items_of(ME), item_discards(s), deck.size()) == (["scalpel"], [], 29)


@pytest.mark.covers("L-COMP-15")
@pytest.mark.parametrize("cards", [0, 1])
def test_a_deck_that_is_still_short_gives_what_there_is(scene, cards):
    s = searcher(scene, "decon_room")
    s.g.item_decks[2].pile = cards
    s.play("card:search")
    assert (len(s.items_of(ME)), s.at(8).item_counter, s.decision) == (cards, 1, "act")
