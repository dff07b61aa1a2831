"""Warns of conditions that always hold or never do, and of amounts that cannot count."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import isinf

from sheetapp.homebrew.formulas import Formula, Name, tree
from sheetapp.homebrew.formulas.comparing import has_no_values
from sheetapp.homebrew.formulas.parser import ReadFormula
from sheetapp.homebrew.formulas.wording import FormulaWording
from sheetapp.homebrew.review.findings import Finding, about, as_written
from sheetapp.homebrew.review.reasoning.formula_terms import FormulaTerms, Shared
from sheetapp.homebrew.review.reasoning.move_terms import MoveTerms
from sheetapp.homebrew.review.reasoning.number_sets import ends
from sheetapp.homebrew.review.reasoning.terms import negated
from sheetapp.homebrew.source.node import Path
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.fields import NumberField

_AMOUNTS = ("pay", "lose", "gain", "deals", "heals")


def condition_warnings(
    shared: Shared, moves: Sequence[MoveTerms], with_dead_outcomes: Collection[Path]
) -> Iterator[Finding]:
    """An offer, or what `like` copies, is read for each action. It must be at fault in them all."""
    top, outside = shared.reading.top, FormulaTerms(shared)
    by_action = {each.move.node.path: each for each in moves}
    by_offer = {id(offer.when): each for each in moves for offer in each.move.offers}
    alike: dict[tuple[Path, str], list[tuple[ReadFormula, FormulaTerms]]] = defaultdict(list)
    for read in shared.read.values():
        terms = by_action.get(read.node.path[:2]) or by_offer.get(id(read.formula)) or outside
        alike[as_written(read.node, top).path, str(read.node.raw)].append((read, terms))
    # An outcome's condition cannot always hold if a later outcome can come up.
    sound = (each.move for each in moves if each.move.node.path not in with_dead_outcomes)
    settled = {id(outcome.when) for move in sound for outcome in move.outcomes[:-1]}
    for (first, terms), *others in alike.values():
        complaints = dict(enumerate(_complaints(first, terms, settled)))
        for other in others:
            if any(complaints.values()):
                again = dict(enumerate(_complaints(*other, settled)))
                complaints = {at: each for at, each in complaints.items() if again.get(at)}
        for complaint in filter(None, complaints.values()):
            yield about(as_written(first.node, top), top, complaint)


def _complaints(read: ReadFormula, terms: FormulaTerms, settled: set[int]) -> Iterator[Text]:
    """Yields an empty text for each check that passes, so that readings can be compared."""
    formula, path = read.formula, read.node.path
    is_outcome = path[0] == "actions" and path[2] == "outcomes" and path[-1] == "when"
    if id(formula) in settled:
        yield ""
    # A plain `true` is the way to say "always", but a refusal that always holds is of no use.
    elif read.wanted == "condition" and (formula.root != tree.Number(1) or "refuse" in path):
        # An action's `only` is played with its optional columns read as whether a row has them.
        only = terms.move.only if isinstance(terms, MoveTerms) and path[2:] == ("only",) else None
        yield _constant(formula, (only or formula).root, terms, says_never=not is_outcome)
    elif read.wanted == "number" and any(step in _AMOUNTS for step in path[2:]):
        yield _never_positive(formula, terms)
    for part in parts_in(formula.root):
        match part:
            case tree.FunctionCall("if", (test, _, _)) | tree.OverRows(_, _, test):
                yield "" if isinstance(test, tree.Number) else _constant(formula, test, terms)
    if read.wanted == "number" and "set" not in path and "with" not in path:
        names = [formula.root] if isinstance(formula.root, Name) else _used_as_numbers(formula.root)
        yield next((_no_values(each) for each in names if has_no_values(each.field)), "")


def _constant(
    formula: Formula, test: tree.Part, terms: FormulaTerms, says_never: bool = True
) -> Text:
    term = terms.of(formula, test)
    is_always = not terms.can_hold(negated(term))
    if not is_always and (not says_never or terms.can_hold(term)):
        return ""
    words = FormulaWording(tr("Stat")).of(test)
    if isinstance(test, tree.Number):
        words = "true" if test.value else "false"
    always = tr("“{condition}” is always true.", condition=words)
    cause = always if is_always else tr("“{condition}” is never true.", condition=words)
    return joined(" ", [cause, why(formula, terms), tr("Change the condition, or remove it.")])


def why(formula: Formula, terms: FormulaTerms) -> Text:
    """What the numbers that a formula names can be, as far as they have limits."""
    said: dict[Text, None] = {}
    for name in (each for each in parts_in(formula.root) if isinstance(each, Name)):
        values = terms.of(formula, name).values
        if has_no_values(name.field) and name in _used_as_numbers(formula.root):
            return _no_values(name)
        is_number = isinstance(name.field, NumberField) or any(
            getattr(name.field, "values", {}).values()
        )
        if is_number and not all(map(isinf, ends(values))):
            label = name.field.label or tr("Stat")
            said[joined(" ", [label, str(values)])] = None
    return (
        tr("Without modifiers or effects, these can be: {ranges}.", ranges=joined("; ", said))
        if said
        else ""
    )


def _never_positive(amount: Formula, terms: FormulaTerms) -> Text:
    low, high = ends(terms.of(amount).values)
    if high > 0 or low == 0:
        return ""
    return tr(
        "“{amount}” is never above 0, and a negative amount counts as 0. Write it without a minus.",
        amount=FormulaWording(tr("Stat")).of(amount.root),
    )


def _no_values(name: Name) -> Text:
    return tr(
        "The choices of “{word}” have no values. Give each one: {example}",
        word=name.field.label,
        example="choices = { low = 1, high = 2 }",
    )


def _used_as_numbers(root: tree.Part) -> list[Name]:
    chains = (each for each in parts_in(root) if isinstance(each, tree.OperatorChain))
    return [each for chain in chains for each in _operands(chain) if isinstance(each, Name)]


def parts_in(root: tree.Part) -> list[tree.Part]:
    """The root and everything below it."""
    found = [root]
    for part in found:
        found += _operands(part)
    return found


def _operands(part: tree.Part) -> Sequence[tree.Part]:
    match part:
        case tree.OperatorChain(first, steps):
            return first, *(operand for _, operand in steps)
        case tree.FunctionCall(_, arguments):
            return arguments
        case tree.InBands(inner) | tree.OfDice(_, _, inner):
            return (inner,)
        case tree.OverRows(_, amount, condition):
            return amount, condition
        case tree.Lookup(_, keys):
            return [key for key in keys if not isinstance(key, tree.Word)]
    return ()
