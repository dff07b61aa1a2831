from sheetapp.model.game.refitting import map_texts, refitted
from sheetapp.model.values.fields import ListField, NumberField, TextField


def test_a_field_named_like_a_value_set_aside_keeps_its_own():
    job, former = TextField("job", ""), TextField("former_job", "")
    assert refitted((job, former), {"former_job": "Thief"}) == {"former_job": "Thief"}
    both = {"job": "Cook", "former_job": "Thief"}
    unfit = refitted((NumberField("job", ""), former), both)
    assert ("job" in unfit, unfit["former_job"]) == (False, "Thief")
    assert refitted((job, former), unfit) == both


def test_a_cell_that_does_not_fit_is_set_aside_in_its_row():
    gear = ListField(
        "gear", "", columns=(TextField("name", ""), NumberField("uses", "")), add_label=""
    )
    rows = refitted((gear,), {"gear": ["Rope", {"uses": "many"}]})["gear"]
    assert rows == ({"name": "Rope"}, {"former_uses": "many"})


def test_a_value_set_aside_overwrites_no_earlier_one():
    values = refitted((NumberField("job", ""),), {"job": "Cook", "former_job": "Thief"})
    assert values == {"former_job": "Thief", "former_former_job": "Cook"}


def test_texts_are_changed_in_lists_too_but_dice_are_not():
    columns = TextField("name", ""), TextField("dice", "", check=str), NumberField("uses", "")
    fields = *columns, ListField("gear", "", columns=columns, add_label="")
    changed = map_texts(
        fields, {"name": "a", "uses": 1, "gear": ({"name": "b", "dice": "d6"},)}, str.upper
    )
    assert changed == {"name": "A", "uses": 1, "gear": ({"name": "B", "dice": "d6"},)}
