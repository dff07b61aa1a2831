"""Reads [party] into PartyRules, guessing whatever the file leaves out."""

from collections.abc import Callable, Collection, Iterable, Mapping

from sheetapp.dice import pool
from sheetapp.homebrew.formulas import Formula
from sheetapp.homebrew.formulas.names import Context, Scope
from sheetapp.homebrew.formulas.parser import optional_condition, optional_formula
from sheetapp.homebrew.moves.options import question_for
from sheetapp.homebrew.party import guesses
from sheetapp.homebrew.party.foe_kinds import foe_kinds
from sheetapp.homebrew.party.foes import (
    attacks_among,
    heals_among,
    quick_foe_for,
    with_main_numbers,
)
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.homebrew.schema.party import MOST_AT_A_GLANCE
from sheetapp.homebrew.sheet.bags import bags_among
from sheetapp.homebrew.sheet.fields import Stored, holds_things
from sheetapp.homebrew.sheet.tables import read_value
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.game.game import Game
from sheetapp.model.game.party_rules import ContestRule, Initiative, PartyRules, QuickFoe
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Derived
from sheetapp.model.values.fields import (
    ChoiceField,
    ListField,
    NumberField,
    ToggleField,
    TrackField,
)
from sheetapp.structs import replace


def read_health(section: Node, stored: Stored) -> str:
    """The file's key for the health track. It defaults to the first track, or "" if none."""
    return section["health"].fitting(stored.tracks, stored.nodes, next(iter(stored.tracks), ""))


def candidates(
    stored: Stored, derived: Iterable[str], actions: Mapping[str, DeclaredAction]
) -> dict[str, list[str]]:
    """For each key of [party] that names values or actions, those that it can name."""
    amounts = [key for key in stored.nodes if isinstance(stored.fields.get(key), NumberField)]
    counted = {*stored.tracks, *stored.dice, *amounts}
    numbers = [*(key for key in stored.nodes if key in counted), *derived]
    plain = [key for key, declared in actions.items() if not _required(declared)]
    by_row = [k for k, each in actions.items() if each.move.rows and len(_required(each)) == 1]
    return {
        "health": [*stored.tracks],
        "numbers": numbers,
        "protection": numbers,
        "harm": [key for key, each in actions.items() if _required(each) == [AMOUNT.key]],
        "initiative": [key for key in plain if _higher_wins(actions[key])],
        "contest": [key for key in (*plain, *by_row) if _higher_wins(actions[key])],
        "rests": plain,
        "money": amounts,
        "experience": amounts,
        "goods": [key for key in stored.nodes if holds_things(stored.fields.get(key))],
        "spells": [key for key in stored.nodes if isinstance(stored.fields.get(key), ListField)],
    }


