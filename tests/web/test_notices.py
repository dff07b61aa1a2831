"""What a phone tells its player without being asked, and how it words a refusal."""

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets, HarmOrHeal, SetHealth
from sheetapp.play.commands.everyone import EveryoneRolls
from sheetapp.play.commands.players import RollInSecret, Undo
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.commands.values import WriteText
from tests.web.support import elements, text_of


def notice(phone):
    return text_of(phone.tree("changes") or "")


def spoken(phone):
    everything = (each[1] for each in elements(phone.tree("page")))
    return [each["announces"][1] for each in everything if "announces" in each]


def spring_trap(table):
    """Ilse’s cloth takes 1 of the 3 damage."""
    table.dice.will_show(3)
    table.do(RollNotation("1d6", None, "Spikes"))
    table.do(ApplyToTargets((table.ilse.id,)))


def test_a_hit_names_its_cause_and_its_change_until_it_is_dismissed(table):
    spring_trap(table)
    assert (notice(table.one), notice(table.two)) == ("", "Spikes Wounds 8 → 6")
    assert spoken(table.two) == ["Spikes: Wounds 8 → 6"]
    other_tab = table.phone(table.ilse)
    table.two.tap("Spikes")
    assert (notice(table.two), notice(other_tab)) == ("", "")


def test_a_hit_that_is_undone_is_told_no_longer(table):
    table.do(HarmOrHeal([table.ilse.id], "damage", 2))
    assert "Wounds 8 → 7" in notice(table.two)
    table.do(Undo())
    assert notice(table.two) == ""


def test_a_secret_roll_reads_like_an_edit_by_hand(table):
    table.do(RollInSecret(True))
    spring_trap(table)
    secret = notice(table.two)
    table.do(Undo())
    table.do(SetHealth(table.ilse.id, 6))
    assert secret == notice(table.two) == "Your sheet has changed Wounds 8 → 6"
    assert not any("Spikes" in part for each in table.two.frames for part in each.parts.values())


def test_a_players_own_edits_and_the_gms_typing_are_no_news(table):
    table.two.send({"do": ["ChangeTrack", 0, "damage_taken", 3]})
    table.do(WriteText(table.ilse.key, Address("notes"), "Owes the miller"))
    assert notice(table.two) == ""


def test_what_was_done_before_the_link_was_made_is_no_news(table):
    spring_trap(table)
    table.table.revoke(table.link(table.ilse))
    assert notice(table.phone(table.ilse)) == ""


def test_a_refusal_names_an_option_by_its_label(table):
    table.one.send({"do": ["StartRoll", 0, table.brannock.sheet.game.party.harm, {"amount": -3}]})
    assert table.one.said.startswith("Amount: ")


def test_a_request_to_roll_stays_until_one_tap_throws_it(table):
    seats = [table.ilse.id]
    table.do(EveryoneRolls([("test_grace", {})], seats, asked=seats))
    assert (spoken(table.one), spoken(table.two)) == ([], ["The GM asks you to roll: Grace test"])
    table.two.tap("The GM asks you to roll", dice=(6, 6))
    assert "Success" in text_of(table.two.tree("strip"))
    assert "The GM asks" not in table.two.text


def test_a_question_shows_the_challenge_dice_and_the_offer_to_burn(host):
    own = host.open("ironsworn", name="Ash", edge=1, momentum=9)
    host.share(own)
    phone = host.phone(own)
    host.dice.will_show(4, 1, 8)
    phone.send({"do": ["StartRoll", 0, "face_danger_edge", {}]})
    asked = text_of(phone.tree("strip"))
    assert all(each in asked for each in ("1 8 Challenge dice", "Burn momentum", "Abandon"))
