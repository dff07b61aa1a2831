"""All that a combatant can do from its row, and what an attack's odds are against whom."""

import collections
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from sheetapp.dice.odds.estimates import TooCostly
from sheetapp.i18n import Text, decimal, joined, number, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.actions.throw_odds import odds_of
from sheetapp.model.actions.throws import Throw
from sheetapp.model.game.layout import Button
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.party.table_options import not_overruled
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import additions
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.structs import replace
from sheetapp.view.party.public import public_seat
from sheetapp.view.rolls.next_roll import favourite_views
from sheetapp.view.sheet.buttons import ButtonView, Outlook, button_view
from sheetapp.view.sheet.extras import extras_view
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.viewer import Viewer

Group: TypeAlias = Literal["aimed", "supplies", "rolls", "health", "other"]

_HEADINGS: dict[Group, Text] = {
    "aimed": tr("Attacks and healing"),
    "supplies": tr("Spells and items"),
    "rolls": tr("Rolls"),
    "health": tr("Harm and rest"),
    "other": tr("Everything else"),
}
_HEALTH_ICONS = ("heart-crack", "heart-plus")


class RowAction(Struct, frozen=True):
    title: Text
    outlook: Outlook
    button: ButtonView | None
    """None for a favourite roll, which goes by its title."""
    aim: Literal["", "attack", "area", "healing"] = ""
    """An "area" attack hits as many as its dice say, so nobody is picked before the throw."""
    damage: Text = ""
    protection: Text = ""
    """What its target takes off the damage."""
    without_target: Options = NO_VALUES
    """The options that keep a healing with no target from going to the roller."""
    unaimed_group: Group = "rolls"

    @property
    def group(self) -> Group:
        return "aimed" if self.aim else self.unaimed_group

    @property
    def is_for_a_turn(self) -> bool:
        return self.group in ("aimed", "supplies")

    @property
    def key(self) -> str:
        return self.button.action if self.button else FREE

    @property
    def is_attack(self) -> bool:
        return self.aim in ("attack", "area")

    @property
    def caption(self) -> Text:
        return joined(" ", filter(str, [self.damage, self.protection]))

    @property
    def odds(self) -> Text:
        return self.outlook.chance or self.outlook.average


class TargetView(Struct, frozen=True):
    """Someone who can be attacked or healed."""

    seat: str
    name: Text
    is_enemy: bool
    details: Text
    outlook: Outlook | None = None
    """The odds of the action against them."""


def row_actions(sheet: Sheet, told: Options, in_force: Options) -> list[RowAction]:
    """Attacks and healing first, as the game lists them, and the rest in the order of the sheet."""
    viewer = Viewer({**told, **in_force})
    buttons = list(sheet_view(sheet, viewer).buttons_anywhere())
    rules = sheet.game.party
    # A healing asks whom, so it needs no second button for healing someone else.
    seconds = [(each.action, each.for_others) for each in rules.heals if each.for_others]
    buttons = [each for each in buttons if (each.action, each.options) not in seconds]
    order = {key: place for place, key in enumerate(rules.aimed_actions)}
    buttons.sort(key=lambda each: order.get(each.action, len(order)))
    namesakes = collections.Counter(str(each.title) for each in buttons)
    found = []
    for each in buttons:
        label = sheet.game.action(each.action).label
        is_plain = namesakes[str(each.title)] == 1 or str(label) == str(each.title)
        found.append(
            action_of(sheet, each, each.title if is_plain else joined(" · ", [label, each.title]))
        )
    # In a game with no attack of its own, these are how anyone deals damage.
    for favourite in favourite_views(sheet, in_force):
        found.append(
            RowAction(favourite.name, favourite.outlook, None, "" if rules.attacks else "attack")
        )
    return found


