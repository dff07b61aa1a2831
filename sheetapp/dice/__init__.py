"""Dice expressions: one tree feeds both the roll and its exact odds."""

from sheetapp.dice.expression import Dice, OpenEnded, Repeated, bounds
from sheetapp.dice.faces import FATE, Die, Face, FaceSource, Group, Rolled, random_faces
from sheetapp.dice.odds import Distribution, TooCostly, distribution
from sheetapp.dice.pools import pool
