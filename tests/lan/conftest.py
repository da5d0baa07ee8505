import pytest

from tests.support.lan import Pair


@pytest.fixture
def offer():
    """A host that waits, and a guest that has not called yet."""
    pair = Pair()
    yield pair
    pair.close()


@pytest.fixture
def pair(offer):
    return offer.join()
