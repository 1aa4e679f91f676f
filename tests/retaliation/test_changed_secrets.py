"""A secret that is changed by hand changes nothing for the seats that do not know it."""

from functools import partial

import pytest
from support import knowing
from support.knowing import differences, given, knowledge, perceived
from support.retaliation.secrets import SECRETS, altered, positions

OFF_TURN = ("half_made_choice", "drafted_pair", "item_in_question")
trials = partial(knowing.trials, positions, altered, off_turn=OFF_TURN)


@pytest.mark.covers("R-INFO-1", "R-EXE-4", "R-EXE-35", "R-OBJ-2")
@pytest.mark.parametrize("secret", SECRETS)
def test_no_seat_or_agent_can_tell_that_a_secret_changed(secret):
    for game, seat, twin in trials(secret):
        assert twin != game
        assert not differences(knowledge(game, seat), knowledge(twin, seat)), (game, seat)
        if seat == game.current_player:
            assert given(game) == given(twin)


@pytest.mark.parametrize(
    "secret", ["hand", "backpack", "kept_objective", "returned_exertion", "drafted_pair"]
)
def test_the_owner_of_a_secret_can_tell_that_it_changed(secret):
    for game, _, twin in trials(secret, 3):
        if not twin.is_over:
            twin.table.reopen()
        assert any(perceived(game, seat) != perceived(twin, seat) for seat in range(game.players))
