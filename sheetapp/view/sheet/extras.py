"""The effects and counters of a sheet, as they are shown."""

from msgspec import Struct

from sheetapp.i18n import Text, joined, signed, tr
from sheetapp.model.effects.effect import Effect, EffectAddress, duration_text, target_label
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.counters import Counter


class BonusView(Struct, frozen=True):
    key: str
    label: Text
    amount: int
    problem: Text = ""


class EffectView(Struct, frozen=True):
    effect: Effect
    game: Game

    @property
    def amount(self) -> str:
        """The bonus, if the effect has only one amount and its name does not say it."""
        amounts = set(self.effect.adds.values())
        if len(amounts) != 1 or (term := self.effect.term(amounts.pop())).text == term.label:
            return ""
        return signed(term.value) if term.value else ""

    @property
    def title(self) -> Text:
        defence = self.effect.defence
        return joined(" ", [self.effect.name, self.amount if defence is None else defence])

    @property
    def accent(self) -> str:
        return "red" if self.effect.problems else "teal" if self.effect.on else ""

    @property
    def edit_label(self) -> Text:
        return tr("Edit {field}", field=self.effect.name)

    @property
    def bonuses(self) -> tuple[BonusView, ...]:
        adds, unusable = self.effect.adds, self.effect.unusable
        return (
            *(BonusView(key, target_label(self.game, key), n) for key, n in adds.items()),
            *(BonusView(key, key, 0, cause) for key, cause in unusable.items()),
        )

    @property
    def summary(self) -> Text:
        """Such as "Defense +1, Every roll +1 · 3 rounds"."""
        adds = (joined(" ", [b.label, signed(b.amount)]) for b in self.bonuses if b.amount)
        defence = self.effect.defence
        needed = "" if defence is None else tr("attacks need {total}", total=defence)
        return joined(" · ", filter(str, [joined(", ", adds), needed, duration_text(self.effect)]))


class ExtrasView(Struct, frozen=True):
    effects: tuple[EffectView, ...]
    counters: tuple[Counter, ...]
    defence: EffectView | None
    """Rolls add and remove this effect, so it is drawn apart, where it moves nothing."""
    counts_rounds: bool
    needs_rest: bool
    """Whether something waits for a rest, in a game that has none."""
    problems: tuple[Text, ...]

    def effect_at(self, address: EffectAddress) -> EffectView | None:
        return next((each for each in self.effects if each.effect.address == address), None)

    @property
    def in_force(self) -> tuple[EffectView, ...]:
        return tuple(e for e in (*self.effects, *filter(None, [self.defence])) if e.effect.on)


def extras_view(sheet: Sheet) -> ExtrasView:
    views = [EffectView(effect, sheet.game) for effect in sheet.effects]
    defence = next((v for v in views if v.effect.defence is not None and v.effect.on), None)
    others = tuple(view for view in views if view is not defence)
    endings = {view.effect.ends for view in others}
    waits_for_rest = "rest" in endings or any(counter.refills for counter in sheet.counters)
    return ExtrasView(
        others,
        sheet.counters,
        defence,
        bool(endings & {"rounds", "turn"}),
        waits_for_rest and not sheet.game.party.rests,
        tuple(sheet.problems),
    )
