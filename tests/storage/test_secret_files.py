"""The links' tokens and Discord's webhooks."""

import shutil
from pathlib import Path

import pytest

from sheetapp.storage.app_files.discord_file import DiscordFile
from sheetapp.storage.app_files.sharing_file import SharingFile, SharingSettings
from sheetapp.storage.disk.folders import DataFolder

SAMPLES = Path(__file__).parent / "samples" / "format-1"


def test_both_open_in_format_1_and_are_written_back_whole(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "data")
    for _ in range(2):
        links, discord = (
            kind(DataFolder(tmp_path / "data")) for kind in (SharingFile, DiscordFile)
        )
        assert links.settings == SharingSettings(
            "127.0.0.1", 8417, "https://table.example.org", {"a1": "1a" * 16}, {"rpg": "2b" * 16}
        )
        assert discord.webhooks.characters["a1"].endswith("/42/made-up?thread_id=7")
        assert [*discord.webhooks.parties] == ["p1"]
        links.save()
        discord.save()


@pytest.mark.parametrize("text", ['{"seats": {"a1": "easy"}}', '{"port": 70000}', '{"watch": []}'])
def test_a_file_with_a_weak_token_or_a_wrong_value_is_named_and_not_used(tmp_path, text):
    (tmp_path / "sharing.json").write_text(text)
    file = SharingFile(DataFolder(tmp_path))
    assert "sharing.json" in str(file.fault.text)
    assert file.settings == SharingSettings()
