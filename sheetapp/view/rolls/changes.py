"""What a roll changed, as lines whose numbers a renderer can align."""

from collections.abc import Sequence

from msgspec import Struct

from sheetapp.i18n import Text, joined
from sheetapp.model.actions.record import Affected
from sheetapp.model.values.derived import Tone

_LONGEST_BESIDE_VALUES = 30


class ChangeLine(Struct, frozen=True):
    subject: Text
    """Whom the roll reached, or which of the roller's own values it changed."""
    remark: Text = ""
    """Words at the far end of the line, or before the values if there are any."""
    before: Text = ""
    after: Text = ""
    tone: Tone = "plain"

    @property
    def colours(self) -> tuple[str, str]:
        """Of the subject and the remark. The tone goes to the one that gives the result."""
        if str(self.remark) and not str(self.after) and self.tone != "plain":
            return "ink", self.tone
        return "ink" if self.tone == "plain" else self.tone, "quiet"

    @property
    def values(self) -> Text:
        return joined(" → ", filter(str, [self.before, self.after]))


def change_lines(changes: Sequence[Affected]) -> tuple[ChangeLine, ...]:
    """Those who have the same result and no changed value share one line, which comes first."""
    alike: dict[str, list[Affected]] = {}
    for each in changes:
        if not each.differences:
            alike.setdefault(str(each.result), []).append(each)
    lines = [
        ChangeLine(joined(", ", [each.name for each in group]), group[0].result, tone=group[0].tone)
        for group in alike.values()
    ]
    last_label = ""
    for each in changes:
        subject: Text = joined(" · ", [each.name, each.result])
        if each.differences and len(str(each.result)) > _LONGEST_BESIDE_VALUES:
            lines.append(ChangeLine(subject, tone=each.tone))
            subject = last_label = ""
        for difference in each.differences:
            values = joined("", [difference.before]), joined("", [difference.after])
            if not each.name:
                lines.append(ChangeLine(difference.label, "", *values))
                continue
            label = "" if str(difference.label) == last_label else difference.label
            last_label = str(difference.label)
            lines.append(ChangeLine(subject, label, *values, each.tone))
            subject = ""
    return tuple(lines)
