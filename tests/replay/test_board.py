"""The board: what is drawn, and the same drawing as SVG, pixels and text."""

import io
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image
from support.replays import play_on

import nemesis_env
from nemesis_env.core.bits import bit
from nemesis_env.lockdown.content import board, objectives
from nemesis_env.replay import board_svg, raster, terminal
from nemesis_env.replay.board import scene_of
from nemesis_env.replay.guides import GUIDES
from nemesis_env.replay.lockdown.goals import WORDS
from nemesis_env.replay.scene import Corridor, Panel, Room
from nemesis_env.replay.staging import plain
from nemesis_env.replay.svg import draw


def words(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


def hands(subject):
    panels = [part for part in scene_of(subject) if isinstance(part, Panel)]
    return [dict(panel.lines)["Hand"] for panel in panels]


def at_first_turn(kit):
    game = nemesis_env.new_game(kit.name, seed=3, characters=kit.characters)
    while game.decision != "act":
        game.step(game.legal_actions()[0])
    return game


def test_a_game_shows_every_hand_and_a_view_only_its_own(kit):
    game = at_first_turn(kit)
    before = game.clone()
    for seat, shown in enumerate(hands(game)):
        assert all(plain(card) in shown for card in game.view(seat).hand)
    assert hands(game.view(1))[1] == hands(game)[1]
    assert hands(game.view(1))[0] == f"{game.view(0).me.hand_size} unseen"
    assert game == before


def test_jupyter_finds_the_board_on_games_views_and_environments(kit):
    game = at_first_turn(kit)
    assert "Every secret shown" in words(game._repr_svg_())
    assert "As seat 2 knows it" in words(game.view(2)._repr_svg_())
    for env in (nemesis_env.env(kit.name), nemesis_env.SingleSeatEnv(kit.name)):
        assert env._repr_svg_() is None
        env.reset(seed=1)
        assert env._repr_svg_() == board_svg(env.game.view(env.game.current_player))


def test_lockdowns_markers_are_drawn_where_they_lie():
    game = nemesis_env.new_game(seed=1, characters=["sentry", "lab_rat", "hacker", "janitor"])
    g = game.table
    g.fire, g.malfunction = bit(3), bit(21)
    g.noise, g.closed_doors = bit(board.CORRIDOR_ENDS.index((0, 3))), bit(board.CORRIDORS - 1)
    scene = scene_of(game.view(0))
    rooms = [part for part in scene if isinstance(part, Room)]
    corridors = [part for part in scene if isinstance(part, Corridor)]
    assert [r.label for r in rooms if r.fire] == ["004"]
    assert [r.label for r in rooms if r.malfunction] == ["022"]
    assert {r.label: r.seats for r in rooms if r.seats} == {"004": (0, 2, 3), "022": (1,)}
    assert [(c.name, c.start.label, c.end.label) for c in corridors if c.noise] == [
        ("001-004", "2", "2")
    ]
    assert [c.name for c in corridors if c.door == "closed"] == ["026-027"]
    text = "\n".join(terminal.map_lines(scene))
    assert ("@0,2,3" in text, text.count("#"), text.count("!"), text.count("F")) == (True, 1, 1, 1)


@pytest.mark.parametrize("state", ["dark", "fire", "malfunction"])
def test_a_rooms_state_does_not_rest_on_colour(state):
    room = Room(100, 100, 100, 90, "001", look="known")
    assert len(draw(room._replace(**{state: True})).elements) > len(draw(room).elements)


def test_no_rooms_overlap_and_no_corridor_passes_under_one(kit):
    scene = scene_of(play_on(nemesis_env.new_game(kit.name, seed=1)))
    rooms = [part for part in scene if isinstance(part, Room)]
    points = [(r.x, r.y) for r in rooms] + [
        ((c.start.x + c.end.x) / 2, (c.start.y + c.end.y) / 2)
        for c in scene
        if isinstance(c, Corridor)
    ]
    for r in rooms:
        near = [
            p for p in points if max(abs(p[0] - r.x) / r.width, abs(p[1] - r.y) / r.height) < 0.6
        ]
        assert near == [(r.x, r.y)]


def test_a_frame_is_the_svg_as_resvg_draws_it_whole(kit):
    game = play_on(nemesis_env.new_game(kit.name, players=5, seed=2), 150)
    png = resvg_py.svg_to_bytes(board_svg(game), skip_system_fonts=True, font_files=raster._FONTS)
    whole = np.array(Image.open(io.BytesIO(png)).convert("RGB"), int)
    assert np.abs(raster.frame(game) - whole).max() < 40  # Nothing is cut off.


def test_every_decision_can_be_drawn_and_put_into_words(kit):
    guide, met = GUIDES[kit.name], set()
    for game in kit.positions():
        if game.is_over or game.decision in met:
            continue
        met.add(game.decision)
        view = game.view(game.current_player)
        options = [guide.option(view, action) for action in view.legal_actions]
        assert len({option.label for option in options}) == len(options)
        said = [*options, *guide.context(view)]
        assert not [line for line in said if "_" in "".join(line) or "None" in "".join(line)]
        assert all(line.text for line in guide.goals(view))
        assert len(guide.notes(view)) >= len(set(view.hand))
        if game.decision == "act":
            assert all(option.meaning for option in options)
        assert view.game.title() in words(board_svg(game))
        assert max(map(len, terminal.map_lines(scene_of(view)))) <= 80
    assert len(met) > len(kit.decisions) / 2


def test_every_lockdown_condition_has_words():
    assert list(WORDS) == objectives.CONDITIONS


def test_the_package_loads_no_drawing_library_until_it_draws():
    code = (
        "import sys, nemesis_env; nemesis_env.env(render_mode='rgb_array', record=True).reset();"
        "print(*{'PIL', 'resvg_py', 'matplotlib', 'jinja2', 'nemesis_env.replay'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
