"""Every Event card, and running out of markers."""

import pytest
from support.retaliation.scene import slot

from nemesis_env.core.bits import bitset

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


# From the component list: what moves, and the secondary effect.
CARDS = {
    "breaking_in": ("\\ rooms", "resolve"), "damage": ("-", "hazard"),
    "damaging_fire": ("/ rooms", "hazard"), "egg_protection": ("\\", "roll"),
    "fire_breath": ("- rooms", "roll"), "generators_overheat": ("\\ rooms", "roll"),
    "hatching": ("/", "resolve"), "landing_zone_explodes": ("- rooms", "seed"),
    "leaving_the_shell": ("", "shuffle"), "life_support_failure": ("/ rooms", "seed"),
    "no_way_out": ("/ rooms", "roll"), "overwhelming_enemies": ("/ rooms", "hazard"),
    "panic": ("- rooms", "resolve"), "protect_and_serve": ("- rooms", "hazard"),
    "reactor_overheating": ("-/\\ rooms", "shuffle"), "rise_of_the_machine": ("\\ rooms", "seed"),
    "scent_of_prey": ("\\ rooms", "roll"), "short_circuit": ("\\ rooms", "hazard"),
    "system_failure": ("- rooms", "resolve"), "the_queen_awakens": ("/ rooms", "seed"),
}  # fmt: skip


def resolve(s, name, **draws):
    """With Noise rolls and Hazards that come to nothing."""
    secondary = CARDS[name][1]
    exposed = s.g.seats_in(~s.g.secured & s.g.discovered).bit_count()
    s.script(**draws)
    s.script(noise=["4"] * len(s.roles) * (secondary == "roll"))
    s.event(name, bag=["blank"] * exposed * (secondary == "hazard"))


def marked(s, marker):
    return [room.name for room in s.view(ME).rooms.values() if getattr(room, marker)]


@covers("R-ROUND-6", "R-IMOVE-6", "R-GEN-13")
@pytest.mark.parametrize("name", CARDS)
def test_what_moves_and_what_follows(s, name):
    s.path("a4", "a5", "b4", "c4")
    s.path("a4", "a6", "a7")
    corridors = {"-": "c4-c5", "/": "c4-c3", "\\": "c4-c6"}
    for corridor in corridors.values():
        s.corridor(corridor)
        s.intruder("larva", corridor)
    s.intruder("drone", "a7")
    s.corridor("a7-a8", noise=True)
    moving, secondary = CARDS[name]
    resolve(s, name, bag=["blank"] * (secondary == "resolve"))
    assert [way for way, corridor in corridors.items() if "larva" not in s.intruders(corridor)] == [
        way for way in corridors if way in moving
    ]
    assert s.intruders("a6-a7") == ["drone"] * ("rooms" in moving)
    assert ("a7-a8" in s.noisy(), "a3-a4" in s.noisy()) == (
        secondary != "resolve",
        secondary == "seed",
    )
    assert s.view(ME).piles["event"].size == 19 + (secondary == "shuffle")


@covers("R-SEC-4")
def test_a_token_exempts_from_the_hazard_but_the_shelter_does_not(s):
    s.room("a4", secure=1)
    s.put(MEDIC, "a5", "shelter")
    s.next_tokens("adult")
    s.event("damage")
    assert (s.intruders("a5"), s[MEDIC].damage, s.at("a4").secure) == (["adult"], 0, 1)


@covers("event:breaking_in")
def test_breaking_in(s):
    s.room("a4", secure=3)
    s.room("a5", secure=1)
    resolve(s, "breaking_in")
    assert (s.at("a4").secure, s.at("a5").secure) == (2, 0)


@covers("event:damage", "R-MALF-1")
def test_damage_spares_the_nest(s):
    s.room("a3", "nest")
    s.intruder("adult", "a3")
    s.intruder("adult", "a5")
    resolve(s, "damage")
    assert marked(s, "malfunction") == ["a5"]


