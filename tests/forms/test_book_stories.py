"""Ironsworn with a book's pack, in the window and on a phone."""

from sheetapp.play.commands.compendium import PutPack
from sheetapp.storage.packs.datasworn import read_datasworn
from tests.compendium.datasworn import write_book
from tests.forms.users import WindowUser, story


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
