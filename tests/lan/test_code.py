import socket
from itertools import combinations
from random import Random

import pytest

from wordclass.engine.errors import UserError
from wordclass.lan import address
from wordclass.lan.code import PORTS, SYMBOLS, Invitation, bare, invite, is_local, read_code
from wordclass.shipped.words import word_set

SHORT = ["127.0.0.1", "192.168.0.0", "192.168.255.255"]
LONG = ["10.0.0.0", "10.255.255.255", "172.31.4.9", "100.64.0.1", "127.9.9.9", "203.0.113.255"]


@pytest.mark.parametrize("where", SHORT + LONG)
def test_a_short_code_holds_the_address_the_port_and_the_secret(where):
    rng = Random(1)
    for port in PORTS:
        invitation = invite(where, port, rng, ())
        assert read_code(invitation.code) == invitation
        assert len(bare(invitation.code)) == (9 if where in SHORT else 12)


def test_case_spaces_and_dashes_do_not_matter():
    invitation = Invitation("10.1.2.3", PORTS[0], 77)
    assert read_code(f" {invitation.code.lower().replace('-', ' ')}\n") == invitation


def test_no_symbol_is_a_vowel_or_looks_like_another():
    assert set(SYMBOLS).isdisjoint("AEIOUY0134")
    for alike in "0ODQ", "1IL", "2Z", "5S", "6G", "8B", "UV":
        assert len(set(alike) & set(SYMBOLS)) <= 1


@pytest.mark.parametrize("where", ["192.168.1.20", "10.20.30.40"])
def test_every_wrong_missing_extra_or_swapped_symbol_is_caught(where):
    code = bare(invite(where, PORTS[3], Random(2), ()).code)
    places = range(len(code))
    typos = {code[:at] + s + code[at + skip :] for at in places for s in SYMBOLS for skip in (0, 1)}
    typos |= {code[:at] + code[at + 1 :] for at in places}
    for a, b in combinations(places, 2):
        typos.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    for typo in (typos - {code}) | {"", "hello", "é" * 9}:
        with pytest.raises(UserError, match="not quite right"):
            read_code(typo)


def test_no_code_holds_a_blocked_word_even_without_its_vowels():
    blocked = [word for word in word_set("blocked") if len(word) <= 5]
    skeletons = {"".join(c for c in word.upper() if c not in "AEIOUY") for word in blocked}

    def rude_codes(screened):
        rng = Random(3)
        codes = [bare(invite("10.0.0.7", PORTS[0], rng, screened).code) for _ in range(60)]
        return [code for code in codes if any(len(s) > 2 and s in code for s in skeletons)]

    assert rude_codes(()) != []
    assert rude_codes(blocked) == []


def test_no_code_can_name_an_address_on_the_internet():
    rng, read = Random(4), []
    for length in (8, 11) * 100:
        rest = "".join(rng.choices(SYMBOLS, k=length))
        for check in SYMBOLS:
            try:
                read.append(read_code(check + rest).address)
            except UserError:
                continue
    assert len(read) > 190
    assert all(map(is_local, read))


@pytest.mark.parametrize("asked_for", ["11.0.0.1", "school-pc", "::1", "127.0.0.1:80", "224.0.0.1"])
def test_only_a_private_address_in_figures_can_be_offered(asked_for):
    with pytest.raises(UserError, match="leave the address out"):
        address.address_to_offer(asked_for)


@pytest.mark.parametrize(
    ("own", "offered"),
    [(["127.0.0.1", "11.0.0.1", "10.0.0.5", "192.168.56.1"], "10.0.0.5"), ([], "127.0.0.1")],
)
def test_the_first_private_address_is_offered_or_else_loopback(monkeypatch, own, offered):
    monkeypatch.setattr(address, "own_addresses", lambda: own)
    assert address.address_to_offer() == offered


def test_finding_the_address_neither_calls_nor_looks_up_anything(monkeypatch):
    for name in "connect", "connect_ex", "sendto":
        monkeypatch.setattr(socket.socket, name, None)
    for name in "getaddrinfo", "gethostbyname", "gethostbyname_ex":
        monkeypatch.setattr(socket, name, None)
    assert "127.0.0.1" in address.own_addresses()
