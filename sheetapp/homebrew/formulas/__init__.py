"""The formula language. Every value is a whole number: true is 1, and false is 0."""

from sheetapp.homebrew.formulas.names import Context, Name, Scope
from sheetapp.homebrew.formulas.parser import read_condition, read_count, read_formula
from sheetapp.homebrew.formulas.sentences import Sentence, read_sentence
from sheetapp.homebrew.formulas.tree import Formula
