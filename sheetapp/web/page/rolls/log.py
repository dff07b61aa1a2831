"""Everyone's rolls: one line for each, which a tap opens."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from sheetapp.i18n import joined, tr
from sheetapp.play.commands.roll_notes import INTO_JOURNAL, PutRollInJournal, entry_key
from sheetapp.play.log_lines import byline, log_line, working_lines
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.view.rolls.changes import ChangeLine, change_lines
from sheetapp.web.page.parts.controls import icon_button, line, remark
from sheetapp.web.page.parts.nodes import Node, Part, node, tap
from sheetapp.web.page.parts.screen import PublicTable


def rolls(table: PublicTable, has_journal: bool = False) -> Part:
    # Parts are cached by name, and those of a page that only watches have no button.
    name = "own_rolls" if has_journal else "rolls"

    def draw() -> Node:
        alike, parts = Counter[str](), []
        for each in reversed(table.rolls):
            alike[time := each.time.isoformat()] += 1
            parts.append(
                Part(f"{name}/{time}/{alike[time]}", partial(_roll, each, has_journal), each)
            )
        return node(
            "section.rolls",
            node("h2.caps", tr("Rolls")),
            node("ol", *reversed(parts), role="log") if parts else remark(tr("No rolls yet.")),
        )

    return Part(name, draw, table.rolls)


def changes(lines: Sequence[ChangeLine]) -> Node | None:
    rows = (
        node(
            "div",
            node("span", each.subject, data_accent=each.colours[0]),
            node("small", each.remark, data_accent=each.colours[1]),
            node("b", each.values),
        )
        for each in lines
    )
    return node("div.changes", *rows) if lines else None


def journal_button(key: str = "") -> Node:
    return icon_button("notebook-pen", INTO_JOURNAL, tap(PutRollInJournal(key)))


def _roll(entry: LogEntry, has_journal: bool) -> Node:
    shown = log_line(entry)
    about = node("small", joined(" · ", filter(str, [shown.detail, shown.tags])))
    summary = node(
        "summary",
        node("span", node("b", shown.lead), about),
        node("b", shown.headline, data_accent="" if shown.is_void else shown.tone),
    )
    details = node(
        "details",
        summary,
        changes(change_lines(entry.changes)),
        *map(remark, working_lines(entry)),
        line(remark(byline(entry)), journal_button(entry_key(entry)) if has_journal else None),
    )
    return node("li.void" if shown.is_void else "li", details)
