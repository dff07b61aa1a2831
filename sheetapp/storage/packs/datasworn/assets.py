"""Turns assets and rarities into entries of Ironsworn's list of assets."""

from collections.abc import Iterator

from sheetapp.i18n import tr
from sheetapp.model.compendium.pack import Entry
from sheetapp.storage.packs.datasworn.markdown import plain
from sheetapp.storage.packs.datasworn.oracles import Oracles
from sheetapp.storage.packs.datasworn.reader import Reader, labelled, name_from
from sheetapp.storage.packs.datasworn.schema import Ability, Asset, Control, Rarity

_LIST = "assets"
_MOST_ABILITIES, _MOST_ON_A_TRACK = 3, 999
_HEALTH = ("health", "integrity")
_MARKED, _UNMARKED = "●", "○"


def asset_entry(asset: Asset, reader: Reader, oracles: Oracles) -> Entry:
    marked = sum(ability.enabled for ability in asset.abilities)
    # The buyer of a companion chooses one ability, so none is marked in the book.
    columns: dict[str, str | int] = {"abilities": min(_MOST_ABILITIES, max(1, marked))}
    lines = []
    for key, control in _controls(asset):
        label = plain(control.label or key).capitalize()
        column = "health" if key in _HEALTH and "health" not in columns else "meter"
        if control.field_type == "condition_meter" and control.max and column not in columns:
            columns[column] = max(0, min(_MOST_ON_A_TRACK, control.max))
            lines += [labelled(tr("Meter"), label)] if column == "meter" else []
            continue
        lines.append(f"{label}: " + (f"0/{control.max}" if control.max else ""))
        if control.field_type != "text":
            cause = tr("A box, clock or choice on these cards is now a line of their details:")
            reader.note(cause, asset.name)
    if lines:
        columns["details"] = "\n".join(dict.fromkeys(lines))
    return Entry(
        id=reader.new_id(asset.name),
        list_key=_LIST,
        name=asset.name,
        columns={**columns},
        description="\n".join(filter(None, _paragraphs(asset, oracles))),
        tags=(category,) if (category := plain(asset.category)) else (),
    )


def _controls(asset: Asset) -> Iterator[tuple[str, Control]]:
    parts: list[Asset | Ability] = [asset, *asset.abilities]
    for part in parts:
        yield from (part.options or {}).items()
        yield from (part.controls or {}).items()


def _paragraphs(asset: Asset, oracles: Oracles) -> Iterator[str]:
    yield oracles.prose(asset.requirement)
    for ability in asset.abilities:
        text = oracles.prose(ability.text)
        named = labelled(plain(ability.name), text) if ability.name else text
        yield f"{_MARKED if ability.enabled else _UNMARKED} {named}"
        for move in (ability.moves or {}).values():
            # Some books repeat the ability's own words as its move.
            if (own := oracles.prose(move.text)) not in text:
                yield labelled(plain(move.name), own)


def rarity_entry(rarity: Rarity, reader: Reader, oracles: Oracles) -> Entry:
    cost = tr(
        "For {asset}. Costs {xp} experience.", asset=name_from(rarity.asset), xp=rarity.xp_cost
    )
    return Entry(
        id=reader.new_id(rarity.name),
        list_key=_LIST,
        name=rarity.name,
        columns={"abilities": 0},
        description=f"{cost}\n{oracles.prose(rarity.description)}".strip(),
        tags=(str(tr("Rarity")),),
    )
