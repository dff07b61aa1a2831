"""`roll` and `odds`."""

import json
from argparse import Namespace
from contextlib import ExitStack, nullcontext
from datetime import datetime
from fractions import Fraction
from random import Random, SystemRandom

from sheetapp.cli.characters import read_sheet, read_sheets
from sheetapp.cli.offers import take_offer, wish_for
from sheetapp.dice import Die, Face, Repeated, bounds, distribution, random_faces
from sheetapp.dice.bags import BagDie
from sheetapp.dice.notation import NotationError, parse_repeated
from sheetapp.dice.reading import describe
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.preview import Preview, percent, preview
from sheetapp.model.actions.table_roll import table_action
from sheetapp.model.compendium.table_names import table_named
from sheetapp.model.compendium.tables import Shelf
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.play.acting.attempts import start_attempt
from sheetapp.play.acting.rolling import RollRefused
from sheetapp.play.commands.rolls import Answer, RollNotation, StartRoll
from sheetapp.play.core.active_roll import ActiveRoll, Applied
from sheetapp.play.core.command import Command
from sheetapp.play.core.player import Player
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.session import Session
from sheetapp.storage.characters.character_file import CharacterFile, with_id
from sheetapp.storage.characters.versions import Versions
from sheetapp.storage.disk.files import locked
from sheetapp.storage.disk.folders import data_folder
from sheetapp.storage.packs.pack_file import read_pack
from sheetapp.storage.readers import require_savable
from sheetapp.view.sheet.outcomes import outcome_views


def roll(request: Namespace, catalog: Catalog) -> None:
    # The lock is held from reading to writing, so that rolls made at the same time all count.
    with locked(request.sheet) if request.apply and request.sheet else nullcontext():
        with ExitStack() as table:
            active = _roll(request, catalog, table)
        _print_roll(active, request)


def _roll(request: Namespace, catalog: Catalog, table: ExitStack) -> ActiveRoll:
    session, file = Session(catalog), None
    given = None if request.dice is None else _GivenFaces(request.dice)
    generator = SystemRandom() if request.seed is None else Random(request.seed)
    player = session.join(Player(given or random_faces(generator)))
    if request.pack:
        active = _finished(session, player, _TakeAction(_table_roll(request, catalog)))
    elif request.sheet is None:
        name = str(_notation(request, catalog).notation)
        active = _finished(
            session, player, RollNotation(" ".join(request.what), request.target, name)
        )
    else:
        if request.apply:
            require_savable(request.sheet)
        file = CharacterFile(request.sheet, catalog) if request.apply else None
        sheet = read_sheet(file, catalog) if file else _only_sheet(request, catalog)
        opened = session.open(sheet.character)
        if file and opened.sheet.game.party.bags:
            from sheetapp.cli.party_bags import at_the_table

            table.enter_context(at_the_table(session, opened, data_folder(request.data_dir)))
        action, options = _action_with(request, opened.sheet)
        active = _finished(session, player, StartRoll(opened.key, action.key, options))
    for wish in request.offers:
        active = _finished(session, player, take_offer(wish, active.roll))
    if given:
        given.check_all_used()
    if file and opened.undoable:
        _save(file, opened.character, request)
    return active


def _print_roll(active: ActiveRoll, request: Namespace) -> None:
    made = active.roll
    assert made.outcome is not None
    if request.json:
        shown: dict[str, object] = {
            "dice": [*map(_as_given, made.asked)],
            "total": made.first.total if made.first else None,
            "success": made.success,
            "results": dict(made.outcome.results),
        }
        if request.sheet:
            shown["changes"] = _changed_values(active.applied)
        if made.first and made.first.throw.has_named_verdicts:
            shown["verdict"] = str(made.verdict)
        if made.offers:
            shown["offers"] = [wish_for(offer) for offer in made.offers]
        print(json.dumps(shown))
    else:
        print(
            joined(": ", filter(str, [made.title, made.headline])),
            *(f"  {line}" for line in active.log_entry.details),
            sep="\n",
        )
        for offer in made.offers:
            about = joined(" · ", [offer.label, offer.detail, offer.result.words])
            print(f"  --offer {wish_for(offer)}:", about)


