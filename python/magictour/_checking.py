"""`verify`, `magic` and `check`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from . import _arrays, _core, _inputs
from ._errors import ReadError
from ._inputs import Boards, Text
from ._report import OneByOne, Report, Together
from ._settings import MagicSettings, Settings, TourSettings, check_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def verify(x: Boards, /, **settings: Unpack[TourSettings]) -> Report:
    """Checks that each board of `x` is a knight's tour. The report is true if all are.

    `x` is a text, a `Path`, an open file, rows of steps, a list of cells, or a list or an array of such boards.
    The settings are the flags of `magictour verify`, as in `size=8, start="a1", require="closed"`.

    Raises `ReadError` if no board can be read, and `SettingError` for a bad setting.
    """
    return _report(check_of("tour", TourSettings, settings), x)


def magic(x: Boards, /, **settings: Unpack[MagicSettings]) -> Report:
    """Checks that each board of `x` is a magic square, in exact arithmetic. The report is true if all are.

    `x` is as for `verify`. The settings are the flags of `magictour magic`, as in `require=["normal", "pandiagonal"]`.
    """
    return _report(check_of("magic", MagicSettings, settings), x)


def check(x: Boards, /, **settings: Unpack[Settings]) -> Report:
    """Checks each board of `x` as `verify` or as `magic` does, whichever it is meant to be."""
    return _report(check_of(None, Settings, settings), x)


def _report(check: _core.Check, x: Any) -> Report:
    if decided := check.decide(x):
        rows, valid = decided
        return Report(OneByOne(check.judge, (rows,), b"\1" if valid else b"\0"), valid)
    if text := _inputs.text_of(x):
        return _of_text(check, text, may_be_a_name=isinstance(x, str) and len(x) < 4096)
    boards = _arrays.checked(check, x) or _of_plain_boards(check, x)
    if boards is None:
        value = _inputs.frozen(x)
        if text := _inputs.text_of_strings(value):
            return _of_text(check, text)
        boards = Together(partial(check.judge, value))
    return _with_lack(check, boards, 0 not in boards.mask)


def _of_text(check: _core.Check, text: Text, may_be_a_name: bool = False) -> Report:
    holds, count, summary, errors = check.tally(*text)
    if count == 0:
        if may_be_a_name and os.path.isfile(text.data):
            raise ReadError(
                "a str is taken for the text itself; give a pathlib.Path to read that file", source="-"
            )
        raise errors[0]
    return _with_lack(
        check, Together(partial(check.read, *text), count, all_valid=holds), holds, summary, errors
    )


def _with_lack(
    check: _core.Check,
    boards: OneByOne | Together,
    holds: bool,
    summary: str = "",
    errors: Sequence[ReadError] = (),
) -> Report:
    lack = check.lack([boards[index] for index in range(len(boards))]) if check.wants_all else None
    return Report(boards, holds and lack is None, summary, errors, lack)


def _of_plain_boards(check: _core.Check, x: Any) -> OneByOne | None:
    if not (isinstance(x, list | tuple) and x):
        return None
    boards, mask = [], bytearray()
    for board in x:
        if not (decided := check.decide(board)):
            return None
        boards.append(decided[0])
        mask.append(decided[1])
    return OneByOne(check.judge, boards, bytes(mask))
