"""What a seat has seen is in its view, observation and history, and in nobody else's."""

import pytest
from support.knowing import differences, knowledge
from support.scene import corridors, rooms
from support.secrets import positions

import nemesis_env
from nemesis_env.core.bits import lowest, put
from nemesis_env.lockdown import names
from nemesis_env.lockdown.content import items
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.rules import wounds
from nemesis_env.lockdown.rules.items import set_ammo, set_items

CREW = ("xenobiologist", "hacker", "sentry")


def setting(field, value, role=None):
    return lambda s: setattr(s[role] if role else s.g, field, value)


def hacker(field):
    return lambda view: getattr(view.characters[1], field)


def facility(field):
    return lambda view: getattr(view.facility, field)


# Each fact is a change to the position, how a view shows it, and what it should show.
BOARD = [
    (lambda s: s.intruder("adult", 4, 2), lambda v: v.rooms[3].intruders, (("adult", 2),)),
    (lambda s: s.room(8, "nest"), lambda v: v.rooms[7].tile, "nest"),
    (lambda s: s.room(8, counter=3), lambda v: v.rooms[7].item_counter, 3),
    (setting("noise", corridors((1, 2))), lambda v: v.rooms[0].exits[0].noise, True),
    (setting("closed_doors", corridors((1, 2))), lambda v: v.rooms[0].exits[0].door, "closed"),
    (setting("destroyed_doors", 1), lambda v: v.rooms[0].exits[0].door, "destroyed"),
    (setting("fire", rooms(9)), lambda v: v.rooms[8].fire, True),
    (setting("malfunction", rooms(2)), lambda v: v.rooms[1].malfunction, True),
    (lambda s: s.lay(5, "carcass"), lambda v: v.rooms[4].objects, ("carcass",)),
    (setting("nest_eggs", 0b11), facility("nest_eggs"), 2),
]
TRACKS = [
    (setting("time", 12), facility("time"), 12),
    (setting("backup_power", True), facility("backup_power"), True),
    (lambda s: s.power("S-02"), facility("powered"), ("S-02",)),
    (setting("elevator", 6), facility("elevator"), 7),
    (setting("rover_away", True), facility("rover_at_exit"), False),
    (setting("gate_open", True), facility("gate_open"), True),
    (setting("alert", 7), facility("alert"), 7),
    (setting("autodestruction", 12), facility("autodestruction"), 12),
    (setting("venting", 0), facility("venting"), 1),
    (setting("first_player", 2), facility("first_player"), 2),
    (setting("passed", True, "hacker"), hacker("passed"), True),
]
SHEETS = [
    (setting("status", 2, "hacker"), hacker("status"), "locked_in"),
    (setting("light_wounds", 2, "hacker"), hacker("light_wounds"), 2),
    (setting("knowledge", 6, "hacker"), hacker("knowledge"), 6),
    *[
        (setting(mark, True, "hacker"), hacker(mark), True)
        for mark in ("slime", "larva", "signal", "token_active")
    ],
]
WOUNDS = [
    (lambda s: s.wound("hacker", "leg"), hacker("serious_wounds"), ("leg",)),
    (lambda s: s.wound("hacker", "arm", dressed=True), hacker("dressed_wounds"), ("arm",)),
]
HANDS = [
    (lambda s: s.give("hacker", "egg"), lambda v: v.characters[1].items[1].id, "egg"),
    (lambda s: s.give("hacker", "flashlight"), lambda v: v.characters[1].items[0].id, "flashlight"),
    (
        lambda s: set_ammo(s.g, items.piece("smart_gun"), 1),
        lambda v: v.characters[1].items[0].ammo,
        1,
    ),
    (lambda s: s.give("hacker", "cheat_codes"), hacker("quest_locked"), False),
]
INVENTORIES = [
    (
        lambda s: s.give("hacker", "medkit"),
        lambda v: len(v.characters[1].items + v.characters[1].unknown_items),
        2,
    ),
    (lambda s: s.give("hacker", "taser"), lambda v: v.characters[1].items[0].id, "taser"),
]
SIZES = [
    (lambda s: s.hand("hacker", "rest"), hacker("hand_size"), 1),
    (lambda s: s.hand("hacker", "rest"), hacker("deck_size"), 9),
]
DISCARDS = [
    (lambda s: s.discards("hacker", "rest"), hacker("discards"), ("rest",)),
    (lambda s: s.event("power_surge"), lambda v: v.piles.event_discards, ("power_surge [BQ 3]",)),
]
COUNTS = [(lambda s: s.deck("hacker", "clean", "infected"), hacker("contamination"), 2)]
BAG = [(lambda s: s.bag("queen", "larva"), lambda v: v.piles.bag, ("queen", "larva", "blank"))]
STOCK = [(lambda s: s.give("sentry", "taser"), lambda v: v.piles.crafted_stock.count("taser"), 2)]
WEAKNESSES = [
    (lambda s: s.weaknesses("vital_spots"), facility("weaknesses"), ("vital_spots",)),
]


