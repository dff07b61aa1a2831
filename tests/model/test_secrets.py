from sheetapp.model.sheet.secrets import with_secrets_of, without_secrets
from sheetapp.model.values.fields import ListField, NumberField, TextField

NAME, SECRET = TextField("name", ""), TextField("secret", "", secret=True)
FIELDS = (
    NAME,
    SECRET,
    NumberField("gold", ""),
    ListField("pals", "", columns=(NAME, SECRET), add_label=""),
)
PALS = {"name": "A", "secret": "1"}, {"name": "B", "secret": "2"}, {"name": "b", "secret": "3"}
OURS = {"name": "Wren", "secret": "0", "gold": 1, "copy": "0", "pals": (*PALS, {"secret": "4"})}


def test_secrets_and_unknown_keys_are_left_out_in_lists_too():
    pals = {"name": "A"}, {"name": "B"}, {"name": "b"}, {}
    assert without_secrets(FIELDS, OURS) == {"name": "Wren", "gold": 1, "pals": pals}


def test_they_come_back_to_the_rows_of_the_same_name_each_once():
    theirs = {"name": "Lark", "pals": ({"name": "B"}, {"name": "New"}, {}, {"name": "B"})}
    pals = PALS[1], {"name": "New"}, {"secret": "4"}, {"name": "B", "secret": "3"}
    expected = {"name": "Lark", "secret": "0", "copy": "0", "pals": pals}
    assert with_secrets_of(OURS, FIELDS, theirs) == expected


def test_what_they_give_stands():
    theirs = {"secret": "theirs", "pals": ({"name": "A"},)}
    assert with_secrets_of({"secret": "ours"}, FIELDS, theirs) == theirs
    assert with_secrets_of({"pals": PALS}, FIELDS, {}) == {}
