"""Boards in a numpy array, which are checked without a Python object for each."""

import sys
from functools import partial
from typing import Any

from . import _core
from ._report import OneByOne, Together

# Between two parts, Ctrl-C is heeded.
_CELLS_A_PART = 1 << 19


def checked(check: _core.Check, x: Any) -> OneByOne | Together | None:
    """The boards of `x`, if it is an array of integers that fit in 64 bits."""
    numpy = sys.modules.get("numpy")
    if not (numpy and isinstance(x, numpy.ndarray) and x.ndim in (2, 3) and x.size and x.dtype.kind in "iuf"):
        return None
    if check.is_of_boxes or numpy.ma.isMaskedArray(x):
        return None
    boards = numpy.asarray(x)[None] if x.ndim == 2 else numpy.asarray(x)
    if check.is_one_by_one and (decided := _decided(check, boards)):
        return decided
    if x.ndim == 2 or _integers(boards) is None:
        return None
    return Together(partial(_judge, check, boards.copy()))


def _decided(check: _core.Check, boards: Any) -> OneByOne | None:
    """The report's copy of the boards is made in the same pass, with a byte a cell if that will do."""
    numpy = sys.modules["numpy"]
    copy, masks, is_copied = numpy.empty(boards.shape, numpy.uint8), [], True
    step = max(1, _CELLS_A_PART // boards[0].size)
    for start in range(0, len(boards), step):
        part = _integers(boards[start : start + step])
        if part is None or not (decided := check.decide_array(part, copy[start : start + step])):
            return None
        masks.append(decided[0])
        is_copied &= decided[1]
    return OneByOne(partial(_judge, check), copy if is_copied else boards.copy(), b"".join(masks))


def _judge(check: _core.Check, boards: Any) -> list[_core.Verdict]:
    """The verdicts on some boards of integers, or on one."""
    return check.judge_array(_integers(boards.reshape(-1, *boards.shape[-2:])))


def _integers(boards: Any) -> Any:
    """The same numbers as `int64`, end to end, or `None`."""
    numpy = sys.modules["numpy"]
    if numpy.can_cast(boards.dtype, numpy.int64):
        return numpy.require(boards, numpy.int64, ["C_CONTIGUOUS", "ALIGNED"])
    # A whole float with more digits than its precision is not always its own shortest decimal.
    most = 10 ** min(numpy.finfo(boards.dtype).precision, 18) if boards.dtype.kind == "f" else 2**62
    if not -most <= float(boards.min()) <= float(boards.max()) <= most:
        return None
    integers = boards.astype(numpy.int64, order="C")
    return integers if numpy.array_equal(integers, boards) else None
