"""Reads the command line."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from sheetapp import __version__, languages
from sheetapp.i18n import Problem

_COMMANDS = {
    "new": "write a new character",
    "show": "print a stat block",
    "roll": "roll dice notation, or an action of a character",
    "odds": "give the exact odds of dice notation, or of an action",
    "export": "make a PDF",
    "import": "turn a Fari file into characters, or a CSV or Datasworn file into a pack",
    "check": "check a homebrew game",
    "backup": "save the data folder and the library as one file",
    "restore": "add what a backup holds, without losing anything",
    "serve": "share characters with phones, with no window",
}
_TAKE_A_VALUE = {
    "--data-dir", "--screenshot", "-o", "--output", "--seed", "--sheet", "--with", "--dice",
    "--target", "--blank", "--paper", "--lang", "--offer", "--host", "--port", "--outside",
    "--game", "--list", "--pack",
}  # fmt: skip


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str]) -> Namespace:
    flags, words, literal = _split_arguments(arguments)
    command = words.pop(0) if words and words[0] in _COMMANDS else ""
    parser = _Parser(
        f"sheetapp {command}".strip(),
        description=_COMMANDS.get(command, "A character sheet for rules-light tabletop games."),
        allow_abbrev=False,
    )
    _add_arguments(parser, command)
    parser.add_argument("--data-dir", metavar="DIR", help="where the library and settings are kept")
    parser.add_argument("--lang", type=_language, help=", ".join(languages.available()))
    parser.add_argument("--version", action="version", version=f"sheetapp {__version__}")
    rest = words + literal
    return parser.parse_args([*flags, "--", *rest] if rest else flags, Namespace(command=command))


def _language(wish: str) -> str:
    code = languages.closest([wish])
    if code is None:
        raise ArgumentTypeError(f"“{wish}” is not one of: {', '.join(languages.available())}")
    return code


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"“{text}” is not a number from 0 to 65535")
    return int(text)


def _split_arguments(arguments: Sequence[str]) -> tuple[list[str], list[str], list[str]]:
    """Separates flags, other words and what follows `--`, so a flag may precede the command."""
    flags: list[str] = []
    words: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            break
        if argument in _TAKE_A_VALUE and (value := next(remaining, None)) is not None:
            # Without the "=", argparse would take a value such as "-1,0,1" for a flag.
            flags.append(f"{argument}={value}")
        elif argument[:1] == "-" and argument[1:2] in "0123456789(" and argument != "-":
            raise Problem(f"put -- before notation that starts with a minus: -- {argument}")
        else:
            (flags if argument.startswith("-") else words).append(argument)
    return flags, words, list(remaining)


def _add_arguments(parser: ArgumentParser, command: str) -> None:
    add = parser.add_argument
    add_repeatable = partial(add, action="append", default=[])
    add_output = partial(add, "-o", "--output", type=Path, required=True)
    if command in ("show", "roll", "odds", "check", "serve"):
        add("--json", action="store_true", help="print JSON")
    if command in ("new", "export", "backup"):
        add_output(metavar="FILE", help="the file to write")
    if command in ("roll", "odds"):
        add("what", nargs="+", metavar="EXPR|ACTION", help="notation such as 4d6kh3, or an action")
        add("--sheet", type=Path, metavar="FILE", help="the character who takes the action")
        add_repeatable(
            "--with", dest="options", metavar="KEY=VALUE", help="an option of the action"
        )
        add("--target", type=int, metavar="N", help="the total that notation must reach")
    match command:
        case "new":
            add("game", help="the id of an installed game")
            add("--random", action="store_true", help="fill it in at random")
            add("--seed", type=int, metavar="N", help="the same seed gives the same character")
        case "show":
            add("file", type=Path, help="a character, or a PDF that Sheetapp made")
        case "import":
            add("file", type=Path, help="a file of Fari's, a CSV file or a Datasworn book")
            add("--game", help="the id of the game that the pack is for")
            add("--list", default="", metavar="KEY", help="the list that a CSV's rows are for")
            add_output(metavar="OUT", help="the file to write, or a folder")
        case "restore":
            add("file", type=Path, help="a backup, a ZIP file")
        case "check":
            add("file", type=Path, help="the game, a TOML file")
        case "roll":
            either = parser.add_mutually_exclusive_group().add_argument
            either("--seed", type=int, metavar="N", help="the same seed gives the same dice")
            either("--dice", metavar="6,6,3", help="the faces of real dice, in order")
            add_repeatable(
                "--offer",
                dest="offers",
                metavar="KEY[:ROW][=FACES]",
                help="an offer to take after the throw",
            )
            add("--pack", type=Path, metavar="FILE", help="roll on the pack's table of that name")
            add("--apply", action="store_true", help="save the action's changes")
        case "export":
            add("files", nargs="*", type=Path, metavar="FILE", help="the characters")
            add("--blank", metavar="GAME", help="a blank sheet, for pencil")
            add(
                "--paper", type=str.lower, choices=("a4", "letter"), help="by default, the locale's"
            )
            add("--fillable", action="store_true", help="with form fields")
            add("--hide-secrets", action="store_true", help="leave secrets out of the file")
            add("--ink-saving", action="store_true", help="without colour")
            add("--no-rules", action="store_true", help="without the rules summary")
            add("--journal", action="store_true", help="with the journal, on further pages")
            add("--two-up", action="store_true", help="two half-size sheets to a page")
            add("--rested", action="store_true", help="with every track full")
        case "serve":
            add("files", nargs="+", type=Path, metavar="FILE", help="the characters of the party")
            add("--host", default="127.0.0.1", help="by default, for this computer alone")
            add("--port", type=_port, metavar="N", help="0 picks a free one")
            add("--outside", default="", metavar="URL", help="the address of a VPN or a tunnel")
            add("--new-links", action="store_true", help="revoke the links given so far")
        case "":
            add("files", nargs="*", type=Path, metavar="FILE", help="characters to open")
            add(
                "--screenshot",
                type=Path,
                metavar="OUT",
                help="save a picture of the window, and exit",
            )
            commands = "; ".join(f"{name}: {text}" for name, text in _COMMANDS.items())
            parser.epilog = f"Commands, each with its own --help. {commands}."
