"""The forms for stored values, as data: no window and no phone."""

import pytest

from sheetapp.forms.form import Button, Chips, Click, DraftAmount, Form, FormContext, FormSource
from sheetapp.forms.inputs import draft_input
from sheetapp.forms.pickers import number_picker
from sheetapp.forms.sheet.rows import new_row, row_details
from sheetapp.forms.sheet.stored_values import amount_pad, track_pad
from sheetapp.i18n import Problem
from sheetapp.model.actions.options import Option
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.values import RemoveRow
from sheetapp.view.sheet.tables import TableView
from tests.play.support import Client, new_session


@pytest.fixture
def user():
    made = Client(new_session())
    made.own = made.open("cairn", name="Ann", gold=10, fatigue=2, str_lost=4, inventory=["Rope"])
    return made


def build(user, source, amount=None, **draft):
    form = source.build(FormContext(user.session, user.player, draft))
    if amount is None:
        return form
    (key,) = (part.key for part in form.parts if isinstance(part, DraftAmount))
    return build(user, source, **draft, **{key: amount})


def click_of(form, label):
    return next(each.click for each in form.buttons if str(each.label) == label)


@pytest.mark.parametrize(("label", "gold"), [("Gain", 13), ("Lose", 7), ("Set", 3)])
def test_the_amount_pad(user, label, gold):
    user.do(click_of(build(user, amount_pad(Address("gold")), "3"), label).command)
    assert user.own.sheet["gold"] == gold


@pytest.mark.parametrize(("label", "left"), [("Regain", 9), ("Lose", 3)])
def test_the_pad_of_a_track(user, label, left):
    user.do(click_of(build(user, track_pad("str_lost"), "3"), label).command)
    assert user.own.sheet["str"] == left


@pytest.mark.parametrize(("key", "default"), [("gold", "Gain"), ("fatigue", "Set")])
def test_enter_gains_only_what_the_journal_notes(user, key, default):
    form = build(user, amount_pad(Address(key)), "3")
    assert form.default == click_of(form, default)


@pytest.mark.parametrize(
    ("amount", "reason"),
    [
        ("", "Enter a number first."),
        ("-", "Enter a number first."),
        ("-3", 'Gold: "-3" is not between 0 and'),
        ("1.5", 'Gold: "1.5" is not a whole number'),
        ("11", "Gold: -1 is not between 0 and"),
    ],
)
def test_an_unusable_amount_is_refused_by_the_fields_label(user, amount, reason):
    user.refused(click_of(build(user, amount_pad(Address("gold")), amount), "Lose").command, reason)


@pytest.mark.parametrize("defaults", [(False, False), (True, True)])
def test_a_form_with_buttons_has_exactly_one_default(defaults):
    with pytest.raises(ValueError, match="Exactly one"):
        Form("Title", [], [Button("A", Click(), is_default=each) for each in defaults])


def test_a_draft_number_is_stepped_within_its_limits(user):
    field = NumberField("count", "Count", default=1, minimum=1, maximum=3)
    edits = [
        draft_input(FormContext(user.session, user.player, draft), field).step(1).sets
        for draft in ({}, {"count": "3"}, {"count": "many"})
    ]
    assert edits == [{"count": "2"}, {"count": "3"}, {"count": "2"}]


def test_a_typed_number_closes_the_keypad_and_the_chips_under_it(user):
    option = Option(NumberField("n", "N"), offers=range(2))
    form = build(user, number_picker("n", option, 1, lambda n: Click(sets={"n": str(n)})))
    (chips,) = (part.buttons for part in form.parts if isinstance(part, Chips))
    assert [(str(each.label), each.is_chosen) for each in chips[:2]] == [("0", False), ("1", True)]
    typed = form.on_digit("7")
    assert isinstance(typed.opens, FormSource)
    done = build(user, typed.opens, **typed.sets).default
    assert (done.sets["n"], done.closes) == ("7", 2)


def test_a_rows_details_end_in_done_and_close_with_the_row(user):
    table = next(b for b in user.views.sheet().blocks() if isinstance(b, TableView) and b.ids)
    source = row_details(table, table.ids[0])
    form = build(user, source)
    assert form.default == click_of(form, "Done") == Click(closes=1)
    user.do(RemoveRow(user.own.key, table.key, table.ids[0]))
    with pytest.raises(Problem):
        build(user, source)


def test_a_row_that_is_added_by_name_opens_its_own_details(user):
    own = user.open("precursor", name="Bo", skills=["Archery", "Riding"])
    blocks = user.views.sheet().blocks()
    table = next(b for b in blocks if isinstance(b, TableView) and b.key == "skills")
    box, _ = build(user, new_row(table), name="Juggling").parts[0].parts
    add = box.enter
    user.do(add.command)
    details = build(user, add.opens.find(FormContext(user.session, user.player)))
    assert str(details.title) == "Juggling"
    user.do(click_of(details, "Remove").command)
    assert [row["name"] for row in own.sheet["skills"]] == ["Archery", "Riding"]
