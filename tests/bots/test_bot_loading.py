import pickle
import sys

import pytest

from nemesis_env import load_bot
from nemesis_env.bots.pilots import RandomBot

SOURCE = """
from dataclasses import dataclass

@dataclass
class Fixed:
    answer: "int" = {answer}

    def act(self, view):
        return self.answer

class Needy(Fixed):
    def __init__(self, model):
        pass

class Idle:
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(SOURCE.format(answer=1))
    return tmp_path


def test_a_bot_loads_by_name_or_from_a_module():
    assert type(load_bot("random")) is RandomBot
    assert type(load_bot("nemesis_env.bots.pilots:RandomBot")) is RandomBot


def test_files_with_one_name_do_not_clash_and_can_import_their_neighbours(folder):
    (folder / "other").mkdir()
    (folder / "other/neighbour_of_a_bot.py").write_text("ANSWER = 2")
    source = "from neighbour_of_a_bot import ANSWER" + SOURCE.format(answer="ANSWER")
    (folder / "other/bot.py").write_text(source)
    bots = [load_bot(name) for name in ("bot.py:Fixed", "other/bot.py:Fixed", "./bot.py:Fixed")]
    assert [bot.act(None) for bot in pickle.loads(pickle.dumps(bots))] == [1, 2, 1]
    assert bots[0] is not bots[2]


def test_an_installed_package_offers_bots_by_entry_point(folder):
    (folder / "packaged_bots.py").write_text(SOURCE.format(answer=4))
    (folder / "pack-1.dist-info").mkdir()
    (folder / "pack-1.dist-info/METADATA").write_text("Name: pack\nVersion: 1\n")
    points = "[nemesis_env.bots]\nfour = packaged_bots:Fixed\nrandom = packaged_bots:Fixed\n"
    (folder / "pack-1.dist-info/entry_points.txt").write_text(points + "half = packaged_bots\n")
    sys.path.append(str(folder))
    assert load_bot("four").act(None) == 4
    assert type(load_bot("random")) is RandomBot
    with pytest.raises(ValueError, match="packaged_bots has no class"):
        load_bot("half")
    with pytest.raises(ValueError, match=r"must be one of .*'four'"):
        load_bot("five")


def test_a_file_that_failed_to_import_loads_once_it_is_mended(folder):
    (folder / "bot.py").write_text("import sys; sys.exit('not today')")
    with pytest.raises(ValueError, match=r"cannot import bot\.py: SystemExit: not today"):
        load_bot("bot.py:Fixed")
    (folder / "bot.py").write_text(SOURCE.format(answer=3))
    assert load_bot("bot.py:Fixed").act(None) == 3


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("randon", "unknown bot 'randon'; a bot must be one of 'random', "),
        ("bot.py", "file.py:Class"),
        ("bot.py:", "file.py:Class"),
        ("", "unknown bot ''"),
        ("gone.py:Fixed", "cannot import gone.py: FileNotFoundError"),
        ("no_such_module:Bot", "cannot import no_such_module: ModuleNotFoundError"),
        ("bot.py:Fixd", "bot.py has no class named Fixd"),
        ("bot.py:Idle", r"bot.py:Idle is not a bot: it has no act\(view\)"),
        ("bot.py:Needy", "cannot create the bot bot.py:Needy: TypeError: .*'model'"),
        (None, "must be a string or a path"),
    ],
)
def test_a_bad_name_says_what_is_wrong(name, message):
    with pytest.raises(ValueError, match=message):
        load_bot(name)
