"""Ways to spoil a file, as Hypothesis strategies."""

import copy
import json

from hypothesis import strategies as st

ODD_VALUES = [-1, 0, 4, 99, 1280, 10**30, 1e308, "", "<", "x" * 5000, [], [[1]], {}, True]
_GONE = object()


def cut_or_flipped(whole, start=0, end=None):
    """The bytes, cut short or with one bit changed, somewhere from `start` to `end`."""

    def spoil(random):
        place = random.randrange(start, end or len(whole))
        flipped = bytes([whole[place] ^ 1 << random.randrange(8)])
        return whole[:place] + (flipped + whole[place + 1 :] if random.random() < 0.8 else b"")

    return st.randoms(use_true_random=True).map(spoil)


def one_field_changed(record, values=(*ODD_VALUES, None)):
    """A copy of a JSON object, in which one value at any depth is missing or odd."""

    def spoil(random):
        holder = changed = json.loads(json.dumps(record))
        key = random.choice(list(changed))
        while isinstance(inner := holder[key], list | dict) and inner and random.random() < 0.9:
            keys = list(inner) if isinstance(inner, dict) else range(len(inner))
            holder, key = inner, random.choice(keys)
        value = random.choice([*values, _GONE, _GONE])
        if value is _GONE:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(value)
        return changed

    return st.randoms(use_true_random=True).map(spoil)
