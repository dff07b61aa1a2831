"""The changes to a bag: taking tokens out, putting them back, and changing what it holds."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.dice import Face
from sheetapp.dice.bags import BagDie
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import MOST_OF_A_KIND, MOST_TOKENS, BagField, BagState
from sheetapp.model.values.fields import Values


class TakeOut(Struct, frozen=True):
    """Raises Problem if a token has gone meanwhile, as when two players draw at once."""

    key: str
    tokens: tuple[str, ...]
    is_secret: bool = False

    def new_values(self, sheet: Sheet) -> Values:
        field, state = sheet.game.find(self.key, BagField), BagState.of(sheet[self.key])
        if state.face_down and len(self.tokens) > field.count_left(state.stored):
            if not field.reshuffles:
                raise Problem(too_few_left(field))
            state = BagState(added=state.added)
        for place, token in enumerate(self.tokens):
            if field.reshuffles and not any(field.left(state.stored)):
                state = state._replace(drawn=self.tokens[:place])
            if not field.left(state.stored)[[*field.by_key].index(token)]:
                name = field.by_key[token].label
                raise Problem(tr("{token} is not left in: {bag}", token=name, bag=field.label))
            state = state._replace(drawn=(*state.drawn, token))
        if self.is_secret:
            seen = state.drawn[: -len(self.tokens)]
            state = state._replace(drawn=seen, face_down=state.face_down + self.tokens)
        return {self.key: state.stored}


def too_few_left(field: BagField) -> Text:
    return tr("Too few are left in: {bag}. Shuffle first.", bag=field.label)


class PutBack(Struct, frozen=True):
    key: str
    token: str | None = None
    """The kind whose latest token goes back. With None, all that were drawn do."""

    def new_values(self, sheet: Sheet) -> Values:
        state = BagState.of(sheet[self.key])
        drawn = [] if self.token is None else list(reversed(state.drawn))
        if self.token in drawn:
            drawn.remove(self.token)
        face_down = () if self.token is None else state.face_down
        new = state._replace(drawn=tuple(reversed(drawn)), face_down=face_down)
        return {} if new == state else {self.key: new.stored}


class Restock(Struct, frozen=True):
    """Changes how many tokens of one kind the bag holds. Those that are drawn are removed first."""

    key: str
    token: str
    amount: int
    relative: bool = True

    def new_values(self, sheet: Sheet) -> Values:
        field, value = sheet.game.find(self.key, BagField), sheet[self.key]
        place, state = [*field.by_key].index(self.token), BagState.of(value)
        had = field.held(value)[place]
        count = max(0, min(MOST_OF_A_KIND, had * self.relative + self.amount))
        if count == had:
            return {}
        if count > had and sum(field.held(value)) + count - had > MOST_TOKENS:
            raise Problem(tr("A bag holds at most {limit} tokens.", limit=MOST_TOKENS))
        drawn = list(state.drawn)
        for _ in range(min(had - count, drawn.count(self.token))):
            drawn.remove(self.token)
        added = {**state.added, self.token: count - field.counts[place]}
        return {self.key: BagState(tuple(drawn), added, state.face_down).stored}


def taken_from_bags(faces: Iterable[Face]) -> tuple[TakeOut, ...]:
    """The changes that keep the tokens among one throw's faces out of their bag."""
    taken: dict[str, list[str]] = {}
    for face in faces:
        if isinstance(die := face.die, BagDie) and not die.puts_back:
            taken.setdefault(die.bag.key, []).append(die.token(face.value).key)
    return tuple(TakeOut(key, tuple(tokens)) for key, tokens in taken.items())
