"""How each setting is put to a teacher, and under which heading."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from wordclass.engine import settings
from wordclass.ui.card import STRENGTH

GAMES = "games_withheld"
SWITCH: Mapping[object, str] = {False: "Off", True: "On"}
ON_LEVELS = "Level 1 has familiar words and plenty of time. 2 and 3 are harder and quicker."
FIREWALL = (
    "The first time, Windows may ask whether Wordclass can use the network. "
    "Choose Allow, or ask your technician. Nothing leaves the school's network."
)


class Field(NamedTuple):
    name: str
    label: str
    options: Mapping[object, str] = SWITCH
    advice: str = ""


def _stretch(times: float) -> str:
    return {1.0: "Normal", settings.TIMER_OFF: "No timer"}.get(times, f"{times:g} × longer")


SECTIONS = {
    "Games": (
        Field(GAMES, "Games offered", {}),
        Field("level", "Level", {level: str(level) for level in settings.LEVELS}, ON_LEVELS),
        Field(
            "level_locked", "Who sets the level", {False: "Children may change it", True: "Locked"}
        ),
        Field("timer_stretch", "Time allowed", {t: _stretch(t) for t in settings.TIMER_STRETCHES}),
        Field(
            "ladder_length", "Ladder words", {n: f"{n} letters" for n in settings.LADDER_LENGTHS}
        ),
        Field(
            "highest_par",
            "Highest par",
            {0: "As the level", **{par: str(par) for par in settings.PARS}},
            "Par is the length of the shortest ladder.",
        ),
    ),
    "Opponents": (
        Field(
            "computer_strength", "Computer", {value: label for value, label, *_ in STRENGTH.options}
        ),
        Field(
            "computer_adapts",
            "Adapts to the pupil",
            advice="It speeds up or slows down, so that a pupil wins about two rounds in three.",
        ),
        Field("play_between_pcs", "Play between PCs", advice=FIREWALL),
    ),
    "Help and sound": (
        Field("hints", "Hints", advice="A hinted word is recorded as helped."),
        Field("read_aloud", "Read aloud", advice="With this PC's own voice, if it has one."),
        Field("scoring_sound", "Scoring sounds"),
        Field("ticking_sound", "Ticking clock"),
    ),
    "Letters and colours": (
        Field("spelling", "Spelling", {name: name.title() for name in settings.SPELLINGS}),
        Field(
            "colours",
            "Colours",
            {
                name: name.replace("contrast", "high contrast").capitalize()
                for name in settings.COLOUR_SCHEMES
            },
        ),
        Field("upper_case", "Letters", {False: "lower case", True: "UPPER CASE"}),
        Field("large_letters", "Larger letters"),
        Field("wide_spacing", "Wider spacing"),
        Field("reduced_motion", "Reduced motion"),
    ),
}