class _TakeAction(Command, frozen=True):
    action: Action

    def run(self, tx: Transaction) -> None:
        start_attempt(tx, None, self.action, {})


def _table_roll(request: Namespace, catalog: Catalog) -> Action:
    if request.sheet or request.options or request.apply or request.target is not None:
        raise Problem(tr("--pack goes with none of --sheet, --with, --target and --apply."))
    pack = read_pack(request.pack)
    own = catalog[pack.game].tables() if pack.game in catalog else ()
    shelf = Shelf(own, [pack])
    found = table_named([each for each in shelf.listed if each.pack], " ".join(request.what))
    return table_action(shelf.table(found.pack, found.id))


def _changed_values(applied: Applied | None) -> list[dict[str, object]]:
    """Each stored key that the roll changed, with its values as `show --json` gives them."""
    if applied is None:
        return []
    before, after = applied.before.stored_values(), applied.after.stored_values()
    changed = (key for key in after if before.get(key) != after[key])
    return [{"key": key, "before": before.get(key), "after": after[key]} for key in changed]


def odds(request: Namespace, catalog: Catalog) -> None:
    if request.sheet is None:
        _notation_odds(_notation(request, catalog), request)
        return
    sheet = _only_sheet(request, catalog)
    action, options = _action_with(request, sheet)
    title, outlook = action.title_for(sheet, options), preview(action, sheet, options)
    if outlook.refusal:
        raise Problem(joined(": ", [title, outlook.refusal]))
    if outlook.chance is None and not outlook.outcomes:
        raise Problem(_why_no_odds(title, outlook))
    exact = None if outlook.chance is None else _fraction(outlook.chance)
    if request.json:
        outcomes = [{"verdict": str(v.words), "chance": _fraction(c)} for v, c in outlook.outcomes]
        print(json.dumps({"success": exact, "outcomes": outcomes}))
        return
    chance = "" if outlook.chance is None else f"{percent(outlook.chance)} ({exact})"
    print(joined(" · ", [title, outlook.formula, chance]))
    for view, (_, share) in zip(outcome_views(outlook.outcomes), outlook.outcomes, strict=True):
        print(f"  {view.words}: {view.percent} ({_fraction(share)})")


def _why_no_odds(title: Text, outlook: Preview) -> Text:
    throw = outlook.throw
    if throw and (throw.can_succeed or throw.has_named_verdicts):
        return tr("The odds of {action} cost too much, or hang on a later answer.", action=title)
    return tr("{action} has no verdict here, so it has no odds.", action=title)


def _notation(request: Namespace, catalog: Catalog) -> Repeated:
    text = " ".join(request.what)
    if request.options or getattr(request, "apply", False):
        raise Problem(tr("--with and --apply need an action and --sheet FILE."))
    try:
        return parse_repeated(text)
    except NotationError as error:
        if any(action.key == text for game in catalog.mentioning(text) for action in game.actions):
            raise Problem(
                tr("“{action}” is an action, and needs --sheet FILE.", action=text)
            ) from None
        start = max(0, error.start - 30)
        lines: list[Text] = [
            error.text,
            f"  {text[start : start + 70]}",
            "  " + " " * (error.start - start) + "^" * max(1, min(40, error.end - error.start)),
        ]
        for fix in error.fixes:
            target = "" if fix.target is None else f" --target {fix.target}"
            notation, meaning = fix.notation + target, fix.meaning
            lines.append(tr("  Try {notation}: {meaning}", notation=notation, meaning=meaning))
        raise Problem(joined("\n", lines)) from None


