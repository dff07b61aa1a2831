"""The ready-made parts. Each works as soon as it is added."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct

from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft
from sheetapp.editor.lines import Spot
from sheetapp.editor.parts import buttons, lists, stats, values
from sheetapp.editor.parts.adding import Adding
from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource
from sheetapp.i18n import Text, tr


class Variant(Struct, frozen=True):
    label: Text
    add: Callable[[Adding], None]


class ReadyPart(Struct, frozen=True):
    label: Text
    blurb: Text
    icon: str
    add: Callable[[Adding], None]
    variants: Mapping[str, Variant] = {}


PARTS = {
    "stat": ReadyPart(tr("Stat"), tr("A number that rolls"), "dices", stats.stat),
    "health": ReadyPart(tr("Health"), tr("Runs down, with states"), "heart", values.health),
    "stepping_die": ReadyPart(
        tr("Stepping die"), tr("d12 down to d4"), "pyramid", stats.stepping_die
    ),
    "points": ReadyPart(tr("Points to spend"), tr("Luck, fate, omens"), "clover", stats.points),
    "boxes": ReadyPart(
        tr("Boxes or a clock"),
        tr("Stress, experience"),
        "hourglass",
        values.boxes,
        {"clock": Variant(tr("Clock"), values.clock)},
    ),
    "list": ReadyPart(
        tr("List"),
        tr("Gear in slots, skills, spells"),
        "backpack",
        lists.plain,
        {
            "gear": Variant(tr("Gear"), lists.gear),
            "weapons": Variant(tr("Weapons"), lists.weapons),
            "skills": Variant(tr("Skills"), lists.skills),
        },
    ),
    "total": ReadyPart(tr("Total"), tr("Worked out for you"), "equal", values.total),
    "choice": ReadyPart(tr("Choice"), tr("A class, and what it gives"), "drama", values.choice),
    "text": ReadyPart(
        tr("Text"),
        tr("A line or a paragraph"),
        "pencil",
        values.text,
        {
            "paragraph": Variant(tr("Paragraph"), partial(values.text, is_long=True)),
            "fixed": Variant(tr("Fixed text"), values.fixed_text),
            "line": Variant(tr("Dividing line"), values.dividing_line),
        },
    ),
    "number": ReadyPart(
        tr("Number"),
        tr("Coins, armor, level"),
        "coins",
        values.number,
        {"die": Variant(tr("Die"), values.die)},
    ),
    "toggle": ReadyPart(tr("Tick box"), tr("Yes or no"), "check", values.toggle),
    "button": ReadyPart(
        tr("Button"),
        tr("A roll, a rest, a table"),
        "zap",
        buttons.roll,
        {
            "rest": Variant(tr("Rest"), buttons.rest),
            "table": Variant(tr("Roll on a table"), buttons.table),
        },
    ),
    "bag": ReadyPart(
        tr("Bag or deck"),
        tr("Tokens or cards to draw"),
        "shuffle",
        values.bag,
        {"deck": Variant(tr("Deck"), values.deck)},
    ),
    "card": ReadyPart(
        tr("Card or page"),
        tr("To arrange them"),
        "file-text",
        values.card,
        {"page": Variant(tr("Page"), values.page)},
    ),
}
_GROUPS = (
    (
        tr("Numbers and dice"),
        ("stat", "health", "stepping_die", "points", "boxes", "total", "number"),
    ),
    (tr("Lists and words"), ("list", "choice", "toggle", "text")),
    (tr("Rolls and buttons"), ("button", "bag")),
    (tr("Card or page"), ("card",)),
)


class AddPart(Edit, frozen=True):
    key: str
    spot: Spot = Spot()
    variant: str = ""

    def apply(self, draft: Draft) -> None:
        part = PARTS[self.key]
        (part.variants[self.variant] if self.variant else part).add(Adding(draft, self.spot))


def add_form(spot: Spot) -> FormSource:
    """Every part and variant, for a card's Add button."""

    def button(key: str, part: ReadyPart, variant: str) -> Button:
        label = part.variants[variant].label if variant else part.label
        click = Click(AddPart(key, spot, variant), closes=1)
        return Button(label, click, icon=part.icon, hint="" if variant else part.blurb)

    def build(_: FormContext) -> Form:
        groups = [
            Chips([button(k, PARTS[k], e) for k in keys for e in ("", *PARTS[k].variants)], title)
            for title, keys in _GROUPS
        ]
        return Form(tr("Add"), groups, width=420)

    return FormSource(f"add/{spot}", build)
