"""Turns an NPC into an entry of a hero's list of foes, and into a foe for the party table."""

from collections.abc import Iterator

from sheetapp.i18n import tr, trc
from sheetapp.model.compendium.pack import Entry, PackFoe
from sheetapp.storage.packs.datasworn.markdown import plain
from sheetapp.storage.packs.datasworn.oracles import Oracles
from sheetapp.storage.packs.datasworn.reader import QUEST_STARTER, Reader, labelled
from sheetapp.storage.packs.datasworn.schema import Npc

GAME = "ironsworn"
# Each rank's key, and the harm that fills a foe's progress track at that rank.
_RANKS = ("troublesome", 4), ("dangerous", 5), ("formidable", 10), ("extreme", 20), ("epic", 40)


def npc_contents(npc: Npc, reader: Reader, oracles: Oracles) -> Iterator[tuple[Entry, PackFoe]]:
    """For the NPC and each of its variants, which share its features, drives and tactics."""
    traits = {
        trc("of a place or a creature", "Features"): npc.features,
        tr("Drives"): npc.drives,
        tr("Tactics"): npc.tactics,
    }
    shared = [labelled(label, "; ".join(map(plain, each))) for label, each in traits.items()]
    for each in (npc, *reader.read(npc.variants, Npc)):
        rank, health = _RANKS[each.rank - 1]
        quest = labelled(QUEST_STARTER, oracles.prose(each.quest_starter))
        parts = oracles.prose(each.summary), *shared, oracles.prose(each.description), quest
        about, tags = "\n".join(filter(None, parts)), tuple(filter(None, [plain(each.nature)]))
        entry = Entry(
            id=reader.new_id(each.name),
            list_key="foes",
            name=each.name,
            columns={"rank": rank},
            description=about,
            tags=tags,
        )
        values = {"name": each.name, "npc": True, "health_max": health, "harm": each.rank}
        character = {"game": GAME, "values": {**values, "notes": about}}
        yield entry, PackFoe(id=reader.new_id(f"{each.name} foe"), character=character, tags=tags)
