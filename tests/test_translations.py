import ast
import asyncio
import gettext
import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest

from sheetapp import languages
from sheetapp.i18n import Message, joined, tr, trc, trn
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.storage.app_files.roll_log import RollLog
from sheetapp.storage.disk.folders import DataFolder
from tests.support import CATALOG
from translations import update

TEMPLATE = update.extract()
CATALOGS = {path.stem: update.read(path) for path in sorted(update.FOLDER.glob("*.po"))}
RUN = "run: python translations/update.py"
every_language = pytest.mark.parametrize("code", CATALOGS)

# English texts that mean the same, or differ only in number, and so may share a translation.
SYNONYMS = [
    {"About {name}", "Details of {name}"},
    {"Add", "Add it"},
    {"Amount", "Count", "How many"},
    {"Another condition", "Another state"},
    {"Arms", "Weapons"},
    {"average {mean}", "avg {mean}"},
    {"Beside the name", "By the name"},
    {"Cancel", "Undo"},  # As in every French program.
    {"Capacity", "Room"},
    {"Change", "Edit"},
    {"Combat", "Fighting"},
    {"Condition", "State"},
    {"Counter", "Counters"},
    {"Damage", "Harm"},
    {"Deck", "Deck of cards"},
    {"Dice", "Die"},
    {"Enemies", "Foe", "Foes"},
    {"Equipment", "Gear"},
    {"Failure", "Miss"},
    {"Joker", "Jokers"},
    {"Refill", "Regain"},
    {"Refill", "Resupply"},
    {"Rest", "Resting"},
    {"Roll", "Rolling", "Rolls", "Throw"},
    {"Stepping dice", "Stepping die"},
    {"Supplies", "Supply"},
]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    languages.speak(languages.ENGLISH)


def placeholders(text):
    return set(re.findall(r"\{\w+\}", text))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def keys(catalog):
    return {(m.context, *forms(m.id)) for m in update.messages(catalog)}


def test_the_promised_languages_are_there():
    assert set(languages.available()) == {"en", *CATALOGS} >= {"en", "de", "es", "fr", "pt_BR"}


def test_babel_finds_every_marked_text():
    """It passes over one that is no literal, is in an f-string, or is deep within another."""
    found = keys(TEMPLATE)
    for path in (update.ROOT / "sheetapp").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in update.KEYWORDS:
                literals = [getattr(each, "value", None) for each in call.args[:2]]
                key = literals if call.func.id == "trc" else [None, *literals]
                assert tuple(key) in found, f"{path}:{call.lineno}"


@every_language
def test_every_string_is_finished_with_its_placeholders(code):
    assert keys(CATALOGS[code]) == keys(TEMPLATE), RUN
    for message in update.messages(CATALOGS[code]):
        assert update.is_finished(message), message.id
        wanted = placeholders("".join(forms(message.id)))
        assert placeholders(forms(message.string)[-1]) == wanted, message.id
        # A singular may spell out its "one".
        for form in forms(message.string):
            assert placeholders(form) | {"{n}"} == wanted | {"{n}"}, message.id


def test_no_language_holds_the_words_of_another():
    """Spanish and Portuguese do share short texts, but neither shares one with German."""
    german = {(m.context, m.id): m.string for m in update.messages(CATALOGS["de"])}
    for code in CATALOGS.keys() - {"de"}:
        shared = [
            message.id
            for message in update.messages(CATALOGS[code])
            if forms(message.id) != forms(message.string)
            and message.string == german.get((message.context, message.id))
            and len(re.findall(r"(?<![{\w])\w{3,}", forms(message.string)[0])) > 1
        ]
        assert shared == [], code


@every_language
def test_the_compiled_file_is_current(code):
    def contents(data):
        compiled = gettext.GNUTranslations(BytesIO(data))
        # The rest of the header names Babel's version.
        return compiled._catalog | {"": compiled.info()["plural-forms"]}

    committed = (update.FOLDER / f"{code}.mo").read_bytes()
    assert contents(committed) == contents(update.compiled(CATALOGS[code])), RUN


def test_one_meaning_of_each_text_has_no_context():
    """A roll log that was written before the text had contexts looks it up so."""
    assert [m.id for m in update.messages(TEMPLATE) if TEMPLATE.get(m.id) is None] == []


def games_of(message):
    """None, if the text is in a file that serves every game."""
    places = TEMPLATE.get(message.id, message.context).locations
    paths = [Path(file).with_suffix("") for file, _ in places]
    each = [{p.name} if "starters" in p.parts else {*p.parts} & {*CATALOG.ids} for p in paths]
    return set().union(*each) if all(each) else None


