import pytest
from hypothesis import settings
from support.scene import Scene

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "covers(*ids): the rule ids and cards that a test checks")


@pytest.fixture
def scene():
    """Makes Scenes, and fails the test if one ends with a scripted roll or draw unused."""
    made = []

    def make(*roles, **options):
        made.append(Scene(*roles, **options))
        return made[-1]

    yield make
    for s in made:
        assert not s.unused_script(), "\n".join(s.log[-12:])
