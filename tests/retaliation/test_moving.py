"""Moving, exploring, Noise, the bag and Secure tokens."""

import pytest
from support.retaliation.scene import gap

from nemesis_env.retaliation.rules.bag import DevelopBag

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


def go(s, direction="e", action="do:move", **draws):
    s.act(action, f"exit:{direction}", **draws)


@covers("R-MOVE-1", "R-MOVE-2", "R-NOISE-1", "R-MAP-2")
def test_a_move_makes_a_noise_roll_even_into_company(s):
    s.put(MEDIC, "a5")
    s.intruder("adult", "a5")
    go(s, noise="2")
    assert (s.where(ME), s.noisy(), s.attacks()) == ("a5", ["a4-a5"], [])


@covers("R-MOVE-1", "R-MOVE-3", "R-SEC-3")
def test_the_three_largest_make_opportunity_attacks_and_stay(alone):
    s = alone
    s.room("a5")
    s.room("a4", secure=2)
    s.intruder("larva", "a4")
    s.intruder("adult", "a4")
    s.intruder("adult", "a4-a5", number=2)
    s.intruder("drone", "a4-a5")
    go(s, attack=["a9", "a11", "a12"], noise="4")
    assert [attack.split()[0] for attack in s.attacks()] == ["drone", "adult", "adult"]
    assert (s.where(ME), s[ME].damage, s.intruders("a4")) == ("a5", 3, ["adult", "larva"])


@covers("R-MOVE-3", "R-GEN-15")
def test_a_mover_who_dies_goes_nowhere(s):
    s.damage(ME, 8)
    s.intruder("adult", "a4", number=2)
    go(s, attack="a11")
    assert (len(s.attacks()), s.at("a5").tile, s.decider) == (1, None, MEDIC)


@covers("R-MOVE-5", "R-SEC-1")
@pytest.mark.parametrize(
    ("tile", "before", "after"),
    [
        ("armory", 0, 1),
        ("armory", 3, 3),
        ("nest", 0, 0),
        ("supply_room", 0, 0),
        ("technical_corridor_entrance", 0, 0),
    ],
)
def test_a_cautious_move_leaves_a_token_where_one_can_go(s, tile, before, after):
    s.room("a5", tile, secure=before)
    go(s, action="do:move_cautiously", noise="4")
    assert (s.at("a5").secure, "do:secure" in s.legal) == (after, after == 1)


@covers("R-SEC-1")
def test_no_token_goes_beside_an_intruder(s):
    s.intruder("adult", "a5")
    go(s, action="do:move_cautiously", noise="4")
    assert s.at("a5").secure == 0


@covers("R-EXPL-1", "R-EXPL-3", "R-MAP-3", "R-CORR-2")
@covers("exploration:x1", "exploration:x2", "exploration:x3", "exploration:x4", "exploration:x5")
@covers("exploration:x6", "exploration:x7", "exploration:x8", "exploration:x9")
@covers("exploration:x10", "exploration:x11", "exploration:x12")
@pytest.mark.parametrize(
    ("card", "corridors", "noise", "words", "adults"),
    [
        ("x1", "nw ne se sw", "nw ne se sw", "? malfunction doors", 0),
        ("x2", "nw ne se", "ne", "? malfunction fire doors roll", 0),
        ("x3", "ne se sw", "ne", "? hazard", 0),
        ("x4", "ne e se", "ne", "malfunction roll", 0),
        ("x5", "ne e", "e", "malfunction doors roll", 0),
        ("x6", "ne se", "se", "fire roll", 0),
        ("x7", "e se", "", "fire doors roll", 0),
        ("x8", "e", "", "doors hazard", 0),
        ("x9", "ne e se", "e", "hazard", 0),
        ("x10", "nw e se", "nw se", "roll", 2),
        ("x11", "e", "e", "roll", 3),
        ("x12", "ne e sw", "ne", "roll", 4),
    ],
)
def test_each_exploration_card(s, card, corridors, noise, words, adults):
    corridors = corridors.split()
    s.script(corridor=["101", "105", "106", "107"][: len(corridors)])
    s.script(noise=["4"] * ("roll" in words), bag=["blank"] * ("hazard" in words))
    s.script(**{"stack_any": "armory"} if "?" in words else {"stack_a": "surgery_room"})
    go(s, exploration=card)
    room, exits = s.at("a5"), dict(s.at("a5").exits)
    assert (s.where(ME), list(exits)) == ("a5", [*corridors, "w"])
    assert [way for way, name in exits.items() if s.at(name).noise] == noise.split()
    assert (room.fire, room.malfunction) == ("fire" in words, "malfunction" in words)
    assert s.doors(exits[corridors[0]]) == {"a5": "closed" if "doors" in words else "open"}
    assert s.intruders("a4-a5") == ["adult"] * adults
    assert [s.at(name).unexplored for name in exits.values()] == [True] * len(corridors) + [False]
    assert s.view(ME).piles["exploration"].discards == (() if "?" in words else (card,))


