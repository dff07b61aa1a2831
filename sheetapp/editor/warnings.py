"""The checker's findings as parts of forms: under the sheet, in an inspector and by the text."""

from collections.abc import Callable
from functools import partial

from sheetapp.editor import commands
from sheetapp.editor.draft import Path
from sheetapp.editor.session import Editor, editor_of
from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, Part, Prose, Remark, Row
from sheetapp.homebrew.review.findings import Finding, Mend, Put, Remove, Reorder, Report
from sheetapp.i18n import Text, tr, trn

_MOST_LISTED = 30
_SELECTABLE = ("fields", "derived", "actions", "offers", "options", "advice")


def warnings_at(editor: Editor, path: Path) -> list[Part]:
    """The warnings about what is at or below `path`, each with the button that mends it."""
    parts: list[Part] = []
    for each in (each for each in editor.report.warnings if _is_within(each, path)):
        parts += (
            Remark(each.text, "warning", tr("Warning")),
            Chips(_mend_button(each, editor.report)),
        )
    return [part for part in parts if part != Chips([])]


def banner(context: FormContext) -> Form:
    """The first thing to attend to that the inspector does not already show."""
    editor, title = editor_of(context), tr("Warnings")
    if editor.problem:
        words = tr("The text has a mistake. The sheet shows the last version that works.")
        return Form(title, [Row([Prose(words), _to_text(tr("Show in the text"), ())])])
    warnings = [each for each in editor.report.warnings if not _is_within(each, editor.selection)]
    questions = [each for each in editor.report.questions if not context.text(str(each.path))]
    if not (warnings or questions):
        return Form(title, [])
    first = (warnings or questions)[0]
    buttons = _mend_button(first, editor.report)
    if not warnings:
        buttons.append(Button(tr("No, thanks"), Click(sets={str(first.path): "seen"}), "flat"))
    elif first.path[0] in _SELECTABLE:
        buttons.append(Button(tr("Show"), Click(commands.Select(first.path[:2])), "flat"))
    else:
        buttons.append(_to_text(tr("Show"), first.path))
    if others := warnings[1:]:
        buttons.append(_to_text(trn("{n} more", "{n} more", len(others)), others[0].path))
    return Form(title, [Row([Prose(first.text), *buttons])])


def findings_form(show_line: Callable[[int], object], context: FormContext) -> Form:
    """Every mistake of the Text tab's text, or else every warning, with a button to its line."""
    editor = editor_of(context)
    report, title = editor.text_report, tr("Mistakes and warnings")
    parts: list[Part] = []
    if editor.problem:
        kept = tr("This text is kept as a draft. The game stays as it last worked.")
        back = Button(tr("Go back to that"), Click(commands.DropMistakes()), "flat")
        parts.append(Row([Prose(kept), back]))
        parts += [] if report.mistakes else [Remark(editor.problem, "bad")]
    findings = report.mistakes or report.warnings
    for each in findings[:_MOST_LISTED]:
        jump = Button(
            tr("Line {line}", line=str(each.line)),
            Click(call=partial(show_line, each.line)),
            "tint",
            "red" if report.mistakes else "gold",
            hint=each.text,
        )
        parts.append(Row([jump, Prose(each.text), *_mend_button(each, report)]))
    if rest := findings[_MOST_LISTED:]:
        parts.append(Remark(trn("{n} more", "{n} more", len(rest))))
    return Form(title, parts or [Remark(tr("No mistakes, and no warnings."), "good")])


def marked_lines(editor: Editor) -> dict[int, str]:
    """The tone of each line of the Text tab that has a finding."""
    report = editor.text_report
    tone = "bad" if report.mistakes else "warning"
    return {each.line: tone for each in report.mistakes or report.warnings}


def line_to_show(editor: Editor, path: Path) -> int:
    """While the text has a mistake, paths may not be in it, and that mistake comes first."""
    if editor.problem:
        return min(marked_lines(editor), default=1)
    return editor.reading.top.file.line_of(path)


def _is_within(finding: Finding, path: Path) -> bool:
    return bool(path) and finding.path[: len(path)] == path


def _to_text(label: Text, path: Path) -> Button:
    return Button(label, Click(commands.ShowInText(path)), "flat")


def _mend_button(finding: Finding, report: Report) -> list[Button]:
    if not (finding.mend and report.game):
        return []
    click = Click(Mending(finding.mend, report.game.source))
    return [Button(finding.mend.label, click, hint=finding.text)]


class Mending(commands.EditorCommand, frozen=True):
    mend: Mend
    source: str
    """The text that it was found for. Its paths may mean something else in any other."""

    def run_in(self, editor: Editor) -> None:
        if editor.source == self.source:
            editor.edit(commands.Together(tuple(map(_edit, self.mend.edits))))


def _edit(step: Put | Remove | Reorder) -> commands.Edit:
    match step:
        case Put(path, value):
            return commands.Set(path, value)
        case Remove(path):
            return commands.Remove(path)
        case Reorder(path, index):
            return commands.Move(path, index)
