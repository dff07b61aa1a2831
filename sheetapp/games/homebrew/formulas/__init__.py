"""The formula language. Every value is a whole number: yes is 1, and no is 0."""

from sheetapp.games.homebrew.formulas.names import Context, Name, Scope
from sheetapp.games.homebrew.formulas.parser import read_condition, read_count, read_formula
from sheetapp.games.homebrew.formulas.sentences import Sentence, read_sentence
from sheetapp.games.homebrew.formulas.tree import Formula
