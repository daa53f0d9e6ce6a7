"""Reports and verdicts. Only whether each board is valid is found at once; the rest waits until it is looked at."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any, overload

from . import _core
from ._errors import ReadError


class Record(dict[str, Any]):
    """An object of the command's JSON, whose keys are also attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class Fault(Record):
    """What is wrong with a board. As in the JSON, its cells count from 1."""

    kind: str
    message: str
    cells: list[dict[str, int]]
    line: int | None
    column: int | None


class Outcome:
    """It is true if all is well. `repr` says so in a line, and `str` gives what the command would print."""

    __slots__ = ()

    def _headline(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{self._headline()}>"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))


class Verdict(Outcome):
    """The verdict on one board. It is true if the board is valid."""

    __slots__ = ("_core",)

    def __init__(self, core: _core.Verdict) -> None:
        self._core = core

    @property
    def valid(self) -> bool:
        """Whether everything that was asked of the board holds."""
        return self._core.valid

    @property
    def faults(self) -> list[Fault]:
        """It is empty exactly when the board is valid."""
        return [Fault(fault) for fault in self.to_dict()["faults"]]

    @property
    def properties(self) -> list[str]:
        """Those that hold, asked for or not, such as `closed` or `pandiagonal`."""
        return list(self.to_dict()["properties"])

    @property
    def notes(self) -> list[str]:
        """Likely causes of the faults, then what was assumed."""
        return list(self.to_dict()["notes"])

    @property
    def board(self) -> list[list[Any]]:
        """The rows as they were read, or the layers of a box. A number is an `int` or a `Fraction`; a blank is `None`."""
        rows = [list(row) for row in self._core.rows]
        if (layers := self._core.layers) is None:
            return rows
        height = len(rows) // layers
        return [rows[top : top + height] for top in range(0, len(rows), height)]

    @property
    def svg(self) -> str | None:
        """The picture of the board and its faults, unless it has more than 10,000 cells."""
        return self._core.svg

    def to_dict(self) -> dict[str, Any]:
        """The object that the command prints with `--json`."""
        return dict(json.loads(self._core.json))

    def __bool__(self) -> bool:
        return self._core.valid

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and (self.to_dict(), self.board) == (other.to_dict(), other.board)

    def __str__(self) -> str:
        return self._core.text.rstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        names = "valid", "headline", "text", "json", "svg", "rows", "layers"
        return Verdict, (SimpleNamespace(**{name: getattr(self._core, name) for name in names}),)

    def _headline(self) -> str:
        return self._core.headline

    def _repr_svg_(self) -> str | None:
        return self.svg


class OneByOne:
    """Boards that are known to be valid or not, of which each is judged when it is asked for."""

    __slots__ = ("boards", "judge", "mask")

    def __init__(self, judge: Callable[[Any], list[_core.Verdict]], boards: Any, mask: bytes) -> None:
        self.judge, self.boards, self.mask = judge, boards, mask

    def __len__(self) -> int:
        return len(self.mask)

    def __getitem__(self, index: int) -> _core.Verdict:
        return self.judge(self.boards[index])[0]


class Together:
    """Boards that are all judged when the first is asked for, and again in another process."""

    def __init__(
        self, judge: Callable[[], list[_core.Verdict]], count: int | None = None, all_valid: bool = False
    ) -> None:
        self.judge = judge
        self.count = len(self.verdicts) if count is None else count
        if all_valid:
            self.mask = b"\1" * self.count

    @cached_property
    def verdicts(self) -> list[_core.Verdict]:
        return self.judge()

    @cached_property
    def mask(self) -> bytes:
        return bytes(verdict.valid for verdict in self.verdicts)

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> _core.Verdict:
        return self.verdicts[index]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "verdicts"}


class Report(Outcome, Sequence[Verdict]):
    """The verdict on each board of an input. It is true if the command would exit with 0."""

    __slots__ = ("_boards", "_holds", "_lack", "_summary", "errors")

    errors: Sequence[ReadError]
    """What could not be read or was not checked, beside the boards that were; the first 100. Any makes it false."""

    def __init__(
        self,
        boards: OneByOne | Together,
        holds: bool,
        summary: str = "",
        errors: Sequence[ReadError] = (),
        lack: str | None = None,
    ) -> None:
        self._boards, self._holds, self._summary = boards, holds, summary
        self.errors, self._lack = errors, lack

    @property
    def mask(self) -> memoryview:
        """A `bool` for each board, which is true if it is valid. `numpy.asarray` takes it without a copy."""
        return memoryview(self._boards.mask).cast("?")  # type: ignore[return-value]

    @property
    def invalid(self) -> list[int]:
        """The indices of the boards that are not valid."""
        return [index for index, valid in enumerate(self._boards.mask) if not valid]

    def __bool__(self) -> bool:
        return self._holds

    def __len__(self) -> int:
        return len(self._boards)

    @overload
    def __getitem__(self, index: int) -> Verdict: ...
    @overload
    def __getitem__(self, index: slice) -> list[Verdict]: ...
    def __getitem__(self, index: int | slice) -> Verdict | list[Verdict]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(f"there is no board [{index}] among {len(self)}")
        return Verdict(self._boards[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and bool(self) == bool(other) and list(self) == list(other)

    def __str__(self) -> str:
        return "\n\n".join(self._parts())

    def _headline(self) -> str:
        return "; ".join(part.partition("\n")[0] for part in self._parts(Verdict._headline)[:2])

    def _parts(self, show: Callable[[Verdict], str] = str) -> list[str]:
        """The only board; or the counts, the first invalid board, and whatever else is wrong."""
        others = [f"error: {error}" for error in self.errors[:5]]
        if self._lack:
            others.append(self._lack.rstrip())
        if len(self) == 1 and not others:
            return [show(self[0])]
        return [
            self._counts(),
            *(f"[{index}] {show(self[index])}" for index in self._first_invalid()),
            *others,
        ]

    def _repr_svg_(self) -> str | None:
        # The picture of a valid board must not stand for a report that is false.
        shown = [0] if self else self._first_invalid()
        return self[shown[0]].svg if shown else None

    def _first_invalid(self) -> list[int]:
        return [index] if (index := self._boards.mask.find(0)) >= 0 else []

    def _counts(self) -> str:
        if self._summary:
            return self._summary.rstrip()
        valid = self._boards.mask.count(1)
        return f"{len(self)} board{'s' * (len(self) != 1)}: {valid} valid, {len(self) - valid} invalid"
