"""A PIN set on one system must open on another."""

import hashlib

import pytest

from wordclass.system.slow_hash import pbkdf2_sha256


def test_it_gives_the_answer_in_rfc_7914():
    assert pbkdf2_sha256(b"Password", b"NaCl", 80_000).hex().startswith("4ddcd8f60b98be21830cee5e")


@pytest.mark.parametrize("secret", [b"", b"1234", b"a\0b", bytes(range(200))])
def test_it_agrees_with_hashlib(secret):
    assert pbkdf2_sha256(secret, b"\0salt", 50) == hashlib.pbkdf2_hmac(
        "sha256", secret, b"\0salt", 50
    )