@covers("event:damaging_fire", "R-FIRE-3")
@pytest.mark.parametrize(
    ("change", "burning"),
    [(None, ["a3", "a4"]), ("door", ["a4"]), ("reinforce", ["a4", "a5", "a6"])],
)
def test_damaging_fire_spreads_by_the_lowest_values(s, change, burning):
    for room in ("a3", "a5", "a6"):
        s.room(room)
    s.path("a5", "b4")
    s.room("a4", fire=True)
    s.door("a3-a4", "closed" if change == "door" else "open")
    for corridor in ("a4-a5", "a4-a6"):
        s.corridor(corridor, reinforced=change == "reinforce")
    resolve(s, "damaging_fire")
    assert (marked(s, "fire"), marked(s, "malfunction")) == (burning, ["a4"])


@covers("event:egg_protection", "R-SEC-2", "R-MAP-4")
def test_egg_protection(s):
    s.path("a4", "a5", "b4")
    s.corridor("b4-c4")
    s.corridor("b4-b6")
    s.put(MEDIC, "a3", "nest")
    resolve(s, "egg_protection", attack=["a11", "a12"])
    assert (s.intruders("a3"), s[MEDIC].damage) == (["drone"] * 2, 3)
    assert (s.intruders("b4-c4"), s.intruders("b4-b6")) == (["drone"], [])


@covers("event:fire_breath", "R-FIRE-3", "R-DOOR-6")
def test_fire_breath_catches_only_in_air(s):
    s.path("a4", "a5", "b4")
    s.path("a4", "a3")
    s.path("a5", "a6")
    s.door("a6-a5")
    s.room("a5", fire=True)
    s.life_support("a")
    resolve(s, "fire_breath")
    assert marked(s, "fire") == ["a4", "a5"]


@covers("event:generators_overheat", "event:life_support_failure", "event:short_circuit")
def test_events_of_the_life_support(s):
    s.room("a5", "life_support_control_a")
    s.corridor("a5-b4")
    s.room("b4", "life_support_control_b")
    s.life_support("a")
    resolve(s, "generators_overheat")
    assert (marked(s, "fire"), marked(s, "malfunction")) == (["a5"], ["b4"])
    s.room("a3", malfunction=True)
    resolve(s, "short_circuit")
    assert marked(s, "fire") == ["a3", "a5"]
    resolve(s, "life_support_failure")
    assert (s.facility.life_support, marked(s, "malfunction")) == ((), ["a3", "a5", "b4"])


@covers("event:hatching")
def test_hatching(s):
    s.room("a5", "nest")
    s.corridor("a5-b4")
    resolve(s, "hatching")
    assert [len(s.intruders(name)) for name in ("a5", "a3-a4", "a4-a6", "a4-a5", "a5-b4")] == [
        1,
        1,
        1,
        0,
        0,
    ]


@covers("event:landing_zone_explodes")
def test_the_landing_zone_explodes(s):
    resolve(s, "landing_zone_explodes")
    assert (marked(s, "fire"), marked(s, "malfunction"), len(s.noisy())) == (["a4"], ["a4"], 3)


@covers("event:leaving_the_shell", "R-CONT-2", "R-CONT-4")
@pytest.mark.parametrize("dies", [True, False])
def test_leaving_the_shell(s, dies):
    s[ME].larva = True
    s.hand(MEDIC, "infected", "clean")
    s.script(contamination="clean")
    s.script_draws(ME, "search", "rest", "sprint", "clean" if dies else "secure")
    resolve(s, "leaving_the_shell", attack=["a11"] * dies)
    assert (s.fate(ME).cause_of_death, s[ME].larva) == ("eclosion" * dies, not dies)
    assert (s.intruders("a4"), s[MEDIC].damage, s.hand_of(ME)) == (["adult"] * dies, dies, [])
    assert (s[MEDIC].larva, s.hand_of(MEDIC), len(s.sheet(MEDIC).discards)) == (True, [], 6)
    assert [s.view(role).characters[1].known_clean for role in s.roles] == [0, 1]


@covers("event:no_way_out")
def test_no_way_out(s):
    s.corridor("a3-a4", reinforced=True)
    resolve(s, "no_way_out")
    assert [len(s.intruders(name)) for name in ("a3-a4", "a4-a5", "a4-a6")] == [0, 4, 4]


