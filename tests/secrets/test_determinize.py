"""The three laws of `determinize`."""

import pytest
from support import invariants
from support.kits import KITS, STYLES
from support.knowing import differences, perceived, plain_view
from support.players import Match

import nemesis_env
from nemesis_env.core.bits import members


def senses(game, seat):
    return game.observe(seat).tobytes(), game.action_mask(seat).tobytes(), game.fate(seat)


def check_laws(game, seat):
    copy = game.determinize(1, seat)
    assert senses(copy, seat) == senses(game, seat)
    assert copy.determinize(2, seat) == game.determinize(2, seat)
    assert copy.current_player == game.current_player
    return copy


@pytest.mark.parametrize(("name", "style"), STYLES)
def test_the_laws_hold_for_every_seat_at_every_decision_of_a_game(name, style):
    first = 4 * STYLES.index((name, style))
    for seed in range(first, first + (3 if nemesis_env.COMPILED else 1)):
        for number, game in enumerate(KITS[name].Match(seed, style)):
            for seat in range(game.players):
                if nemesis_env.COMPILED or number % 10 == seat:
                    check_laws(game, seat)


def test_the_positions_hold_every_kind_of_decision_and_finished_games(kit):
    assert {game.decision for game in kit.positions()} == {"", *kit.decisions}


def test_a_copy_is_a_sound_game_in_which_the_seat_knows_what_it_knew(kit):
    for game in kit.positions():
        before = game.clone()
        for seat in range(game.players):
            copy = check_laws(game, seat)
            kit.check(copy)
            assert not differences(perceived(game, seat), perceived(copy, seat)), (game, seat)
        assert game.view(seat) == plain_view(game, seat)
        assert game == before


def test_the_laws_hold_for_the_other_seats_of_a_copy(kit):
    for game in kit.positions():
        for seat in range(game.players):
            check_laws(game.determinize(3, seat), (seat + 1) % game.players)
            if not game.is_over:
                check_laws(game.determinize(3, seat), game.current_player)


def test_the_laws_hold_after_a_forfeit_at_any_decision(kit):
    for position in kit.positions():
        if not position.is_over:
            game = position.clone()
            game.forfeit()
            for seat in range(game.players):
                kit.check(check_laws(game, seat))


def test_copies_play_on_to_a_sound_end(kit):
    for number, game in enumerate(kit.positions()):
        for seat in range(game.players) if nemesis_env.COMPILED else [number % game.players]:
            kit.check(kit.Match(number).play_out(game.determinize(number, seat)))


def test_a_view_samples_the_same_games_as_determinize(kit):
    for game in kit.positions():
        seat = game.players - 1
        assert game.view(seat).sample_game(5) == game.determinize(5, seat)


def test_a_copy_that_leaves_the_decider_nothing_to_choose_waits_and_plays_on(scene):
    s = scene("survivor", "lab_rat")
    s.g.weaknesses_revealed = 1
    s.give("survivor", "smoke_grenade")
    s.intruder("larva", 22)
    s.hand("lab_rat", "search", "rest")
    s.deck("lab_rat", *["clean"] * 18)
    s.play("item:smoke_grenade", "exit:1")
    assert s.decision == "discard_one"
    copies = [s.game.determinize(seed, 0) for seed in range(20)]
    waiting = [copy for copy in copies if copy.decision == "wait"]
    assert waiting
    for copy in waiting:
        check_laws(copy, 0)
        check_laws(copy, 1)
        invariants.check(copy)
        invariants.check(Match(0).play_out(copy))


def test_each_thing_that_the_seat_is_unsure_of_varies(scene):
    s = scene("xenobiologist", "hacker", "janitor")
    s.hand("xenobiologist", "search", "clean")
    s.hand("hacker", "search", "rest", "infected")
    s.give("hacker", "grenade")
    s["hacker"].objectives &= s["hacker"].objectives - 1
    s["hacker"].chose_objective = True
    s.g.event_deck.peek(s.g.chance, 1, 1)
    s.g.item_decks[2].put_under(s.g.item_decks[2].draw(s.g.chance), 0b010)
    unexplored = list(members(~s.g.explored & (1 << 27) - 1))

    def unsure(g):
        me, hacker, janitor = g.crew
        return {
            **{f"tile {room}": g.tiles[room] for room in unexplored},
            **{f"token {room}": g.exploration[room] for room in unexplored},
            **{f"css {n}": face for n, face in enumerate(g.css_faces)},
            **{f"contingency {n}": g.contingency_faces[n] for n in (0, 2, 3, 4, 5, 6)},
            **{f"weakness {n}": g.weaknesses[n] for n in (1, 2)},
            **{f"luck {stream}": g.chance.draw(stream, 0b1111) for stream in range(22)},
            "my infection": me.hand >> 34 < 1 << 7,
            "their infection": hacker.cards >> 34 < 1 << 7,
            "contamination in their hand": hacker.hand >> 34 != 0,
            "their hand": janitor.hand,
            "their inventory": hacker.kinds,
            "kept objective": hacker.objectives,
            "deck it came from": hacker.objectives < 1 << 9,
            "objective given up": hacker.dealt_objectives ^ hacker.objectives,
            "undecided objectives": janitor.objectives,
            "bag": g.bag,
            "card looked at": g.event_deck.peeked,
            "card underneath": g.item_decks[2].under,
        }

    s.g.weaknesses_revealed = 1
    samples = [unsure(s.game.determinize(seed, 0).table) for seed in range(40)]
    assert [name for name in samples[0] if len({sample[name] for sample in samples}) == 1] == []


def test_the_active_contingency_is_drawn_fairly_from_those_not_seen():
    game = nemesis_env.new_game(players=4, seed=1)
    mine = game.table.contingency_faces[1]
    drawn = [game.determinize(seed, 0).table.contingency_faces[0] for seed in range(600)]
    assert mine not in drawn
    assert all(60 < drawn.count(face) < 140 for face in range(7) if face != mine)