@covers("R-EXPL-1", "R-EXPL-2")
def test_corridors_skip_rooms_and_the_edge_and_only_own_doors_close(s):
    s.room("a5")
    s.corridor("a3-a2")
    s.door("a4-a3", "open")
    go(s, "ne", exploration="x1", corridor="405")
    assert dict(s.at("a3").exits) == {"nw": "a1-a3", "ne": "a2-a3", "sw": "a3-a4"}
    assert (s.noisy(), s.doors("a3-a4")) == (["a1-a3", "a2-a3", "a3-a4"], {"a4": "open"})


@covers("R-EXPL-1", "R-EXPL-4", "R-EXPL-5", "R-GEN-7")
def test_an_empty_stack_deck_or_supply(s):
    s.exhaust_stack("a")
    deck = s.g.exploration_deck
    deck.pile, deck.discards = 0, deck.pile
    s.g.spare_corridors &= -s.g.spare_corridors
    go(s, exploration="x4", stack_any="shelter", noise="4")
    assert (s.at("a5").tile, list(dict(s.at("a5").exits))) == ("shelter", ["ne", "w"])


@covers("R-MAP-5", "R-MAP-6", "R-ROBOT-1", "R-MAP-4")
def test_a_room_beside_it_discovers_the_hibernatorium(s):
    s.put(ME, "a5")
    s.corridor("a5-b2")
    assert (s.at("b1").tile, s.at("b1").exits) == (None, ())
    go(
        s,
        "ne",
        exploration="x6",
        stack_b="server_room",
        noise="hazard",
        bag="blank",
        robot="medical",
    )
    assert (s.at("b1").tile, s.view(ME).robot.card) == ("hibernatorium", "medical")
    printed = [s.at(name) for _, name in s.at("b1").exits]
    assert [(c.id, c.unexplored, c.noise) for c in printed] == [
        (411, True, False), (311, True, False), (211, False, False), (111, True, False),
    ]  # fmt: skip
    assert {c.doors for c in printed} == {(("b1", "open"),)}
    s.give(ME, "phosphates")
    s.g.fire = 0
    s.play("item:phosphates")
    assert s.offered("exit:") == ["se", "sw"]


@covers("R-NOISE-2", "R-NOISE-3", "R-CORR-3", "R-BAG-1", "R-ATK-2")
def test_a_number_stirs_each_corridor_of_that_value(s):
    s.put(MEDIC, "a5")
    s.corridor("a5-b2", 404)
    s.corridor("a5-b4", 405, noise=True)
    s.corridor("a5-b5", 406)
    s.door("a5-b5")
    s.intruder("adult", "a5-b2")
    s.intruder("drone", "a5-b2")
    s.g.first_player = 1
    s.next_tokens("adult 3")
    go(s, noise="4", attack="a11")
    assert (s.attacks(), s.intruders("a5-b2")) == ([f"drone attacks {ME}"], ["adult"])
    assert (s.intruders("a5-b4"), s.noisy()) == (["adult"] * 3, ["a5-b5"])
    assert s.view(ME).bag["adult"] == 0


@covers("R-NOISE-2", "R-DOOR-6")
def test_an_intruder_behind_a_closed_door_breaks_it(s):
    s.room("a5")
    s.corridor("a5-b4", 404)
    s.door("a5-b4")
    s.intruder("adult", "a5-b4")
    go(s, noise="4")
    assert (s.doors("a5-b4"), s.intruders("a5")) == ({"a5": "destroyed"}, [])


