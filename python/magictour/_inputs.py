"""Whatever a caller has, as a text or as tuples, which the library takes.

Each is a copy, so that a report stays true when the caller changes the original.
"""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple

from ._errors import ReadError
from ._numbers import entry

Boards = str | bytes | os.PathLike[str] | IO[str] | IO[bytes] | Iterable[Any]

_MOST_AXES = 4


class Text(NamedTuple):
    source: str
    data: bytes


def text_of(x: Any) -> Text | None:
    """The text of a string, a path or an open file."""
    if isinstance(x, os.PathLike):
        return Text(encodable(os.fsdecode(x)), Path(x).read_bytes())
    source = "-"
    if hasattr(x, "read"):
        source, x = encodable(x.name) if isinstance(getattr(x, "name", None), str) else source, x.read()
    if isinstance(x, str):
        return Text(source, x.encode(errors="surrogatepass"))
    return Text(source, bytes(x)) if isinstance(x, bytes | bytearray) else None


def encodable(text: str) -> str:
    """Without the lone surrogates that a `str` may hold, and Rust's may not."""
    return text.encode(errors="replace").decode()


def text_of_strings(value: Any) -> Text | None:
    """The text of a list of lines, of names of cells, or of boards."""
    if not (isinstance(value, tuple) and value and all(isinstance(item, str) for item in value)):
        return None
    lines = [item.rstrip("\r\n") for item in value]
    return text_of(("\n\n" if any("\n" in line for line in lines) else "\n").join(lines))


def frozen(x: Any, axis: int = 0) -> Any:
    """Nested tuples. The numbers in them keep their types, since it is by those that they print exactly."""
    if axis > _MOST_AXES:
        raise ReadError("x: the lists are nested too deeply to be boards")
    if type(x) not in (list, tuple):
        x = _items(x)
        if isinstance(x, str | bytes | Mapping | set | frozenset) or not isinstance(x, Iterable):
            return x
    items = tuple(x)
    return items if set(map(type, items)) <= {int} else tuple(frozen(item, axis + 1) for item in items)


def _items(x: Any) -> Any:
    """What to iterate over, for the types of other packages."""
    if pandas := sys.modules.get("pandas"):
        # One array of a whole frame would round its integers, if any column held floats.
        if isinstance(x, pandas.DataFrame):
            return zip(*(column.array for _, column in x.items()), strict=True)
        if isinstance(x, pandas.Series):
            return x.array
    if (numpy := sys.modules.get("numpy")) and hasattr(x, "__array__") and not numpy.isscalar(x):
        if numpy.ma.isMaskedArray(x):
            return x.tolist()
        x = numpy.asarray(x)
        return x.tolist() if x.dtype.kind in "iu" or x.ndim == 0 else x
    return x


def printed(x: Any) -> str:
    """Anything as a program would print it."""
    value = text_of(x) or frozen(x)
    if text := value if isinstance(value, Text) else text_of_strings(value):
        return text.data.decode(errors="replace")
    return "" if value is None else encodable(written(value))


def written(value: Any) -> str:
    """Nested tuples as a program would print them, with `_` for a blank."""
    if not isinstance(value, tuple):
        return entry(value)
    match axes(value):
        case 1:
            return f"[{', '.join(map(written, value))}]"
        case 2:
            return "[" + ",\n ".join(map(written, value)) + "]"
    return "\n\n".join(map(written, value))


def axes(value: Any) -> int:
    """How many tuples lie round the first number."""
    return 1 + axes(value[0] if value else None) if isinstance(value, tuple) else 0
