"""Boards made from nothing or from clues: one, all of them, or their number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from . import _core, _inputs
from ._errors import ReadError, SettingError
from ._inputs import Boards
from ._settings import (
    Cell,
    Distinct,
    Moves,
    Number,
    Reading,
    Size,
    TourReading,
    TourSettings,
    admit,
    check_of,
    seconds,
    spelt,
    whole,
    whole_or_none,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

Rows = list[list[Any]]


class MagicClues(Reading, total=False):
    first: Literal[0, 1] | None
    any_numbers: bool
    numbers: str | Iterable[Number] | None
    sum: Number | None


class Scope(TypedDict, total=False):
    distinct: Distinct
    shard: str | tuple[int, int] | None
    jobs: int | None
    timeout: float | None


class AllTours(TourReading, Scope, total=False):
    pass


class AllSquares(MagicClues, Scope, total=False):
    pass


def generate_tour(
    size: Size,
    *,
    closed: bool = False,
    require: str | Iterable[str] | None = None,
    holes: Iterable[Cell] = (),
    seed: int | None = None,
    method: Literal["auto", "warnsdorff"] = "auto",
    timeout: float | None = 10,
    **moves: Unpack[Moves],
) -> Rows:
    """A tour of the board, as `magictour generate tour` makes it. A hole is `None`.

    With a `seed` it is a random one. `timeout` limits only a search, which a plain knight's tour does not need.
    Raises `NoAnswer` if there is none, and `GaveUp` if one was not found.
    """
    admit(moves, Moves)
    required = [name for name in (spelt("require", require), "closed" if closed else None) if name]
    check = check_of("tour", TourSettings, {"size": size, "require": required, **moves})
    cells = [str(spelt("holes", hole)) for hole in (holes.split(",") if isinstance(holes, str) else holes)]
    return _core.generate_tour(check, cells, method, whole_or_none("seed", seed), seconds(timeout))


def generate_magic(
    order: int, *, kind: Literal["normal", "associative", "pandiagonal"] = "normal", seed: int | None = None
) -> Rows:
    """A magic square of the numbers 1 to order². With a `seed` it is a random one. Raises `NoAnswer` if there is none."""
    return _core.generate_magic(whole("order", order, 1, 10_000), kind, whole_or_none("seed", seed))


def generate_puzzle(
    kind: Literal["tour", "magic"],
    size: Size,
    *,
    level: Literal["easy", "medium", "hard"] | None = None,
    leaper: str | tuple[int, int] | None = None,
    seed: int = 0,
    timeout: float | None = 10,
) -> tuple[Rows, Rows]:
    """Clues, in which a blank is `None`, and their only answer."""
    if kind != "tour" and (kind, leaper) != ("magic", None):
        raise SettingError('a puzzle is of a "tour", or without leaper=... of a "magic" square')
    piece = spelt("leaper", leaper or "knight") if kind == "tour" else None
    clues, answer = _core.generate_puzzle(
        str(spelt("size", size)), piece, level, whole("seed", seed), seconds(timeout)
    )
    return clues, answer


def solve_tour(
    x: Boards | None = None,
    /,
    *,
    unique: bool = False,
    timeout: float | None = 10,
    **settings: Unpack[TourReading],
) -> Rows:
    """Finishes a tour from some of its steps, or from a list of its first cells. A blank is `None` or 0.

    Raises `NoAnswer` if it cannot be done, `GaveUp` if that was not settled, and with `unique`, `NotUnique`.
    """
    admit(settings, TourReading)
    return _tours(x, settings).solve(bool(unique), seconds(timeout))


def solve_magic(
    x: Boards | None = None,
    /,
    *,
    unique: bool = False,
    timeout: float | None = 10,
    **settings: Unpack[MagicClues],
) -> Rows:
    """Finishes a magic square, of the numbers 1 to n² unless `numbers` or `any_numbers` says otherwise.

    It raises what `solve_tour` does.
    """
    admit(settings, MagicClues)
    return _squares(x, settings).solve(bool(unique), seconds(timeout))


def iter_tours(x: Boards | None = None, /, **settings: Unpack[AllTours]) -> Iterator[Rows]:
    """Every answer to the clues `x`, or of the empty board of `size`, as it is found. Raises `GaveUp` if it is cut short."""
    admit(settings, AllTours)
    return _each(_tours(x, settings).list(*_scope(settings)))


def iter_magic(x: Boards | None = None, /, **settings: Unpack[AllSquares]) -> Iterator[Rows]:
    """As `iter_tours`, for magic squares."""
    admit(settings, AllSquares)
    return _each(_squares(x, settings).list(*_scope(settings)))


def count_tours(x: Boards | None = None, /, **settings: Unpack[AllTours]) -> int:
    """How many boards `iter_tours` would give. It is often found without listing them."""
    admit(settings, AllTours)
    return int(_tours(x, settings).count(*_scope(settings)))


def count_magic(x: Boards | None = None, /, **settings: Unpack[AllSquares]) -> int | float:
    """How many boards `iter_magic` would give. With `any_numbers` it may be `math.inf`."""
    admit(settings, AllSquares)
    return _squares(x, settings).count(*_scope(settings))


def _each(answers: _core.Answers) -> Iterator[Rows]:
    yield from iter(answers.next, None)


def _scope(settings: Mapping[str, Any]) -> tuple[str | None, int | None, float | None]:
    jobs = whole_or_none("jobs", settings.get("jobs"), 1, 1024)
    return spelt("shard", settings.get("shard")), jobs, seconds(settings.get("timeout"))


def _tours(x: Any, settings: Mapping[str, Any]) -> _core.Puzzle:
    text, check = _clues(x, "tour", settings, TourReading)
    return _core.Puzzle(check, text, False, False, None, None)


def _squares(x: Any, settings: Mapping[str, Any]) -> _core.Puzzle:
    text, check = _clues(x, "magic", settings, Reading)
    from_zero = whole_or_none("first", settings.get("first"), 0, 1) == 0
    numbers, total = (spelt(name, settings.get(name)) for name in ("numbers", "sum"))
    return _core.Puzzle(check, text, from_zero, bool(settings.get("any_numbers")), numbers, total)


def _clues(
    x: Any, kind: Literal["tour", "magic"], settings: Mapping[str, Any], reading: Any
) -> tuple[_inputs.Text | None, _core.Check]:
    """The library reads puzzles only from text. Rows give it their size, so that none is taken for a label."""
    asked = {
        name: value for name, value in settings.items() if name in {"distinct", *reading.__optional_keys__}
    }
    text = None if x is None else _inputs.text_of(x)
    if x is not None and text is None:
        value = _inputs.frozen(x)
        if not isinstance(value, tuple):
            raise ReadError(f"x: {x!r} is no board; size=... gives an empty one")
        text = _inputs.text_of_strings(value) or _inputs.text_of(_inputs.written(value))
        is_grid = _inputs.axes(value) == 2 and (
            len(value[0]) != 2 or kind == "magic" or asked.get("layout") == "grid"
        )
        if is_grid and asked.get("size") is None:
            asked["size"] = len(value), len(value[0])
    return text, check_of(kind, TourSettings, asked)
