"""Counts and dates as the desk writes them."""

from datetime import date


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def day_name(day: date) -> str:
    """With the month in words, so that it reads the same on both sides of the Atlantic."""
    year = "" if day.year == date.today().year else f" {day.year}"
    return f"{day:%a} {day.day} {day:%b}{year}"
