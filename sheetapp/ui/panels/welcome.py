"""The start page: a card for each game, with buttons that make a character."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms import form
from sheetapp.forms.form import Click, Form, FormSource, Menu
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.game.game import Cover, Game
from sheetapp.play.files.new_characters import example_path
from sheetapp.ui import icons
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import in_look, px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Icon, Label, Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, Reflow, centred, row, scrolling, stack

_LONGEST_LARGE_NAME = 14
_CARDS_AT_ONCE = 4
_OWN_GAMES_ON_TOP = 4


class Welcome(QWidget):
    def __init__(self, desk: QWidget, client: Client) -> None:
        super().__init__(desk)
        self._client = client
        self._workspace = workspace = client.workspace
        body = stack(None, on=(page := QWidget()), gap=4, pad=(20, 8, 20, 8))
        stack(scrolling(page), on=self)

        def say(text: Text, role: str, colour: str = "quiet") -> None:
            body.addWidget(line := Paragraph(text, role, colour))
            line.setAlignment(paint.CENTRE)

        say(tr("Who will you play?"), "name", "ink")
        say(tr("Pick a game. Whatever you write is saved as you go."), "subtitle")
        learn = Button(
            tr("First steps"), client.first_steps_asked.emit, icon="book-open", height=28
        )
        is_new = Label(tr("New here?"), "body", "quiet")
        ask = client.restore_asked.emit
        restore = Button(tr("Restore a backup"), ask, icon="history", height=28)
        body.addLayout(row(None, is_new, learn, restore, None, pad=(0, 6, 0, 0)))
        self._run = Button(tr("Run a game"), self._ask_game, icon="users", height=32, opens=True)
        as_gm = Label(tr("Are you the GM?"), "body", "quiet")
        make = Button(
            tr("Make your own game"), client.new_game_asked.emit, icon="wrench", height=32
        )
        body.addLayout(row(None, as_gm, self._run, make, None, pad=(0, 6, 0, 0)))
        choices = QWidget()
        body.addLayout(centred(choices, 820, (0, 12, 0, 10)))
        games = workspace.stores.catalog.covers()
        cards = [self._card(game) for game in games if not game.has_file]
        self._cards = Reflow(cards, gap=12, ragged=True)
        own = [game for game in games if game.is_homebrew]
        own.sort(key=lambda game: game.id != client.session.last_game)
        first = own[:_OWN_GAMES_ON_TOP]
        self._own = Reflow([*map(self._line, first)], gap=10, ragged=True, most=2)
        self._waiting = [game for game in games if game.has_file and game not in first]
        self._others = Reflow(self._next_lines(), gap=10, ragged=True, most=2)
        self._adding = single_shot(self, self._add_lines)
        more = row(Caps(tr("More games")), None, pad=(2, 10, 0, 0))
        yours = [Caps(tr("Your games")), self._own] if first else []
        bundled = (more, self._cards) if first else (self._cards, more)
        stack(*yours, *bundled, self._others, on=choices)
        dropping = tr(
            "Or drop a file on this window: a character, a PDF made here, or an export from Fari."
        )
        say(dropping, "body")
        body.addStretch(2)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The cards further down are built after the first paint, so that it never waits for them.
        if self._waiting:
            self._adding.start(0)

    def _next_lines(self) -> list[CardFrame]:
        games, self._waiting = self._waiting[:_CARDS_AT_ONCE], self._waiting[_CARDS_AT_ONCE:]
        return [*map(self._line, games)]

    def _add_lines(self) -> None:
        self._others.extend(self._next_lines())
        self._fit_cards()
        if self._waiting:
            self._adding.start(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cards()

    def _fit_cards(self) -> None:
        for cards in (self._own, self._cards, self._others):
            cards.fit(min(px(820), self.width() - px(50)))

    def _ask_game(self) -> None:
        games, run = self._workspace.stores.catalog.covers(), partial(self._client.show_table, True)
        items = [
            form.Button(
                game.name, Click(call=partial(run, game.id), closes=1), "flat", icon=game.icon
            )
            for game in games
        ]
        question = Form(tr("Which game will you run?"), [Menu(items)])
        open_form(self._client, FormSource("run a game", lambda _: question), self._run)

    def _start(self, way: Callable[[Game], None], game_id: str) -> None:
        way(self._workspace.stores.catalog[game_id])

    def _start_buttons(self, game: Cover, prominent: bool) -> list[Button]:
        workspace = self._workspace
        ways: list[tuple[Text, str, Callable[[Game], None]]] = [
            (tr("New"), "user-plus", workspace.new),
            (tr("Random"), "shuffle", workspace.new_random),
        ]
        if game.is_homebrew:
            ways.append((tr("Edit"), "wrench", lambda own: self._client.edit_asked.emit(own.id)))
        if example_path(game).exists():
            ways.append((tr("Example"), "book-open", workspace.new_example))
        buttons: list[Button] = []
        for label, icon, start in ways:
            button = Button(
                label,
                partial(self._start, start, game.id),
                icon=icon,
                look="solid" if prominent and not buttons else "tint",
                accent=game.accent,
                height=30 if prominent else 26,
                wide=prominent,
            )
            button.setAccessibleName(str(joined(": ", [label, game.name])))
            button.centred = True
            buttons.append(button)
        return buttons

    def _line(self, game: Cover) -> CardFrame:
        """A smaller card, so that the games from files do not crowd out the built-in ones."""
        name = Label(game.name, in_look("heading", game), game.accent)
        name.setMinimumWidth(px(150))
        tagline = Paragraph(game.tagline, "small", "quiet")
        card = CardFrame()
        heading = row(Icon(icons.emblem(game), game.accent, 26), name, None)
        buttons = row(*self._start_buttons(game, prominent=False), None, gap=5, pad=(0, 3, 0, 0))
        stack(heading, tagline, None, buttons, on=card, gap=2, pad=(14, 9, 14, 10))
        return card

    def _card(self, game: Cover) -> CardFrame:
        buttons = self._start_buttons(game, prominent=True)
        role = "title" if len(game.name) <= _LONGEST_LARGE_NAME else "heading"
        name = Paragraph(game.name, in_look(role, game), game.accent)
        name.setMinimumWidth(px(150))
        name.setMinimumHeight(px(54))
        heading = row(Icon(icons.emblem(game), game.accent, 46), name, gap=10, grows=name)
        card = CardFrame(game.accent)
        button_row = stack(buttons[0], row(*buttons[1:], gap=5), gap=5, pad=(0, 4, 0, 0))
        tagline = Paragraph(game.tagline, "written")
        stack(heading, tagline, None, button_row, on=card, gap=6, pad=(14, 16, 14, 14))
        return card
