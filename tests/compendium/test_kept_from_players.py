"""Nothing of what the GM keeps from the players is in the bytes that a phone is sent."""

import pytest

from sheetapp.play.commands.compendium import ChangePack
from sheetapp.play.commands.tables import RollTable
from sheetapp.web.connection import difference
from sheetapp.web.messages import Malformed
from tests.compendium.packs import install
from tests.web.support import Host

CRYPT = {
    "name": "Zyx crypt",
    "credit": "Zyx author",
    "hidden": True,
    "entries": [{"id": "zyx-crown", "list": "treasures", "name": "Zyx crown", "tags": ["zyx"]}],
    "tables": [{"id": "zyx-table", "name": "Zyx doom", "rows": [{"text": "{zyx-crown}"}] * 2}],
    "texts": [{"action": "melee", "text": "Zyx words"}],
}
KEPT = b"zyx", b"traitor", b"ferryman", b"abbess", b"wight", b"damaged"


@pytest.fixture
def gm(tmp_path):
    host = Host(tmp_path)
    install(host.data)
    install(host.data, "crypt", **CRYPT)
    (host.data.packs / "rpg" / "damaged.pack").write_text("{")
    host.share(ann := host.open("rpg", name="Ann"))
    host.ann = ann
    return host


def sent(phone):
    return b"".join(difference(None, frame) for frame in phone.frames).lower()


def test_no_page_or_dialog_has_any_of_it_even_after_the_gm_rolls_on_it(gm):
    phones = gm.phone(gm.ann), gm.phone(None)
    gm.do(RollTable("rpg", "crypt", "zyx-table"), 1)
    gm.do(RollTable("rpg", "barrow", "traitor"), 2)
    assert "abbess" in gm.log[0]
    for phone in phones:
        assert [*phone.everywhere()]
    phones[0].tap("Add a treasure")
    for wanted in ("zy", "crown", "flame"):
        phones[0].type("Name", wanted)
    assert b"flame tongue" in sent(phones[0])
    assert [word for word in KEPT for phone in phones if word in sent(phone)] == []


def test_a_pack_leaves_an_open_picker_when_it_is_hidden_and_its_old_buttons_give_nothing(gm):
    phone = gm.phone(gm.ann)
    phone.tap("Add a treasure")
    phone.type("Name", "flame tongue burns")
    pick = phone.find("Flame tongue", "tap")[1]["tap"]
    gm.do(ChangePack("rpg", "barrow", {"hidden": True}))
    assert "Flame tongue" not in phone.text
    phone.send(pick)
    assert (phone.said, gm.ann.sheet["treasures"]) == ("That is not on offer.", ())


def test_a_phone_cannot_edit_or_show_a_pack(gm):
    with pytest.raises(Malformed):
        gm.phone(gm.ann).send({"do": ["ChangePack", "rpg", "crypt", {"hidden": False}]})
