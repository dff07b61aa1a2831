import pytest

from tests.play.support import FIGHTER, MAGE
from tests.web.support import Host


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path / "data")


@pytest.fixture
def table(host):
    """Brannock and Ilse, each with a phone."""
    host.brannock, host.ilse = host.open("rpg", **FIGHTER), host.open("rpg", **MAGE)
    host.share(host.brannock, host.ilse)
    host.one, host.two = host.phone(host.brannock), host.phone(host.ilse)
    return host
