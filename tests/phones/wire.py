"""A bare WebSocket client in a phone's place, and a server with nothing behind it."""

import asyncio
import queue
import time
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp

from rig.party.phones.messages import PROTOCOL, KnownPhones
from rig.phones.server import PhoneServer

PATIENCE = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.01)
    return result


class Served:
    def __init__(self, lan=False, port=0, **options):
        self.posted, self.known = queue.Queue(), None
        self.server = PhoneServer(self._post, lan, port, **options)

    def _post(self, news):
        if isinstance(getattr(news, "message", None), KnownPhones):
            self.known = news.message
        else:
            self.posted.put(news)

    def open(self):
        self.server.want(True)
        url = urlsplit(wait_until(lambda: self.server.invites)[-1].url)
        self.origin, self.port, self.code = f"http://{url.netloc}", url.port, url.fragment
        return self

    async def heard(self):
        return await asyncio.to_thread(self.posted.get, timeout=PATIENCE)

    @asynccontextmanager
    async def socket(self, **options):
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self.origin}/socket", **options) as socket,
        ):
            yield socket

    @asynccontextmanager
    async def phone(self, token=None, **options):
        """An admitted phone, with its `token` and the `id` that the party knows it by."""
        async with self.socket(**options) as socket:
            await say_hello(socket, **({"token": token} if token else {"code": self.code}))
            socket.token = (await socket.receive_json())["token"] or token
            socket.id = (await self.heard()).phone
            yield socket

    async def refusal(self, **hello):
        async with self.socket() as socket:
            await say_hello(socket, **hello)
            return await close_code(socket)


async def say_hello(socket, **fields):
    await socket.send_json({"type": "hello", "protocol": PROTOCOL, **fields})


async def close_code(socket):
    frame = await socket.receive(timeout=PATIENCE)
    assert frame.type is aiohttp.WSMsgType.CLOSE, frame
    return frame.data