def action_of(sheet: Sheet, button: ButtonView, title: Text) -> RowAction:
    rules = sheet.game.party
    if healing := rules.healing(button.action):
        return RowAction(
            title, button.outlook, button, "healing", without_target=healing.for_others
        )
    if (attack := rules.attack(button.action)) is None:
        return RowAction(title, button.outlook, button, unaimed_group=_group_of(sheet, button))
    can_hit = not button.outlook.refusal
    dice = attack.damage(sheet, button.options) if attack.damage and can_hit else ""
    damage = tr("damage {dice}", dice=dice) if dice else ""
    is_area = sheet.game.action(button.action).accepts(rules.enemies)
    return RowAction(title, button.outlook, button, "area" if is_area else "attack", damage)


def _group_of(sheet: Sheet, button: ButtonView) -> Group:
    rules, action = sheet.game.party, sheet.game.action(button.action)
    if action.key in rules.supplies:
        return "supplies"
    if action.key in (rules.harm, *rules.rests) or action.icon in _HEALTH_ICONS:
        return "health"
    return "rolls" if action.has_verdict or action.takes_modifier else "other"


def grouped(actions: Sequence[RowAction]) -> list[tuple[Text, list[RowAction]]]:
    """Each group with its heading. Within one, the buttons of the same action stand together."""
    keys = [each.key for each in actions]
    ordered = sorted(actions, key=lambda each: keys.index(each.key))
    groups = ((text, [e for e in ordered if e.group == key]) for key, text in _HEADINGS.items())
    return [(heading, members) for heading, members in groups if members]


def likeliest(actions: Sequence[RowAction], most: int) -> list[RowAction]:
    """What a combatant would do on its turn. Each kind gets a place before any gets a second.

    One who has no attack, spell or item gets its first rolls.
    """
    usable = [each for each in actions if not each.outlook.refusal]
    wanted = [e for e in usable if e.is_for_a_turn] or [e for e in usable if e.group == "rolls"]
    kinds = [each.aim for each in wanted]
    places = sorted(range(len(wanted)), key=lambda place: kinds[:place].count(kinds[place]))
    return [wanted[place] for place in sorted(places[:most])]


def aimed(
    sheet: Sheet, plain: RowAction, told: Options, in_force: Options, target: Sheet | None
) -> RowAction:
    """With the target's defences in its odds. `told` is what the table says for that target.

    `target` is None if the viewer may not see its protection.
    """
    if not (plain.button and plain.aim == "attack") or plain.outlook.refusal:
        return plain
    rules, action = sheet.game.party, sheet.game.action(plain.button.action)
    viewer = Viewer({**not_overruled(told, action, in_force), **in_force})
    button = button_view(sheet, Button(action.key, options=plain.button.options), viewer)
    outlook, attack = button.outlook, rules.attack(action.key)
    if attack and not attack.total_is_damage:
        # Beside a target, the average of the dice would be read as the damage.
        outlook = replace(outlook, average="")
    less: Text = ""
    if target and (protection := target[rules.protection] if rules.protection else 0):
        less = joined(" ", [additions([-protection]).strip(), target.term(rules.protection).label])
        if attack and attack.total_is_damage and outlook.throw:
            outlook = replace(outlook, average=_average_past(outlook.throw, protection))
    return replace(plain, outlook=outlook, button=button, protection=less)


def _average_past(throw: Throw, protection: int) -> Text:
    try:
        totals = odds_of(throw).shares
    except TooCostly:
        return ""
    dealt = sum(max(0, each.total - protection) * each.weight for each in totals)
    return tr("avg {mean}", mean=decimal(dealt / sum(each.weight for each in totals)))


def target_view(own: Seat | None, target: Combatant, for_guest: bool) -> TargetView:
    """A guest is told only what the public turn order shows."""
    assert target.sheet is not None
    is_enemy = target.seat.side != (own.side if own else "party")
    if for_guest:
        public = public_seat(target)
        return TargetView(public.id, public.name, is_enemy, public.health or public.state.label)
    defence = extras_view(target.sheet).defence
    details = ["/".join(map(number, target.health or ())), defence.title if defence else ""]
    if (key := target.sheet.game.party.protection) and target.sheet[key]:
        details.append(joined(" ", [target.sheet.term(key).label, target.sheet[key]]))
    return TargetView(target.seat.id, target.name, is_enemy, joined(" · ", details))
