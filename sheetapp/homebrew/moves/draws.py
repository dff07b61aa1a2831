"""An action's `draw`, which is a group of dice whose faces are a bag's tokens."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from operator import sub

from sheetapp.dice import Dice, Group
from sheetapp.dice.bags import FIRST, Draw, Token, tokens_among, trait_total
from sheetapp.dice.tallies import GroupTotal, tally_of
from sheetapp.homebrew.formulas import Context, Name, Scope, read_formula
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.moves.offer_rules import OfferRule
from sheetapp.homebrew.sheet.bags import TokensLeft, traits_of
from sheetapp.homebrew.sheet.fields import Keys
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Mistake, Node
from sheetapp.i18n import Text, tr
from sheetapp.model.actions.action import Refused
from sheetapp.model.actions.judging import Unknown
from sheetapp.model.sheet.bag_changes import too_few_left
from sheetapp.model.values.bag_fields import MOST_DRAWN, BagField, BagState
from sheetapp.model.values.fields import NO_VALUES, Choice, NumberField
from sheetapp.model.values.playing_cards import TRAITS

DRAWN = "drawn"


class DrawRecipe(Recipe, frozen=True, kw_only=True):
    """Its one blank is the number of tokens to draw."""

    field: BagField
    puts_back: bool

    @property
    def uses(self) -> frozenset[str]:
        return self.blanks[0].uses | {self.field.key}

    def dice(self, context: Context, groups: Mapping[str, Dice] = NO_VALUES) -> Dice:
        field, count = self.field, self.blanks[0].value(context)
        value = context.sheet[field.key]
        left, held = field.left(value), field.held(value)
        if not 0 < count <= MOST_DRAWN:
            raise Refused(tr("A draw takes 1 to {limit} at once.", limit=MOST_DRAWN))
        has_face_down = bool(BagState.of(value).face_down)
        if count <= field.count_left(value):
            return Draw(field.bag, left, count, (), self.puts_back, has_face_down)
        if count > sum(held):
            raise Refused(tr("Not enough: {what}", what=field.label))
        if not field.reshuffles:
            raise Refused(too_few_left(field))
        if has_face_down:
            # Drawing the last ones first would show, by what is missing, which are face down.
            return Draw(field.bag, held, count, puts_back=self.puts_back)
        return Draw(field.bag, left, count, tuple(map(sub, held, left)), self.puts_back)

    def sample_dice(self, value: int, groups: Mapping[str, Recipe]) -> Dice:
        count = self.blanks[0].root
        return Draw(self.field.bag, self.field.counts, max(1, getattr(count, "value", value)))


def read_draw(node: Node, scope: Scope) -> dict[Group, Recipe]:
    """The group of dice for an action's `draw`, if it has one."""
    if not node:
        return {}
    draw = node.spelled_out("from")
    named = ((key, name.field) for key, name in scope.names.items())
    bags = {key: each.of for key, each in named if isinstance(each, TokensLeft) and "." not in key}
    field = bags[draw["from"].fitting(bags, scope.names)]
    if DRAWN in scope.names or DRAWN in scope.lists:
        raise node.mistake(mistakes.taken(DRAWN))
    count = read_formula(draw["count"] or draw.with_raw(1), scope)
    nothing, puts_back = read_formula(node.with_raw(0), scope), draw["put_back"].flag()
    recipe = DrawRecipe(nothing, DRAWN, (count,), field=field, puts_back=puts_back)
    return {Group(DRAWN, field.label): recipe}


def label_of(action: Node, groups: Mapping[Group, Recipe]) -> Text:
    """An action that is called after its bag, as one from `plain_draws` is, names that bag."""
    for field in (each.field for each in groups.values() if isinstance(each, DrawRecipe)):
        if action.key == f"draw_{field.key}" and not action["label"]:
            return tr("Draw: {bag}", bag=field.label)
    return action.label()


def refuse_redraws(offers: Iterable[OfferRule], nodes: Iterable[Node]) -> None:
    for offer, node in zip(offers, nodes, strict=True):
        if not {"", DRAWN}.isdisjoint(offer.reroll):
            raise node["reroll"].mistake(
                tr(
                    "What is drawn cannot be thrown again. To draw more, write {example}",
                    example=f'count = "1 + {offer.key}"',
                )
            )


def drawn_names(groups: Mapping[Group, Recipe]) -> Iterator[tuple[str, Name]]:
    """Such as `drawn.hearts`. Before the throw, each gives the rule for its odds."""

    def tallied(word: str, label: Text, key: str) -> tuple[str, Name]:
        def fetch(context: Context) -> object:
            return tally_of(GroupTotal(key), context.rolled) if context.rolled else GroupTotal(key)

        return f"{DRAWN}.{word}", Name(NumberField(f"{DRAWN}.{word}", label), fetch)

    for field in (each.field for each in groups.values() if isinstance(each, DrawRecipe)):
        yield tallied("first", tr("The first one drawn"), FIRST)
        yield _of_first(field, "name", tr("Name"), lambda e: Choice(choice_key(e.key), e.label))
        if field.bag.is_deck:
            yield _of_first(field, "suit", tr("Suit"), _suit_of)
        for trait, label in traits_of(field.bag).items():
            yield tallied(trait, label, trait_total(trait))


def _suit_of(card: Token) -> Choice:
    return Choice(card.traits[0], TRAITS[card.traits[0]])


def _of_first(
    field: BagField, word: str, label: Text, choice_of: Callable[[Token], Choice]
) -> tuple[str, Name]:
    """A name such as `drawn.suit`. It is a choice, so that a misspelt word is a mistake."""

    def fetch(context: Context) -> object:
        if context.rolled is None:
            return Unknown.UNKNOWABLE
        return choice_of(tokens_among(context.rolled.faces)[0]).key

    choices = {each.key: each for each in map(choice_of, field.bag.tokens)}
    counted = zip(field.bag.tokens, field.counts, strict=True)
    # A deck without jokers is not expected to give one, though a player can put one in.
    values = {choice_of(token).key: 0 for token, count in counted if count or not field.bag.is_deck}
    key = f"{DRAWN}.{word}"
    own = ValuedChoiceField(key, label, choices=tuple(choices.values()), values=values)
    return key, Name(own, fetch)


def plain_draws(
    section: Node, actions: Sequence[Node], bags: Mapping[str, BagField], keys: Keys
) -> Iterator[Node]:
    """An action for each bag that no other draws from, so that a bag works as soon as it exists."""
    used = {each["draw"].spelled_out("from")["from"].raw for each in actions}
    taken = {each.key for each in actions}
    for key in (key for key in bags if key not in used):
        node = section[f"draw_{key}"].with_raw({"draw": key})
        # The game may use that name for something of its own.
        with suppress(Mistake):
            keys.check(node, node.key)
            yield from () if node.key in taken else [node]
