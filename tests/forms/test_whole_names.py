"""A typed name means the listed item of that name."""

from gettext import NullTranslations

import pytest

from sheetapp.forms.entry_picker import is_whole_name
from sheetapp.i18n import tr, using


class French(NullTranslations):
    def gettext(self, message):
        return {"Sword": "Épée"}.get(message, message)


@pytest.mark.parametrize(
    ("typed", "is_meant"),
    [("ÉPÉE", True), (" epee", True), ("sword", True), ("Swo", False), ("", False)],
)
def test_a_name_is_known_in_the_players_language_and_the_games(typed, is_meant):
    with using(French()):
        assert is_whole_name(typed, tr("Sword")) == is_meant