@pytest.mark.parametrize(
    "facts",
    [
        pytest.param(BOARD, marks=pytest.mark.covers("L-INFO-1")),
        pytest.param(TRACKS, marks=pytest.mark.covers("L-INFO-2")),
        pytest.param(SHEETS, marks=pytest.mark.covers("L-INFO-3")),
        pytest.param(WOUNDS, marks=pytest.mark.covers("L-INFO-4")),
        pytest.param(HANDS, marks=pytest.mark.covers("L-INFO-5")),
        pytest.param(INVENTORIES, marks=pytest.mark.covers("L-INFO-6")),
        pytest.param(SIZES, marks=pytest.mark.covers("L-INFO-7", "L-INFO-8")),
        pytest.param(DISCARDS, marks=pytest.mark.covers("L-INFO-9")),
        pytest.param(COUNTS, marks=pytest.mark.covers("L-INFO-10")),
        pytest.param(WEAKNESSES, marks=pytest.mark.covers("L-INFO-18")),
        pytest.param(BAG, marks=pytest.mark.covers("L-INFO-19")),
        pytest.param(STOCK, marks=pytest.mark.covers("L-INFO-22")),
    ],
)
def test_every_seat_sees_a_public_fact(scene, facts):
    for change, read, expected in facts:
        s = scene(*CREW)
        before = [s.game.observe(seat).tobytes() for seat in range(3)]
        change(s)
        for seat in range(3):
            assert read(s.game.view(seat)) == expected
            assert s.game.observe(seat).tobytes() != before[seat], expected


@pytest.mark.covers("L-INFO-6", "L-INFO-9")
def test_an_inventory_shows_its_colours_and_a_card_shows_its_face_when_used(scene):
    s = scene(*CREW)
    for item in ("grenade", "research_documents"):
        s.give("xenobiologist", item)
    assert s.view("hacker").characters[0].unknown_items == ("red", "green")
    s.play("item:research_documents", "do:gain_knowledge")
    assert s.view("hacker").characters[0].unknown_items == ("red",)
    assert s.view("hacker").piles.item_discards == ("research_documents",)


@pytest.mark.covers("L-INFO-9", "L-INFO-20", "L-INFO-21")
def test_the_sizes_of_the_decks_and_the_used_cards_are_public(scene):
    s = scene(*CREW)
    s.put("xenobiologist", 8, "archive")
    s.wound("hacker", "leg", dressed=True)
    wounds.heal(s.g, s["hacker"], 1)
    used = names.NAMERS["computer"](s.g.computer)
    s.script(computer=next(card for card in "abcde" if card != used))
    s.play("do:computer", "do:peek_css", "css:1")
    piles = s.view("sentry").piles
    assert piles.wound_discards == ("leg",)
    assert {deck.name: deck.size for deck in piles.decks} == {
        **{"event": 22, "attack": 20, "wound": 24, "contamination": 27, "computer": 5},
        **{"red": 30, "yellow": 30, "green": 30},
    }
    assert deck(s.view("sentry"), "computer").underneath == (used,)


