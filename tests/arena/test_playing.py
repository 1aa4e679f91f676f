import random
import re
import subprocess
import sys
import time

import pytest
from support.docs import ROOT, read
from support.policies import random_layers

import nemesis_env
from nemesis_env.arena import Match, play_match
from nemesis_env.arena.loop import Clock
from nemesis_env.arena.rows import Task
from nemesis_env.arena.sitting import Sitting
from nemesis_env.arena.worker import Worker
from nemesis_env.bots.pilots import RandomBot
from nemesis_env.bots.policy import save_policy

SCRIPT = """
from nemesis_env.arena import Match, play_match

class Mine:
    def act(self, view):
        return view.legal_actions[0]

match = Match({"class": Mine, "function": lambda: Mine(), "name": "__main__:Mine"}, 6, players=1)
print([(bot["games"], bot["forfeits"]) for bot in play_match(match, 2).as_dict()["bots"]])
"""


def sit(match, number, makers):
    """Play one game in this process."""
    task = Task(range(match.games), False, {})
    sitting = Sitting(match, makers, Clock([0], match.time_limit), task, number, False)
    sitting.advance()
    return sitting.game, sitting.result(1).seats


def figures(match, jobs):
    played = []
    results = play_match(match, jobs, played.append).as_dict()
    assert sum(played) == match.games
    return results | {"timing": None}


def test_each_seat_of_each_game_gets_a_new_bot_its_own_seed_and_only_its_own_views():
    spies = []

    class Spy:
        def reset(self, seat, seed):
            self.seat, self.seed, self.views = seat, seed, []
            spies.append(self)

        def act(self, view):
            self.views.append(view)
            return view.legal_actions[0]

    match = Match(["a", "b"], 4, players=2)
    rows = [row for game in range(4) for row in sit(match, game, {"a": Spy, "b": Spy})[1]]
    assert len({spy.seed for spy in spies}) == 8
    assert [row.decisions for row in rows] == [len(spy.views) for spy in spies]
    assert spies[0].views[0] == spies[2].views[0] != spies[4].views[0]
    for spy in spies:
        assert all(isinstance(v, nemesis_env.View) and v.seat == spy.seat for v in spy.views)


def test_a_row_tells_the_seats_role_and_fate():
    roles = {"characters": ["hacker", "janitor"], "objectives": ["corp_specimen", None]}
    game, rows = sit(Match(["a"], players=2, **roles), 0, {"a": RandomBot})
    assert [row.character for row in rows] == roles["characters"]
    assert rows[0].objective == "corp_specimen"
    for row in rows:
        assert (row.way_out, row.cause_of_death, row.result) == game.fate(row.seat)[1:]
        assert row.deal_seed == game.seed
    undecided = nemesis_env.new_game(seed=0)
    assert undecided.definition.role(undecided.table, 0) == ("", "")


def test_a_forfeited_seat_scores_nothing_and_the_others_still_can():
    match = Match(["sound", "faulty"] * 2, 800, rules="published")
    makers = {"sound": RandomBot, "faulty": lambda: 1 / 0}
    played = [sit(match, game, makers) for game in range(800)]
    assert any(rows[seat].forfeit for game, rows in played for seat in game.survivors)
    assert {row.bot for _, rows in played for row in rows if row.won} == {"sound"}
    assert {row.bot for _, rows in played for row in rows if row.survived} == {"sound"}


def test_an_answer_that_comes_late_forfeits():
    class Slow:
        def act(self, view):
            time.sleep(0.02)
            return view.legal_actions[0]

    _, (row,) = sit(Match(["a"], players=1, time_limit=0.01), 0, {"a": Slow})
    assert row.forfeit == "timeout"


def test_results_follow_from_the_seed_whatever_the_number_of_jobs():
    names = ["bots.py:Seeded", "bots.py:Careless", "bots.py:Raises", "random"]
    state = random.getstate()
    one, two, other = (figures(Match(names, 40, seed=s), j) for s, j in [(1, 1), (1, 2), (2, 1)])
    assert one == two
    assert one["bots"] != other["bots"]
    assert random.getstate() == state


def test_batches_do_not_depend_on_the_number_of_jobs():
    match = Match(["bots.py:Batched", "bots.py:Careless"], 140, players=2)
    assert figures(match, 1) == figures(match, 2)


def test_a_policy_decides_in_batches_as_it_would_singly(folder):
    save_policy(folder / "p.safetensors", random_layers(), nemesis_env.new_game().options, 0)
    match = Match(["p.safetensors"], 20, players=1)
    worker = Worker(match, Clock([0], 10))
    (together,) = worker.play(Task(range(20), True, {}))
    makers = {"p.safetensors": lambda: nemesis_env.load_bot("p.safetensors")}
    assert worker.loaded().batched
    for number, ((row,), _) in enumerate(together):
        (single,) = sit(match, number, makers)[1]
        assert row == single._replace(nanoseconds=row.nanoseconds, batch=20)


def test_a_script_needs_no_main_guard_and_can_enter_its_own_classes(folder):
    (folder / "script.py").write_text(SCRIPT)
    run = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("[(2, 0), (2, 0), (2, 0)]\n", "")


def test_the_examples_in_the_manual_run(folder, capsys):
    bot, script = re.findall(r"```python\n(.*?)```", read(ROOT / "docs/arena.md"), re.DOTALL)
    (folder / "mine.py").write_text(bot)
    assert not play_match(Match(["mine.py:Cautious"], 2), jobs=-1).first_forfeits
    exec(script, {"__name__": "__main__"})
    assert capsys.readouterr().out.startswith("first baseline -0.")


@pytest.mark.parametrize(
    ("source", "message"),
    [("import os; os._exit(7)", "exited with code 7"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_bot_that_cannot_be_imported_stops_the_match_before_it_starts(folder, source, message):
    (folder / "broken.py").write_text(source)
    with pytest.raises(ValueError, match=f"(?s)broken.py.*{message}"):
        play_match(Match(["broken.py:Bot"]), out="out")
    assert not (folder / "out").exists()
