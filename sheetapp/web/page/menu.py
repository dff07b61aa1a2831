"""What is seldom needed: redo, the PDF, the lock, the rules, the theme and the language."""

from collections.abc import Iterator, Mapping
from functools import partial

from sheetapp import languages
from sheetapp.i18n import Text, tr
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.players import Undo
from sheetapp.web.page.controls import button, caps, chip, chips, icon, icon_button, remark, toggle
from sheetapp.web.page.entries import entry
from sheetapp.web.page.nodes import OWN, Child, Dialog, Node, node, tap
from sheetapp.web.page.screen import Screen


def menu_button(values: Mapping[str, str], language: str, screen: Screen | None) -> Node:
    def draw() -> Iterator[Child]:
        yield from _for_a_player(screen, language) if screen else ()
        settings: list[tuple[str, Text, Mapping[str, Text]]] = [
            ("theme", tr("Theme"), {"light": tr("Light"), "dark": tr("Dark")}),
            ("language", tr("Language"), languages.own_names()),
        ]
        for key, title, labels in settings:
            choices = (
                chip(label, tap(sets={key: value}), value == values.get(key, ""))
                for value, label in {"": tr("As the System"), **labels}.items()
            )
            yield caps(title)
            yield chips(*choices, role="group", aria_label=title)
        yield remark(tr("The translations are machine-translated."))

    return icon_button("ellipsis", tr("More"), tap(opens=Dialog("more", tr("More"), draw)))


def _for_a_player(screen: Screen, language: str) -> Iterator[Child]:
    redo = tap(Undo(redo=True)) if screen.views.play.next_step(screen.player, redo=True) else None
    rules = Dialog("rules", screen.sheet.game.name, partial(_rules, screen))
    pdf = node(
        "a.outline",
        icon("file-down"),
        tr("Download PDF"),
        href=f"sheet.pdf?{language}",
        download=True,
    )
    yield chips(
        button("outline", redo, icon("redo-2"), tr("Redo")),
        button("outline", tap(opens=rules), icon("scroll-text"), tr("Rules")),
        pdf,
    )
    is_locked = screen.sheet.character.locked
    yield toggle(tr("Lock for play"), is_locked, tap(SetLock(OWN, not is_locked)))


def _rules(screen: Screen) -> Iterator[Child]:
    rules = screen.sheet.game.rules
    yield remark(rules.credit)
    yield remark(tr("This app is unofficial, and retells the rules."))
    yield from (entry(screen, each) for each in screen.views.sheet().house_rules)
    for heading, text in rules.topics.items():
        yield node("h3", heading)
        yield node("p.prose", text)
    if rules.rulings:
        yield node("h3", tr("Rulings"))
        yield from (node("p.prose", each) for each in rules.rulings)
