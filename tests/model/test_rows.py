from sheetapp.model.values.rows import Row, with_known_ids


def test_a_row_with_no_name_is_the_known_one_whose_name_is_empty_or_missing():
    known = Row(7, {"name": ""}), Row(8, {"level": 1})
    assert [row.id for row in with_known_ids([{"level": 2}, {"name": ""}], known)] == [8, 7]
