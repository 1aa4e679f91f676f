"""For writing a heuristic's weights."""


def row(ids: list[str], **values: float) -> list[float]:
    """A weight for each id. Those that are not named get 0."""
    return [values.get(id_, 0.0) for id_ in ids]
