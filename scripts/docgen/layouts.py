"""Tables of any game's actions and observation."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from docgen.markdown import code, listed, table
from nemesis_env.core.layout import Field


class Order(NamedTuple):
    """What the bytes of some fields stand for. A shorter field holds only the first values."""

    name: str
    values: Sequence[str]
    fields: str


_BLOCK_FIELD = re.compile(r"(.*(seat|room|corridor|exit)_)(\d+)\.")


def _span(start: int, size: int) -> str:
    return str(start) if size == 1 else f"{start}-{start + size - 1}"


def codes(values: Iterable[object]) -> str:
    return listed(map(code, values))


def action_table(action_names: Sequence[str], groups: Mapping[str, str]) -> str:
    rows = []
    start = 0
    for group, run in groupby([name.rpartition(":") for name in action_names], lambda p: p[0]):
        labels = [label for _, _, label in run]
        prefix = code(f"{group}:") if group else ""
        meaning = groups[group] if group or not start else "See the first row"
        rows.append([_span(start, len(labels)), prefix, codes(labels), meaning])
        start += len(labels)
    return table(["Ids", "Prefix", "Names, in order", "Meaning"], rows)


def field_table(fields: Sequence[Field], orders: Sequence[Order]) -> str:
    """One row a field, except for the later blocks of a table."""
    order_of = {field: order.name for order in orders for field in order.fields.split()}
    rows: list[list[object]] = []
    for block, run in groupby(fields, _later_block):
        if block:
            first, *others = run
            like = "The other blocks, in order" if "N" in block else "As the first"
            size = first.size + sum(field.size for field in others)
            rows.append([_span(first.start, size), code(f"{block}*"), "", like, ""])
        else:
            rows += [
                [_span(f.start, f.size), code(f.name), f.high, f.meaning, order_of.get(f.name, "")]
                for f in run
            ]
    return table(["Bytes", "Field", "Most", "Meaning", "Order"], rows)


def _later_block(field: Field) -> str:
    match = _BLOCK_FIELD.match(field.name)
    if not match or match[3] == "0":
        return ""
    return match[0] if match[2] in ("seat", "exit") else f"{match[1]}N."


def order_table(fields: Sequence[Field], orders: Sequence[Order]) -> str:
    sizes = {field.name: field.size for field in fields}
    rows = []
    for order in orders:
        longest = max(sizes[field] for field in order.fields.split())
        if longest > len(order.values):
            raise ValueError(f"a field has more bytes than the order {order.name!r} has values")
        rows.append([order.name, codes(order.values[:longest])])
    return table(["Order", "Values"], rows)
