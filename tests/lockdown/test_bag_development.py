from collections import Counter

import pytest
from support.fights import harm, in_bag, nest_eggs, piles
from support.scene import corridors

from nemesis_env.lockdown.rules.event_phase import DevelopBag

covers = pytest.mark.covers


@pytest.fixture
def s(scene):
    s = scene("sentry", "survivor", "hacker")
    s.g.intruder_seen = True
    return s


def develop(s, *tokens, **draws):
    s.script(bag=tokens, **draws)
    s.run(DevelopBag())


@covers("L-BAG-3", "L-BAG-1")
@pytest.mark.parametrize(
    ("token", "after"),
    [
        ("larva", ("adult", "creeper", "blank")),
        ("creeper", ("breeder", "larva", "blank")),
        ("blank", ("adult", "creeper", "larva", "blank")),
    ],
)
def test_the_bag_grows_up(s, token, after):
    s.bag("creeper", "larva")
    develop(s, token)
    assert (piles(s).bag, s.g.figures) == (after, 0)


@covers("L-BAG-1")
def test_each_token_is_as_likely_as_the_next(s):
    s.bag("queen", "creeper", "larva")
    drawn = Counter()
    for seed in range(400):
        g = s.g.copy()
        g.chance.seed, g.log = seed, []
        DevelopBag().run(g)
        drawn[g.log[0].text.split()[2]] += 1
    assert set(drawn) == {"queen", "creeper", "larva", "blank"}
    assert all(70 <= times <= 130 for times in drawn.values())


@covers("L-BAG-1", "L-BAG-2")
def test_a_token_taken_out_can_be_added_again(s):
    s.bag(*["larva"] * 8)
    develop(s, "larva")
    assert in_bag(s, "larva") == 7
    s.event("hatching")
    assert in_bag(s, "larva") == 8


@covers("L-BAG-2")
def test_nothing_is_added_from_an_empty_supply(s):
    s.bag("breeder", "breeder", "creeper")
    develop(s, "creeper")
    assert piles(s).bag == ("breeder", "breeder", "blank")


@covers("L-BAG-2")
def test_the_added_token_is_any_of_the_supply(s):
    s.bag()
    added = set()
    for seed in range(120):
        g = s.g.copy()
        g.chance.seed = seed
        DevelopBag().run(g)
        added.add(g.bag)
    assert len(added) == 12


@covers("L-BAG-3")
@pytest.mark.parametrize("token", ["adult", "breeder"])
def test_a_grown_token_makes_everyone_out_of_combat_roll_in_turn_order(s, token):
    s.bag(token)
    s.put("hacker", 13)
    s.intruder("adult", 22)
    s.g.first_player = 1
    develop(s, token, noise=["2", "1"])
    assert (s.g.noise, piles(s).bag) == (corridors((9, 13), (4, 6)), (token, "blank"))


@covers("L-BAG-3", "L-BAG-4")
def test_one_put_in_combat_by_an_earlier_roll_does_not_roll(s):
    s.bag("adult")
    s.g.noise = corridors((4, 6))
    develop(s, "adult", "adult", noise=["1", "2"])
    assert (s.intruders_in(4), s.g.noise) == ([("adult", 0)], corridors((22, 27)))


@covers("L-BAG-4")
def test_a_surprise_attack_is_finished_before_the_next_roll(s):
    s.hand("sentry")
    s.g.noise = corridors((4, 6))
    develop(s, "adult", "queen", noise=["1", "silence"], attack="cut")
    kinds = [event.kind for event in s.game.history(None)]
    assert [k for k in kinds if k in ("noise_roll", "attack")] == [
        "noise_roll",
        "attack",
        "noise_roll",
    ]


@covers("L-BAG-3")
@pytest.mark.parametrize(("loose_eggs", "after"), [(0, 6), (3, 5)])
def test_with_nobody_in_the_nest_the_queen_lays_an_egg_if_a_token_is_free(s, loose_eggs, after):
    for _ in range(loose_eggs):
        s.lay(2, "egg")
    develop(s, "queen")
    assert (nest_eggs(s), in_bag(s, "queen"), s.g.figures) == (after, 1, 0)


@covers("L-BAG-3", "L-BAG-5")
def test_the_queen_meets_whoever_in_the_nest_has_the_fewest_cards(s):
    s.put("sentry", 10, "nest")
    s.put("hacker", 10)
    s.hand("hacker", "search", "rest", "demolition")
    s.hand("survivor")
    s.g.noise = corridors((9, 10))
    develop(s, "queen", attack="cut")
    assert (s.intruders_in(10), s.g.noise) == ([("queen", 0)], 0)
    assert (in_bag(s, "queen"), nest_eggs(s)) == (0, 5)
    assert (harm(s, "sentry"), harm(s, "hacker")) == ((0, 0, 0), (1, 0, 1))
