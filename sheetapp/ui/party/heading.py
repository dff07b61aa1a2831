"""The table's title and its two lines of buttons.

Only the game and the width decide where a button stands. One that has nothing to do is disabled
or keeps its room, so that no other takes its place under the pointer.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.party.everyone import EVERYONE_ROLLS
from sheetapp.forms.party.foes import add_foes_form
from sheetapp.forms.party.group_rolls import contest_form, rest_form
from sheetapp.forms.party.harm import HARM_OR_HEAL
from sheetapp.forms.party.loot import loot_form
from sheetapp.forms.party.members import member_form, party_form
from sheetapp.i18n import Text, tr, trc
from sheetapp.model.game.game import Game
from sheetapp.play.commands.fights import EndFight, KeepOrder, NextTurn, RollInitiative
from sheetapp.play.commands.players import RollInSecret
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets.button import Button, Look, icon_button
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.labels import Label, set_tip
from sheetapp.ui.widgets.layouts import keep_room, row, stack
from sheetapp.view.party.fight import FightView

_LEAST_PARTY_WIDTH = 34
_GAP = 4


class Heading(QWidget):
    def __init__(
        self, client: Client, print_party: Callable[[], object], prepare: Callable[[], object]
    ) -> None:
        super().__init__()
        self._client = client
        self._game: Game | None = None
        self._keeps_order = False

        def opener(source: FormSource) -> Callable[[QWidget], None]:
            return partial(open_form, client, source)

        self._title = Label("", "name")
        self._party = Button(look="quiet", name=tr("Parties"), opens=True)
        parties = FormSource("parties", party_form)
        self._party.clicked.connect(lambda: open_form(client, parties, self._party))
        self._party.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._party.setMinimumWidth(px(_LEAST_PARTY_WIDTH))
        self._everyone = _tool(tr("Everyone rolls"), "dices", opener(EVERYONE_ROLLS))
        self._harm = _tool(tr("Harm or heal"), "heart-crack", opener(HARM_OR_HEAL))
        self._rest = _tool(trc("verb", "Rest"), "moon", opener(FormSource("rest", rest_form)))
        self._share = _tool(tr("Share"), "qr-code", self._show_links)
        self._next = _tool(
            tr("Next turn"), "step-forward", lambda _: client.do(NextTurn()), "solid"
        )
        upper = [self._everyone, self._harm, self._rest, self._share, self._next]
        self._upper_by_need = [self._next, self._everyone, self._harm, self._share, self._rest]

        flat = partial(_tool, look="flat")
        members = flat(tr("Add characters"), "user-plus", self._ask_members)
        foes = flat(tr("Add foes"), "skull", opener(FormSource("add foes", add_foes_form)))
        preparing = flat(tr("Prepare"), "book-marked", lambda _: prepare())
        self._initiative = flat(tr("Roll initiative"), "zap", lambda _: client.do(RollInitiative()))
        self._keep = Button(icon="pin", look="flat", name=tr("Keep the order"))
        self._keep.setCheckable(True)
        self._keep.toggled.connect(self._keep_order)
        set_tip(
            self._keep, tr("Keep the order"), tr("A new round of this fight throws no initiative.")
        )
        contest = FormSource("contest", partial(contest_form, None))
        self._contest = flat(tr("Contest"), "scale", opener(contest))
        self._loot = flat(tr("Loot"), "coins", opener(FormSource("loot", loot_form)))
        self._print = flat(tr("Print the party"), "printer", lambda _: print_party())
        self._secret = icon_button("eye-off", tr("Roll in secret"), self._toggle_secret, 28)
        self._end = flat(tr("End the fight"), "flag", self._end_fight)
        keep_room(self._secret)
        keep_room(self._end)
        lower = [members, foes, preparing, self._initiative, self._keep, self._contest, self._loot]
        self._lower_by_need = [
            members, foes, preparing, self._initiative, self._loot, self._end, self._contest,
            self._keep, self._print,
        ]  # fmt: skip
        stack(
            row(self._title, self._party, None, *upper, gap=_GAP),
            row(*lower, self._print, self._end, None, self._secret, gap=_GAP),
            on=self,
            gap=2,
        )
        # The labels give way to the width, so they must not set a least width of their own.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_view(self, view: FightView) -> None:
        client, rules = self._client, view.game.party
        is_round = view.title != view.name
        self._title.show_text(view.title)
        self._title.setMinimumWidth(self._title.sizeHint().width() if is_round else 0)
        self._party.present(label=str(view.name) if is_round else "")
        self._party.setAccessibleDescription(str(view.name))
        has_anyone = any(not each.is_missing for each in view.combatants)
        usable = {
            self._everyone: has_anyone,
            self._harm: has_anyone,
            self._rest: view.rests,
            self._share: view.combatants,
            self._next: view.can_advance,
            self._initiative: view.can_roll_initiative,
            self._keep: view.can_roll_initiative,
            self._contest: view.contestants,
            self._loot: view.has_loot,
            self._print: view.combatants,
        }
        for button, is_usable in usable.items():
            button.setEnabled(bool(is_usable))
        self._keeps_order = view.keeps_order
        self._keep.setChecked(view.keeps_order)
        self._secret.setVisible(bool(client.mine.in_secret or client.sharing or client.discord))
        self._secret.restyle("solid" if client.mine.in_secret else "flat")
        self._end.setVisible(view.can_end)
        if view.game is not self._game:
            self._game = view.game
            self._rest.setVisible(bool(rules.rests))
            self._initiative.setVisible(bool(rules.initiative))
            self._keep.setVisible(bool(rules.initiative))
            self._contest.setVisible(bool(rules.contest))
            self._loot.setVisible(bool(rules.money or rules.goods))
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        title = text_width("name", str(tr("Round {round}", round=88)))
        _fit_labels(self._upper_by_need, self.width() - title - px(_LEAST_PARTY_WIDTH + 2 * _GAP))
        _fit_labels(self._lower_by_need, self.width() - self._secret.sizeHint().width() - px(_GAP))

    def take_focus(self) -> None:
        """For a button that is about to go. Qt would hand its focus to the window's tool bar."""
        pass_focus(self._party)

    def _end_fight(self, _anchor: QWidget) -> None:
        self.take_focus()
        self._client.do(EndFight())

    def _keep_order(self, keeps: bool) -> None:
        if keeps != self._keeps_order:
            self._client.do(KeepOrder(keeps))

    def _show_links(self, anchor: QWidget) -> None:
        from sheetapp.ui.sharing.share_dialog import show_links

        show_links(anchor, self._client)

    def _toggle_secret(self) -> None:
        self._client.do(RollInSecret(not self._client.mine.in_secret))

    def _ask_members(self, anchor: QWidget) -> None:
        client = self._client
        open_form(client, member_form(client.workspace, client.party_keeper), anchor)


def _tool(
    label: Text, icon: str, run: Callable[[QWidget], object], look: Look = "outline"
) -> Button:
    """`run` is given the button, for a form to open at."""
    button = Button(label, icon=icon, name=label, look=look)
    button.clicked.connect(lambda: run(button))
    return button


def _takes_room(widget: QWidget) -> bool:
    return not widget.isHidden() or widget.sizePolicy().retainSizeWhenHidden()


def _fit_labels(tools: Sequence[Button], room: int) -> None:
    """Labels as many of the tools as fit in `room`. The last ones are left with their icons."""
    shown = [each for each in tools if _takes_room(each)]
    for each in shown:
        each.present(label=each.accessibleName())
    for each in reversed(shown):
        if sum(one.sizeHint().width() + px(_GAP) for one in shown) > room:
            each.present(label="")