@every_language
def test_different_texts_that_can_meet_have_different_translations(code):
    def bare(text):
        return forms(text)[0].replace("&", "").rstrip("…")

    by_translation = defaultdict(list)
    for message in update.messages(CATALOGS[code]):
        by_translation[bare(message.string)].append(message)
    clashes = []
    for words, messages in by_translation.items():
        for one, other in combinations(messages, 2):
            english, games = {bare(one.id), bare(other.id)}, (games_of(one), games_of(other))
            same = len({*map(str.lower, english)}) == 1 or any(english <= s for s in SYNONYMS)
            if not same and (None in games or games[0] & games[1]):
                clashes.append((words, one.id, other.id))
    assert clashes == [], "translate them apart, or add them to SYNONYMS"


def test_updating_again_changes_nothing_and_a_new_language_starts_unfinished(tmp_path):
    def files():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    shutil.copy(update.FOLDER / "de.po", tmp_path)
    update.update(tmp_path / "de.po", TEMPLATE)
    polish = update.update(tmp_path / "pl.po", TEMPLATE)
    assert polish.num_plurals == 3
    assert not any(map(update.is_finished, update.messages(polish)))
    before = files()
    for name in ("de.po", "pl.po"):
        update.update(tmp_path / name, TEMPLATE)
    assert files() == before
    assert update.read(tmp_path / "de.po").creation_date == CATALOGS["de"].creation_date


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["0 targets", "1 target", "2 targets"]),
        ("de", ["0 Ziele", "1 Ziel", "2 Ziele"]),
        ("fr", ["0 cible", "1 cible", "2 cibles"]),
    ],
)
def test_each_language_has_its_own_plural_rule(code, words):
    with languages.speaking(code):
        assert [str(trn("{n} target", "{n} targets", n)) for n in range(3)] == words


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["de-AT"], "de"), (["pt_PT.UTF-8"], "pt_BR"), (["nl", "fr"], "fr"), (["C"], None)],
)
def test_the_closest_language_is_found(wishes, code):
    assert languages.closest(wishes) == code


def test_a_players_text_is_neither_translated_nor_filled_in():
    languages.speak("de")
    assert str(tr("{label}: {value}", label="Notes", value="{label}")) == "Notes: {label}"


def test_empty_and_unknown_texts_stay_as_they_are():
    languages.speak("de")
    texts = joined(", ", []), Message("Xyzzy", {}), Message("Xyzzy", {"n": 2}, "{n} xyzzies")
    assert list(map(str, texts)) == ["", "Xyzzy", "2 xyzzies"]


def test_speaking_nests_and_outlasts_a_change_of_the_default():
    damage = tr("Damage")
    with languages.speaking("fr"):
        languages.speak("de")
        with pytest.raises(ValueError, match="Damage"), languages.speaking("en"):
            raise ValueError(str(damage))
        assert str(damage) == "Dégâts"
    assert str(damage) == "Schaden"


def test_threads_and_tasks_keep_their_own_languages():
    async def player(code):
        with languages.speaking(code):
            await asyncio.sleep(0)
            return str(tr("Damage"))

    async def table():
        return await asyncio.gather(player("es"), player("en"))

    languages.speak("de")
    assert asyncio.run(table()) == ["Daño", "Damage"]
    with ThreadPoolExecutor(1) as other:
        other.submit(int).result()
        with languages.speaking("fr"):
            assert other.submit(str, tr("Damage")).result() == "Schaden"


def test_a_language_that_is_not_there_is_refused():
    with pytest.raises(LookupError):
        languages.speaking("xx")


@pytest.mark.parametrize(("code", "opened"), [("en", []), ("de", ["de.mo"])])
def test_a_launch_opens_only_its_own_catalogue(tmp_path, code, opened):
    script = (
        "import sys; from sheetapp.cli import main\n"
        "sys.addaudithook(lambda event, given: event == 'open' and print(given[0]))\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", script, "--lang", code, "--data-dir", tmp_path, "odds", "d6"]
    lines = subprocess.check_output(command, cwd=update.ROOT, encoding="utf-8").splitlines()
    assert [Path(line).name for line in lines if Path(line).parent == update.FOLDER] == opened


def test_a_context_survives_the_roll_log(tmp_path):
    texts = trc("name of a throw", "Cast"), tr("Cast")
    log = RollLog(DataFolder(tmp_path))
    log.entries = [
        LogEntry(datetime(2026, 1, 1), "", "Ann", text, "", "plain", (joined("", [text]),))
        for text in texts
    ]
    log.save()
    assert json.loads(log.path.read_bytes())["format"] == 1
    first, second = RollLog(DataFolder(tmp_path)).entries
    assert [first, second] == log.entries
    assert (first.what.context, second.what.context) == ("name of a throw", "")
    assert first.what != second.what
    languages.speak("fr")
    # The second is also what a log from before the context holds.
    assert [str(first.what), str(second.what)] == ["Incantation", "Incanter"]


def test_an_old_roll_log_is_translated():
    (entry,) = RollLog(DataFolder(Path(__file__).parent / "storage/samples/format-1")).entries
    languages.speak("de")
    assert entry.plain_text == (
        "20:15 Ann · Zornprobe: Erfolg [echte Würfel]\n  Probe: 2 + 5 + 2 = 9, braucht 8"
    )
