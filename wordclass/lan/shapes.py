"""Turns plain data into JSON's values, and untrusted JSON back into data of a declared type."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

LONGEST_TEXT = 64
LONGEST_TUPLE = 256
LARGEST_NUMBER = 2**48
_NO_JOINERS = str.maketrans("", "", "\u200c\u200d")  # invisible, but part of some spellings


class GarbledError(Exception):
    """The other PC sent something that Wordclass never would."""


def require(sound: object) -> None:
    if not sound:
        raise GarbledError


def flatten(value: object) -> object:
    """A named tuple becomes the list of its fields."""
    if isinstance(value, tuple):
        return [flatten(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def rebuild(shape: Any, value: object) -> Any:
    """The inverse of `flatten`. The shape `object` leaves a value for its reader to rebuild."""
    if shape is object:
        return value
    if get_origin(shape) is tuple:
        return _rebuild_items(get_args(shape), value)
    if alternatives := get_args(shape):
        return _rebuild_any(alternatives, value)
    if issubclass(shape, tuple):
        return shape(*_rebuild_items(_field_shapes(shape), value))
    if issubclass(shape, Enum):
        members = [member for member in shape if member.value == value]
        require(members)
        return members[0]
    require(type(value) is shape)
    if isinstance(value, str):
        require(is_plain(value))
    elif isinstance(value, int):
        require(0 <= value <= LARGEST_NUMBER)
    return value


def is_plain(text: str) -> bool:
    return len(text) <= LONGEST_TEXT and text.translate(_NO_JOINERS).isprintable()


def _rebuild_items(shapes: tuple[Any, ...], value: object) -> tuple[Any, ...]:
    if not isinstance(value, list) or len(value) > LONGEST_TUPLE:
        raise GarbledError
    if shapes[-1:] == (...,):
        shapes = shapes[:1] * len(value)
    require(len(value) == len(shapes))
    return tuple(map(rebuild, shapes, value))


def _rebuild_any(shapes: tuple[Any, ...], value: object) -> Any:
    for shape in shapes:
        try:
            return rebuild(shape, value)
        except GarbledError:
            continue
    raise GarbledError


@cache
def _field_shapes(shape: type) -> tuple[Any, ...]:
    return tuple(get_type_hints(shape).values())
