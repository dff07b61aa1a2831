"""Characters from Fari, each with a game made of its structure: docs/developers/importing.md."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from sheetapp.i18n import Problem, Text, joined, storable_text, tr, trn
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.character import NAME, Character
from sheetapp.model.values.fields import MAX_LINE_LENGTH, MAX_NOTES_LENGTH
from sheetapp.storage.characters import codec
from sheetapp.storage.characters.imported import Imported
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.files import Unreadable, problems_as, read_bytes
from sheetapp.storage.fari.cards import lay_out
from sheetapp.storage.fari.draft import Draft
from sheetapp.storage.fari.markup import plain
from sheetapp.storage.fari.parsing import pages_of
from sheetapp.storage.fari.text_fitting import cut, one_line
from sheetapp.storage.progress import READING, Progress, unwatched

_MOST_CHARACTERS, _MOST_PAGES, _MOST_BLOCKS = 1_000, 30, 2_000
_LONGEST_TITLE = 60
_TEMPLATE = re.compile(r"(\s*\bTemplate)+$")


def read_fari(path: Path, catalog: Catalog, progress: Progress = unwatched) -> Imported:
    decoded = text.decode(read_bytes(path, codec.MAX_FILE_SIZE))
    warnings: list[Text] = [] if decoded.is_unicode else [text.not_unicode(path)]
    title = _title_of(path)
    with problems_as(Unreadable, path):
        document = json_text.loads(decoded.text)
        kind = document.get("fariType", "character") if isinstance(document, dict) else None
        if kind == "character":
            characters = [_character(document, title, catalog, warnings)]
        elif kind == "full":
            characters = _backup(document, catalog, warnings, progress)
        elif kind in ("scene", "index-card-template"):
            raise Problem(tr("it is a scene or an index card of Fari’s, and not a character"))
        else:
            raise Problem(tr("it has no pages, so it is not one of Fari’s characters"))
    return Imported(tuple(characters), tuple(warnings), kind == "full", has_new_games=True)


def _title_of(path: Path) -> str:
    """A title from the file's name, such as "Fate Core" for fate-core-fate-core.fari.json."""
    stem = plain(re.sub(r"(\.fari)?\.json.*$", "", path.name, flags=re.IGNORECASE))
    return " ".join(dict.fromkeys(re.split("[-_]+", stem))).title() if stem.islower() else stem


def _backup(
    document: dict[str, Any], catalog: Catalog, warnings: list[Text], progress: Progress
) -> list[Character]:
    """The characters in a full backup. A damaged one is skipped with a warning."""
    stored, characters, refusals = document.get("characters") or [], [], list[Text]()
    if not isinstance(stored, list):
        raise Problem(tr("its “{key}” are damaged", key="characters"))
    if len(stored) > _MOST_CHARACTERS:
        raise Problem(tr("it holds more than {limit} characters", limit=_MOST_CHARACTERS))
    for done, each in enumerate(e if isinstance(e, dict) else {} for e in stored if e):
        progress(READING, done, len(stored))
        try:
            characters.append(_character(each, "", catalog, warnings))
        except Problem as problem:
            name = cut(plain(each.get("name")), _LONGEST_TITLE) or tr("Unnamed")
            refusals.append(tr("{name} is left out: {cause}", name=name, cause=problem.text))
    if not characters:
        raise Problem(
            joined("\n", [tr("this backup holds no character that can be read"), *refusals[:5]])
        )
    others = [document.get(key) for key in ("scenes", "indexCardCollections")]
    if count := sum(len(each) for each in others if isinstance(each, list)):
        refusals.append(
            trn(
                "{n} scene or set of index cards is left out.",
                "{n} scenes or sets of index cards are left out.",
                count,
            )
        )
    warnings[:0] = refusals
    return characters


def _character(
    raw: dict[str, Any], title: str, catalog: Catalog, warnings: list[Text]
) -> Character:
    pages, draft = pages_of(raw), Draft()
    sections = [each for page in pages for row in page.rows for column in row for each in column]
    if len(pages) > _MOST_PAGES:
        raise Problem(tr("it has more than {limit} pages", limit=_MOST_PAGES))
    if sum(len(each.blocks) for each in sections) > _MOST_BLOCKS:
        raise Problem(tr("it has more than {limit} blocks", limit=_MOST_BLOCKS))
    lay_out(pages, draft)
    written = one_line(plain(raw.get("name")))
    is_template = not raw.get("id") or bool(_TEMPLATE.search(written))
    bare = _TEMPLATE.sub("", written) or title
    name = (written if raw.get("id") else "") or bare
    # A character does not say what its game is, but a file that has been renamed may.
    renamed = "" if {*title.casefold().split()} & {*written.casefold().split()[:1]} else title
    headings = ", ".join(dict.fromkeys(one_line(each.label) for each in sections if each.label))
    source = _source(draft, (bare if is_template else renamed) or f"Fari: {headings}".strip(": "))
    try:
        catalog.load_homebrew(source, draft.game_id)
    except Problem as problem:
        raise Problem(tr("it is larger than a game can be ({cause})", cause=problem.text)) from None
    if isinstance(theme := raw.get("theme"), dict) and any(theme.values()):
        draft.losses.append(tr("Its colours and fonts are not carried over."))
    if len(name) > MAX_LINE_LENGTH:
        draft.values["notes"] = name[:MAX_NOTES_LENGTH]
    losses = [*dict.fromkeys(draft.losses)]
    warnings += (joined(": ", [cut(name, _LONGEST_TITLE), each]) for each in losses)
    document = {
        "game": draft.game_id,
        "games": {draft.game_id: source},
        "values": {NAME: name[:MAX_LINE_LENGTH], **draft.values},
        "journal": _journal(raw, losses),
    }
    if raw.get("id"):
        # A repeatable id lets the library recognise the character when it is imported again.
        document["id"] = sha256(f"{raw['id']!a} {draft.game_id}".encode()).hexdigest()[:32]
    return catalog.up_to_date(codec.from_json(document, catalog))


def _source(draft: Draft, name: str) -> str:
    ruling = tr("Fari does not say how several dice count. Here they are added up.")
    top = {"name": cut(name, _LONGEST_TITLE), "tagline": tr("From Fari"), "rulings": [ruling]}
    if len(name) > 20:
        top["short_name"] = cut(name, 20)
    target = {"type": "number", "label": tr("Goal"), "optional": True, "min": -999, "max": 999}
    return draft.game_text(top, {"target": target})


def _journal(raw: dict[str, Any], losses: list[Text]) -> list[dict[str, str]]:
    """A journal entry that records whatever the sheet has no place for."""
    group = plain(raw.get("group"))
    lines = [tr("Its group was “{group}”.", group=group) if group else "", *losses]
    entry = {
        "title": str(tr("From Fari")),
        "text": storable_text(joined("\n", lines))[:MAX_NOTES_LENGTH],
    }
    with suppress(TypeError, ValueError, OverflowError, OSError):
        entry["date"] = datetime.fromtimestamp(raw.get("lastUpdated", ""), UTC).date().isoformat()
    return [entry] if entry["text"] else []
