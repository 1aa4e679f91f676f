"""What the engine owes each seat, worked out apart from any environment."""

import numpy as np

import nemesis_env


def payoffs(game):
    """By seat, for a finished game under the shaped reward."""
    assert game.is_over
    start = nemesis_env.new_game(seed=game.seed, **game.options.as_dict())
    progress = game.definition.progress
    return [
        (seat in game.winners) + progress(game.table, seat) - progress(start.table, seat)
        for seat in range(game.players)
    ]


def goes_on_after_a_death(game):
    return not game.is_over and any(game.fate(s).cause_of_death for s in range(game.players))


def random_actions(masks, rng):
    return np.argmax(rng.random(masks.shape) * masks, axis=-1)


class Witness:
    """Watches a BatchEnv. `games[slot]` lists its finished games, each with its last mover."""

    def __init__(self, batch):
        self.games = [[] for _ in range(batch.num_envs)]
        self.saw_an_early_death = False
        self._batch, self._step = batch, batch.step
        batch.step = self._watch

    def _watch(self, *args, **kwargs):
        before = [self._batch.game(slot) for slot in range(self._batch.num_envs)]
        self.saw_an_early_death |= any(map(goes_on_after_a_death, before))
        step = self._step(*args, **kwargs)
        for slot, game in step.finished.items():
            self.games[slot].append((game, before[slot].current_player))
        return step

    def owed(self, slot):
        """To the one seat that the caller played, game by game."""
        return [payoffs(game)[seat] for game, seat in self.games[slot]]


def episode_sums(rewards, ends):
    """The finished episodes' returns, along one trajectory."""
    totals = np.cumsum(np.asarray(rewards, float))[np.asarray(ends, bool)]
    return np.diff(totals, prepend=0.0).tolist()
