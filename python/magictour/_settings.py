"""Keyword arguments, as the text that the library takes its settings in.

A function takes the keywords of its `TypedDict`, and no others.
"""

import operator
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, TypedDict

from . import _core
from ._errors import SettingError
from ._numbers import numeral

Kind = Literal["tour", "magic"]
Number = int | float | Fraction | Decimal | str
Size = int | str | tuple[int, ...]
Cell = str | tuple[int, ...]
Distinct = bool | Literal["shapes", "moves"]


class Reading(TypedDict, total=False):
    size: Size | None
    require: str | Iterable[str] | None
    lines: int | str | range | tuple[int, int] | None
    comma: Literal["thousands", "decimal"] | None
    encoding: str | None


class Moves(TypedDict, total=False):
    start: Cell | None
    leaper: str | tuple[int, int] | Iterable[str | tuple[int, int]] | None
    surface: str | None


class TourReading(Reading, Moves, total=False):
    holes: bool
    first: Literal[0, 1] | None
    layout: Literal["grid", "moves", "order"] | None
    axes: Literal["row,col", "col,row"] | None


class Checking(Reading, total=False):
    distinct: Distinct
    complete: bool
    answer: Literal["last"] | None
    cube: bool
    strict: bool
    explain: bool


class TourSettings(Checking, TourReading, total=False):
    pass


class MagicSettings(Checking, total=False):
    tolerance: Number | None
    allow_constant: bool
    inside: int | str | None
    frenicle: bool


class Settings(TourSettings, MagicSettings, total=False):
    pass


def admit(settings: Mapping[str, object], known: Any) -> None:
    """Refuses a keyword that the `TypedDict` lacks."""
    for name in sorted(settings.keys() - known.__optional_keys__):
        raise SettingError(f"there is no setting `{name}` here; there are {', '.join(known.__annotations__)}")


def check_of(kind: Kind | None, known: type, settings: Mapping[str, Any]) -> _core.Check:
    """The check that the settings ask for. To make one takes longer than to check a small board."""
    try:
        return _remembered(kind, known, **settings)
    except TypeError:
        pass  # A list is no key of a cache. Any other error comes again.
    return _check(kind, known, **settings)


def _check(kind: Kind | None, known: type, /, **settings: Any) -> _core.Check:
    admit(settings, known)
    frenicle = bool(settings.pop("frenicle", False))
    pairs = [(name, spelt(name, value)) for name, value in settings.items()]
    return _core.Check(kind, [(name, text) for name, text in pairs if text is not None], frenicle)


_remembered = lru_cache(maxsize=256, typed=True)(_check)


def spelt(name: str, value: Any) -> str | None:
    """The value as the flag of that name would have it, unless it is `None` or asks for nothing."""
    if value is None:
        return None
    if isinstance(value, str) or not isinstance(value, Iterable) or getattr(value, "ndim", 1) == 0:
        return numeral(value)
    items = value if isinstance(value, Sequence) else list(value)
    match name:
        case "size":
            return "x".join(map(str, items))
        case "shard":
            return "/".join(map(str, items))
        case "start" | "holes" if len(items) in (2, 3):
            return "".join(
                f"{axis}{whole(name, at) + 1}" for axis, at in zip("lrc"[-len(items) :], items, strict=True)
            )
        case "lines" if len(items) == 2 or (isinstance(items, range) and items and items.step == 1):
            return f"{items[0]}-{items[-1]}"
        case "sizes":
            return ",".join(str(spelt("size", item)) for item in items)
        case "leaper" if any(isinstance(item, Iterable) for item in items):
            return " ".join(str(spelt(name, item)) for item in items)
        case "require" if not items:
            return None
    return ",".join(map(numeral, items))


def whole(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int:
    """An integer that the library can take."""
    if not (hasattr(value, "__index__") and least <= operator.index(value) <= most):
        raise SettingError(f"{name}=...: {value!r} is no integer from {least} to {most}")
    return operator.index(value)


def whole_or_none(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int | None:
    return None if value is None else whole(name, value, least, most)


def seconds(timeout: Any) -> float | None:
    """A limit of time, or none."""
    if timeout is not None and not (hasattr(timeout, "__float__") and timeout > 0):
        raise SettingError(f"timeout=...: {timeout!r} is neither a positive number of seconds nor None")
    return None if timeout is None else float(timeout)
