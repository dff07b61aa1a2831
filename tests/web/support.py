"""A shared table with no network: phones that read the page's tree, and tap what is in it."""

import json
from itertools import count

from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.seats import AddMember
from sheetapp.storage.app_files.sharing_file import SharingFile
from sheetapp.web.messages import Hello, Tapped, read_message
from sheetapp.web.shared_table import HEAD_START_MS, SharedTable
from tests.play.support import Computer

_PAGES = count()
TAPS = ("tap", "write", "less", "more", "enters")


class Host(Computer):
    def share(self, *members):
        self.do(ShowTable(True, members[0].sheet.game.id))
        for member in members:
            self.do(AddMember(member.key))
        self.file = SharingFile(self.data)
        self.table = SharedTable(self.workspace, self.session.party, self.file)

    def link(self, character):
        return next(each for each in self.table.links.values() if each.character is character)

    def phone(self, character, **hello):
        """With None, it watches."""
        return Phone(self, self.link(character).token, **hello)


def text_of(tree):
    if isinstance(tree, str):
        return tree
    return " ".join(filter(None, map(text_of, tree[2:])))


def name_of(tree):
    return tree[1].get("aria_label") or text_of(tree)


def elements(tree):
    if isinstance(tree, list):
        yield tree
        for child in tree[2:]:
            yield from elements(child)


class Phone:
    def __init__(self, host, token, **hello):
        self.host, self.token, self.ids = host, token, count(1)
        self.frames, self.reason = [], None
        self.hello = {"page": str(next(_PAGES)), **hello}
        self.connect()

    def connect(self):
        hello = read_message(json.dumps(self.hello), Hello)
        self.page = self.host.table.connect(self.token, hello, self)

    def show(self, frame):
        self.frames.append(frame)

    def end(self, reason):
        self.reason = reason

    def send(self, tap):
        message = {"id": next(self.ids), **tap}
        self.host.table.handle_tap(self.token, self.page, read_message(json.dumps(message), Tapped))
        return message

    def latest_parts(self):
        self.host.clock.wait(HEAD_START_MS)
        return self.frames[-1].parts

    def tree(self, name):
        parts = self.latest_parts()

        def whole(tree):
            if not isinstance(tree, list):
                return tree
            if tree[0] == "#":
                return whole(json.loads(parts[tree[1]]))
            return [*tree[:2], *filter(None, map(whole, tree[2:]))]

        return whole(["#", name])

    @property
    def front(self):
        return self.tree("dialog") or self.tree("page")

    @property
    def text(self):
        return text_of(self.front)

    @property
    def said(self):
        frame = self.frames[-1]
        return frame.said[1] if frame.said and frame.said[0] == frame.ack else ""

    def find(self, name, *having):
        """By its whole name, or else by how that starts."""
        usable = [e for e in elements(self.front) if not having or e[1].keys() & {*having}]
        found = [e for e in usable if name_of(e) == name]
        found += [e for e in usable if name_of(e).startswith(name)]
        assert found, f"no {name!r} among {[*map(name_of, usable)]}"
        return found[0]

    def tap(self, *names, dice=()):
        if dice:
            self.host.dice.will_show(*dice)
        for name in names:
            self.send(self.find(name, "tap")[1]["tap"])
        assert not dice or self.host.dice.faces == []

    def type(self, name, text, base=None):
        box = self.find(name, "write", "keeps")[1]
        if "keeps" in box:
            self.send({"sets": {box["keeps"]: text}})
        else:
            given = {
                "text": text,
                "base": box.get("text", "") if base is None else base,
                "run": "1",
            }
            self.send({**box["write"], "given": given})

    def everywhere(self):
        """Each tab, page and dialog in turn, with the taps that lead there."""
        seen = set()

        def explore():
            # A keypad's buttons carry their commands only once it has a number.
            for box in elements(self.tree("dialog")):
                if box[1].get("inputmode") == "numeric":
                    self.send({"sets": {box[1]["keeps"]: "1"}})
            yield self.front
            taps = [each[1].get("tap", {}) for each in elements(self.front)]
            for tap in taps:
                if "opens" in tap and "do" not in tap and tap["opens"] not in seen:
                    seen.add(tap["opens"])
                    self.send(tap)
                    assert self.page.place.dialogs[-1] == tap["opens"]
                    yield from explore()
                    self.send({"closes": 1})

        character = self.host.table.links[self.token].character
        for tab in ("", "table", "dice", "journal") if character else ("",):
            pages = character.sheet.game.layout.pages if character and not tab else ()
            for page in range(max(1, len(pages))):
                self.send({"sets": {"tab": tab, "page": str(page)}, "closes": 9})
                yield from explore()
        self.send({"sets": {"tab": "", "page": ""}})
