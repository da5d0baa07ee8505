"""PBKDF2-HMAC-SHA256. Windows has its own, which spares the executable 7 MB of OpenSSL."""

import sys

_BCRYPT_ALG_HANDLE_HMAC_FLAG = 8
_DIGEST_BYTES = 32


def pbkdf2_sha256(secret: bytes, salt: bytes, rounds: int) -> bytes:
    """The same bytes as `hashlib.pbkdf2_hmac("sha256", ...)`, on every system."""
    if sys.platform != "win32":
        import hashlib

        return hashlib.pbkdf2_hmac("sha256", secret, salt, rounds)
    import ctypes

    bcrypt = ctypes.WinDLL("bcrypt")
    sha256, key = ctypes.c_void_p(), ctypes.create_string_buffer(_DIGEST_BYTES)
    status = bcrypt.BCryptOpenAlgorithmProvider(
        ctypes.byref(sha256), "SHA256", None, _BCRYPT_ALG_HANDLE_HMAC_FLAG
    )
    if not status:
        status = bcrypt.BCryptDeriveKeyPBKDF2(
            sha256, secret, len(secret), salt, len(salt), ctypes.c_uint64(rounds), key, len(key), 0
        )
        bcrypt.BCryptCloseAlgorithmProvider(sha256, 0)
    if status:
        raise OSError(f"Windows could not work out a PBKDF2 hash (status {status & 0xFFFFFFFF:#x})")
    return key.raw
