"""Texts that are put together from a player's or a game's own words."""

import pytest

from sheetapp.i18n import Message, joined, storable_text


@pytest.mark.parametrize(
    ("source", "name", "words"),
    [
        ("For {name}.", "Troika!", "For Troika!"),
        ("For {name}. Go on.", "S.T.A.G.E.", "For S.T.A.G.E. Go on."),
        ("For {name}.", joined("", ["Who?"]), "For Who?"),
        ("For {name}.", "שלום!", "For שלום!"),
        ("For {name}.", "Cairn", "For Cairn."),
        ("For {name}.", -3, "For −3."),
        ("For “{name}”.", "Troika!", "For “Troika!”."),
        ("Open {name}.sheet", "Troika!", "Open Troika!.sheet"),
        ("For {name}...", "Troika!", "For Troika!..."),
        ("For {other}.", "Troika!", "For {other}."),
    ],
)
def test_a_name_that_ends_a_sentence_gets_no_second_full_stop(source, name, words):
    assert storable_text(Message(source, {"name": name})) == words


def test_a_list_of_nothing_is_left_out_of_a_list():
    nothing = joined(", ", ["", joined(": ", [])])
    assert str(joined(" · ", [nothing, "Fennick", nothing, 0])) == "Fennick · 0"
