from hypothesis import given
from hypothesis import strategies as st

from nemesis_env.core import bits

sets = st.sets(st.integers(0, 62), min_size=1)


@given(sets)
def test_bit_sets_agree_with_python_sets(found):
    packed = bits.bitset(found)
    assert list(bits.members(packed)) == sorted(found)
    assert bits.count(packed) == len(found)
    assert (bits.lowest(packed), bits.highest(packed)) == (min(found), max(found))
    assert [bits.nth(packed, rank) for rank in range(len(found))] == sorted(found)


@given(st.sets(st.integers(0, 255)), st.integers(0, 255))
def test_rows_stay_ascending(entries, new):
    row = bytes(sorted(entries - {new}))
    assert bits.inserted(row, new) == bytes(sorted(entries | {new}))
    assert bits.without(bits.inserted(row, new), new) == row