@covers("event:overwhelming_enemies", "event:scent_of_prey")
@pytest.mark.parametrize(
    ("name", "arrivals"), [("overwhelming_enemies", ["drone"]), ("scent_of_prey", ["larva"])]
)
def test_noise_beside_characters_comes_alive(s, name, arrivals):
    s.room("a5")
    s.corridor("a4-a5", noise=True)
    s.corridor("a5-b4", noise=True)
    resolve(s, name, bag=["larva"] * (name == "scent_of_prey"))
    assert (s.intruders("a4-a5"), s.noisy()) == (arrivals, ["a5-b4"])


@covers("event:panic", "R-OOT-11", "R-FIGHT-2")
def test_panic(scene):
    s = scene(ME, MEDIC, "officer")
    s.intruder("adult", "a3-a4")
    s.put("officer", "a5")
    s.arm(MEDIC)
    resolve(s, "panic")
    s.play("item:assault_rifle")
    assert ([c.oxygen for c in s.g.crew], s.tokens_of(ME, "assault_rifle")) == (
        [7, 6, 7],
        ["half_ammo"],
    )


@covers("event:protect_and_serve")
def test_protect_and_serve(s):
    resolve(s, "protect_and_serve")
    assert s.view(ME).bag["drone"] == 2
    s.g.event_deck.reshuffle()
    s.room("a4", secure=1)
    s.intruder("queen", "a4")
    resolve(s, "protect_and_serve")
    assert (s.intruders("a4"), s.attacks(), s.at("a4").secure) == (
        ["queen", "drone", "drone"],
        [],
        1,
    )


@covers("event:reactor_overheating", "R-AUTO-1")
def test_the_reactor_overheats_the_second_time(s):
    s.room("a5", "reactor")
    resolve(s, "reactor_overheating")
    assert (marked(s, "malfunction"), s.facility.autodestruction) == (["a5"], None)
    resolve(s, "reactor_overheating")
    s.g.round = 3
    resolve(s, "reactor_overheating")
    assert s.facility.autodestruction == 6


@covers("event:rise_of_the_machine", "R-ROBOT-1", "R-ROBOT-4")
def test_the_machine_rises_even_unrevealed_or_broken(s):
    resolve(s, "rise_of_the_machine")
    assert (marked(s, "malfunction"), s.view(ME).robot.malfunction) == (["b1"], True)
    s.g.event_deck.reshuffle()
    s.robot("medical")
    resolve(s, "rise_of_the_machine")
    assert (marked(s, "malfunction"), [c.damage for c in s.g.crew]) == (["b1", "a4"], [2, 2])


@covers("event:system_failure")
def test_system_failure(s):
    s.room("a3", "life_support_control_a")
    s.room("a5", "life_support_control_b")
    resolve(s, "system_failure")
    assert marked(s, "malfunction") == ["a3"]


@covers("event:the_queen_awakens")
@pytest.mark.parametrize(("dead", "tokens"), [(False, 9), (True, 0)])
def test_the_queen_awakens(s, dead, tokens):
    s.g.queen_dead = dead
    resolve(s, "the_queen_awakens")
    assert s.view(ME).bag["queen"] == tokens


@covers("R-FIRE-2", "R-FIRE-1", "R-AUTO-3")
@pytest.mark.parametrize("already", [True, False])
def test_a_tenth_fire_destroys_the_facility(s, already):
    s.g.fire = bitset([slot("a4") if already else 10, *range(15, 23)])
    resolve(s, "landing_zone_explodes")
    assert s.fate(ME).cause_of_death == ("" if already else "facility_destroyed")


@covers("R-MALF-4", "R-GEN-6")
@pytest.mark.parametrize("burning", [False, True])
def test_with_no_marker_left_demolition_needs_a_room_that_can_catch_fire(s, burning):
    s.g.malfunction = bitset(range(10, 23))
    s.break_item("carbine")
    s.room("a4", fire=burning)
    s.hand(ME, "demolition")
    assert ("card:demolition" in s.legal) == (not burning)


@covers("R-MALF-4")
def test_a_fifteenth_malfunction_is_a_fire(s):
    s.g.malfunction = bitset(range(10, 23))
    s.break_item("carbine")
    s.intruder("adult", "a4")
    s.act("do:melee", "do:parry", shoot="5")
    assert (s.at("a4").fire, s.broken(ME), s[ME].damage) == (True, [], 0)
