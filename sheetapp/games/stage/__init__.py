"""S.T.A.G.E., the Simple Tabletop Adventure Gaming Engine, by The Semi-Retired Gamer."""

from sheetapp.games.stage.actions import ACTIONS, TASK_OPTIONS, resisted_by
from sheetapp.games.stage.creation import random_values
from sheetapp.games.stage.layout import LAYOUT
from sheetapp.games.stage.rules import RULES
from sheetapp.games.stage.sheet import ADVICE, DERIVED, FIELDS
from sheetapp.games.stage.teaching import teaching
from sheetapp.i18n import tr
from sheetapp.model.game.game import Game
from sheetapp.model.game.look import Look
from sheetapp.model.game.party_rules import Attack, ContestRule, PartyRules, QuickFoe

GAME = Game(
    id="stage",
    name="S.T.A.G.E.",
    short_name="S.T.A.G.E.",
    tagline=tr("Any genre: describe who you are in a few words, and throw one die."),
    icon="drama",
    starter="pool",
    accent="teal",
    fields=FIELDS,
    derived=DERIVED,
    advice=ADVICE,
    actions=ACTIONS,
    layout=LAYOUT,
    rules=RULES,
    health="hits_taken",
    random_values=random_values,
    roll_options=TASK_OPTIONS,
    look=Look("playbill", "masks"),
    teaching=teaching,
    noted=("equipment", "rank"),
    party=PartyRules(
        numbers=("rank", "penalty"),
        contest=ContestRule(("task",)),
        attacks=(Attack("task"),),
        against=resisted_by,
        goods=("equipment",),
        foe=QuickFoe(asks=("rank",), options={"occupation": True}),
    ),
)
