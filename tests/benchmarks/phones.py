"""Phones for bench_sharing, in a process of their own. It reads their links from its input."""

import asyncio
import json
import sys
from itertools import count
from time import perf_counter
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

TAPS = 200


class Phone:
    def __init__(self, socket):
        self.socket, self.ids, self.frames = socket, count(1), asyncio.Queue()
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            self.frames.put_nowait((json.loads(message), perf_counter()))

    async def tap(self, **tap):
        await self.socket.send(json.dumps({"id": next(self.ids), **tap}))

    async def arrival(self):
        while True:
            frame, time = await asyncio.wait_for(self.frames.get(), 30)
            if frame["parts"]:
                return time


async def opened(url, page):
    socket = await connect(
        url.replace("http", "ws", 1) + "socket", origin=f"http://{urlsplit(url).netloc}", proxy=None
    )
    await socket.send(json.dumps({"page": str(page), "place": {"values": {"tab": "table"}}}))
    await (phone := Phone(socket)).arrival()
    return phone


async def play(urls, seats):
    """Each in turn taps on its sheet, while all the others look at the table."""
    phones, times = [await opened(url, page) for page, url in enumerate(urls)], []
    for turn in range(TAPS):
        own, lap = phones[turn % seats], turn // seats
        await own.tap(sets={"tab": ""})
        await own.arrival()
        await asyncio.sleep(0.03)
        assert all(each.frames.empty() for each in phones)
        harm = ["ChangeTrack", 0, "damage_taken", 2 + lap // 2 % 2]
        start = perf_counter()
        await own.tap(do=["StartRoll", 0, "melee", {}] if lap % 2 else harm)
        times.append(max([await each.arrival() for each in phones]) - start)
        await own.tap(sets={"tab": "table"})
        await own.arrival()
        await asyncio.sleep(0.03)
        for each in phones:
            while not each.frames.empty():
                each.frames.get_nowait()
    print(json.dumps(times), flush=True)
    await asyncio.wait([each.reading for each in phones])
    for each in phones:
        each.reading.exception()


if __name__ == "__main__":
    asyncio.run(play(*json.loads(sys.stdin.read())))
