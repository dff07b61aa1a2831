"""What else can be done to one who sits at the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import Values, in_words, same_name
from sheetapp.play.commands.effects import AddEffect, SwitchEffect
from sheetapp.play.commands.preparing import SaveFoe
from sheetapp.play.commands.seats import EditFoe, LetAct, RemoveSeat, SetOut, SetSide
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.ui.client import Client
from sheetapp.ui.party.foe_form import FoeForm
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import Flow, row, stack
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.view.party.fight import CombatantView
from sheetapp.view.sheet import effect_suggestions
from sheetapp.view.sheet.extras import EffectView


def offer_conditions(anchor: QWidget, client: Client, member: OpenCharacter) -> None:
    sheet = member.sheet.seen_as(client.game)

    def add(values: Values) -> None:
        known = (e for e in sheet.effects if not e.on and not e.address.rows)
        old = next((e for e in known if same_name(str(e.name), values["name"])), None)
        client.do(
            SwitchEffect(member.key, old.address, True) if old else AddEffect(member.key, values)
        )

    popover = Popover(anchor, member.title, width=340)
    in_force = [each for each in sheet.effects if each.on]
    if in_force:
        popover.body.addWidget(Caps(tr("In force")))
        popover.body.addLayout(ending := Flow())
    for effect in in_force:
        end = SwitchEffect(member.key, effect.address, False)
        title = EffectView(effect, sheet.game).title
        name = tr("End {name}", name=title)
        ending.addWidget(
            Button(
                title,
                popover.closing(partial(client.do, end)),
                icon="x",
                look="tint",
                accent="teal",
                name=name,
            )
        )
    taken = {str(each.name) for each in in_force}
    popover.offer(
        ChipChoice(each.label, partial(add, in_words(each.values)), tr("Add a condition"))
        for each in effect_suggestions.EFFECTS
        if str(each.label) not in taken
    )
    own = TextBox(tr("Another condition"), tr("Another condition"))
    own.setMaxLength(80)

    def add_own() -> None:
        if own.text().strip():
            popover.close()
            add({"name": own.text().strip()})

    own.returnPressed.connect(add_own)
    popover.body.addLayout(row(own, Button(tr("Add"), add_own), gap=5))
    popover.open()


def offer_more(
    anchor: QWidget, client: Client, each: CombatantView, member: OpenCharacter | None
) -> None:
    popover = Popover(anchor, each.name, width=250)
    items = stack(gap=0)
    popover.body.addLayout(items)

    def add(label: Text, icon: str, run: Callable[[], object], accent: str = "ink") -> None:
        items.addWidget(
            Button(label, popover.closing(run), icon=icon, look="flat", accent=accent, wide=True)
        )

    def add_command(label: Text, icon: str, command: Command, accent: str = "ink") -> None:
        add(label, icon, partial(client.do, command), accent)

    if member:
        add(tr("Open the sheet"), "file-text", partial(client.workspace.show, member))
        if each.is_kept:
            add(tr("Change its numbers"), "pencil", partial(edit_foe, anchor, client, each))
        side = SetSide(each.id, "party" if each.is_foe else "foes")
        add_command(tr("Change sides"), "arrow-left-right", side)
        out = tr("Back into the fight") if each.is_out else tr("Out of the fight")
        add_command(out, "door-open", SetOut(each.id, not each.is_out))
        if each.is_down:
            label = tr("Pass them over") if each.acts_while_down else tr("Let them act")
            add_command(label, "play", LetAct(each.id, not each.acts_while_down))
        add_command(tr("Save to the bestiary"), "book-marked", SaveFoe(each.id))
    add_command(tr("Remove from the table"), "x", RemoveSeat(each.id), "red")
    popover.open()


def edit_foe(anchor: QWidget, client: Client, each: CombatantView) -> None:
    FoeForm(anchor, client, partial(EditFoe, each.id), each.sheet).open()
