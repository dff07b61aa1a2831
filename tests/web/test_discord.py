import os
import re
import time
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.players import ClearLog, RollInSecret, Show, Undo
from sheetapp.play.commands.rolls import Amend
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.commands.values import WriteText
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.web.discord import api
from sheetapp.web.discord.feed import DiscordFeed
from sheetapp.web.discord.message import Post, post_of
from sheetapp.web.discord.webhook import read_webhook
from tests.web.discord_stand_in import ADDRESS, TOKEN


def as_read(content):
    return re.sub(r"\\(.)", r"\1", content)


@pytest.fixture
def gm(table, discord):
    table.feed = DiscordFeed(table.workspace)
    table.feed.connect("parties", table.session.party.id, ADDRESS)

    def settle():
        deadline = time.monotonic() + 30
        while table.feed.is_busy:
            assert time.monotonic() < deadline
            time.sleep(0.005)
        table.clock.wait(200)

    table.settle = settle
    table.rage = lambda *faces: table.roll(table.brannock, "test_rage", *faces)
    return table


def test_a_roll_is_posted_with_its_dice_and_verdict(gm, discord):
    gm.one.tap("Rage test", dice=[5, 4])
    gm.settle()
    (message,) = discord.messages.values()
    assert message["username"] == "Brannock"
    assert as_read(message["content"]).startswith("**Rage test: Success**\n> ")
    assert "5 + 4 + 2 = 11" in as_read(message["content"])


@pytest.mark.parametrize("thread", ["", "?thread_id=77"])
def test_an_amended_or_undone_roll_edits_its_message(gm, discord, thread):
    gm.feed.connect("parties", gm.session.party.id, ADDRESS + thread)
    gm.do(Show(gm.ilse.key))
    gm.roll(gm.ilse, "white_magic", 2, 1)
    gm.settle()
    assert "Fail" in discord.contents[0]
    gm.dice.will_show(3, 3)
    gm.do(Amend(4))
    gm.settle()
    assert re.match(r"\*\*.*Success.* \*amended\*", discord.contents[0])
    gm.do(Undo())
    gm.settle()
    (content,) = discord.contents
    assert re.match(r"~~.*~~ \*.*undone\*", content)
    assert discord.statuses == [200] * 3


def test_no_secret_roll_and_no_number_of_a_foes_is_posted(gm, discord):
    gm.do(AddFoes({"name": "Wolf", "health": 987}))
    gm.do(RollInSecret(True))
    gm.rage(6, 5)
    gm.do(Amend(1))
    gm.do(RollInSecret(False))
    gm.one.tap("Axe", "Wolf", dice=[5, 4, 3])
    gm.settle()
    (posted,) = discord.contents
    assert "Axe → Wolf" in posted
    assert not re.search(r"Rage test|98\d", "".join(discord.contents))


def test_a_characters_webhook_gets_its_rolls_alone_and_once(gm, discord):
    gm.feed.connect("characters", gm.brannock.id, ADDRESS)
    gm.rage(1, 2)
    gm.feed.disconnect("parties", gm.session.party.id)
    gm.two.tap("Rage test", dice=[3, 3])
    gm.rage(5, 6)
    gm.do(ClearLog())
    gm.do(ClearLog(bring_back=True))
    gm.settle()
    assert [each["username"] for each in discord.messages.values()] == ["Brannock"] * 2


@pytest.mark.parametrize(
    "name", ["@everyone", "<@123>", "Clyde", "here", "**a** `b`", "x" * 300, "\u200b"]
)
def test_any_name_is_posted_as_text_and_pings_nobody(gm, discord, name):
    gm.do(WriteText(gm.brannock.key, Address("name"), name))
    gm.rage(5, 4)
    gm.settle()
    (message,) = discord.messages.values()
    assert name[:80] in message["username"] + as_read(message["content"])
    assert (discord.pings, gm.notices) == ([], "")


@given(st.text(), st.text(), st.lists(st.text() | st.just("😀*" * 900), max_size=40))
def test_a_message_keeps_within_the_limits_and_has_no_markdown_but_its_own(who, what, lines):
    name, content = post_of(LogEntry(datetime.min, "", who, what, "Hit", "good", tuple(lines)))
    assert 1 <= len(name) <= 80
    assert len(content.encode("utf-16-le")) <= 4000
    assert re.fullmatch(r"\*\*[^\n]+\*\*(\n> [^\n]+)*", content)
    bare = re.sub(r"\\.|^\*\*|\*\*$|^> ", "", content, flags=re.MULTILINE)
    assert not re.search(r"[*_~`|<>@#\[\]\\]", bare)


@pytest.mark.parametrize("tells_of_limit", [True, False])
def test_a_burst_arrives_whole_and_in_order_within_the_rate_limit(gm, discord, tells_of_limit):
    discord.allowed, discord.tells_of_limit = 2, tells_of_limit
    discord.next_answers = [] if tells_of_limit else [(429, {"retry_after": 0.01}, {})]
    for face in range(1, 7):
        gm.rage(face, 1)
    gm.settle()
    assert [re.search(r"(\d) \+ 1", as_read(each))[1] for each in discord.contents] == [*"123456"]
    assert (429 not in discord.statuses) == tells_of_limit
    assert discord.statuses.count(429) <= 3


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        ((429, {"retry_after": 1336.57}, {"Retry-After": 1337}), 1336.57),
        ((429, "<html>", {"Retry-After": 3600}), 3600),
        ((200, {"id": "1"}, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 900}), 900),
    ],
)
def test_a_wait_is_as_long_as_discord_asks(discord, answer, seconds):
    discord.next_answers = [answer]
    assert api.send(read_webhook(ADDRESS), Post("Ann", "Hit"), "").wait == seconds


