import pytest
from support.retaliation.scene import Scene
from support.staging import scenes


@pytest.fixture
def scene():
    yield from scenes(Scene)


@pytest.fixture
def s(scene):
    """The Recon is to act, with the Medical Support, in the Landing Zone."""
    return scene("recon", "medical_support")


@pytest.fixture
def alone(s):
    """The same, but the Medical Support is far off in a7, and the Recon's rifle has no text."""
    s.path("a4", "a6", "a7")
    s.put("medical_support", "a7")
    s.arm("recon", "drum_mag_rifle")
    return s
