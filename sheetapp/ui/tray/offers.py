"""Buttons for what may still be done about the latest roll."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.offers import Offer
from sheetapp.play.commands.rolls import TakeOffer
from sheetapp.play.core.events import Topic
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.tray.dice_picker import DicePicker
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, set_tip
from sheetapp.ui.widgets.layouts import stack
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.sheet.buttons import with_ellipsis

# What a button of the narrowest tray has for its words.
_ONE_LINE = 205


def offer_groups(offers: tuple[Offer, ...]) -> list[list[Offer]]:
    """A group is one offer, once for each row that makes it."""
    return [list(alike) for _, alike in groupby(offers, lambda e: (e.id.action, e.id.key))]


def group_button(client: Client, group: list[Offer], accent: str) -> Button:
    """An offer that several rows make asks for the row, and shows what holds for all of them."""
    first, *others = group
    if not others:
        button = _button(first, first.title, accent, lambda: _take(button, client, first, accent))
        return button

    def ask() -> None:
        _list(button, client, first.label, [group], accent)

    shared = replace(first, row_name="")
    if any(each.detail != first.detail for each in others):
        shared = replace(shared, gives="", cost="")
    if any(each.result != first.result for each in others):
        shared = replace(shared, result=Verdict())
    button = _button(shared, first.label, accent, ask, opens=True)
    return button


def list_offers(anchor: QWidget, client: Client) -> None:
    """All of them, for where the result's card is not at hand."""
    if (latest := client.views.latest_roll()) and (view := latest.view).offers:
        _list(anchor, client, view.headline, offer_groups(view.offers), view.accent)


def _list(
    anchor: QWidget, client: Client, title: Text, groups: list[list[Offer]], accent: str
) -> None:
    popover = Popover(anchor, title, width=340)
    client.on(popover.close, Topic.ROLL)
    popover.body.addLayout(buttons := stack(gap=4))
    # Offers for rows come last, or their heading would seem to hold for what follows.
    for group in sorted(groups, key=lambda each: len(each) > 1):
        has_rows = len(group) > 1
        if has_rows and group[0].label is not title:
            buttons.addSpacing(px(4))
            buttons.addWidget(Caps(group[0].label))
        for each in group:
            take = popover.closing(partial(_take, anchor, client, each, accent))
            buttons.addWidget(
                _button(each, each.row_name if has_rows else each.title, accent, take)
            )
    popover.open()


def _take(anchor: QWidget, client: Client, offer: Offer, accent: str) -> None:
    if offer.places:
        DicePicker(anchor, client, offer, accent).open()
    else:
        client.do(TakeOffer(offer.id))


def _button(
    offer: Offer, label: Text, accent: str, take: Callable[[], object], opens: bool = False
) -> Button:
    button = Button(
        with_ellipsis(label) if offer.places and not opens else label,
        take,
        icon=offer.icon,
        look="tint",
        accent=accent,
        name=offer.title,
        opens=opens,
        wide=True,
    )
    detail, result = str(offer.detail), str(offer.result.words)
    needed = text_width("strong", f"{label} {result}") + text_width("small", detail)
    below = needed > px(_ONE_LINE - 20 * opens)
    button.present(end=result, end_tone=offer.result.tone)
    button.present(**{"caption" if below else "detail": detail})
    brings = tr("Makes it: {verdict}", verdict=result) if result else ""
    button.setAccessibleDescription(str(joined(". ", [detail, brings])))
    set_tip(button, offer.title, detail, brings, offer.hint)
    return button
