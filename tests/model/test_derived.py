from sheetapp.model.values.derived import Sum, Term, itemised

RING = Term("Ring", 1)


def test_a_term_keeps_its_own_line_unless_it_is_nothing_but_its_effect():
    assert [*itemised([Term("Grace", 1, (RING,))])] == [Term("Grace", 0), RING]
    assert [*itemised([Term("Ring", 1, (RING,))])] == [RING]
    assert [*itemised([Term("Ring", 3, (RING,))])] == [Term("Ring", 2), RING]


def test_a_sum_is_bracketed_only_where_it_must_be():
    sums = Sum(()), Sum((RING,), 2), Sum((RING, RING), 2, effects=(RING,))
    assert [each.arithmetic for each in sums] == ["0", "1 × 2", "(1 + 1) × 2 + 1"]
