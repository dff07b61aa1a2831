"""The section of a value's inspector that leads to whatever reads, spends or refills it."""

import re
from collections.abc import Iterator

from sheetapp.editor.commands import Edit
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import link
from sheetapp.editor.lines import Spot
from sheetapp.editor.parts.adding import Adding, rests_in
from sheetapp.forms.form import Chips, Part, Section
from sheetapp.i18n import tr

_REFILLED = ("track", "boxes", "stepping_die", "bag", "deck")
_NO_FORMULAS = ("label", "hint", "icon", "color", "verdict", "for", "type", "columns", "choices")


class SetRestored(Edit, frozen=True):
    key: str
    is_restored: bool

    def apply(self, draft: Draft) -> None:
        if self.is_restored:
            Adding(draft, Spot()).refill_at_rest(self.key)
            return
        for path in (("actions", rest, "restore") for rest in rests_in(draft)):
            if self.key in draft.items(path):
                draft.remove((*path, draft.items(path).index(self.key)))


def uses_of(c: Controls, path: Path) -> Iterator[Part]:
    data, key = c.data, str(path[1])
    word = re.compile(rf"(?<![\w.]){key}(_max|_min|_lost|_slots|_used)?\b")
    users = [
        user
        for section in ("actions", "offers", "derived", "fields")
        for user in ((section, each) for each in data.keys((section,)))
        if user != path
        and any(
            word.search(str(data.get((*user, setting))))
            for setting in data.keys(user)
            if setting not in _NO_FORMULAS
        )
    ]
    can_refill = data.get((*path, "type")) in _REFILLED
    if users or can_refill:
        yield Section(tr("Used by"))
        yield Chips([link(c, user) for user in users])
    rests = [("actions", rest) for rest in rests_in(data)]
    is_restored = any(key in data.items((*rest, "restore")) for rest in rests)
    # A rest that gives back a part of it says so in its own inspector.
    if can_refill and (is_restored or not any(rest in users for rest in rests)):
        label = tr("A rest puts it back to the start")
        yield c.tick("restored", label, is_restored, lambda now: SetRestored(key, now))
