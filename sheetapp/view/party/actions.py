"""All that a combatant can do from its row, and what an attack's odds are against whom."""

import collections

from msgspec import Struct

from sheetapp.dice.odds.estimates import TooCostly
from sheetapp.i18n import Text, decimal, joined, number, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.throw_odds import odds_of
from sheetapp.model.actions.throws import Throw
from sheetapp.model.game.layout import Button
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.table_options import not_overruled
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import additions
from sheetapp.structs import replace
from sheetapp.view.rolls.next_roll import favourite_views
from sheetapp.view.sheet.buttons import ButtonView, Outlook, button_view
from sheetapp.view.sheet.extras import extras_view
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.viewer import Viewer


class RowAction(Struct, frozen=True):
    title: Text
    outlook: Outlook
    button: ButtonView | None
    """With none, it is the favourite of that title."""
    is_attack: bool = False
    takes_target: bool = False
    damage: Text = ""
    protection: Text = ""
    """What its target takes off the damage."""

    @property
    def caption(self) -> Text:
        return joined(" ", filter(str, [self.damage, self.protection]))

    @property
    def odds(self) -> Text:
        return self.outlook.chance or self.outlook.average


class Aim(Struct, frozen=True):
    """Someone who can be attacked."""

    seat: str
    name: Text
    is_enemy: bool
    details: Text


def row_actions(sheet: Sheet, told: Options, in_force: Options) -> list[RowAction]:
    """Attacks first, as the game lists them, and the rest in the order of the sheet."""
    viewer = Viewer({**told, **in_force})
    buttons = list(sheet_view(sheet, viewer).buttons_anywhere())
    order = {each.action: place for place, each in enumerate(sheet.game.party.attacks)}
    buttons.sort(key=lambda each: order.get(each.action, len(order)))
    namesakes = collections.Counter(str(each.title) for each in buttons)
    found = []
    for each in buttons:
        label = sheet.game.action(each.action).label
        is_plain = namesakes[str(each.title)] == 1 or str(label) == str(each.title)
        found.append(
            _of_button(sheet, each, each.title if is_plain else joined(" · ", [label, each.title]))
        )
    # In a game with no attack of its own, these are how anyone deals damage.
    attacks = not sheet.game.party.attacks
    for favourite in favourite_views(sheet, in_force):
        found.append(RowAction(favourite.name, favourite.outlook, None, attacks, attacks))
    return found


def _of_button(sheet: Sheet, button: ButtonView, title: Text) -> RowAction:
    rules = sheet.game.party
    if (attack := rules.attack(button.action)) is None:
        return RowAction(title, button.outlook, button)
    damage: Text = ""
    if attack.damage and not button.outlook.refusal:
        damage = tr("damage {dice}", dice=attack.damage(sheet, button.options))
    is_aimed = not sheet.game.action(button.action).accepts(rules.enemies)
    return RowAction(title, button.outlook, button, True, is_aimed, damage)


def aimed(
    sheet: Sheet, plain: RowAction, told: Options, in_force: Options, target: Sheet
) -> RowAction:
    """With the target's defences in its odds. `told` is what the table says for that target."""
    if not (plain.button and plain.takes_target) or plain.outlook.refusal:
        return plain
    rules, action = sheet.game.party, sheet.game.action(plain.button.action)
    viewer = Viewer({**not_overruled(told, action, in_force), **in_force})
    button = button_view(sheet, Button(action.key, options=plain.button.options), viewer)
    outlook, attack = button.outlook, rules.attack(action.key)
    less: Text = ""
    if protection := target[rules.protection] if rules.protection else 0:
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


def aim_at(own: Combatant, target: Combatant) -> Aim:
    assert target.sheet is not None
    defence = extras_view(target.sheet).defence
    details = ["/".join(map(number, target.health or ())), defence.title if defence else ""]
    if (key := target.sheet.game.party.protection) and target.sheet[key]:
        details.append(joined(" ", [target.sheet.term(key).label, target.sheet[key]]))
    is_enemy = target.seat.side != own.seat.side
    return Aim(target.seat.id, target.name, is_enemy, joined(" · ", details))
