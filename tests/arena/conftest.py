import csv
import json
import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A working folder that holds bots.py."""
    monkeypatch.setattr(sys, "path", [str(Path(entry).resolve()) for entry in sys.path])
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).with_name("bots.py"), tmp_path)
    return tmp_path


@pytest.fixture
def outcome():
    """A finished folder's figures and rows, less their timings."""

    def read(out):
        results = json.loads(Path(out, "results.json").read_text())
        with Path(out, "seats.csv").open() as file:
            rows = [row | {"nanoseconds": None} for row in csv.DictReader(file)]
        return results | {"timing": None}, rows

    return read