@covers("R-NOISE-5")
def test_the_roll_goes_on_after_the_roller_dies(s):
    s.room("a5")
    s.corridor("a5-b2", 404)
    s.corridor("a5-b4", 405)
    s.intruder("adult", "a5-b2")
    s.damage(ME, 8)
    go(s, noise="4", attack="a11")
    assert (s.fate(ME).status, s.noisy()) == ("dead", ["a5-b4"])


@covers("R-NOISE-6", "R-CORR-5")
@pytest.mark.parametrize(("deadly", "noisy"), [(True, ["a5-b4"]), (False, [])])
def test_deadly_mode_adds_second_values(scene, deadly, noisy):
    s = scene(ME, MEDIC, deadly=deadly)
    s.room("a5")
    s.corridor("a5-b4", 110)
    s.corridor("a5-b5", 210, reinforced=True)
    s.corridor("a5-b2", 404, reinforced=True)
    go(s, noise="4")
    assert s.noisy() == noisy


@covers("R-BAG-2", "R-NOISE-4", "R-BAG-3")
@pytest.mark.parametrize(
    ("token", "dead", "in_corridor", "in_room", "added"),
    [
        ("larva", False, ["larva"], [], {"drone": 2}),
        ("adult 4", False, ["adult"] * 4, ["adult"], {"queen": 2}),
        ("adult 2", True, ["adult"] * 2, ["adult"], {"larva": 2}),
        ("drone 2", False, ["drone", "adult", "adult"], ["drone"], {"queen": 2}),
        ("queen", False, ["queen"], ["queen"], {"larva": 2}),
        ("queen", True, ["drone"], ["drone"], {"drone": 2}),
        ("blank", False, [], [], {"adult": 2}),
    ],
)
def test_what_each_token_does(s, token, dead, in_corridor, in_room, added):
    s.g.queen_dead = dead
    start = s.game.clone()
    s.room("a5")
    s.next_tokens(token)
    go(s, noise="hazard", attack=["a11"] * len(in_room))
    assert (s.intruders("a5"), s[ME].larva) == (in_room, token == "larva")
    assert s.g.token_piles[0].size() + s.view(ME).bag["queen"] == 9 - (dead and token == "queen")
    s.game, s.g = start, start.table
    s.room("a5")
    s.g.noise = 1 << gap("a4-a5")
    s.next_tokens(token)
    go(s, noise="2")
    assert (s.intruders("a4-a5"), s.noisy()) == (in_corridor, [])
    s.g.figures = s.g.intruder_corridors = 0
    s.next_tokens(token)
    s.run(DevelopBag())
    assert {name: n for name, n in s.view(ME).bag.items() if n} == {"blank": 1} | added


@covers("R-BAG-1", "R-GEN-7")
def test_only_the_models_and_tokens_that_are_left(s):
    s.intruder("adult", "a3", number=35)
    s.room("a5")
    s.corridor("a4-a5", noise=True)
    s.next_tokens("adult 4")
    go(s, noise="2")
    assert s.intruders("a4-a5") == ["adult"]
    s.bag(*["adult"] * 15)
    s.script(bag="blank")
    s.run(DevelopBag())
    assert s.view(ME).bag["adult"] == 16


@covers("R-SEC-2", "R-SEC-4", "room:shelter")
@pytest.mark.parametrize(
    ("tile", "secure", "left"), [("armory", 2, 1), ("shelter", 1, 0), ("shelter", 0, 0)]
)
def test_a_token_or_the_shelter_stops_an_entry_attack(s, tile, secure, left):
    s.room("a5", tile, secure=secure)
    s.next_tokens("larva")
    go(s, noise="hazard")
    assert (s.intruders("a5"), s.at("a5").secure, s[ME].larva) == (["larva"], left, False)


@covers("R-DOOR-3", "R-DOOR-4", "R-DOOR-1")
@pytest.mark.parametrize(
    ("door", "state", "moves", "bursts"),
    [
        ("a4-a5", "closed", False, False),
        ("a5-a4", "closed", False, True),
        ("a4-a5", "destroyed", True, True),
    ],
)
def test_what_a_closed_door_cuts_off(s, door, state, moves, bursts):
    s.room("a5")
    s.door(door, state)
    s.intruder("adult", "a4-a5")
    assert ("do:burst" in s.legal) == bursts
    s.play("do:move")
    assert ("exit:e" in s.legal) == moves
