"""What both ends of a link share: letters that arrive once and in order, through any drop."""

from __future__ import annotations

from collections import deque
from enum import Enum

from wordclass.lan.connection import Connection
from wordclass.lan.messages import (
    Beat,
    Goodbye,
    Hello,
    Letter,
    Message,
    OtherVersionError,
    Trouble,
    Welcome,
)
from wordclass.lan.shapes import GarbledError, require

SILENCE_MS = 3000  # after which a connection counts as dropped
MOST_UNCONFIRMED = 256


class Standing(Enum):
    WAITING = "waiting"  # for the first meeting
    JOINED = "joined"
    DROPPED = "dropped"
    ENDED = "ended"


class Link:
    """Nothing happens between calls of `poll`, which is handed the time and never blocks."""

    def __init__(self, name: str, game: str = "") -> None:
        self.name, self.game = name, game
        self.friend = ""  # as it arrived: not yet fit to show
        self.standing = Standing.WAITING
        self.trouble: Trouble | None = None
        self.inbox: deque[Letter] = deque()
        self.sent = self.received = 0  # letters
        self._connection: Connection | None = None
        self._unconfirmed: deque[Letter] = deque()

    def poll(self, now_ms: int) -> bool:
        """True if a letter has come or the standing has changed."""
        before = self.standing, self.received
        try:
            if self.standing is not Standing.ENDED:
                self._tend(now_ms)
            self._listen(now_ms)
        except OtherVersionError:
            self.end(Trouble.OTHER_VERSION)
        except GarbledError:
            self.end(Trouble.GARBLED)
        return before != (self.standing, self.received)

    def send(self, letter: Letter) -> None:
        self.sent += 1
        self._unconfirmed.append(letter)
        if len(self._unconfirmed) > MOST_UNCONFIRMED:
            self.end(Trouble.NO_ANSWER)
        elif self._connection and self.standing is Standing.JOINED:
            self._connection.send(letter)

    def end(self, trouble: Trouble = Trouble.LEFT) -> None:
        """For good. Letters that have arrived can still be read."""
        if self.standing is not Standing.ENDED:
            if self._connection:
                self._connection.send(Goodbye(trouble))
            self._hang_up()
            self.standing, self.trouble = Standing.ENDED, trouble

    def _tend(self, now_ms: int) -> None:
        """Make or admit connections."""
        raise NotImplementedError

    def _hear(self, message: Hello | Welcome | Beat, now_ms: int) -> None:
        raise NotImplementedError

    def _join(self, friend: str, received: int) -> None:
        """Carry on from the last letter that the other PC has."""
        self._confirm(received)
        if self.standing is Standing.WAITING:
            self.friend = friend
        self.standing = Standing.JOINED
        assert self._connection
        for letter in self._unconfirmed:
            self._connection.send(letter)

    def _confirm(self, received: int) -> None:
        require(received <= self.sent)
        while len(self._unconfirmed) > self.sent - received:
            self._unconfirmed.popleft()

    def _listen(self, now_ms: int) -> None:
        if not (connection := self._connection):
            return
        for message in connection.receive(now_ms):
            self._sort(message, now_ms)
            if self.standing is Standing.ENDED:
                return
        # A first hello may wait its turn behind somebody's wrong codes.
        silent = self.standing is not Standing.WAITING and now_ms - connection.heard_ms > SILENCE_MS
        if silent or not connection.is_open:
            self._hang_up()

    def _sort(self, message: Message, now_ms: int) -> None:
        if isinstance(message, Goodbye):
            self.end(message.reason)
        elif isinstance(message, Hello | Welcome | Beat):
            self._hear(message, now_ms)
        else:
            require(self.standing is Standing.JOINED)
            self.received += 1
            self.inbox.append(message)

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
        if self.standing is Standing.JOINED:
            self.standing = Standing.DROPPED
