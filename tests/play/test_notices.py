import pytest

from sheetapp.i18n import Problem
from sheetapp.play.core.events import Events, Topic
from sheetapp.play.core.notices import Notice, Notices, Remedy


@pytest.mark.parametrize(
    ("way", "tone"), [("inform", "plain"), ("warn", "warning"), ("complain", "bad")]
)
def test_a_notice_replaces_one_with_its_key_or_its_words(way, tone):
    notices, remedy = Notices(Events()), Remedy("Mend", print)
    for text, key in (("a", None), ("a", None), ("b", "key"), ("c", "key")):
        getattr(notices, way)(text, remedy, key=key)
    assert list(notices.shown.values()) == [Notice(text, tone, (remedy,)) for text in "ac"]


def test_only_a_change_of_words_is_told(pc):
    notices, heard, counts = pc.stores.notices, pc.hear(Topic.NOTICES), []
    for text in ("a", "a", "b", None, None):
        notices.warn(text, key=1) if text else notices.withdraw(1)
        counts.append(len(heard))
    assert counts == [1, 1, 2, 3, 3]


def test_a_problem_in_an_attempt_becomes_a_notice(pc):
    def fail():
        raise Problem("No luck")

    pc.stores.notices.attempt(fail)
    assert pc.notices == "No luck"
