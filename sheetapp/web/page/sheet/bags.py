"""A bag or a deck on the sheet."""

from sheetapp.forms.rolls.bags import bag_form
from sheetapp.i18n import tr
from sheetapp.play.commands.bags import ShuffleBag
from sheetapp.view.sheet.bags import BagView
from sheetapp.web.page.parts.controls import button, caps, icon, icon_button, line
from sheetapp.web.page.parts.nodes import OWN, Node, node, tap


def bag(view: BagView) -> Node:
    name = tr("{label}: {value}", label=view.label, value=view.gauge)
    look = tap(opens=bag_form(view.key))
    gauge = button("outline", look, view.gauge, icon("chevron-down"), aria_label=name)
    shuffle = icon_button("shuffle", view.shuffle_name, tap(ShuffleBag(OWN, view.key)))
    top = line(caps(view.title), gauge, shuffle)
    left = node("p.remark", view.left_text)
    return node("div.bag", top, left, node("p", view.drawn_text))
