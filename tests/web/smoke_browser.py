"""Phones in a real browser, at the window's table. They need Chromium."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect
from pypdf import PdfReader

from sheetapp import languages
from sheetapp.games import FROM_FILES
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.seats import AddFoes, AddMember
from sheetapp.play.commands.values import AddRow, RemoveRow, WriteText
from sheetapp.web.addresses import Names, listen
from tests.play.support import FIGHTER, MAGE
from tests.ui.player import Player
from tests.ui.table import acting, health, seat, share
from tests.web.browser import BETWEEN_TAPS_MS, Browser, Relay, Tab
from tests.web.games import GAMES, character_of
from tests.web.network import until

MARKUP = "<img src=x onerror=alert(1)><b>"


@pytest.fixture(scope="module")
def chromium(qapp):
    with closing(Browser()) as browser:
        yield browser


@pytest.fixture
def gm(qtbot, tmp_path):
    made = Player(tmp_path / "data")
    yield made
    made.leave()
    languages.speak("en")


@pytest.fixture
def phone(chromium, gm):
    opened = []

    def open_one(url, **settings):
        opened.append(chromium.open(url, **settings))
        return opened[-1]

    yield open_one
    for each in opened:
        chromium.run(each.context.close)
    assert [error for each in opened for error in each.errors] == []
    own = "http://127.0.0.1:", "http://gms-laptop.local:", "data:"
    assert all(url.startswith(own) for each in opened for url in each.requests)


@pytest.fixture
def links(gm):
    seat(gm, "rpg", FIGHTER, MAGE)
    found = share(gm)
    gm.click("Done")
    return found


def member(gm, name):
    return next(each for each in gm.client.session.characters.values() if each.title == name)


def test_a_row_is_moved_from_its_details(gm, links, phone):
    ilse = member(gm, "Ilse")
    for name in ("Rope", "Torch", "Key"):
        gm.do(AddRow(ilse.key, "treasures", None, name))
    own = phone(links["Ilse"])
    own.tap("Details of Key", "Move up", "Move up")
    own.shows("Row 1 of 3", "dialog[open]")
    assert [row["name"] for row in ilse.sheet["treasures"]] == ["Key", "Rope", "Torch"]


def test_two_players_and_the_window_fight_three_rounds(gm, links, phone):
    gm.do(AddFoes({"name": "Ogre", "health": 20}))
    with closing(Relay(links["Ilse"])) as network:
        brannock, ilse = phone(links["Brannock"]), phone(network.url)
        tv = phone(links["For watching"], viewport={"width": 1280, "height": 720}, is_mobile=False)

        def swing(*faces):
            brannock.shows("Your turn", "header")
            gm.dice.will_show(*faces)
            brannock.tap("Axe", "Ogre")
            brannock.shows("Ogre:", ".strip")

        gm.roll("Roll initiative", 6, 3, 1)
        swing(5, 4, 3)
        assert health(gm)["Ogre"] == "15/20"
        tv.shows("Ogre Hurt")

        # Her question comes while the network loses every answer, and then goes altogether.
        gm.click("Next turn")
        ilse.shows("Round 1 · Your turn", "header")
        ilse.tap("Black Magic")
        ilse.shows("Against whom?")
        network.loses_answers = True
        gm.dice.will_show(5, 4, 6, 1)
        ilse.tap("Whoever it reaches")
        until(lambda: gm.dice.faces == [])
        network.cut()
        ilse.is_online(False)
        ilse.shows("No connection to the table")
        network.is_down = False
        ilse.shows("Which die is the damage?", ".question")
        ilse.is_online()
        # A 6, with Precog 3 and 1 for cloth. The throw that would make it critical fails.
        gm.dice.will_show(1, 1)
        ilse.tap("10+ damage")
        ilse.shows("Ogre:", ".strip")
        assert member(gm, "Ilse").sheet.stored("black_used") == 1
        assert health(gm)["Ogre"] == "5/20"

        gm.click("Next turn")
        tv.shows("Round 1 · Ogre", "header")
        gm.roll("Next turn", 6, 3, 1)
        swing(6, 3, 1)
        assert (acting(gm), health(gm)["Ogre"]) == (("Round 2", "Brannock"), "2/20")

        gm.restart()
        for each in (brannock, ilse, tv):
            each.is_online(False)
        assert share(gm) == links
        gm.click("Done", "Next turn")
        ilse.shows("Round 2 · Your turn", "header")
        ilse.tap("Harm or heal")
        ilse.holds("Amount", "")
        ilse.keys("2")
        ilse.tap("Harm")
        until(lambda: health(gm)["Ilse"] == "6/8")
        gm.click("Next turn")
        gm.roll("Next turn", 6, 3, 1)
        swing(6, 4, 2)
        assert acting(gm) == ("Round 3", "Brannock")
        assert "No foe is left standing." in gm.words()
        ilse.tap("Table")
        for each in (ilse, tv):
            each.shows("Ogre Down")
            each.shows("Ilse Black Magic")


def test_a_hit_and_a_turn_are_noticed_and_move_nothing(gm, links, phone):
    own = phone(links["Brannock"], viewport={"width": 320, "height": 600})

    def place():
        return own.run(lambda: own.find("Rage test").bounding_box())

    gm.roll("Roll initiative", 1, 6)
    own.shows("Round 1 · Ilse", "header")
    before = place()
    gm.do(SetHealth(member(gm, "Brannock").id, 1))
    for where in (".notice", "#announced"):
        own.shows("Wounds 8 → 1", where)
    gm.click("Next turn")
    own.shows("Your turn", "#announced")
    assert place() == before
    own.tap("Your sheet has changed")
    own.run(lambda: expect(own.page.locator(".notice")).to_have_count(0))


def test_a_dead_link_is_a_page_that_says_what_to_do(links, phone):
    own = phone(links["Ilse"])
    own.load(links["Ilse"][:-3] + "/")
    own.shows("Ask the GM for a new one.", "main")
    assert own.ask("getComputedStyle(document.querySelector('main')).borderTopWidth") == "3px"
    own.errors[:] = [each for each in own.errors if "404" not in each]


def test_a_double_tap_rolls_once(gm, links, phone):
    own = phone(links["Brannock"])
    gm.dice.will_show(5, 4)
    own.run(lambda: own.find("Rage test").dblclick())
    own.tap("Table")
    own.shows("Brannock Rage test")
    assert len(gm.log) == 1


def double_tap(own, element):
    """The second tap comes when the page has answered the first, and hits what is there then."""

    def taps():
        own.page.wait_for_timeout(BETWEEN_TAPS_MS)
        box = element.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch, start = own.context.new_cdp_session(own.page).send, time.time()
        for when in (start, start + 0.2):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": when}
                touch("Input.dispatchTouchEvent", event)
            own.page.wait_for_timeout(BETWEEN_TAPS_MS)

    own.run(taps)


@pytest.mark.parametrize("choice", ["Blessed", "Cursed", "Stunned", "Arrows", "Torches", "Luck"])
def test_a_double_tap_in_a_dialog_does_nothing_behind_it(gm, links, phone, choice):
    own, brannock = phone(links["Brannock"]), member(gm, "Brannock")
    values = brannock.character.values
    double_tap(own, own.find("Add an effect or a counter"))
    own.shows("Blessed", "dialog[open]")
    double_tap(own, own.find(choice))
    own.shows(choice, "main")
    assert len(brannock.sheet.effects) + len(brannock.sheet.counters) == 1
    assert (brannock.character.values, len(gm.log)) == (values, 0)
    assert not own.ask("document.querySelector('dialog[open], :is(input, textarea):focus')")


def test_back_closes_one_dialog_at_a_time_and_then_leaves(links, phone):
    own = phone(links["Ilse"])
    dialog = own.page.locator("dialog")
    own.tap("More", "Close", "More", "Rules")
    own.shows("Rulings", "dialog")
    own.ask("history.back()")
    own.shows("Redo", "dialog")
    own.run(own.page.reload)
    own.shows("Redo", "dialog")
    own.ask("history.back()")
    own.run(lambda: expect(dialog).to_be_hidden())
    own.shows("Ilse", "header")
    own.run(own.page.go_back)
    assert own.page.url == "about:blank"


def test_text_being_typed_is_kept_while_the_gm_writes_in_it_too(gm, links, phone):
    own, sheet = phone(links["Ilse"]), member(gm, "Ilse")

    def gm_puts_first(words):
        gm.do(WriteText(sheet.key, Address("notes"), words + sheet.sheet["notes"]))

    own.tap("Notes", role="textbox")
    own.keys("The well is ")
    until(lambda: sheet.sheet["notes"] == "The well is ")
    own.keys("dr")
    gm_puts_first("Rumour: ")
    own.keys("y and de", delay=30)
    gm_puts_first("Day 2. ")
    own.keys("ep.", delay=30)
    own.holds("Notes", "Day 2. Rumour: The well is dry and deep.")
    until(lambda: sheet.sheet["notes"] == "Day 2. Rumour: The well is dry and deep.")


def test_text_typed_while_the_app_is_closed_arrives_once_it_is_back(gm, links, phone):
    own = phone(links["Ilse"])
    own.tap("Notes", role="textbox")
    own.keys("Before. ")
    until(lambda: member(gm, "Ilse").sheet["notes"] == "Before. ")
    gm.restart()
    own.is_online(False)
    own.keys("After.")
    share(gm)
    until(lambda: member(gm, "Ilse").sheet["notes"] == "Before. After.")
    own.holds("Notes", "Before. After.")


@pytest.fixture
def network(links):
    with closing(Relay(links["Ilse"])) as relay:
        yield relay


def notes(gm):
    return member(gm, "Ilse").sheet["notes"]


def reload_with_no_connection(own):
    with pytest.raises(Error, match="net::ERR_"):
        own.run(own.page.reload)
    own.run(lambda: own.page.wait_for_url("chrome-error://**"))


def ends_as(gm, own, text):
    """One more key goes through after all else, so a late double would show."""
    own.holds("Notes", text)
    own.tap("Notes", role="textbox")
    own.press("Control+End")
    own.keys("!")
    until(lambda: notes(gm).endswith("!"))
    assert notes(gm) == text + "!"


@pytest.mark.parametrize("is_restarted", [False, True])
def test_text_typed_with_no_connection_outlasts_a_reload(gm, network, phone, is_restarted):
    own = phone(network.url)
    own.tap("Notes", role="textbox")
    own.keys("Before. ")
    until(lambda: notes(gm) == "Before. ")
    network.cut()
    own.is_online(False)
    own.keys("After.")
    reload_with_no_connection(own)
    if is_restarted:
        gm.restart()
        share(gm)
    gm.do(WriteText(member(gm, "Ilse").key, Address("notes"), "GM: Before. "))
    network.is_down = False
    own.load(network.url)
    ends_as(gm, own, "GM: Before. After.")
    own.run(lambda: own.page.wait_for_function("() => localStorage.length === 0"))


def test_a_journal_entry_typed_with_no_connection_outlasts_its_tab(gm, network, phone):
    own = phone(network.url)
    own.tap("Journal", "New entry")
    own.tap("Title", role="textbox")
    network.cut()
    own.is_online(False)
    own.keys("Day 1")
    own.tap("Entry", role="textbox")
    own.keys("Rain.")
    own.run(own.page.close)
    network.is_down = False
    Tab(own.run, own.context, network.url).holds("Entry", "Rain.")
    until(lambda: member(gm, "Ilse").character.journal[0]["text"] == "Rain.")
    assert member(gm, "Ilse").character.journal[0]["title"] == "Day 1"


def test_text_is_written_once_though_a_second_tab_takes_it_over(gm, network, phone):
    first = phone(network.url)
    first.tap("Notes", role="textbox")
    # This tab sleeps, and opens no socket.
    first.ask("() => { window.Real = WebSocket; WebSocket = class { close() {} }; }")
    network.cut()
    first.is_online(False)
    first.keys("The key")
    network.is_down = False
    second = Tab(first.run, first.context, network.url)
    until(lambda: notes(gm) == "The key")
    gm.do(WriteText(member(gm, "Ilse").key, Address("notes"), "The old key"))
    first.ask("() => { WebSocket = Real; }")
    first.is_online()
    ends_as(gm, first, "The old key")
    second.holds("Notes", "The old key!")


@pytest.mark.parametrize("way", ["shares anew", "restarts", "reloads"])
def test_text_whose_replies_were_lost_is_written_once(gm, network, phone, way):
    own = phone(network.url)
    own.tap("Notes", role="textbox")
    network.loses_answers = True
    own.keys("The key is", delay=40)
    until(lambda: notes(gm) == "The key is")
    network.cut()
    own.is_online(False)
    own.keys(" under the mat.")
    gm.do(WriteText(member(gm, "Ilse").key, Address("notes"), "GM: The key is"))
    if way == "reloads":
        reload_with_no_connection(own)
        network.is_down = False
        own.load(network.url)
    else:
        gm.restart() if way == "restarts" else gm.click("Sharing", "Stop sharing")
        share(gm)
        network.is_down = False
    ends_as(gm, own, "GM: The key is under the mat.")


def test_text_whose_row_was_removed_meanwhile_is_shown(gm, network, phone):
    ilse, own = member(gm, "Ilse"), phone(network.url)
    gm.do(AddRow(ilse.key, "treasures"))
    own.tap("Details of")
    own.tap("Description", role="textbox")
    network.cut()
    own.is_online(False)
    own.keys("Frayed.")
    gm.do(RemoveRow(ilse.key, "treasures", ilse.sheet["treasures"][0].id))
    network.is_down = False
    own.shows("Frayed.", "#said")


def test_text_whose_box_was_locked_meanwhile_is_shown(gm, network, phone):
    own = phone(network.url)
    own.tap("Ilse")
    own.tap("Name", role="textbox")
    network.cut()
    own.is_online(False)
    own.press("End")
    own.keys(" the Grey")
    gm.do(SetLock(member(gm, "Ilse").key, True))
    network.is_down = False
    own.shows("This text has not been saved.\nIlse the Grey", "#said")


def test_text_whose_link_was_revoked_meanwhile_is_shown(gm, network, phone):
    own = phone(network.url)
    own.tap("Notes", role="textbox")
    network.cut()
    own.is_online(False)
    own.keys("The key")
    gm.click("Sharing")
    gm.click("Revoke…", index=1)
    gm.click("Revoke the link")
    network.is_down = False
    own.shows("This text has not been saved.\nThe key", "#said")
    own.run(own.page.close)
    own.errors[:] = [each for each in own.errors if "404" not in each]


def test_a_browser_that_opens_no_socket_to_an_address_is_led_to_the_name(
    gm, links, phone, monkeypatch
):
    monkeypatch.setattr("socket.gethostname", lambda: "GMs-Laptop")
    sharing, listener = gm.client.sharing, listen("127.0.0.1", 0)
    port, token = listener.getsockname()[1], links["Ilse"].split("/")[-2]
    own = phone(links["Ilse"])
    sharing.stop()
    # It listens on loopback, and only believes that it is on a network.
    sharing.start_on(listener, Names("192.0.2.7", port), gm.client.session.party)
    own.run(lambda: own.page.route_web_socket("ws://127.0.0.1:*/**", lambda each: each.close()))
    own.load(f"http://127.0.0.1:{port}/{token}/")
    own.tap("Connect by the computer’s name", role="link")
    own.shows("Ilse", "header")
    assert own.page.url == f"http://gms-laptop.local:{port}/{token}/"


def test_no_control_lies_under_a_notch_in_landscape(links, phone):
    own = phone(links["Ilse"], viewport={"width": 844, "height": 390})
    insets = {"insets": {"left": 47, "right": 47, "bottom": 21}}
    session = own.run(lambda: own.context.new_cdp_session(own.page))
    own.run(lambda: session.send("Emulation.setSafeAreaInsetsOverride", insets))
    covered = """[...document.querySelectorAll("button, input, textarea, .seat")].filter(each => {
        const box = each.getBoundingClientRect();
        return box.width && (box.left < 47 || box.right > innerWidth - 47);
    }).map(each => each.outerHTML.slice(0, 200))"""
    for name, text in (("Sheet", "Precognition"), ("Table", "Brannock"), ("More", "Redo")):
        own.tap(name)
        own.shows(text)
        assert own.ask(covered) == []


def list_of(gm, key):
    return [(row["name"], row.get("$description")) for row in member(gm, "Ilse").sheet[key]]


def type_in_rope_over_a_restart(gm, own):
    """Rope's id is 1 before the last restart, and Map's after it."""
    ilse = member(gm, "Ilse")
    for name in ("Key", "Rope", "Map"):
        gm.do(AddRow(ilse.key, "treasures"))
        gm.do(
            WriteText(ilse.key, Address("treasures", ilse.sheet["treasures"][-1].id, "name"), name)
        )
    gm.restart()
    own.is_online(False)
    share(gm)
    own.is_online()
    own.tap("Details of Key", "Remove", "Details of Rope")
    own.tap("Description", role="textbox")
    own.keys("Frayed. ")
    until(lambda: list_of(gm, "treasures") == [("Rope", "Frayed. "), ("Map", None)])
    gm.restart()
    own.is_online(False)
    own.keys("Long.")


def test_text_typed_over_a_restart_reaches_its_own_row(gm, links, phone):
    type_in_rope_over_a_restart(gm, own := phone(links["Ilse"]))
    share(gm)
    until(lambda: list_of(gm, "treasures") == [("Rope", "Frayed. Long."), ("Map", None)])
    own.keys("!")
    own.holds("Description", "Frayed. Long.!")


def test_text_whose_row_has_gone_over_a_restart_is_shown_and_not_written(gm, links, phone):
    type_in_rope_over_a_restart(gm, own := phone(links["Ilse"]))
    gm.do(RemoveRow(member(gm, "Ilse").key, "treasures", 0))
    share(gm)
    own.shows("That row is no longer on the sheet.\nFrayed. Long.", "#said")
    own.tap("Gold: one more")
    until(lambda: member(gm, "Ilse").sheet["gold"] == 1)
    assert list_of(gm, "treasures") == [("Map", None)]


def test_a_new_journal_entry_is_written_on_over_a_restart(gm, links, phone):
    own = phone(links["Ilse"])
    own.tap("Journal", "New entry")
    own.tap("Entry", role="textbox")
    own.keys("Before. ")
    until(lambda: member(gm, "Ilse").character.journal[0]["text"] == "Before. ")
    gm.restart()
    own.is_online(False)
    own.keys("After.")
    share(gm)
    until(lambda: member(gm, "Ilse").character.journal[0]["text"] == "Before. After.")


def test_the_partys_journal_is_written_on_over_a_restart(gm, links, phone):
    def texts():
        return [each["text"] for each in gm.client.session.party.state.things]

    own = phone(links["Ilse"])
    own.tap("Table", "Party journal", "New entry")
    own.tap("Entry", role="textbox")
    own.keys("Before. ")
    until(lambda: texts() == ["Before. "])
    gm.restart()
    own.is_online(False)
    own.keys("After.")
    gm.click("Party journal", "New entry")
    gm.press("Esc")
    share(gm)
    until(lambda: texts() == ["Before. After.", ""])


def test_quick_taps_all_count_on_a_slow_network(gm, links, phone):
    with closing(Relay(links["Ilse"])) as network:
        own = phone(network.url)
        own.tap("Dice")
        own.shows("Throw", "main")
        network.delay = 0.3
        for name in ("d6",) * 3 + ("Modifier: one more",) * 3:
            own.run(lambda name=name: own.find(name).tap())
        own.holds("Dice notation", "3d6")
        own.tap("Goal")
        own.holds("Amount", "")
        own.keys("9")
        own.tap("Set")
        own.run(lambda: expect(own.page.locator("dialog")).to_be_hidden())
        gm.dice.will_show(1, 2, 3)
        own.run(lambda: own.find("Throw").tap())
        until(lambda: gm.log)
    assert "1 + 2 + 3 + 3 = 9, needs 9" in gm.log[0]


def test_a_long_paste_is_cut_and_the_page_plays_on(gm, links, phone):
    own = phone(links["Ilse"])
    own.tap("Journal")
    own.tap("Search", role="textbox")
    own.run(lambda: own.page.keyboard.insert_text("x" * 3000))
    own.tap("New entry")
    until(lambda: member(gm, "Ilse").character.journal)


def test_no_connection_is_still_said_once_a_dialog_is_escaped_from(links, phone):
    with closing(Relay(links["Ilse"])) as network:
        own = phone(network.url)
        own.tap("More")
        own.shows("Redo", "dialog")
        network.cut()
        own.is_online(False)
        for _ in range(3):
            own.press("Escape")
        own.run(lambda: expect(own.page.locator("dialog")).to_be_hidden())
        own.is_online(False)


def test_a_keyboard_alone_plays_and_a_screen_reader_is_told(gm, links, phone):
    own = phone(links["Brannock"], has_touch=False, is_mobile=False)
    focused = "document.activeElement.getAttribute('aria-label')"

    def tab_to(name):
        for _ in range(60):
            own.press("Tab")
            if (own.ask(focused) or "").startswith(name):
                return
        raise AssertionError(f"{name} cannot be reached")

    tab_to("Harm or heal")
    own.press("Enter")
    own.holds("Amount", "")
    assert own.ask(focused) == "Amount"
    own.press("Escape")
    own.run(lambda: expect(own.find("Harm or heal")).to_be_focused())
    tab_to("Wounds")
    own.press("ArrowLeft")
    own.run(
        lambda: expect(own.find("Wounds", "slider")).to_have_attribute("aria-valuetext", "7 of 8")
    )
    gm.dice.will_show(5, 4)
    tab_to("Rage test")
    own.press("Enter")
    own.shows("Rage test. Success", "[role=status]")
    assert own.ask(focused).startswith("Rage test")


def test_a_players_text_stays_text(gm, links, phone):
    own, tv = phone(links["Ilse"]), phone(links["For watching"])
    sheet = member(gm, "Ilse")
    gm.do(WriteText(sheet.key, Address("name"), MARKUP))
    gm.do(AddEffect(sheet.key, {"name": MARKUP}))
    gm.dice.will_show(5, 4)
    own.tap("Rage test")
    tv.shows(f"{MARKUP} Rage test")
    own.shows(MARKUP, "header")
    assert own.ask("document.title") == MARKUP
    assert [each.ask("document.querySelectorAll('img[src=x]').length") for each in (own, tv)] == [
        0,
        0,
    ]


def test_language_and_theme_follow_the_phone_and_outlast_a_reload(links, phone):
    own = phone(links["Ilse"], locale="de-DE", color_scheme="dark")
    background = "getComputedStyle(document.documentElement).backgroundColor"
    assert own.ask(background) == "rgb(25, 22, 19)"
    own.tap("Mehr", "Hell", "Español")
    own.shows("Idioma".upper())
    own.run(own.page.reload)
    own.shows("Diario")
    assert (own.ask(background), own.ask("document.documentElement.lang")) == (
        "rgb(243, 238, 228)",
        "es",
    )


def test_language_and_theme_are_remembered_in_a_new_tab(links, phone):
    own = phone(links["Ilse"])
    own.tap("More", "Dark", "Español")
    own.shows("Idioma".upper())
    other = Tab(own.run, own.context, links["Ilse"])
    other.shows("Diario")
    assert other.ask("document.documentElement.dataset.theme") == "dark"
    other.tap("Más", "Deutsch")
    other.shows("Sprache".upper())
    # The older tab is still in Spanish, and must not store that again.
    own.tap("Cerrar")
    own.run(lambda: expect(own.page.locator("dialog")).to_be_hidden())
    assert Tab(own.run, own.context, links["Ilse"]).ask("document.documentElement.lang") == "de"


def test_a_player_downloads_their_pdf_with_the_journal(links, phone):
    own = phone(links["Ilse"])
    own.tap("Journal", "New entry")
    own.tap("Entry", role="textbox")
    own.keys("The key is under the mat.")
    own.tap("More", "Download PDF", "Letter")
    own.tap("Journal", role="checkbox")
    own.run(lambda: expect(own.find("Journal", "checkbox")).to_be_checked())

    def download():
        with own.page.expect_download() as coming:
            own.find("Download PDF", "link").tap()
        return coming.value.suggested_filename, coming.value.path()

    name, path = own.run(download)
    assert name == "Ilse.pdf"
    pages = PdfReader(path).pages
    assert "Ilse" in pages[0].extract_text()
    assert "The key is under the mat." in pages[-1].extract_text()
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == (612, 792)


def test_a_revoked_page_is_emptied_and_says_why(gm, links, phone):
    own = phone(links["Ilse"])
    gm.click("Sharing")
    gm.click("Revoke…", index=1)
    gm.click("Revoke the link")
    own.shows("Ask the GM for a new one.", "#offline")
    own.run(lambda: expect(own.page.locator("#page")).to_be_empty())
    own.errors[:] = [each for each in own.errors if "404" not in each]
    own.run(own.page.close)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_fits_a_small_phone_in_a_wordy_language(gm, phone, game):
    opened = gm.workspace.add(character_of(game, gm.home.catalog))
    gm.menu("View", "Party Table")
    gm.do(AddMember(opened.key))
    own = phone(share(gm)[str(opened.title)], viewport={"width": 320, "height": 640}, locale="de")
    spilling = """
        [...document.querySelectorAll(".page :is(main, .card, nav, button:not(.who), .line)")]
        .filter(each => each.scrollWidth > each.clientWidth + 1)
        .concat([...document.querySelectorAll(".pages")]
            .filter(each => each.scrollHeight > each.clientHeight))
        .map(each => each.outerHTML.slice(0, 300))"""
    too_small = """
        [...document.querySelectorAll(".page :is(button, a, input, summary)")]
        .filter(each => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map(each => each.outerHTML.slice(0, 300))"""
    pages = [f".pages > :nth-child({n + 1})" for n in range(len(opened.sheet.game.layout.pages))]
    for place in (*pages, *(f"nav > :nth-child({n})" for n in (2, 3, 4, 1))):
        chosen = own.page.locator(place)
        own.run(chosen.tap)
        own.run(
            lambda c=chosen: c.and_(
                own.page.locator("[aria-current], [aria-pressed=true]")
            ).wait_for()
        )
        assert own.ask(spilling) == []
        assert own.ask(too_small) == []


@pytest.mark.parametrize("game", [*FROM_FILES, "precursor"])
def test_no_word_of_a_roll_is_broken_on_a_small_phone(gm, phone, game):
    opened = gm.workspace.add(character_of(game, gm.home.catalog))
    gm.menu("View", "Party Table")
    gm.do(AddMember(opened.key))
    own = phone(share(gm)[str(opened.title)], viewport={"width": 320, "height": 640}, locale="de")
    lines_of_words = """
        [...document.querySelectorAll(".roll .words > b")].flatMap(({firstChild: text}) =>
            [...text.data.matchAll(/[a-zäöüß]+/gi)].map(word => {
                const range = new Range();
                range.setStart(text, word.index);
                range.setEnd(text, word.index + word[0].length);
                return [word[0], range.getClientRects().length];
            }))"""
    words = own.ask(lines_of_words)
    assert words
    assert [word for word, lines in words if lines > 1] == []
