"""The board against its corridor and entrance tables, which the code does not hold in this form."""

from collections import Counter

import pytest

import nemesis_env
from nemesis_env.core.bits import bitset, members
from nemesis_env.lockdown.content import board

# Both Rooms, the exit numbers at either end, and the Section.
CORRIDORS = [
    (1, 2, [1], 1), (1, 4, [2], 1), (2, 3, [2], 1), (2, 5, [3, 4], 1), (3, 4, [3, 4], 1),
    (4, 6, [1], 1), (5, 7, [1, 2], 2), (6, 11, [4], 2), (7, 8, [3], 2), (7, 16, [4], 2),
    (8, 9, [4], 2), (8, 12, [1, 2], 2), (9, 10, [1], 2), (9, 13, [2], 2), (10, 11, [2, 3], 2),
    (10, 13, [4], 2), (11, 15, [1], 2), (12, 13, [3], 2), (13, 14, [1], 2), (14, 15, [2], 2),
    (15, 17, [3, 4], 2), (16, 18, [1], 3), (17, 23, [1, 2], 3), (18, 19, [3, 4], 3),
    (18, 24, [2], 3), (19, 20, [1, 2], 3), (20, 21, [4], 3), (21, 22, [3], 3), (21, 25, [1], 3),
    (22, 23, [4], 3), (22, 26, [1], 3), (22, 27, [2], 3), (24, 25, [3, 4], 3), (25, 26, [2], 3),
    (26, 27, [3, 4], 3),
]  # fmt: skip
ENTRANCES = {
    1: [3, 4], 3: [1], 6: [2, 3], 9: [3], 12: [4], 14: [3, 4],
    16: [2, 3], 20: [3], 21: [2], 23: [3], 24: [1], 27: [1],
}  # fmt: skip
STAIRCASES = [5, 6, 16, 17]
SECTIONS = {1: range(1, 5), 2: range(7, 16), 3: range(18, 28)}


def numbers(rooms):
    return [room + 1 for room in members(rooms)]


def reachable(start, closed):
    found = 1 << start - 1
    for _ in range(board.ROOMS):
        for room in members(found):
            found |= board.neighbours(room, closed)
    return numbers(found)


def test_corridors_and_entrances_cover_every_exit_number_exactly_once():
    expected = [(room, n, None) for room, exits in ENTRANCES.items() for n in exits]
    for a, b, exits, _ in CORRIDORS:
        expected += [(here, n, there) for here, there in ((a, b), (b, a)) for n in exits]
    rooms = nemesis_env.new_game(seed=0).view(0).rooms
    found = [(room.number, exit_.number, exit_.to) for room in rooms for exit_ in room.exits]
    assert len(found) == 27 * 4
    assert Counter(found) == Counter(expected)


def test_each_exit_opens_on_the_corridor_to_its_room():
    assert [(a + 1, b + 1) for a, b in board.CORRIDOR_ENDS] == [row[:2] for row in CORRIDORS]
    for corridor, (a, b, exits, _) in enumerate(CORRIDORS):
        assert {board.corridor_at(room - 1, n - 1) for room in (a, b) for n in exits} == {corridor}
        assert (board.across(corridor, a - 1), board.across(corridor, b - 1)) == (b - 1, a - 1)
    entrances = {board.corridor_at(room - 1, n - 1) for room in ENTRANCES for n in ENTRANCES[room]}
    assert entrances == {board.TECHNICAL}
    assert numbers(board.ENTRANCE_ROOMS) == list(ENTRANCES)


@pytest.mark.covers("L-STAIR-2")
@pytest.mark.parametrize("section", SECTIONS)
def test_each_section_has_its_rooms_and_corridors(section):
    assert numbers(board.SECTION_ROOMS[section - 1]) == list(SECTIONS[section])
    own = bitset(corridor for corridor, row in enumerate(CORRIDORS) if row[3] == section)
    assert board.SECTION_CORRIDORS[section - 1] == own


def test_the_slots_have_their_printed_types():
    assert numbers(board.TYPE_1_ROOMS) == [8, 10, 11, 14, 15, 20, 23, 25, 26, 27]
    assert numbers(board.TYPE_2_ROOMS) == [1, 3, 9, 12, 21, 24]
    assert numbers(board.ELEVATOR_ROOMS) == [2, 7, 18]
    assert board.EXIT_ROOM + 1 == 1


def test_the_board_is_connected_and_only_the_staircases_join_the_sections():
    assert reachable(1, closed=0) == list(range(1, 28))
    stairs = board.corridors_touching(bitset(n - 1 for n in STAIRCASES)) & board.ALL_CORRIDORS
    assert len(members(stairs)) == 8
    for section in SECTIONS.values():
        assert reachable(section[0], closed=stairs) == list(section)


@pytest.mark.parametrize(("a", "b", "moves"), [(4, 1, 1), (4, 19, 7), (22, 19, 3), (22, 1, 7)])
def test_shortest_walks(a, b, moves):
    assert board.distance(a - 1, b - 1) == board.distance(b - 1, a - 1) == moves
