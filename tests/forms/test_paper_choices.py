"""The choices for a PDF, which the window and the phone share."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from sheetapp.forms.form import FormContext
from sheetapp.forms.paper_choices import PaperChoices
from sheetapp.forms.phone_menu import menu_form
from sheetapp.play.commands.characters import HideSecrets
from sheetapp.play.commands.journal import AddEntry
from tests.play.support import Client, new_session

USUAL = {"size": "a4", "colour": True, "rules": True} | dict.fromkeys(
    ["two_up", "journal", "hide_secrets", "fillable", "rested"], False
)


@pytest.fixture
def user():
    made = Client(new_session())
    made.own = made.open("stage", name="Ann")
    return made


def downloaded(user, **draft):
    """The names in the phone's form, and the options that its link asks for."""
    context = FormContext(user.session, user.player, draft)
    buttons = menu_form("en", "a4", context).parts[0].buttons
    form = next(e for e in buttons if str(e.label) == "Download PDF").click.opens.build(context)
    query = dict(parse_qsl(urlsplit(form.buttons[0].download).query))
    names = [str(each.view.name) for each in form.parts]
    return names, PaperChoices([user.own.sheet], "a4").options(query)


def test_the_journal_is_offered_once_there_is_one(user):
    assert "Journal" not in downloaded(user)[0]
    user.do(AddEntry(user.own.key))
    assert "Journal" in downloaded(user)[0]
    assert downloaded(user, journal="True")[1] == USUAL | {"journal": True}


def test_every_choice_reaches_the_options(user):
    draft = {"size": "letter", "ink": "saving", "state": "rested", "rules": "False"}
    draft |= dict.fromkeys(["two_up", "hide_secrets", "fillable"], "True")
    opposite = {key: not value for key, value in USUAL.items()}
    assert downloaded(user, **draft)[1] == opposite | {"size": "letter", "journal": False}


@pytest.mark.parametrize("query", [{}, {"hide_secrets": "perhaps", "size": "a0"}])
def test_a_hidden_secret_is_left_out_unless_it_is_asked_for(user, query):
    user.do(HideSecrets(user.own.key, True))
    assert PaperChoices([user.own.sheet], "a4").options(query) == USUAL | {"hide_secrets": True}
