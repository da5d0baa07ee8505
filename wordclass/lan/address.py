"""Finds this PC's own address in the system's tables, without sending a packet."""

from __future__ import annotations

import socket
import struct
import sys

from wordclass.engine.errors import UserError
from wordclass.lan.code import is_local

LOOPBACK = "127.0.0.1"


def is_loopback(address: str) -> bool:
    return address.startswith("127.")


def address_to_offer(asked_for: str = "") -> str:
    """The one asked for, else this PC's on the school's network, else loopback."""
    if asked_for in ("", "0.0.0.0"):
        usable = (each for each in own_addresses() if is_local(each) and not is_loopback(each))
        return next(usable, LOOPBACK)
    if asked_for == "localhost":
        return LOOPBACK
    if not is_local(asked_for):
        raise UserError(
            f"Cannot offer a match at '{asked_for}'. Give this PC's address on a private network, "
            "in figures such as 192.168.1.20, or leave the address out."
        )
    return asked_for


if sys.platform == "win32":
    import ctypes

    _ROW = struct.Struct("<4sI14xH")  # MIB_IPADDRROW: address, interface, ..., type
    _DISCONNECTED = 0x8

    def own_addresses() -> list[str]:
        """That of the default route first, ahead of a virtual machine's adapter."""
        tables = ctypes.WinDLL("iphlpapi")
        table = ctypes.create_string_buffer(4 + 256 * _ROW.size)
        if tables.GetIpAddrTable(table, ctypes.byref(ctypes.c_ulong(len(table))), False):
            return []
        default = ctypes.c_ulong()
        tables.GetBestInterface(0, ctypes.byref(default))
        count = int.from_bytes(table.raw[:4], "little")
        rows = [*_ROW.iter_unpack(table.raw[4 : 4 + count * _ROW.size])]
        rows.sort(key=lambda row: row[1] != default.value)
        return [socket.inet_ntoa(packed) for packed, _, kind in rows if not kind & _DISCONNECTED]

else:
    import fcntl

    _SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921

    def own_addresses() -> list[str]:
        """That of the default route first, ahead of a virtual machine's adapter."""
        default, found = _default_interfaces(), []
        names = sorted((name for _, name in socket.if_nameindex()), key=lambda n: n not in default)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for name in names:
                try:
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("64s", name.encode()))
                except OSError:  # it has no IPv4 address
                    continue
                found.append(socket.inet_ntoa(answer[20:24]))
        return found

    def _default_interfaces() -> list[str]:
        try:
            with open("/proc/net/route", encoding="utf-8") as table:
                routes = [line.split() for line in table]
        except OSError:
            return []
        return [route[0] for route in routes if route[1:2] == ["00000000"]]
