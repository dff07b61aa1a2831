"""Clients on loopback. They wait in a thread, since the app's own must go on playing."""

import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from PySide6.QtCore import QCoreApplication, QEventLoop
from websockets.sync.client import connect

PATIENCE = 30


def until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, "it never came about"
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        time.sleep(0.001)


def aside(work, *arguments, pool=None):
    if pool is None:
        with ThreadPoolExecutor(1) as pool:
            return aside(work, *arguments, pool=pool)
    result = pool.submit(work, *arguments)
    until(result.done)
    return result.result()


def get(url, pause=0, **headers):
    """The status, the headers and the body."""

    def ask():
        parts = urlsplit(url)
        connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=PATIENCE)
        try:
            given = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request("GET", url.partition(parts.netloc)[2], headers=given)
            time.sleep(pause)
            with connection.getresponse() as response:
                return response.status, response.headers, response.read()
        finally:
            connection.close()

    return aside(ask)


def socket_to(url, **settings):
    own = "http://" + urlsplit(url).netloc
    settings = {
        "origin": own,
        "proxy": None,
        "open_timeout": PATIENCE,
        "max_size": None,
        **settings,
    }
    return connect(url.replace("http", "ws", 1) + "socket", **settings)


def greeted(socket, page="page", **hello):
    socket.send(json.dumps({"page": page, **hello}))
    return json.loads(socket.recv(PATIENCE))


def frame_with(socket, key):
    while True:
        if key in (frame := json.loads(socket.recv(PATIENCE) or "{}")):
            return frame


def acknowledged(socket, tap):
    socket.send(json.dumps(tap))
    while (frame := frame_with(socket, "ack"))["ack"] < tap["id"]:
        pass
    return frame
