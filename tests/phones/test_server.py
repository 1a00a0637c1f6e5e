"""The phone server over real loopback sockets: who gets in, its limits, and its comings and goings."""

import asyncio
import functools
import http.client
import re
import socket
import subprocess
import sys
from contextlib import AsyncExitStack, ExitStack, closing

import aiohttp
import pytest

from rig.party.effects import PhonesSignedOut, ToPhone
from rig.party.inputs import Notice
from rig.party.phones.messages import Presence
from rig.phones import limits, listener
from rig.phones.sender import Goodbye
from rig.phones.tokens import Tokens
from rig.store.json_files import PhoneTokens
from tests.phones.wire import PATIENCE, Served, close_code, wait_until


def run(test):
    @functools.wraps(test)
    def synchronous(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return synchronous


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def make(**options):
            served = Served(**options)
            stack.callback(served.server.close)
            return served

        yield make


@pytest.fixture
def box(serve):
    return serve().open()


def get(box, path="/", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", box.port, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def connect(box):
    return socket.create_connection(("127.0.0.1", box.port), timeout=PATIENCE)


def is_dropped(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def is_listening(box):
    try:
        connect(box).close()
    except ConnectionError:
        return False
    return True


def test_aiohttp_is_not_imported_until_phones_are_wanted():
    script = (
        "import sys; from rig.phones.server import PhoneServer;"
        "server = PhoneServer(print, False, 0); server.want(False); server.close();"
        "print(server.invites, 'aiohttp' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "() False"


def test_the_page_is_served_on_loopback_without_the_code(box):
    page = get(box)
    assert box.origin.startswith("http://127.0.0.1:")
    assert page.status == 200
    assert box.code not in page.text
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/server.py", "/page/"])
def test_only_the_pages_own_files_are_served(box, path):
    assert get(box, path).status == 404


@pytest.mark.parametrize("path", ["/", "/socket"])
def test_other_host_names_and_origins_are_refused(box, path):
    assert get(box, path, Host=f"other.invalid:{box.port}").status == 403
    assert get(box, path, Host="127.0.0.1:1").status == 403
    assert get(box, path, Origin="http://other.invalid").status == 403
    assert get(box, path, Origin="null").status == 403
    assert get(box, path, Origin=box.origin).status != 403


@run
async def test_joining_needs_the_code_or_a_token(box):
    for wrong in ("", box.code[:-1], box.code + "0", "é", "\ud800", None, 7, [box.code]):
        assert await box.refusal(code=wrong, token=wrong) == Goodbye.UNKNOWN.value[0]
    assert await box.refusal(token=box.code) == Goodbye.UNKNOWN.value[0]
    assert await box.refusal(code=box.code, protocol=0) == Goodbye.PROTOCOL.value[0]
    assert box.posted.empty()


def test_every_run_has_its_own_code():
    assert len({Tokens().code for _ in range(100)}) == 100


@run
async def test_messages_go_between_the_party_and_one_phone_only(box):
    async with box.phone() as one, box.phone() as two:
        await two.send_json({"type": "cancel"})
        heard = await box.heard()
        assert (heard.phone, heard.message) == (two.id, {"type": "cancel"})
        box.server.handle(ToPhone(one.id, {"type": "state", "for": 1}))
        box.server.handle(ToPhone(two.id, {"type": "state", "for": 2}))
        assert [(await phone.receive_json())["for"] for phone in (one, two)] == [1, 2]
        assert one.token != two.token
        assert one.token not in one.id


@run
async def test_a_token_brings_back_the_same_phone_and_closes_its_older_connection(box):
    async with box.phone() as first, box.phone(first.token) as second:
        assert second.id == first.id
        assert await close_code(first) == Goodbye.REPLACED.value[0]
        await second.send_json("still here")
        assert (await box.heard()).message == "still here"
    assert (await box.heard()).message is Presence.DOWN


@run
async def test_a_revoked_token_is_dead(box):
    async with box.phone() as phone:
        box.server.handle(PhonesSignedOut(phone.id))
        assert await close_code(phone) == Goodbye.REVOKED.value[0]
    assert await box.refusal(token=phone.token) == Goodbye.UNKNOWN.value[0]


@run
async def test_what_is_not_json_reaches_the_party_as_nothing(box):
    async with box.phone() as phone:
        await phone.send_str("{")
        await phone.send_str("[" * limits.MESSAGE_BYTES)
        await phone.send_bytes(b"{}")
        assert [(await box.heard()).message for _ in range(3)] == [None] * 3


@run
async def test_a_message_past_the_size_limit_ends_the_connection(box):
    async with box.phone() as phone:
        await phone.send_str('"' + "x" * limits.MESSAGE_BYTES + '"')
        assert await close_code(phone) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert (await box.heard()).message is Presence.DOWN


@run
async def test_a_flood_is_cut_off_and_reconnecting_does_not_renew_the_allowance(box, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 0)
    async with box.phone() as phone:
        for number in range(limits.MESSAGE_BURST + 1):
            await phone.send_json(number)
        assert await close_code(phone) == Goodbye.TOO_FAST.value[0]
    heard = [(await box.heard()).message for _ in range(limits.MESSAGE_BURST + 1)]
    assert heard == [*range(limits.MESSAGE_BURST), Presence.DOWN]
    assert await box.refusal(token=phone.token) == Goodbye.TOO_FAST.value[0]


def test_the_allowance_refills_at_the_stated_rate():
    allowance = limits.Allowance(now=0)
    assert sum(allowance.spend(100) for _ in range(999)) == limits.MESSAGE_BURST
    assert sum(allowance.spend(101) for _ in range(999)) == limits.MESSAGES_PER_SECOND


@run
async def test_a_full_box_turns_newcomers_away_but_not_a_seated_phone(box, monkeypatch):
    monkeypatch.setattr(limits, "PHONES", 1)
    async with box.phone() as seated:
        box.server.handle(ToPhone(seated.id, {"type": "state", "seat": 3}))
        await seated.receive_json()
    await box.heard()
    async with box.phone():
        assert await box.refusal(code=box.code) == Goodbye.FULL.value[0]
        async with box.phone(seated.token) as back:
            assert back.id == seated.id


@run
async def test_sixteen_phones_and_a_hosts_connect_at_once(box):
    async with AsyncExitStack() as stack:
        phones = [await stack.enter_async_context(box.phone()) for _ in range(17)]
        for number, phone in enumerate(phones):
            box.server.handle(ToPhone(phone.id, {"type": "state", "seat": number}))
        assert [(await phone.receive_json())["seat"] for phone in phones] == list(range(17))


def test_newcomers_never_push_out_a_seats_token():
    tokens = Tokens()
    seated, token = tokens.enrol()
    seated.seated = True
    for _ in range(2 * limits.TOKENS):
        tokens.enrol()
    assert (len(tokens.phones), tokens.holder_of(token)) == (limits.TOKENS, seated)


@run
async def test_a_token_outlasts_a_restart_on_the_same_port_and_nothing_stored_lets_anybody_in(
    serve, rig_home
):
    first = serve(token_file=PhoneTokens(print)).open()
    async with first.phone() as phone:
        first.server.close()
    second = serve(token_file=PhoneTokens(print)).open()
    stored = (rig_home / "phones.json").read_text()
    assert (second.port, second.known, phone.token in stored, first.code in stored) == (
        first.port,
        {phone.id},
        False,
        False,
    )
    for word in (*re.findall(r"[\w-]+", stored), first.code):
        assert await second.refusal(code=word, token=word) == Goodbye.UNKNOWN.value[0]
    async with second.phone(phone.token) as back:
        assert back.id == phone.id


def test_a_token_expires_twelve_hours_after_its_phone_was_last_connected():
    hours = [0]
    tokens = Tokens(wall_s=lambda: hours[0] * 3600)
    phone, token = tokens.enrol()
    for hours[0], phone.online, valid in ((20, True, True), (31.9, False, True), (32.1, False, False)):
        tokens.keep_up()
        assert bool(tokens.holder_of(token)) == valid
    assert not tokens.phones


@run
async def test_signing_every_phone_out_changes_the_code(box):
    async with box.phone() as phone:
        box.server.handle(PhonesSignedOut(None))
        assert await close_code(phone) == Goodbye.REVOKED.value[0]
    assert await box.refusal(code=box.code, token=phone.token) == Goodbye.UNKNOWN.value[0]
    wait_until(lambda: box.code not in box.server.invites[0].url)


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_connections_past_the_limit_are_dropped(box, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 10 * PATIENCE)
    with connect(box), connect(box) as second, connect(box) as third:
        assert is_dropped(third)
        second.sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert not is_dropped(second)


@run
async def test_a_connection_that_never_says_hello_is_dropped_and_one_that_did_stays(box, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 2)
    async with box.phone() as phone:
        with connect(box) as silent:
            assert is_dropped(silent)
        await phone.send_json({"type": "ping"})
        assert await phone.receive_json() == {"type": "pong"}


@run
async def test_a_phone_that_vanishes_without_closing_is_noticed(box, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 1)
    async with box.phone(autoping=False):
        assert (await box.heard()).message is Presence.DOWN


@run
async def test_a_stalled_phone_is_dropped_and_holds_up_nobody(box, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 10 * PATIENCE)
    async with box.phone() as stalled, box.phone() as lively:
        stalled._conn.transport.pause_reading()
        for number in range(2000):
            box.server.handle(ToPhone(stalled.id, {"type": "refused", "reason": "x" * 200_000}))
            box.server.handle(ToPhone(lively.id, {"type": "state", "number": number}))
            assert (await lively.receive_json())["number"] == number
            if not box.posted.empty():
                break
        heard = box.posted.get_nowait()
        assert (heard.phone, heard.message) == (stalled.id, Presence.DOWN)
        stalled._conn.transport.abort()


@run
async def test_it_listens_only_while_wanted_and_phones_come_back_afterwards(box):
    invites = box.server.invites
    async with box.phone() as phone:
        box.server.want(False)
        assert box.server.invites == ()
        assert await close_code(phone) == Goodbye.RESTING.value[0]
    assert (await box.heard()).message is Presence.DOWN
    assert not is_listening(box)
    assert box.open().server.invites == invites
    async with box.phone(phone.token) as back:
        assert back.id == phone.id
    box.server.close()
    assert not is_listening(box)


def test_a_port_in_use_gets_another(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        box = serve(port=taken.getsockname()[1]).open()
        assert box.port != taken.getsockname()[1]
        assert get(box).status == 200


def test_with_no_network_the_table_is_told_once_and_phones_can_join_when_it_comes(serve, monkeypatch):
    addresses = [None, None, None]
    monkeypatch.setattr(listener, "lan_address", lambda *_: addresses.pop() if addresses else "127.0.0.1")
    monkeypatch.setattr(listener, "RECHECK_SECONDS", 0.01)
    box = serve(lan=True).open()
    assert "not on a network" in box.posted.get_nowait().text
    assert box.posted.empty()
    assert get(box).status == 200


def test_the_hotspots_invite_comes_first(serve, monkeypatch):
    monkeypatch.setattr(listener, "lan_address", lambda *_: "127.0.0.1")
    wifi, page = serve(lan=True, wifi_name="Slap;box", wifi_password="a:b").open().server.invites
    assert wifi.url == r"WIFI:T:WPA;S:Slap\;box;P:a\:b;;"
    assert page.url.startswith("http://")


def test_a_server_that_breaks_is_only_a_notice(serve, monkeypatch):
    monkeypatch.setattr(listener, "make_site", lambda exchange: 1 / 0)
    box = serve()
    box.server.want(True)
    wait_until(lambda: not box.posted.empty())
    assert isinstance(box.posted.get(), Notice)
    box.server.handle(ToPhone("phone-1", {"type": "state"}))
    assert box.server.invites == ()
