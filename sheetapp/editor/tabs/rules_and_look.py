"""The tab Rules and look: the game's name and face, and the text of its rules."""

from collections.abc import Iterator, Sequence

from sheetapp.editor.commands import Edit, Insert, Remove, Rename, Set, Together
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.common import add_button, arrows, cross
from sheetapp.editor.moves import sibling_moves
from sheetapp.editor.parts.adding import unique
from sheetapp.editor.rolls.phrases import named, phrase
from sheetapp.editor.tabs.spacing import roomy_form
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Heading,
    Input,
    Part,
    Remark,
    Row,
    Section,
)
from sheetapp.homebrew.schema.labels import word_label
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.look import ACCENTS, EMBLEMS, LOOKS
from sheetapp.structs import replace

_UNWRITTEN = "…"
"""A topic needs a text to load, so this stands in the file until it has one."""


def _look_form(context: FormContext) -> Form:
    c, title = Controls(context), tr("Name and look")
    game = c.editor.game

    def rename(text: str) -> Edit:
        return Together((Set(("name",), text.strip() or None), Set(("short_name",), None)))

    def chips(heading: Text, key: str, words: Sequence[str], now: str) -> list[Button]:
        return [
            Button(
                word_label(e),
                Click(Set((key,), e)),
                name=named(heading, word_label(e)),
                is_chosen=e == now,
            )
            for e in words
        ]

    look, colour, emblem = tr("Look"), tr("Colour"), tr("Emblem")
    colours = zip(chips(colour, "color", ACCENTS, game.accent), ACCENTS, strict=True)
    emblems = zip(chips(emblem, "emblem", EMBLEMS, game.look.emblem), EMBLEMS, strict=True)
    plain = tr("Dice") if game.icon == "dices" else tr("Icon")
    no_emblem = Button(
        plain,
        Click(Set(("emblem",), None)),
        icon=game.icon,
        name=named(emblem, plain),
        is_chosen=not game.look.emblem,
    )
    return roomy_form(
        title,
        [
            labelled(tr("Name"), c.line("name", tr("Name of the game"), game.name, rename)),
            c.text(("tagline",), tr("Tagline"), long=True),
            c.text(("credit",), tr("Author and licence"), long=True),
            Chips(chips(look, "look", LOOKS, game.look.name), look),
            Remark(tr("The look sets the type and the frames. See it under Printed page.")),
            Chips([replace(each, accent=key) for each, key in colours], colour),
            Chips([*(replace(e, icon=f"emblems/{key}") for e, key in emblems), no_emblem], emblem),
        ],
    )


def _rules_form(context: FormContext) -> Form:
    c, title = Controls(context), tr("Rules")
    topics, rulings = c.data.keys(("rules",)), c.data.items(("rulings",))
    about = tr("Players read these in the Rules panel. The first few are printed on the page too.")
    parts: list[Part] = [Heading(title), Remark(about)]
    for place, topic in enumerate(topics, 1):
        parts += _topic(c, ("rules", topic), tr("Topic {number}", number=place))
    new = Set(("rules", unique(tr("New topic"), topics)), _UNWRITTEN)
    parts += Chips([add_button(tr("Another topic"), new)]), Section(tr("Rulings"))
    for place in range(len(rulings)):
        path, name = ("rulings", place), tr("Ruling {number}", number=place + 1)
        box = _prose(c, path, name, tr("How you read a rule that is unclear"))
        parts.append(Row([box, cross(name, Remove(path))]))
    parts.append(Chips([add_button(tr("Another ruling"), Insert(("rulings",), _UNWRITTEN))]))
    return roomy_form(title, parts)


def _topic(c: Controls, path: Path, name: Text) -> Iterator[Part]:
    def rename(text: str) -> Edit:
        if not text.strip():
            raise Problem(tr("Enter a name first."))
        return Rename(path, text.strip())

    title = c.line(str(name), named(name, tr("Title")), str(path[-1]), rename)
    up = arrows(sibling_moves(c.data, path), ["up"], name)
    yield from phrase(title, *up, cross(name, Remove(path)), wraps=False)
    yield _prose(c, path, named(name, tr("Text")), tr("Write the rule here"))


def _prose(c: Controls, path: Path, name: Text, placeholder: Text) -> Input:
    text = c.data.get(path)
    return c.line(
        str(name),
        name,
        "" if text == _UNWRITTEN else text,
        lambda typed: Set(path, typed.strip() or _UNWRITTEN),
        long=True,
        placeholder=placeholder,
    )


LOOK, RULES = FormSource("look", _look_form), FormSource("rules", _rules_form)
