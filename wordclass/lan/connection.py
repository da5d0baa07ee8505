"""One TCP connection that never blocks, with limits on the size and rate of what it takes."""

from __future__ import annotations

import socket
from collections.abc import Iterator
from contextlib import suppress

from wordclass.lan.messages import Message, from_line, to_line
from wordclass.lan.shapes import require

LONGEST_FROM_GUEST = 1024  # bytes in a message
LONGEST_FROM_HOST = 64 * 1024
MESSAGES_A_SECOND = 40
LONGEST_BURST = 300
MOST_UNSENT = 1024 * 1024
READ_SIZE = 64 * 1024


class Connection:
    def __init__(self, handle: socket.socket, longest: int, now_ms: int) -> None:
        handle.setblocking(False)
        with suppress(OSError):  # it may have been reset already, which a read will find
            handle.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.is_open = True
        self.heard_ms = now_ms  # when a whole message last came
        self._handle, self._longest = handle, longest
        self._unread = self._unsent = b""
        self._allowance = float(LONGEST_BURST)

    def send(self, message: Message) -> None:
        self._unsent += to_line(message)
        self._flush()

    def receive(self, now_ms: int) -> Iterator[Message]:
        """What has arrived. Raises `GarbledError` for nonsense, too much or too often."""
        self._flush()
        self._unread += self._read()
        while (end := self._unread.find(b"\n", 0, self._longest + 1)) >= 0:
            line, self._unread = self._unread[:end], self._unread[end + 1 :]
            earned = (now_ms - self.heard_ms) * MESSAGES_A_SECOND / 1000
            self._allowance = min(LONGEST_BURST, self._allowance + earned) - 1
            require(self._allowance >= 0)
            self.heard_ms = now_ms
            yield from_line(line)
        require(len(self._unread) <= self._longest)

    def close(self) -> None:
        self._read()  # closing on unread bytes resets the connection, and a goodbye is lost
        self._shut()

    def _read(self) -> bytes:
        try:
            if arrived := self._handle.recv(READ_SIZE):
                return arrived
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._shut()
        return b""

    def _flush(self) -> None:
        # A failed send leaves the connection to be read to its end, where a goodbye may wait.
        with suppress(OSError):
            if self._unsent:
                self._unsent = self._unsent[self._handle.send(self._unsent) :]
        if len(self._unsent) > MOST_UNSENT:
            self._shut()

    def _shut(self) -> None:
        self.is_open = False
        self._handle.close()
