"""Ironsworn with a book's pack, in the window and on a phone."""

from sheetapp.forms.form import FormContext
from sheetapp.forms.rolls.table_results import called_tables
from sheetapp.play.commands.compendium import PutPack
from sheetapp.play.commands.tables import RollTable
from sheetapp.storage.packs.datasworn import read_datasworn
from tests.compendium.datasworn import write_book
from tests.forms.users import WindowUser, story
from tests.play.support import Client, new_session


def start(user):
    pack, _ = read_datasworn(write_book(user.gm.data.packs.parent / "downloads"))
    user.gm.workspace.perform(PutPack(pack))
    user.start("ironsworn", name="Ann")


@story
def test_a_move_s_text_is_beside_its_button(user):
    start(user)
    for name, words in ("Face danger", "When you wade in"), ("Gather information", "Ask the reeds"):
        user.click(f"Read: {name}")
        assert words in user.text
        assert "A. Tester" in user.text
        user.close()


@story
def test_a_miss_leads_to_the_price(user):
    start(user)
    user.dice.will_show(1, 9, 10)
    if isinstance(user, WindowUser):
        user.click("Gather information")
    else:
        user.phone.tap("Gather information")
    user.dice.will_show(70)
    user.click("Roll on Pay the Price")
    assert any("The tide turns" in line for line in user.gm.log)


def test_a_result_that_suggests_another_oracle_leads_to_it(tmp_path):
    user = Client(new_session())
    user.open("ironsworn", name="Ann")
    user.session.perform(user.player, PutPack(read_datasworn(write_book(tmp_path))[0]))
    called = []
    for total in (41, 61):
        user.dice.will_show(total)
        user.do(RollTable("ironsworn", "datasworn-fen", "core-omen"))
        called.append([e.label for e in called_tables(FormContext(user.session, user.player))])
    assert called == [["Mood"], []]