def _notation_odds(repeated: Repeated, request: Namespace) -> None:
    """For repeated notation, the odds given are those of a single roll."""
    dice, times = repeated
    spread = distribution(dice)
    lowest, highest = (
        bounds(dice) if spread.open_ended else (min(spread.weights), max(spread.weights))
    )
    chance = None if request.target is None else spread.at_least(request.target)
    written = float if spread.open_ended else _fraction
    if request.json:
        success = None if chance is None else written(chance)
        shown = {"success": success, "min": lowest, "max": highest, "mean": written(spread.mean)}
        print(json.dumps(shown | ({"rolls": times} if times > 1 else {})))
        return
    print(describe(repeated))
    ends = {
        "lowest": "−∞" if lowest is None else lowest,
        "highest": "∞" if highest is None else highest,
    }
    print(
        tr("{lowest} to {highest}", **ends),
        tr("average {mean}", mean=f"{float(spread.mean):.2f}"),
        sep=" · ",
    )
    if chance is not None:
        print(
            tr("{chance} to reach {target}", chance=percent(chance), target=request.target),
            f"({written(chance)})",
        )


def _fraction(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def _only_sheet(request: Namespace, catalog: Catalog) -> Sheet:
    first, *others = read_sheets(request.sheet, catalog)
    if others:
        raise Problem(tr("{path} holds several characters.", path=str(request.sheet)))
    return first


def _action_with(request: Namespace, sheet: Sheet) -> tuple[Action, Options]:
    action = sheet.game.action(" ".join(request.what))
    if request.target is not None:
        raise Problem(tr("--target is for notation. An action takes --with KEY=VALUE."))
    texts = {}
    for option in request.options:
        key, equals, value = option.partition("=")
        if not equals:
            raise Problem(tr("--with takes KEY=VALUE, not “{text}”.", text=option))
        texts[key.strip()] = value
    return action, read_options(action.options, sheet, texts, name_keys=True)


def _finished(session: Session, player: Player, command: Command) -> ActiveRoll:
    """Each question gets its first answer."""
    try:
        session.perform(player, command)
        while (waiting := player.state.waiting) and waiting.roll.question:
            session.perform(player, Answer(waiting.roll.question.answers[0].key))
    except RollRefused as refusal:
        raise Problem(refusal.reason) from None
    assert player.state.roll is not None
    return player.state.roll


class _GivenFaces:
    def __init__(self, text: str) -> None:
        self.used = 0
        self.faces = text.replace(",", " ").replace("−", "-").split()

    def __call__(self, die: Die) -> int:
        if self.used == len(self.faces):
            raise Problem(
                tr(
                    "Too few dice: {given} given, and the roll needs another {die}.",
                    given=self.used,
                    die=die.name,
                )
            )
        face = _face_of(die, self.faces[self.used])
        if face not in die.faces:
            raise Problem(die.cannot_show(face))
        self.used += 1
        return face

    def check_all_used(self) -> None:
        if (given := len(self.faces)) > self.used:
            text = tr(
                "Too many dice: {given} given, and the roll uses {used}.",
                given=given,
                used=self.used,
            )
            raise Problem(text)


def _face_of(die: Die, word: str) -> int:
    if isinstance(die, BagDie):
        if (face := die.face_named(word)) is None:
            known = ", ".join(die.token(each).key for each in dict.fromkeys(die.faces))
            raise Problem(tr("{value} is not one of: {choices}", value=word[:40], choices=known))
        return face
    try:
        return int(word)
    except ValueError:
        text = tr("--dice takes faces such as 6,6,3, not “{text}”.", text=word[:40])
        raise Problem(text) from None


def _as_given(face: Face) -> int | str:
    """A face as `--dice` takes it."""
    return face.die.token(face.value).key if isinstance(face.die, BagDie) else face.value


def _save(file: CharacterFile, after: Character, request: Namespace) -> None:
    character, replaced = with_id(after), file.content
    file.write(character)
    Versions(data_folder(request.data_dir), datetime.now).before_change(character.id, replaced)