@pytest.mark.covers("L-INFO-22")
def test_everyone_sees_the_draft_offers_and_the_dice(scene):
    game = nemesis_env.new_game(players=2, seed=0, log=True)
    offer = game.history(1)[-1].text
    assert all(game.action_name(a).partition(":")[2] in offer for a in game.legal_actions())
    s = scene(*CREW)
    s.room(3)
    s.script(noise="silence")
    s.play("do:move", "exit:3")
    assert [e.text for e in s.view("sentry").history if e.kind == "noise_roll"][-1].endswith(
        "silence"
    )


@pytest.mark.covers("L-INFO-11")
def test_a_scan_is_public_as_counts(scene):
    s = scene("hacker", "sentry")
    s.hand("hacker", "rest", "infected", "infected", "clean")
    assert s.view("hacker").hand == ("rest", *["contamination"] * 3)
    s.play("card:rest")
    seen = s.view("sentry").characters[0]
    assert (seen.contamination, seen.known_infected, seen.infected_in_hand) == (2, 2, 2)
    assert deck(s.view("sentry"), "contamination").underneath == ("clean",)
    assert all(s.game.determinize(seed, 1).table.crew[0].hand >> 34 < 128 for seed in range(10))


@pytest.mark.covers("L-INFO-12", "L-INFO-15")
def test_the_end_shows_the_active_contingency_and_the_survivors_kept_objectives(scene):
    s = scene("survivor", "sentry", rules="house")
    s.g.contingency_faces = bytes(range(7))
    s.g.isolation_open = s["survivor"].chose_objective = True
    s["survivor"].objectives = kept = s["survivor"].objectives & -s["survivor"].objectives
    s.script(noise="silence")
    s.play("do:lock_in")
    assert s.view("sentry").possible_contingencies == ("save_all",)
    assert s.view("sentry").characters[0].objectives == (OBJECTIVE_IDS[lowest(kept)],)
    assert s.view("survivor").characters[1].objectives == ()


@pytest.mark.covers("L-INFO-12")
def test_coop_objectives_are_face_up(scene):
    s = scene("survivor", "sentry", mode="coop", objectives=["solo_nest", "solo_expert"])
    assert s.view("sentry").characters[0].objectives == ("solo_nest",)


@pytest.mark.covers("L-INFO-13", "L-INFO-14", "L-INFO-16")
def test_the_places_of_face_down_tokens_are_public(scene):
    view = scene(*CREW).view("hacker")
    assert [t.holder for t in view.contingency_tokens] == [None, 0, 1, 2, None, None, None]
    assert [t.in_pool for t in view.contingency_tokens] == [False] * 4 + [True] * 3
    assert [n for n, t in enumerate(view.contingency_tokens) if t.face] == [2]
    assert view.css_tokens == tuple((slot, None) for slot in (10, 8, 6, 4, 2, 1))


def deck(view, name):
    return next(deck for deck in view.piles.decks if deck.name == name)


# Each peek is made by seat 0. It returns how a view shows what was seen, the name that it should
# show, and a change to the thing seen.


def face(field, place, other):
    """Exchange two faces in a row."""

    def change(g):
        row = getattr(g, field)
        setattr(g, field, put(put(row, place, row[other]), other, row[place]))

    return change


def contingency(s, position):
    s.g.contingency_faces = bytes([1, 2, 3, 4, 5, 6, 0])
    name = names.contingency_name(s.g.contingency_faces[position])
    return (
        lambda v: v.contingency_tokens[position].face,
        name,
        face("contingency_faces", position, 0),
    )


def archive(s):
    s.put("xenobiologist", 8, "archive")
    seen = contingency(s, 2)
    s.play("do:use_archive", "contingency:2")
    return seen


def alert_room(s):
    s.put("xenobiologist", 13)
    seen = contingency(s, 6)
    s.play("do:take_contingency", "contingency:6")
    return seen


