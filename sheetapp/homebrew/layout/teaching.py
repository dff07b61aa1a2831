"""The instructions on a blank sheet, derived from a game file's formulas, rolls and [random]."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate

from msgspec import Struct

from sheetapp.homebrew.formulas import Scope, read_condition, read_formula
from sheetapp.homebrew.formulas.dice_recipes import read_recipe
from sheetapp.homebrew.formulas.tree import Number, Part
from sheetapp.homebrew.formulas.wording import FormulaWording, limited, without_extras
from sheetapp.homebrew.layout.outcome_chart import uncharted_results
from sheetapp.homebrew.layout.roll_wording import recipe_in_words, throw_in_words
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.homebrew.sheet.fields import Stored
from sheetapp.homebrew.sheet.slots import read_takes
from sheetapp.homebrew.sheet.tables import Tables, read_value
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.game.teaching import Instruction, Teaching, row_in_words
from sheetapp.model.tables.drawing import Drawing, name_of, text_of
from sheetapp.model.tables.table import Cell, Table
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import Field, ListField, NumberField, TextField
from sheetapp.structs import replace

_LONGEST_SPELLED_OUT = 60
_LONGEST_LISTING = 400
_LONGEST_EXAMPLES = 90


class TeachingBuilder(Struct, frozen=True):
    stored: Stored
    derived: Mapping[str, Node]
    actions: Mapping[str, DeclaredAction]
    random: Node
    tables: Tables
    scope: Scope
    shown: Collection[str]
    in_cards: Collection[Table]

    def teaching(self) -> Teaching:
        words = FormulaWording(spelled_out=dict(self._hidden()))
        return Teaching(
            (*self._from_random(), *self._from_tables(), *self._states(words)),
            dict(self._formulas(words)),
            dict(self._rolls(words)),
            dict(self._starting_rolls(words)),
            tuple(self._rolled_tables()),
        )

    def _part(self, node: Node) -> Part:
        return without_extras(read_formula(node, self.scope).root)

    def _hidden(self) -> Iterator[tuple[str, Part]]:
        for key, node in self.derived.items():
            is_plain = not (key in self.shown or node["min"] or node["max"])
            if is_plain and len(str(node["formula"].raw)) <= _LONGEST_SPELLED_OUT:
                yield key, self._part(node["formula"])

    def _formulas(self, words: FormulaWording) -> Iterator[tuple[str, Text]]:
        for key, node in self.derived.items():
            part = self._part(node["formula"])
            said: Text = "" if part == Number(0) else words.of(part)
            for end in (end for end in ("min", "max") if node[end] and said):
                said = limited(said, end == "max", words.of(self._part(node[end])))
            yield key, said
        for key, node in self.stored.nodes.items():
            field, track = self.stored.fields.get(key), self.stored.tracks.get(key)
            if isinstance(field, ListField) and node["slots"]:
                yield key, self._slots(node, words)
            elif (track or isinstance(field, BoxesField)) and node["max"]:
                # A fixed size needs no formula, because the boxes show it.
                size = self._part(node["max"])
                if not isinstance(size, Number):
                    yield track.field.size if track else key, words.of(size)

    def _slots(self, node: Node, words: FormulaWording) -> Text:
        size, takes = self._part(node["slots"]), read_takes(node, self.scope).formula.root
        room = "" if isinstance(size, Number) else tr("Slots: {size}", size=words.of(size))
        each = tr("Each takes {slots}", slots=words.of(takes)) if node["takes"] else ""
        return joined(" · ", [room, each])

    def _states(self, words: FormulaWording) -> Iterator[Instruction]:
        for track in self.stored.tracks.values():
            scope = replace(self.scope, banded=track.key)
            states = (
                (str(each["label"].text()), words.of(read_condition(each["when"], scope).root))
                for each in track.node["states"].items()
            )
            # A state that a check box of the same name sets needs no explanation.
            told = [
                tr("{value} if {condition}", value=label, condition=when)
                for label, when in states
                if not (label.startswith(when) or when.startswith(label))
            ]
            if told and not track.node["small"].flag():
                yield Instruction((track.field.key,), joined(" · ", told))

    def _rolls(self, words: FormulaWording) -> Iterator[tuple[str, Text]]:
        """Yields in reverse order, so that in a dict a list's first roll overwrites the others."""
        for key, each in reversed([*self.actions.items()]):
            if (move := each.move).throw:
                this = self.scope.names[each.stat].field.label if each.stat else ""
                said = throw_in_words(move, replace(words, this=this, stat=each.stat))
                yield key, said
                if move.rows and not (move.only or each.is_follow_up):
                    yield move.rows.key, said

    def _field(self, key: str) -> Field | None:
        return self.stored.chosen(key.strip())

    def _starting_rolls(self, words: FormulaWording) -> Iterator[tuple[str, Text]]:
        for key in (key for key in self.stored.dice if self.stored.nodes[key]["default"]):
            rating = self.stored.fields[self.stored.dice[key].size]
            yield rating.key, rating.show(rating.default)
        rolled = {key.strip() for node in self.random.entries() for key in node.key.split(",")}
        for key, node in self.stored.nodes.items():
            if node["type"].raw == "number" and node["default"].raw and key not in rolled:
                yield key, self.stored.fields[key].show(self.stored.fields[key].default)
        # What is dealt out does not start at its default.
        for node in (each for each in self.random.entries() if isinstance(each.raw, list)):
            keys = node.key.split(",")
            yield from ((field.key, "") for key in keys if keys[1:] and (field := self._field(key)))
        for node, field in self._rolled_fields():
            if isinstance(field, NumberField) and isinstance(node.raw, dict):
                table = self.tables.named[node["table"].raw]
                yield field.key, f"{table.label} ({node['roll'].raw or table.written_roll})"
            elif isinstance(field, NumberField) and not isinstance(node.raw, list):
                yield field.key, recipe_in_words(read_recipe(node, self.scope), words)

    def _rolled_fields(self) -> Iterator[tuple[Node, Field | None]]:
        """A line for several fields rolls for each of them only if it is a formula."""
        for node in self.random.entries():
            keys = node.key.split(",") if isinstance(node.raw, str) else [node.key]
            yield from ((node, self._field(key)) for key in keys)

    def _from_random(self) -> Iterator[Instruction]:
        for node in self.random.entries():
            key, _, column = node.key.partition(".")
            fields = [field for each in key.split(",") if (field := self._field(each))]
            names: Text = joined(", ", (field.label for field in fields))
            if isinstance(rows := fields[0], ListField) and column:
                own = rows.column(column)
                said = _dealt(node, own, joined(": ", [names, own.label]))
            elif isinstance(rows, ListField):
                said = self._drawn(node, rows)
            else:
                said = _dealt(node, rows, names) if fields[1:] else ""
            if said:
                yield Instruction(tuple(field.key for field in fields), said)

    def _from_tables(self) -> Iterator[Instruction]:
        """What a random character's texts are drawn from, unless that is a plain list."""
        for key, node in self.stored.nodes.items():
            line, is_text = self.random[key], isinstance(self._field(key), TextField)
            named = line["table"].raw if isinstance(line.raw, dict) else None
            table = self.tables.named.get(str(named if line else node["suggest"].raw))
            if is_text and table and (line or not table.is_list) and (said := _run_in(table)):
                title = joined("", [self.stored.fields[key].label, f" ({table.written_roll})"])
                yield Instruction((key,), joined(": ", [title, said]))

    def _rolled_tables(self) -> Iterator[tuple[Text, Text]]:
        """The short tables that a button on the sheet rolls on, and results that are like one."""
        for key, cells in uncharted_results(self.actions):
            if key in self.shown:
                yield self.actions[key].move.label, _in_a_line(cells)
        for key, each in self.actions.items():
            table = self.tables.named.get(str(each.move.node["table"].raw))
            is_on_sheet = key in self.shown and not each.is_follow_up
            if is_on_sheet and table and table not in self.in_cards and (said := _run_in(table)):
                yield table.label, said

    def _drawn(self, node: Node, rows: ListField) -> Text:
        """Describes a list's starting rows. Empty if a count is rolled or the text is too long."""
        said = []
        for each in node.entries():
            table = [e.values for e in self.tables.rows(each.with_raw(each.key), rows.columns)]
            names = [row_in_words(rows.columns, row["name"], row) for row in table]
            if type(each.raw) is not int:
                return ""
            if each.raw >= len(table):
                said.append(tr("Start with {things}.", things=joined(", ", names)))
            else:
                few = _first_few(names)
                said.append(
                    tr("Start with {count}, such as: {things}.", count=each.raw, things=few)
                )
        return whole if len(whole := str(joined("\n", said))) <= _LONGEST_LISTING else ""


