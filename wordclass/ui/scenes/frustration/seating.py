"""Who plays each scorecard."""

from __future__ import annotations

from typing import NamedTuple

from wordclass.ui.player import Player
from wordclass.ui.scenes.frustration.card import COMPUTER_FIRST, FRIEND, TEAMS, TOGETHER

YOU = "You"


class Seat(NamedTuple):
    name: str
    icon: str
    takers: tuple[str, ...]  # the children at this PC who take its turns, one after another
    pupils_own: bool = False  # the first taker's words go in the signed-in pupil's record
    computer: bool = False

    def taker(self, line: int) -> str:
        return self.takers[line % len(self.takers)] if self.takers else self.name

    def is_pupils(self, line: int) -> bool:
        return self.pupils_own and line % len(self.takers) == 0


Seats = tuple[Seat, Seat]
COMPUTERS_SEAT = Seat("Computer", "robot", (), computer=True)


def seats_for(players: str, player: Player) -> Seats:
    def seat(name: str, icon: str, pupils_own: bool = False) -> Seat:
        return Seat(name, icon, (name,), pupils_own)

    if players == TEAMS:
        return seat("Team Sun", "sun", True), seat("Team Moon", "moon-stars", True)
    if player.whiteboard:
        return seat("Class", "users-three", True), COMPUTERS_SEAT
    if players == FRIEND:
        friend = seat("Friend" if player.name else "Player 2", "star")
        return seat(player.name or "Player 1", player.picture, True), friend
    if players == TOGETHER:
        pair = (player.name, "Friend") if player.name else ("Player 1", "Player 2")
        return Seat("Team", "users", pair, pupils_own=True), COMPUTERS_SEAT
    own = seat(player.name or YOU, player.picture, True)
    return (COMPUTERS_SEAT, own) if players == COMPUTER_FIRST else (own, COMPUTERS_SEAT)
