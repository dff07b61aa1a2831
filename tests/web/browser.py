"""Chromium at a phone's size. It is driven from a thread, while the window plays in this one."""

import re
import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.web.network import PATIENCE, aside

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
# Sooner, a tap on what has taken the last one's place would count as half of a double tap.
BETWEEN_TAPS_MS = 400


class Browser:
    def __init__(self):
        self._pool = ThreadPoolExecutor(1)
        self._playwright = self.run(lambda: sync_playwright().start())
        path = shutil.which("chromium") or shutil.which("google-chrome")
        assert path, "install chromium"
        # No name is looked up on the network.
        names = "--host-resolver-rules=MAP *.local 127.0.0.1"
        launch = self._playwright.chromium.launch
        self._chromium = self.run(lambda: launch(executable_path=path, args=[names]))
        expect.set_options(timeout=PATIENCE * 500)

    def run(self, work):
        return aside(work, pool=self._pool)

    def close(self):
        self.run(self._chromium.close)
        self.run(self._playwright.stop)
        self._pool.shutdown()

    def open(self, url, **settings):
        context = self.run(lambda: self._chromium.new_context(**PHONE | settings))
        return Tab(self.run, context, url)


class Tab:
    def __init__(self, run, context, url):
        self.run, self.context, self.errors, self.requests = run, context, [], []

        def load():
            page = context.new_page()
            page.on("pageerror", lambda error: self.errors.append(str(error)))
            page.on("console", self._note)
            page.on("request", lambda request: self.requests.append(request.url))
            page.set_default_timeout(PATIENCE * 500)
            page.goto(url)
            page.wait_for_selector(".page")
            return page

        self.page = run(load)

    def _note(self, message):
        if "net::ERR_" not in message.text and "WebSocket connection" not in message.text:
            self.errors.append(message.text)

    def find(self, name, role="button"):
        """As a screen reader knows it. What a dialog covers is out of reach."""
        front = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return front.get_by_role(
            role, name=re.compile("^" + re.escape(name).replace("/", r"\/"))
        ).first

    def tap(self, *names, role="button"):
        for name in names:
            self.run(lambda: self.page.wait_for_timeout(BETWEEN_TAPS_MS))
            self.run(lambda name=name: self.find(name, role).tap())

    def keys(self, text, delay=0):
        self.run(lambda: self.page.keyboard.type(text, delay=delay))

    def press(self, key):
        self.run(lambda: self.page.keyboard.press(key))

    def shows(self, text, where="body"):
        self.run(
            lambda: expect(self.page.locator(where).first).to_contain_text(
                text, use_inner_text=True
            )
        )

    def load(self, url):
        self.run(lambda: self.page.goto(url))

    def is_online(self, is_so=True):
        self.run(lambda: expect(self.page.locator("#offline")).to_be_visible(visible=not is_so))

    def holds(self, name, text):
        self.run(lambda: expect(self.find(name, "textbox")).to_have_value(text))

    def ask(self, script):
        return self.run(lambda: self.page.evaluate(script))


class Relay:
    """A network between a phone and the table, which can lose or delay its answers, or fail."""

    def __init__(self, url):
        self._table = urlsplit(url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{self._table.path}"
        self.loses_answers = self.is_down = False
        self.delay, self._open = 0, []
        Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_down, self.loses_answers = True, False
        while self._open:
            _close(self._open.pop())

    def close(self):
        _close(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                try:
                    if self.is_down:
                        raise ConnectionError
                    far = socket.create_connection(("127.0.0.1", self._table.port))
                except OSError:
                    near.close()
                    continue
                self._open += [near, far]
                for ends in ((near, far, False), (far, near, True)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, is_answer):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.delay if is_answer else 0)
                if not (is_answer and self.loses_answers):
                    target.sendall(data)
        _close(target)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