def _run_in(table: Table) -> Text:
    """Such as "1 Fez · 2–3 Crown". Empty for a table that is too long, or is not rolled on."""
    if not table.is_random or table.columns:
        return ""
    results = (_result(table, line.cells[0]) for line in table.lines)
    said = _in_a_line(zip((line.key.text for line in table.lines), results, strict=True))
    return said if len(str(said)) <= _LONGEST_LISTING else ""


def _result(table: Table, cell: Cell) -> Text:
    """A result that is only two draws from its own table is worded as a book has it."""
    if cell == f"{{{table.key}}} + {{{table.key}}}":
        return tr("Roll twice")
    return text_of(name_of(Drawing().result(table, cell)))


def _in_a_line(pairs: Iterable[tuple[Text, Text]]) -> Text:
    """With colons, if a result begins with a number that would run into its range."""
    pairs = [*pairs]
    colon = ":" * any(str(result)[:1].isdigit() for _, result in pairs)
    return joined(" · ", (joined(f"{colon}\N{NO-BREAK SPACE}", pair) for pair in pairs))


def _first_few(names: list[Text]) -> Text:
    """At least one example, and about a line of them. Commas would blur with those in a name."""
    lengths = accumulate(len(str(name)) for name in names)
    count = max(1, sum(each <= _LONGEST_EXAMPLES for each in lengths))
    return joined("\N{NO-BREAK SPACE}· ", names[:count])


def _dealt(node: Node, field: Field, names: Text) -> Text:
    if isinstance(node.raw, list):
        values = joined(", ", (field.show(read_value(each, field)) for each in node.items()))
        return tr("{names}: give out {values}, in any order.", names=names, values=values)
    if type(node.raw) is not int:
        return ""
    budget = trn("{names}: add {n} point.", "{names}: share {n} points.", node.raw, names=names)
    if isinstance(field, NumberField) and (most := field.pips or field.maximum) < node.raw:
        return joined(" ", [budget, tr("At most {most} in each.", most=most)])
    return budget
