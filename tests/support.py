"""What many tests need: the games, their examples, and dice that fall as told."""

from collections import Counter
from fractions import Fraction

from sheetapp.games import catalog
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.game.layout import Inline, Menu, Stat, Stats
from sheetapp.structs import replace

CATALOG = catalog()


class ScriptedDice:
    def __init__(self, *faces):
        self.faces = list(faces)

    def will_show(self, *faces):
        self.faces += faces

    def __call__(self, die):
        face = self.faces.pop(0)
        assert face in die.faces
        return face


def options_for(sheet, action, options):
    texts = {key: str(value) for key, value in options.items()}
    return read_options(sheet.game.action(action).options, sheet, texts)


def play(sheet, action, faces=(), **options):
    """A finished roll that used exactly these faces. A question gets its first answer."""
    dice = ScriptedDice(*faces)
    roll = Roll(sheet.game.action(action), sheet, options_for(sheet, action, options)).played(dice)
    while roll.question:
        roll = roll.with_answer(roll.question.answers[0].key).played(dice)
    assert dice.faces == []
    return roll


def verdicts_by_every_face(roll, most_faces=7):
    """The chance of each verdict, from playing the roll in every way. It has to end by then."""
    roll = roll.played(None)
    if roll.question:
        return verdicts_by_every_face(roll.with_answer(roll.question.answers[0].key), most_faces)
    if roll.outcome or len(roll.faces) == most_faces:
        return Counter({str(roll.verdict): Fraction(1)})
    chances, faces = Counter(), roll.wanted.die.faces
    for face in faces:
        for verdict, chance in verdicts_by_every_face(roll.with_face(face), most_faces).items():
            chances[verdict] += chance / len(faces)
    return chances


def shown_verdicts(sheet, action, **options):
    outcomes = preview(
        sheet.game.action(action), sheet, options_for(sheet, action, options)
    ).outcomes
    return {str(verdict.words): chance for verdict, chance in outcomes}


def amended(roll, **options):
    return replace(roll, options={**roll.options, **options})


def blocks_of(game):
    """Every block of its layout, nested ones too."""

    def flattened(blocks):
        for block in filter(None, blocks):
            yield block
            match block:
                case Inline(children) | Stats(children) | Menu(buttons=children):
                    yield from flattened(children)
                case Stat(roll=roll):
                    yield roll

    cards = [card for row in game.layout.rows for column in row for card in column.cards]
    in_cards = [block for card in cards for block in (card.aside, *card.blocks)]
    return list(flattened([*game.layout.buttons, *in_cards]))
