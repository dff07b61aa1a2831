"""The controls that entries, tables and foes have in common. Each edit is stored at once."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sheetapp.forms.compendium.browsing import NOTHING_CHOSEN, Browsing
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Remark,
    Row,
    chip,
)
from sheetapp.forms.inputs import text_input
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.compendium.pack import Content, Entry, Pack, PackFoe
from sheetapp.model.values.fields import TextField, ToggleField
from sheetapp.play.commands.compendium import OWN_PACK, PutItems, RemoveItem, pack_or_own
from sheetapp.play.core.command import Command
from sheetapp.structs import replace
from sheetapp.view.compendium.words import one_line, shown_name

KEEP_FROM_PLAYERS = ToggleField(
    "hidden", tr("Keep from the players"), hint=tr("Nothing of it is then sent to a phone.")
)


def change(pack: Pack, item: Content, run_id: int | None = None, **values: object) -> PutItems:
    return PutItems(pack.game, pack.id, (structs.replace(item, **values),), run_id)


def labelled_text(
    field: TextField, text: str, write: Callable[[str, int | None], Command], prompt: Text = ""
) -> Input:
    made = text_input(field, text, lambda new, run_id, _: write(new, run_id), prompt)
    return replace(made, view=made.view._replace(labelled=True))


def item_text(pack: Pack, item: Content, field: TextField, prompt: Text = "") -> Input:
    """The field's key is the name of one of the item's attributes."""

    def write(text: str, run_id: int | None) -> Command:
        return change(pack, item, run_id, **{field.key: text})

    return labelled_text(field, getattr(item, field.key), write, prompt)


def tag_parts(context: FormContext, pack: Pack, item: Entry | PackFoe) -> list[Part | None]:
    def remove(tag: str) -> Button:
        click = Click(change(pack, item, tags=tuple(e for e in item.tags if e != tag)))
        return Button(one_line(tag, 30), click, icon="x", name=tr("Remove {name}", name=tag))

    typed = filter(None, map(str.strip, context.text("tag").split(",")))
    add = Click(change(pack, item, tags=tuple(dict.fromkeys([*item.tags, *typed]))), {"tag": ""})
    box = DraftText("tag", tr("New tag"), tr("New tag"), enter=add)
    button = Button("", add, "quiet", icon="plus", name=tr("Add the tag"))
    return [Row([box, button], tr("Tags")), Chips([*map(remove, item.tags)]) if item.tags else None]


def copy_button(item: Content, source: str, *first: Button) -> Button:
    """Offers the packs besides that with the id `source`, after the `first` buttons."""
    form = FormSource("copy", partial(_copy_form, structs.replace(item, id=""), source, first))
    return Button(tr("Copy to…"), Click(opens=form), icon="copy")


def _copy_form(item: Content, source: str, first: tuple[Button, ...], context: FormContext) -> Form:
    browsing = Browsing(context)
    own = pack_or_own(context.play, browsing.game.id, OWN_PACK)
    packs = {each.id: each for each in (own, *browsing.packs)}
    # The item's own pack comes last, where a copy is a duplicate.
    chips = [
        chip(shown_name(each.name), Click(PutItems(each.game, each.id, (item,))))
        for each in sorted(packs.values(), key=lambda each: each.id == source)
    ]
    return Form(tr("Copy to…"), [Chips([*first, *chips])])


def remove_button(command: Command) -> Button:
    return Button(tr("Remove"), Click(command, NOTHING_CHOSEN), "flat", "red", "trash-2")


def footer(pack: Pack, item: Content, *copies: Button) -> list[Part]:
    """Copying and removing, and where the item is from."""
    remove = remove_button(RemoveItem(pack.game, pack.id, item.id))
    return [Chips([copy_button(item, pack.id, *copies), remove]), source_remark(pack)]


def source_remark(pack: Pack) -> Remark:
    return Remark(joined(" · ", [one_line(e, 300) for e in (pack.name, pack.credit, pack.licence)]))
