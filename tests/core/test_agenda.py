import pickle

import pytest

from nemesis_env.core.agenda import Agenda, Step


def agenda_of(*subjects):
    agenda = Agenda()
    for subject in subjects:
        agenda.push(Step(0, subject))
    return agenda


def subjects_of(agenda):
    return [step.subject for step in agenda.to_list()]


def test_an_inserted_step_waits_for_those_pushed_since():
    agenda = agenda_of(1, 2, 3)
    agenda.insert(1, Step(0, 9))
    assert [agenda.pop().subject for _ in range(4)] == [3, 2, 9, 1]
    with pytest.raises(IndexError):
        agenda.top()
    with pytest.raises(IndexError):
        agenda.pop()


def test_a_spent_step_reaches_no_copy():
    agenda, twin = agenda_of(1, 2), Agenda()
    agenda.pop()
    agenda.copy_to(twin)
    for copy in (twin, pickle.loads(pickle.dumps(agenda))):
        assert [step.subject for step in copy.steps] == [1]
    twin.push(Step(0, 5))
    agenda.push(Step(0, 6))
    assert (subjects_of(twin), subjects_of(agenda)) == ([1, 5], [1, 6])