def test_a_roll_that_waits_out_a_limit_is_not_sent_once_posting_is_stopped(gm, discord):
    discord.next_answers = [(429, {"retry_after": 1e30}, {})]
    gm.rage(5, 4)
    while not discord.statuses:
        time.sleep(0.005)
    (channel,) = gm.feed._channels.values()
    gm.feed.disconnect("parties", gm.session.party.id)
    channel.finish(30)
    assert (channel.is_busy, discord.statuses) == (False, [429])


def test_rolls_go_on_while_discord_does_not_answer(gm, discord):
    discord.may_answer.clear()
    gm.rage(1, 2)
    gm.rage(5, 4)
    assert (len(gm.log), discord.messages) == (2, {})
    discord.may_answer.set()
    gm.settle()
    assert len(discord.messages) == 2


def test_a_failure_is_shown_and_can_be_tried_again(gm, discord):
    discord.next_answers = [(502, "<html>", {})]
    gm.rage(5, 4)
    gm.settle()
    assert gm.notices == "1 roll was not posted to Discord. Discord answered with error 502."
    gm.choose("Try Again")
    gm.settle()
    assert (len(discord.messages), gm.notices) == (1, "")


def test_a_redirect_is_not_followed(gm, discord):
    discord.next_answers = [(302, {}, {"Location": f"{discord.api}/webhooks/42/{TOKEN}?"})]
    gm.rage(5, 4)
    gm.settle()
    assert (discord.statuses, "error 302" in gm.notices) == ([302], True)


def test_no_network_is_said_without_the_address(gm, discord):
    discord.close()
    gm.rage(5, 4)
    gm.settle()
    assert gm.notices == "1 roll was not posted to Discord. Discord cannot be reached."


def test_a_forum_asks_for_a_thread(gm, discord):
    discord.is_forum = True
    gm.rage(5, 4)
    gm.settle()
    assert "?thread_id=" in gm.notices


def test_a_deleted_webhook_is_never_used_again(gm, discord):
    discord.is_deleted = True
    gm.rage(5, 4)
    gm.settle()
    gm.rage(1, 2)
    gm.settle()
    assert discord.statuses == [404]
    assert "The webhook has been deleted" in gm.notices
    assert gm.feed.webhook("parties", gm.session.party.id) is None


def test_a_message_that_someone_deleted_stays_deleted(gm, discord):
    gm.rage(5, 4)
    gm.settle()
    discord.messages.clear()
    gm.do(Amend(1))
    gm.settle()
    assert (discord.messages, gm.notices) == ({}, "")


def test_the_address_is_kept_in_a_private_file_of_its_own(gm):
    gm.feed.connect("characters", gm.brannock.id, ADDRESS)
    gm.rage(5, 4)
    gm.settle()
    again = DiscordFeed(gm.restarted().workspace)
    assert again.webhook("characters", gm.brannock.id).address == ADDRESS
    holders = [
        p for p in gm.data.root.rglob("*") if p.is_file() and TOKEN.encode() in p.read_bytes()
    ]
    assert {path.name for path in holders} == {"discord.json"}
    assert os.name == "nt" or {path.stat().st_mode & 0o77 for path in holders} == {0}
    assert TOKEN not in repr(read_webhook(ADDRESS))


@pytest.mark.parametrize(
    "pasted",
    [
        f" <{ADDRESS}>\n",
        ADDRESS + "/?wait=true",
        ADDRESS.replace("discord.com/api", "ptb.discordapp.com/api/v9"),
    ],
)
def test_an_address_is_read_as_people_paste_it(pasted):
    assert read_webhook(pasted).address == ADDRESS


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "https://discord.com/channels/1/2",
        ADDRESS.replace(".com", ".com.test"),
        ADDRESS + "/../x",
    ],
)
def test_another_address_is_refused_and_not_repeated(pasted):
    with pytest.raises(Problem, match="not the address of a webhook") as caught:
        read_webhook(pasted)
    assert TOKEN not in str(caught.value.text)


@pytest.mark.parametrize(
    "query",
    [
        *("thread_id=", "thread_id=abc", "thread_id=77/", "thread_id=0", "thread_id=" + "7" * 21),
        *("thread=77", "threadId=77", "77", "wait=true?thread_id=77", "thread_id=77&thread_id=78"),
    ],
)
def test_a_mistyped_thread_is_refused(query):
    with pytest.raises(Problem, match="names no thread"):
        read_webhook(f"{ADDRESS}?{query}")


def test_a_thread_is_found_among_other_parameters():
    assert read_webhook(f"{ADDRESS}?wait=true&thread_id=77&").thread == "77"
