from sheetapp.play.core.log import Log
from sheetapp.storage.app_files.log_entries import MOST_ENTRIES, LogEntry


def test_the_oldest_entry_and_notation_make_room():
    log = Log()
    for number in range(MOST_ENTRIES + 1):
        log.add(number, number)
        log.remember(f"d{number}")
    assert log.entries == list(range(MOST_ENTRIES, 0, -1))
    assert (len(log.notations), log.notations[-1]) == (50, f"d{MOST_ENTRIES}")


def test_a_roll_replaces_its_own_entry_and_none_from_an_earlier_launch():
    log = Log(["old"])
    log.add(1, "first")
    log.add(2, "second")
    log.replace(1, "amended")
    assert log.entries == ["second", "amended", "old"]


def test_a_notation_that_is_typed_again_moves_to_the_end():
    log = Log(notations=["d8", "d6", "d4"])
    log.remember("d6")
    assert log.notations == ["d8", "d4", "d6"]


def test_a_character_has_rolled_only_if_a_roll_is_its_own():
    log = Log([LogEntry(None, "b", "", "", "", "plain", ())])
    assert [log.count_rolls_by(each) for each in "abc"] == [0, 1, 0]
