"""Eight phones that play Switch. Seven keep dropping out and coming back, and one stops reading."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

import aiohttp

from tests.phones.wire import say_hello

STALLED = 3


def touch_for(scene):
    """The first choice that is a move, or else the first card that can go."""
    hand, items = scene["hand"], scene["choices"]["items"]
    if hand["playable"] and not hand["picked"]:
        index = hand["playable"][0]
        return {"type": "touch", "action": "card", "index": index, "shown": hand["cards"][index]}
    return {"type": "touch", "action": "item", "index": 0, "shown": items[0]["label"]}


async def converse(socket, seat, me, counts):
    async for frame in socket:
        message = json.loads(frame.data)
        if message["type"] == "welcome":
            me["token"] = message["token"] or me["token"]
            counts["connections"] += 1
        elif message["type"] != "state":
            continue
        elif not message["name"]:
            await socket.send_json({"type": "claim", "name": f"Phone {seat}", "same": True})
        elif not (message["seat"] or message["next_seat"]):
            await socket.send_json({"type": "sit", "seat": seat})
        elif message["seats"] and seat == STALLED:
            counts["stalls"] += 1
            await asyncio.sleep(40)
        elif message["turn"] and message["scene"]["choices"]:
            await asyncio.sleep(0.5)
            await socket.send_json(touch_for(message["scene"]))
            counts["moves"] += 1


async def phone(url, seat, counts):
    random, me, address = Random(seat), {}, urlsplit(url)
    async with aiohttp.ClientSession() as session:
        while True:
            with suppress(aiohttp.ClientError, OSError, TimeoutError):
                async with session.ws_connect(f"http://{address.netloc}/socket") as socket:
                    await say_hello(socket, code=address.fragment, token=me.get("token"))
                    stays_s = None if seat == STALLED else random.uniform(6, 20)
                    await asyncio.wait_for(converse(socket, seat, me, counts), stays_s)
            await asyncio.sleep(random.uniform(0.1, 1))


def start_phones(url):
    counts = Counter()
    return counts, [asyncio.create_task(phone(url, seat, counts)) for seat in range(1, 9)]