def computer(s):
    s.put("xenobiologist", 8, "archive")
    s.put("hacker", 13)
    s.g.computer_deck.pile, s.g.computer = 0b111110, 0
    s.script(computer="b")
    seen = contingency(s, 2)
    s.play("do:computer", "do:peek_contingencies")
    return seen


def css_control(s):
    s.put("xenobiologist", 9, "css_control_system")
    s.g.css_faces = bytes(range(6))
    s.play("do:control_css", "css:2", "no")
    return lambda v: v.css_tokens[1].face, "b", face("css_faces", 1, 0)


def transmitter(s):
    s.put("xenobiologist", 8, "transmitter_control_room")
    other = s["hacker"]
    other.signal = other.chose_objective = True
    other.objectives &= -other.objectives
    s.play("do:read_objectives")

    def change(g):
        g.crew[1].objectives ^= g.crew[1].dealt_objectives

    name = OBJECTIVE_IDS[lowest(other.objectives)]
    return lambda v: "".join(v.characters[1].objectives) or None, name, change


def plan(s):
    s.hand("xenobiologist", "workspace_plan")
    s.room(8, "nest", explored=False)
    s.play("card:workspace_plan", "room:008", "room:009")
    assert s.at(8).exploration_token is None
    return lambda v: v.rooms[7].tile, "nest", face("tiles", 7, 9)


def recon_drone(s):
    s.give("xenobiologist", "recon_drone")
    s.room(9, explored=False, token="fire 2")
    s.room(8, explored=False, token="slime 3")
    s.play("item:recon_drone", "room:008")
    return lambda v: v.rooms[7].exploration_token, "slime 3", face("exploration", 7, 8)


def field_experience(s):
    s.hand("xenobiologist", "field_experience")
    s["xenobiologist"].knowledge = 4
    s.script(event=["damage", "panic"])
    s.play("card:field_experience", "on_top:second")
    assert deck(s.view("xenobiologist"), "event").underneath == ("damage [CA 3]",)
    assert deck(s.view("sentry"), "event").underneath == (None,)

    def change(g):
        g.event_deck.pile ^= 1 | 1 << g.event_deck.top
        g.event_deck.top = 0

    return lambda v: "".join(v.piles.foreseen) or None, "panic [AB 4]", change


