import errno
import json
import os
import time

import numpy as np
import pytest
from stable_baselines3.common.callbacks import BaseCallback
from support.runs import log_of, tiny
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from nemesis_env.bots.policy import load_policy
from nemesis_env.folders import claim
from nemesis_training.checkpoint import read_checkpoint, save_checkpoint
from nemesis_training.folder import CHECKPOINT, POLICY
from nemesis_training.trainer import Supervisor, train


def stop_at(decisions, error=KeyboardInterrupt):
    def report(status):
        if status.decisions >= decisions:
            raise error

    return report


def contents(run):
    return {path: path.read_bytes() for path in run.rglob("*") if path.is_file()}


@pytest.fixture
def stopped(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(tiny(), tmp_path, stop_at(384))
    return tmp_path


def test_a_resumed_run_has_its_weights_optimiser_league_and_counters(tmp_path):
    config, run = tiny(league={"past": 0.5, "snapshots": 10}, decisions=3000), tmp_path / "run"
    with pytest.raises(KeyboardInterrupt):
        train(config, run, stop_at(1500))
    header, before = read_checkpoint(run / CHECKPOINT)
    assert {"optimiser0/exp_avg", "optimiser9/gram", "past3/first.weight"} <= set(before)

    class SaveAgain(BaseCallback):
        def _on_training_start(self):
            save_checkpoint(tmp_path / "again", self.model, header.status, 0)
            self.began = self.model.num_timesteps, self.model.seconds

        def _on_step(self):
            return True

    status = train(config, run, resume=True, callbacks=[again := SaveAgain()])
    np.testing.assert_equal(read_checkpoint(tmp_path / "again")[1], before)
    assert again.began[0] == header.status.decisions
    assert again.began[1] >= header.status.seconds
    assert status.games > header.status.games > 0


def test_after_a_crash_the_logs_go_on_from_the_last_checkpoint(tmp_path):
    class SaveOnce(BaseCallback):
        def _on_rollout_start(self):
            if self.num_timesteps == 256:
                callbacks = self.locals["callback"].callbacks
                next(c for c in callbacks if isinstance(c, Supervisor)).save()

        def _on_step(self):
            return True

    with pytest.raises(MemoryError):
        train(tiny(), tmp_path, stop_at(640, MemoryError), callbacks=[SaveOnce()])
    with (tmp_path / "progress.csv").open("a") as log:
        log.write("768,0.5")  # A torn row.
    time.sleep(1)  # TensorBoard reads its files in order of name, which starts with the second.
    train(tiny(), tmp_path, resume=True)
    steps = [*range(128, 1000, 128), 1000]
    assert [int(row["decisions"]) for row in log_of(tmp_path)] == steps
    events = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [event.step for event in events.Scalars("rollout/games")] == steps


def test_a_full_disk_keeps_the_last_checkpoint(stopped, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = (stopped / CHECKPOINT).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(OSError, match="No space"):
            train(tiny(checkpoint_seconds=0), stopped, resume=True)
    assert (stopped / CHECKPOINT).read_bytes() == before
    assert load_policy(stopped / POLICY).header.decisions == 384
    assert train(tiny(), stopped, resume=True).decisions == 1000


def test_a_run_that_diverges_keeps_its_last_policy_and_checkpoint(stopped):
    class Poison(BaseCallback):
        def _on_rollout_end(self):
            self.model.seats.returns.fill(np.inf)

        def _on_step(self):
            return True

    before = [(stopped / name).read_bytes() for name in (POLICY, CHECKPOINT)]
    with pytest.raises(ValueError, match="diverged"):
        train(tiny(checkpoint_seconds=0), stopped, resume=True, callbacks=[Poison()])
    assert [(stopped / name).read_bytes() for name in (POLICY, CHECKPOINT)] == before


def test_a_run_that_crashed_before_its_first_save_starts_again(tmp_path):
    with pytest.raises(MemoryError):
        train(tiny(), tmp_path, stop_at(128, MemoryError))
    assert train(tiny(), tmp_path, resume=True).decisions == 1000
    assert int(log_of(tmp_path)[0]["decisions"]) == 128


def test_resuming_starts_a_new_run_and_leaves_a_finished_one_alone(tmp_path):
    status = train(tiny(), tmp_path, resume=True)
    before = contents(tmp_path)
    assert train(tiny(), tmp_path, resume=True) == status
    assert contents(tmp_path) == before


@pytest.mark.parametrize("resume", [False, True])
def test_other_files_are_never_overwritten(tmp_path, resume):
    (tmp_path / POLICY).write_text("precious")
    with pytest.raises(ValueError, match="holds no run" if resume else "never overwrites"):
        train(tiny(), tmp_path, resume=resume)
    assert contents(tmp_path) == {tmp_path / POLICY: b"precious"}


def edit_record(change):
    def edit(run):
        record = json.loads((run / "run.json").read_text())
        change(record)
        (run / "run.json").write_text(json.dumps(record))

    return edit


def edit_bytes(change, name=CHECKPOINT):
    return lambda run: (run / name).write_bytes(change((run / name).read_bytes()))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (edit_record(lambda r: r["config"]["ppo"].update(gamma=0.5)), "ppo.gamma was 0.5 and is"),
        (edit_record(lambda r: r["versions"].update(encoding=0)), "it used encoding version 0"),
        (edit_record(lambda r: r.update(format=2)), "it has format 2"),
        (edit_record(lambda r: r.update(config=[])), "run.json is damaged"),
        (edit_bytes(lambda data: data[:-9]), "damaged, or is not a checkpoint"),
        (edit_bytes(lambda data: data[:-1] + bytes([data[-1] ^ 1])), "its checksum"),
        (lambda run: (run / CHECKPOINT).unlink(), "has lost its checkpoint"),
        (edit_bytes(lambda data: data.replace(b"policy/", b"polity/")), "its checksum"),
        (edit_bytes(lambda data: data.replace(b"games", b"gamut")), "its checksum"),
        (edit_bytes(lambda data: b"\xef\xbb\xbf" + data, "progress.csv"), "csv was changed"),
    ],
)
def test_a_run_that_does_not_fit_is_refused_and_kept(stopped, edit, message):
    edit(stopped)
    before = contents(stopped)
    with pytest.raises(ValueError, match=message):
        train(tiny(), stopped, resume=True)
    assert contents(stopped) == before


def test_two_runs_cannot_share_a_folder(stopped):
    with claim(stopped, ""), pytest.raises(ValueError, match="another run is being trained"):
        train(tiny(), stopped, resume=True)
