"""How a result is worded in the log and in the journal."""

from sheetapp.model.actions.record import Affected, Difference
from sheetapp.model.party.things import entries_of
from sheetapp.play.commands.attacks import ApplyToTargets
from sheetapp.play.commands.everyone import EveryoneRolls
from sheetapp.play.commands.players import RollInSecret, Show
from sheetapp.play.commands.roll_notes import PutRollInJournal, entry_key
from sheetapp.storage.app_files.log_entries import entry_to_json, log_from_json
from sheetapp.view.rolls.changes import change_lines
from tests.play.support import Client


def headline(gm):
    return str(gm.session.log.entries[0].headline)


def test_a_follow_ups_verdict_says_whose_it_is(gm):
    gm.roll(gm.open("ironsworn"), "face_danger_edge", 3, 1, 10, 6, 1, 2, cost="health")
    assert headline(gm).startswith("Weak hit · 1 harm · −1 Health · Endure harm: Strong hit")


def test_a_rest_heals_nothing_of_the_unhurt(gm, fighter):
    gm.roll(fighter, "rest_inn", 1)
    assert headline(gm) == "A new day · no Wounds to heal"


def test_a_spell_on_several_targets_is_one_entry(table, mage):
    table.roll(mage, "black_magic", 4, 4, 2, 2)
    table.do(ApplyToTargets(()))
    (entry,) = table.session.log.entries
    assert [str(each.name) for each in entry.changes] == ["goblin 1", "goblin 2", ""]


def test_those_with_the_same_result_share_a_line_and_a_label_is_said_once():
    def hurt(name, left):
        return Affected(name, name, (Difference("Wounds", 8, left),), "Failure")

    passed = [Affected(name, name, (), "Success") for name in ("Alys", "Wren")]
    lines = change_lines([passed[0], hurt("Bo", 0), passed[1], hurt("Cy", -2)])
    assert [(str(each.subject), str(each.remark), str(each.values)) for each in lines] == [
        ("Alys, Wren", "Success", ""),
        ("Bo · Failure", "Wounds", "8 → 0"),
        ("Cy · Failure", "", "8 → −2"),
    ]


def test_a_journal_that_a_phone_can_read_gets_no_foes_numbers(table, fighter):
    table.attack("Brannock", "goblin 1", 6, 5, 2)
    assert "→" in str(table.session.log.entries[0].changes[0].text)
    table.do(Show(fighter.key))
    table.do(PutRollInJournal())
    (entry,) = fighter.character.journal
    assert (entry["title"], "→" in entry["text"]) == ("Axe → goblin 1", False)


def test_a_secret_roll_reaches_no_members_journal(table, fighter):
    table.do(RollInSecret(True))
    table.roll(fighter, "initiative", 3)
    table.do(Show(fighter.key))
    table.refused(PutRollInJournal(), "hidden from the players")
    guest = Client(table.session, characters=[fighter], party=table.session.party)
    guest.do(Show(fighter.key))
    guest.refused(PutRollInJournal(entry_key(table.session.log.entries[0])), "no longer in the log")


def test_at_the_table_a_roll_goes_to_the_partys_journal_and_a_secret_one_is_hidden(table, fighter):
    table.roll(fighter, "initiative", 3)
    table.do(PutRollInJournal())
    table.do(RollInSecret(True))
    table.roll(fighter, "initiative", 4)
    table.do(PutRollInJournal())
    things = table.session.party.state.things
    assert [each["title"] for each in entries_of(things, False)] == ["Brannock · Initiative"]
    assert len(entries_of(things, with_hidden=True)) == 2


def test_who_passed_and_who_failed_keep_their_colours_in_the_stored_log(table, fighter, mage):
    table.do(EveryoneRolls([("test_precog", {})], [fighter.id, mage.id]), 1, 2, 6, 5)
    stored = {"rolls": [entry_to_json(table.session.log.entries[0])], "history": []}
    (entry,), _ = log_from_json(stored)
    lines = [(str(e.subject), str(e.remark), e.colours[1]) for e in change_lines(entry.changes)]
    assert lines == [("Brannock", "Failure", "bad"), ("Ilse", "Success", "good")]
