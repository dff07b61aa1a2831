import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":
    # Offscreen, Qt finds none of the system's fonts there unless it is given their folder.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["SYSTEMROOT"], "Fonts"))
elif sys.platform == "darwin":
    # Offscreen, Qt asks for a font that macOS lacks, and warns of how long the search took.
    os.environ["QT_LOGGING_RULES"] = "qt.qpa.fonts.warning=false"

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the characters of whoever runs it."""
    monkeypatch.setenv("SHEETAPP_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Whatever a test shares listens on loopback, and nothing reaches Discord."""
    monkeypatch.setattr("sheetapp.web.addresses.own_addresses", dict)
    monkeypatch.setattr("sheetapp.web.discord.api.API", "unreachable:")


@pytest.fixture(scope="session")
def qapp_args():
    from sheetapp.ui.application.app import QT_ARGUMENTS

    return ["sheetapp", *QT_ARGUMENTS]


@pytest.fixture
def discord(monkeypatch, no_network):
    from tests.web.discord_stand_in import StandIn

    stand_in = StandIn()
    monkeypatch.setattr("sheetapp.web.discord.api.API", stand_in.api)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield stand_in
    stand_in.close()