def other_card(seat, old, new):
    def change(g):
        c, was, now = g.crew[seat], items.piece(old), items.piece(new)
        set_items(c, bytes(sorted({*c.items, now} - {was})))
        g.item_viewers = put(put(g.item_viewers, now, g.item_viewers[was]), was, 0)
        g.item_decks[was // 30].pile ^= 1 << was % 30 | 1 << now % 30
        g.offered = bytes([now]) if g.offered else b""

    return change


def search(s):
    s.put("xenobiologist", 8, "laboratory", counter=1)
    s.script(green=["medkit", "scalpel"])
    s.play("card:search", "item:medkit")
    assert s.items_of("xenobiologist") == ["medkit", "probe_arm"]
    return (
        lambda v: deck(v, "green").underneath[0],
        "scalpel",
        other_card(0, "medkit", "adrenaline"),
    )


def trade(s):
    s.put("sentry", 2)
    s.give("hacker", "medkit")
    s.play("do:trade", "done", "seat:+2", "item:medkit", "done")
    assert s.view("xenobiologist").question.getting == ("medkit",)

    def shown(view):
        return next((item.id for item in view.characters[1].items if item.id != "smart_gun"), None)

    return shown, "medkit", other_card(1, "medkit", "scalpel")


PEEKS = [archive, alert_room, computer, css_control, transmitter, plan, recon_drone]


@pytest.mark.covers("L-INFO-24", "L-INFO-20")
@pytest.mark.parametrize("peek", [*PEEKS, field_experience, search, trade])
def test_a_peek_is_for_the_peeker_alone_and_survives_determinizing(scene, peek):
    s = scene(*CREW)
    told = [len(s.game.history(seat)) for seat in range(3)]
    read, name, change = peek(s)
    game = s.game
    peeker, onlooker = (" ".join(map(str, game.history(n)[told[n] :])) for n in (0, 2))
    assert read(game.view(0)) == name
    assert read(game.view(2)) is None
    assert len(peeker) > len(onlooker) > 0
    assert f" {name}" in peeker
    assert f" {name} " not in f"{onlooker} "
    for seed in range(5):
        assert read(game.determinize(seed, 0).view(0)) == name
    twin = game.clone()
    change(twin.table)
    assert twin.observe(0).tobytes() != game.observe(0).tobytes()
    assert not differences(knowledge(game, 2), knowledge(twin, 2))


@pytest.mark.covers("L-INFO-24")
@pytest.mark.parametrize(
    ("peek", "place"),
    [(archive, "token 2"), (css_control, "on 8"), (plan, "009"), (transmitter, "hacker")],
)
def test_everyone_is_told_what_was_looked_at(scene, peek, place):
    s = scene(*CREW)
    peek(s)
    assert any(e.kind.startswith("peek") and place in e.text for e in s.game.history(2))


def test_a_face_seen_going_into_the_shuffled_pool_is_remembered(scene):
    s = scene(*CREW)
    alert_room(s)  # It shows Code Green, of which there is one.
    wounds.die(s.g, s["xenobiologist"], 0)
    view = s.view("xenobiologist")
    assert [token.face for token in view.contingency_tokens] == [None] * 7
    assert "save_all" not in view.possible_contingencies
    s.g.play(-1)
    assert all(s.game.determinize(seed, 0).table.contingency_faces[0] != 0 for seed in range(30))


OWNERS_ONLY = ("drawn", "found", "foresee", "on_top", "keep_objective")
ONE_SEAT_ONLY = (*OWNERS_ONLY, "tile_seen", "token_seen", "css_seen")
UNLESS_COOP = ("objectives", "contingency_seen")


def test_private_events_go_only_to_those_who_saw_them():
    kinds = set()
    for game in positions():
        coop = game.options.mode == "coop" and game.players > 1
        for event in game.history(None):
            kinds.add(event.kind)
            if event.kind in OWNERS_ONLY:
                assert event.viewers == (event.seat,), event
            elif event.kind in ONE_SEAT_ONLY or (event.kind in UNLESS_COOP and not coop):
                assert len(event.viewers) == 1, event
            elif event.kind in ("shown", "traded", "dropped", "gain"):
                assert event.seen_by(event.seat), event
    assert {*ONE_SEAT_ONLY, *UNLESS_COOP, "shown"} <= kinds


@pytest.mark.covers("L-INFO-20")
def test_a_dropped_card_is_named_to_those_who_had_seen_it_and_they_learn_nothing_of_each_other(
    scene,
):
    def after_a_drop(viewers):
        s = scene(*CREW)
        s.g.item_viewers = put(s.g.item_viewers, s.give("xenobiologist", "medkit"), viewers)
        s.play("drop", "item:medkit")
        return s.game

    game = after_a_drop(0b011)
    assert [deck(game.view(seat), "green").underneath for seat in (1, 2)] == [("medkit",), (None,)]
    assert ["medkit" in game.history(seat)[-1].text for seat in (1, 2)] == [True, False]
    assert not differences(knowledge(game, 1), knowledge(after_a_drop(0b111), 1))


@pytest.mark.covers("L-INFO-6")
def test_a_magazine_that_was_once_fitted_is_secret_when_found_again(scene):
    s = scene("hacker", "sentry")
    s.put("hacker", 8, "cave_entrance", counter=1)
    s.give("hacker", "extended_magazine")
    s.play("item:extended_magazine", "drop")
    s.g.item_decks[0].reshuffle()
    s.script(red=["extended_magazine", "grenade"])
    s.play("card:search", "item:extended_magazine")
    assert s.view("sentry").characters[0].unknown_items == ("red",)
