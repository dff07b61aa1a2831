"""Option: a value that a player can set before a roll, parsed and shown by a Field."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, nonzero
from sheetapp.model.values.fields import BadValue, Field, ListField, NumberField
from sheetapp.model.values.names import same_name


class RowField(Field, frozen=True, kw_only=True):
    """Holds the id of a row of the list whose key is `rows`. Scripts give the row's name."""

    rows: str

    def names(self, sheet: Sheet) -> dict[int, Text]:
        listed = sheet.game.find(self.rows, ListField)
        return {row.id: listed.row_name(row) for row in sheet[self.rows]}

    def find(self, sheet: Sheet, name: str) -> int:
        if (row := sheet.row_named(self.rows, name)) is not None:
            return row.id
        names = self.names(sheet)
        for row_id, shown in names.items():
            if same_name(str(shown), name):
                return row_id
        rows = joined(", ", [*names.values()][:20]) if names else tr("none")
        raise BadValue(
            tr("“{name}” is not on the sheet, which has: {names}", name=name, names=rows)
        )


class Option(Struct, frozen=True, eq=False):
    field: Field
    required: bool = False
    excludes: str = ""
    """The key of another option that cannot be set together with this one."""
    offers: range = range(0)
    """The numbers that are shown as one-click choices."""
    sets_goal: bool = False
    """Whether it is the throw's target, which may also be given after the throw."""
    words_title: Text = ""
    """The heading over the keywords that its field accepts in place of a number."""
    picks_dice: bool = False
    """Whether it puts dice into a pool, so that its button asks for it."""

    @property
    def key(self) -> str:
        return self.field.key

    def read(self, sheet: Sheet, raw: object, name_key: bool = False) -> Any:
        """Parses the option's value. A row may be given by its id or by its name.

        A refusal names the option's label, or with `name_key` its key, as a command line spells it.
        """
        field = self.field
        try:
            if not isinstance(field, RowField):
                return field.read(raw)
            if isinstance(raw, int):
                return sheet.row(field.rows, raw).id
            return field.find(sheet, str(raw))
        except BadValue as error:
            raise error.inside(self.key if name_key else str(field.label)) from None

    def show(self, sheet: Sheet, value: Any) -> Text:
        if isinstance(self.field, RowField):
            return sheet.row_name(self.field.rows, value)
        if isinstance(self.field, NumberField) and (rung := self.field.ladder.name(value)):
            return joined(" ", [self.field.show(value), rung])
        return self.field.show(value)


MODIFIER = Option(NumberField("modifier", tr("Modifier"), minimum=-999, maximum=999, is_bonus=True))
AMOUNT = Option(NumberField("amount", tr("Amount"), minimum=0, maximum=1_000_000), required=True)
EFFECT_TERMS = "#effects"
"""The key, in a running action's options, of the effect terms included in the modifier."""


def with_effect_terms(options: Mapping[str, Any], terms: tuple[Term, ...]) -> Mapping[str, Any]:
    if not terms:
        return options
    modifier = options[MODIFIER.key] + sum(term.value for term in terms)
    return {**options, MODIFIER.key: modifier, EFFECT_TERMS: options.get(EFFECT_TERMS, ()) + terms}


def modifier_terms(options: Mapping[str, Any]) -> tuple[Term, ...]:
    """Splits the modifier into the player's own part and one term for each effect."""
    effects = options.get(EFFECT_TERMS, ())
    given = options[MODIFIER.key] - sum(term.value for term in effects)
    return nonzero(Term(MODIFIER.field.label, given), *effects)


def read_options(
    declared: tuple[Option, ...], sheet: Sheet, given: Mapping[str, Any], name_keys: bool = False
) -> dict[str, Any]:
    """Parses the options that a client sent. Raises Problem for unknown, missing or bad ones."""
    by_key = {option.key: option for option in declared}
    for key in (key for key in given if key not in by_key):
        known = ", ".join(by_key) or tr("none")
        raise Problem(
            tr("There is no option “{key}”. This action takes: {known}", key=key, known=known)
        )
    for option in declared:
        if option.required and option.key not in given:
            raise Problem(tr("The option “{key}” is needed.", key=option.key))
        if option.key in given and option.excludes in given:
            raise Problem(
                tr("Give “{one}” or “{other}”, not both.", one=option.key, other=option.excludes)
            )
    return {key: by_key[key].read(sheet, raw, name_keys) for key, raw in given.items()}
