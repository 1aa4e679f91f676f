import pytest
from hypothesis import settings
from support.kits import KITS
from support.scene import Scene
from support.staging import scenes

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "covers(*ids): the rule ids and cards that a test checks")


@pytest.fixture
def scene():
    yield from scenes(Scene)


@pytest.fixture(params=KITS, scope="session")
def kit(request):
    """Runs a test once for each game."""
    return KITS[request.param]
