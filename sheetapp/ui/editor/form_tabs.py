"""The tabs that are forms side by side: Tables, New characters, and Rules and look."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sheetapp.editor.tabs import new_characters, party_table, rules_and_look, sample_summary, tables
from sheetapp.editor.tabs.table_pasting import asks_for_text
from sheetapp.forms.form import Click, FormSource
from sheetapp.play.core.events import Topic
from sheetapp.ui import icons
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.steady import SteadyForm, steady_scrolling
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import in_look
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.labels import Icon, Label
from sheetapp.ui.widgets.layouts import CardFrame, clear, row, stack


class _Columns(QWidget):
    """Cards side by side, each of which scrolls. Their forms share one draft."""

    def __init__(self, client: EditorClient, draft: dict[str, str]) -> None:
        super().__init__()
        self._client, self._draft = client, draft
        self._line = row(on=self, gap=10, pad=(12, 12, 12, 12))
        self._views: list[FormView] = []
        self._seen: dict[str, str] = {}

    def add(self, source: FormSource, share: int, above: QWidget | None = None) -> None:
        view, card, content = SteadyForm(self._client, source, self._draft), CardFrame(), QWidget()
        view.rebuilt.connect(self._follow_draft)
        self._views.append(view)
        card.setAccessibleName(str(view.form.title))
        stack(*filter(None, [above]), view, None, on=content, pad=(14, 12, 14, 14))
        stack(steady_scrolling(content), on=card, pad=(1, 6, 1, 6))
        self._line.addWidget(card, share)

    def _follow_draft(self) -> None:
        if self._draft != self._seen:
            self._seen = dict(self._draft)
            for view in (each for each in self._views if each is not self.sender()):
                view.refresh()


class _Masthead(QWidget):
    """The game's name and emblem, in its look and colour."""

    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self._editor, self._line = client.editor, row(on=self, gap=12)
        self._shown: object = None
        self._follow()
        client.on(self._follow, Topic.EDITOR)

    def _follow(self) -> None:
        cover = self._editor.game.cover
        if cover != self._shown:
            self._shown = cover
            clear(self._line)
            self._line.addWidget(Icon(icons.emblem(cover), cover.accent, 52))
            self._line.addWidget(Label(cover.name, in_look("name", cover), cover.accent), 1)


class TablesTab(_Columns):
    """A click that opens the box for a table's lines puts the keyboard there, ready to paste."""

    def __init__(self, client: EditorClient) -> None:
        super().__init__(client, client.tables_draft)
        self.add(tables.TABLE_LIST, 2)
        self.add(tables.TABLE, 7)
        self._focus_soon = single_shot(self, self._focus_box)
        client.form_clicked.connect(self._note_click)

    def _note_click(self, click: Click) -> None:
        if asks_for_text(click):
            self._focus_soon.start()

    def _focus_box(self) -> None:
        for box in (each for each in self.findChildren(QPlainTextEdit) if each.isVisible()):
            pass_focus(box)


def new_characters_tab(client: EditorClient) -> QWidget:
    tab = _Columns(client, {})
    tab.add(new_characters.CLASSES, 5)
    tab.add(new_characters.RANDOM, 6)
    tab.add(sample_summary.SAMPLE, 3)
    return tab


def rules_tab(client: EditorClient) -> QWidget:
    tab = _Columns(client, {})
    tab.add(rules_and_look.LOOK, 1, _Masthead(client))
    tab.add(rules_and_look.RULES, 1)
    tab.add(party_table.PARTY_TABLE, 1)
    return tab
