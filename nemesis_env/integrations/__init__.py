"""Adapters for RL libraries: a module for each, behind the extra of the same name."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Goes round the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error}. This needs the {extra} extra. "
            f'In the nemesis-env folder: pip install ".[{extra}]"',
            name=error.name,
        ) from error
