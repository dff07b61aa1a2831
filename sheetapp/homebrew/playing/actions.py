"""Reads [actions], linking each Move to its stats, options and follow-ups."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from sheetapp.homebrew.moves.consequences import Consequence
from sheetapp.homebrew.moves.draws import plain_draws
from sheetapp.homebrew.moves.move import TOTAL, Move
from sheetapp.homebrew.moves.move_reader import MoveReader
from sheetapp.homebrew.moves.options import question_for
from sheetapp.homebrew.playing.procedure import MoveProcedure
from sheetapp.homebrew.playing.same_rolls import same_rolls
from sheetapp.homebrew.sheet.bags import bags_among
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.dependency_order import in_order
from sheetapp.homebrew.source.limits import MAX_ACTIONS, MAX_FOLLOW_UPS
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.options import MODIFIER, Option, RowField
from sheetapp.structs import replace

_NOT_COPIED = ("label", "for", "only")


class DeclaredAction(Struct, frozen=True):
    action: Action
    move: Move
    stat: str
    is_follow_up: bool
    impacts: frozenset[str]
    """The kinds of impact on others that it or its follow-ups may have."""
    changed: frozenset[str]
    """The keys that it or its follow-ups may change."""
    passed_options: frozenset[str]
    """The keys of the options that the actions leading to it pass on."""


def read_actions(section: Node, reader: MoveReader, accent: str) -> dict[str, DeclaredAction]:
    questions = {k: q for k, option in reader.options.items() if (q := question_for(option))}
    plays: dict[str, MoveProcedure] = {}
    nodes = _with_like_copied(section)
    nodes += plain_draws(section, nodes, bags_among(reader.stored.fields), reader.keys)
    led_to = {each["then"].string("") for node in nodes for each in _consequences(node)}
    for node in nodes:
        reader.keys.claim(node)
        stats, move = reader.stats(node), reader.move(node, node.key in led_to)
        named = {reader.keys.claim(node, f"{node.key}_{key}"): each for key, each in stats.items()}
        for key in named or [node.key]:
            plays[key] = MoveProcedure(key, move, named.get(key), questions, plays)
        if len(plays) > MAX_ACTIONS:
            raise section.mistake(mistakes.too_many(MAX_ACTIONS))
    ways = {key: list(_follow_ups(play)) for key, play in plays.items()}
    leads_to = {key: frozenset(later for later, _ in each) for key, each in ways.items()}
    uses: dict[str, frozenset[str]] = {}
    impacts: dict[str, frozenset[str]] = {}
    changed: dict[str, frozenset[str]] = {}
    handed_to: dict[str, set[str]] = {}
    picks: dict[str, dict[str, Option]] = {}
    follow_ups: dict[str, int] = {}
    for key in in_order(leads_to, {key: play.move.node for key, play in plays.items()}):
        move = plays[key].move
        own = move.uses | {MODIFIER.key} if move.throw else move.uses
        uses[key] = own.union(*(uses[later].difference(handed) for later, handed in ways[key]))
        kinds = frozenset[str](each.on_others[0] for each in move.consequences if each.on_others)
        impacts[key] = kinds.union(*(impacts[later] for later in leads_to[key]))
        if impacts[key] == {"damage", "healing"}:
            _refuse_both_impacts(move)
        changed[key] = frozenset(move.changed).union(*(changed[later] for later in leads_to[key]))
        follow_ups[key] = _most_follow_ups(plays[key], follow_ups)
        picks[key] = dict(move.picks)
        for later, handed in ways[key]:
            picks[key] |= {k: each for k, each in picks[later].items() if k not in picks[key]}
            handed_to.setdefault(later, set()).update(handed)
    for key, original in same_rolls(plays, handed_to).items():
        plays[key] = replace(plays[key], same_roll_as=original)
    declared = {}
    for key, play in plays.items():
        options = [option for name, option in reader.options.items() if name in uses[key]]
        action = _action(
            play, [*options, *picks[key].values()], accent, is_follow_up=key in handed_to
        )
        stat, passed = play.stat.field.key if play.stat else "", frozenset(handed_to.get(key, ()))
        declared[key] = DeclaredAction(
            action, play.move, stat, key in handed_to, impacts[key], changed[key], passed
        )
    return declared


def _consequences(action: Node) -> tuple[Node, ...]:
    return action, *action["outcomes"].items(), *action["also"].items()


def _most_follow_ups(play: MoveProcedure, counted: Mapping[str, int]) -> int:
    """How many follow-ups one roll can take. `counted` has the same for each of its own."""

    def taken(each: Consequence) -> int:
        later = play.follow_up(each.then) if each.then else None
        return 1 + counted[later.key] if later else 0

    move = play.move
    most = max(map(taken, (move.always, *move.outcomes))) + sum(map(taken, move.also))
    if most > MAX_FOLLOW_UPS:
        cause = tr(
            "One roll could take more than {limit} follow-ups. Remove some.", limit=MAX_FOLLOW_UPS
        )
        raise move.node.mistake(cause)
    return most


def _with_like_copied(section: Node) -> list[Node]:
    """The action nodes, with the settings of each `like` copied in from the earlier action."""
    nodes: dict[str, Node] = {}
    for node in section.entries():
        if node["like"]:
            model = node["like"].among(nodes).raw
            node = node.with_raw(
                {k: v for k, v in model.items() if k not in _NOT_COPIED}
                | {each.key: each.raw for each in node.entries()}
            )
        nodes[node.key] = node
    return list(nodes.values())


def _follow_ups(play: MoveProcedure) -> Iterator[tuple[str, Collection[str]]]:
    for then, handed in play.move.follow_ups():
        later = play.follow_up(then.string())
        if later is None:
            raise then.unknown(then.string(), play.others)
        if (rows := later.move.rows) and rows is not play.move.rows:
            raise then.mistake(mistakes.needs(f'for = "{rows.key}"'))
        yield later.key, handed


def _usual_icon(move: Move) -> str:
    verbs = {edit.verb for edit in move.edits} - {"pay"}
    if move.price and not (move.throw or move.always.then or verbs):
        return "minus"
    if move.throw or (move.always.then and not verbs):
        return "dices"
    if verbs and verbs <= {"gain", "add_row"}:
        return "plus"
    return "minus" if verbs and verbs <= {"lose", "remove_rows"} else "play"


def _is_in_bonus_picker(play: MoveProcedure, is_follow_up: bool) -> bool:
    """False for a follow-up that repeats another roll, draws from a table or stores its total."""
    move = play.move
    is_a_mere_step = bool(play.same_roll_as or move.table or TOTAL in move.dependent_edits)
    return move.throw is not None and not (is_follow_up and is_a_mere_step)


def _action(play: MoveProcedure, options: list[Option], accent: str, is_follow_up: bool) -> Action:
    node, label, rows = play.move.node, play.move.label, play.move.rows
    asked = [option.key for option in options if option.required]
    if len(asked) > 1:
        raise node.mistake(
            tr("An action can ask for one number. This asks for: {keys}", keys=", ".join(asked))
        )
    target = play.move.throw.target if play.move.throw else None
    goal_keys = target.uses - {MODIFIER.key} if target else ()
    goals = [o for o in options if o.key in goal_keys and not isinstance(o.field, RowField)]
    options = [replace(each, sets_goal=True) if each in goals else each for each in options]
    if rows:
        options = [Option(RowField(rows.key, rows.label, rows=rows.key), required=True), *options]
    if play.stat:
        label = tr("{label}: {value}", label=label, value=play.stat.field.label)
    return Action(
        play.key,
        label,
        play.procedure,
        tuple(options),
        icon=node["icon"].string(_usual_icon(play.move)),
        accent=node["color"].string(accent),
        reminder=node["hint"].prose(""),
        title=play.title,
        has_verdict=play.move.has_verdict,
        same_roll_as=play.same_roll_as,
        modifier_counts=play.move.modifier_counts,
        is_in_bonus_picker=_is_in_bonus_picker(play, is_follow_up),
    )


def _refuse_both_impacts(move: Move) -> None:
    """A roll hands one thing to its targets, so with an `also` one of the two would be lost."""
    if also := next((each for each in move.also if each.on_others or each.then), None):
        raise also.node.mistake(
            tr("One roll cannot both harm and heal others. To heal the roller, use “gain”.")
        )