def read_party(
    section: Node,
    stored: Stored,
    derived: Mapping[str, Node],
    actions: Mapping[str, DeclaredAction],
    scope: Scope,
) -> PartyRules:
    health, fit = read_health(section, stored), candidates(stored, derived, actions)
    hidden = {key for key, node in derived.items() if node["hidden"].flag()}
    declared = [*stored.nodes, *derived, *actions]

    def one(key: str, guess: Iterable[str]) -> str:
        is_none = section[key].raw == ""
        return "" if is_none else section[key].fitting(fit[key], declared, next(iter(guess), ""))

    def some(key: str, guess: Iterable[str]) -> tuple[str, ...]:
        given = [each.fitting(fit[key], declared) for each in section[key].items()]
        return tuple(dict.fromkeys(given if section[key] else [*guess][:MOST_AT_A_GLANCE]))

    contest = some("contest", ())
    at_a_glance = some("numbers", (k for k in fit["numbers"] if k != health and k not in hidden))
    harm_action = one("harm", (key for key in fit["harm"] if _harms(actions[key], health)))
    attacks = attacks_among(actions)
    first_attack = actions[attacks[0].action] if attacks else None
    foe_health = section["foe_health"].number(QuickFoe().health)
    others = (key for key in stored.tracks if key != health and key not in at_a_glance)
    beaten, dead = (optional_condition(section[key], scope) for key in ("beaten", "dead"))
    judged = {key for test in (beaten, dead) if test for key in test.uses}
    harmed = actions[harm_action].changed - {health} if harm_action else frozenset()
    foe = with_main_numbers(quick_foe_for(first_attack, harmed, stored), actions, stored)
    plain_fields = {
        key: field
        for key, field in stored.fields.items()
        if isinstance(field, NumberField | ToggleField | ChoiceField)
        and not isinstance(field, TrackField)
    }
    own = {e.key: read_value(e, e.key_among(plain_fields)) for e in section["foe"].entries()}
    foe = replace(foe, health=foe_health, values={**foe.values, **own})
    section.only_one("initiative", "initiative_tokens")
    tokens = optional_formula(section["initiative_tokens"], scope)
    initiative = "" if tokens else one("initiative", {"initiative"} & {*fit["initiative"]})
    goods = some("goods", guesses.goods(fit["goods"], stored))
    spells = some("spells", guesses.spells(actions))
    rests = some("rests", guesses.rests({k: actions[k] for k in fit["rests"]}, health, stored))
    return PartyRules(
        numbers=at_a_glance,
        protection=one("protection", ()),
        harm=harm_action,
        initiative=_initiative(section, actions.get(initiative)),
        initiative_tokens=(lambda sheet: tokens.value(Context(sheet))) if tokens else None,
        contest=ContestRule(contest) if contest else None,
        rests=rests,
        attacks=attacks,
        heals=heals_among(actions),
        supplies=tuple(
            key
            for key, each in actions.items()
            if key not in (*fit["harm"], *rests)
            and not each.impacts
            and _is_supply(each, (*goods, *spells), stored)
        ),
        reserves=tuple(stored.tracks[key].field.key for key in others),
        is_beaten=_test(beaten),
        is_dead=_test(dead) or guesses.is_called_dead,
        injuries=tuple(
            key
            for key, field in stored.fields.items()
            if key in harmed and (key in judged or isinstance(field, ToggleField))
        ),
        money=some("money", (k for k in fit["money"] if k in guesses.MONEY)),
        experience=some("experience", (k for k in guesses.EXPERIENCE if k in fit["experience"])),
        bags=tuple(key for key, bag in bags_among(stored.fields).items() if bag.is_shared),
        goods=goods,
        spells=spells,
        foe=foe,
        foe_kinds=foe_kinds(foe, actions, stored, spells if section["spells"] else None),
    )


def with_protection(game: Game, section: Node, actions: Mapping[str, DeclaredAction]) -> Game:
    """Where the file names none, finding it takes the whole game, to try its harm action."""
    if section["protection"]:
        return game
    numbers = [k for k, each in game.declared.items() if isinstance(each, NumberField | Derived)]
    used = actions[game.party.harm].move.uses if game.party.harm else ()
    found = guesses.protection(game, numbers, used)
    return replace(game, party=replace(game.party, protection=found))


def _test(condition: Formula | None) -> Callable[[Sheet], bool] | None:
    return None if condition is None else lambda sheet: condition.holds(Context(sheet))


def _is_supply(declared: DeclaredAction, lists: Collection[str], stored: Stored) -> bool:
    """Whether it is for a row of things or spells, or is paid for from a track such as mana."""
    move = declared.move
    if move.rows:
        return move.rows.key in lists
    return bool(move.price and declared.changed & stored.tracks.keys())


def _required(declared: DeclaredAction) -> list[str]:
    return [option.key for option in declared.action.options if option.required]


def _harms(declared: DeclaredAction, track: str) -> bool:
    return any((edit.verb, edit.key) == ("lose", track) for edit in declared.move.edits)


def _higher_wins(declared: DeclaredAction) -> bool:
    """Whether an action suits initiative or a contest: it throws at once, and high is good."""
    throw = declared.move.throw
    asks = any(question_for(option) for option in declared.action.options)
    if throw and (pool := throw.pool) and pool.keep and (pool.order or not pool.keep.highest):
        return False
    return throw is not None and not (throw.goal and throw.goal.under) and not asks


def _initiative(section: Node, declared: DeclaredAction | None) -> Initiative | None:
    rounds, asks = section["initiative_rounds"], section["initiative_asks"]
    if declared is None or declared.move.throw is None:
        if given := rounds or asks:
            raise given.mistake(mistakes.needs("initiative"))
        return None
    plain_dice = declared.move.throw.cases[-1].recipe.fixed_dice or pool(1, 6)
    options = {option.key: option.field for option in declared.action.options}
    toggles = {key: field for key, field in options.items() if isinstance(field, ToggleField)}
    return Initiative(
        declared.action.key,
        None if declared.move.node["draw"] else plain_dice,
        rounds.number(1),
        asks=toggles[asks.fitting(toggles, options)] if asks else None,
    )
