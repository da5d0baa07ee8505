"""What a teacher can set for a class, a group or a pupil."""

from typing import NamedTuple

LEVELS = (1, 2, 3)
TIMER_OFF = 0.0
TIMER_STRETCHES = (1.0, 1.5, 2.0, 3.0, TIMER_OFF)
LADDER_LENGTHS = (3, 4, 5)
PARS = (4, 5, 6, 7, 8, 9)
STRENGTHS = (1, 2, 3)
COLOUR_SCHEMES = ("paper", "sky", "night", "contrast")
SPELLINGS = ("british", "american")


class Settings(NamedTuple):
    games_withheld: tuple[str, ...] = ()  # so that a game added later is offered by default
    level: int = 1
    level_locked: bool = False
    timer_stretch: float = 1.0
    ladder_length: int = 4
    highest_par: int = 0  # 0 leaves it to the level
    computer_strength: int = 1
    computer_adapts: bool = True
    hints: bool = True
    read_aloud: bool = True
    scoring_sound: bool = False
    ticking_sound: bool = False
    colours: str = "paper"
    upper_case: bool = False
    spelling: str = "british"
    reduced_motion: bool = False
    large_letters: bool = False
    wide_spacing: bool = False
    play_between_pcs: bool = False

    def time_allowed_ms(self, seconds: int) -> int | None:
        """A rule's time limit once stretched, or None with the timer off."""
        if self.timer_stretch == TIMER_OFF:
            return None
        return round(seconds * 1000 * self.timer_stretch)
