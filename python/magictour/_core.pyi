from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, final

from ._errors import ReadError

_Rows: TypeAlias = list[list[Any]]
_Flawed: TypeAlias = tuple[list[list[int]], str] | None

VERSION: str

@final
class Check:
    is_of_boxes: bool
    is_one_by_one: bool
    wants_all: bool
    def __new__(cls, kind: str | None, pairs: list[tuple[str, str]], frenicle: bool) -> Check: ...
    def tally(self, source: str, text: bytes) -> tuple[bool, int, str, list[ReadError]]: ...
    def read(self, source: str, text: bytes) -> list[Verdict]: ...
    def judge(self, value: object) -> list[Verdict]: ...
    def judge_array(self, array: object) -> list[Verdict]: ...
    def lack(self, verdicts: list[Verdict]) -> str | None: ...
    def decide(self, value: object) -> tuple[tuple[tuple[int, ...], ...], bool] | None: ...
    def decide_array(self, array: object, copy: object) -> tuple[bytes, bool] | None: ...

@final
class Verdict:
    valid: bool
    headline: str
    text: str
    json: str
    svg: str | None
    rows: _Rows
    layers: int | None

@final
class Puzzle:
    def __new__(
        cls,
        check: Check,
        text: tuple[str, bytes] | None,
        from_zero: bool,
        any_numbers: bool,
        numbers: str | None,
        sum: str | None,
    ) -> Puzzle: ...
    def solve(self, unique: bool, timeout: float | None) -> _Rows: ...
    def count(self, shard: str | None, jobs: int | None, timeout: float | None) -> int | float: ...
    def list(self, shard: str | None, jobs: int | None, timeout: float | None) -> Answers: ...

@final
class Question:
    def __new__(cls, kind: str, pairs: tuple[tuple[str, str], ...]) -> Question: ...
    def score(self, reply: bytes) -> str: ...

@final
class Answers:
    def next(self) -> _Rows | None: ...

def command(arguments: list[str], skipped: int) -> int: ...
def generate_tour(
    check: Check, holes: list[str], method: str, seed: int | None, timeout: float | None
) -> _Rows: ...
def generate_magic(order: int, kind: str, seed: int | None) -> _Rows: ...
def generate_puzzle(
    size: str, leaper: str | None, level: str | None, seed: int, timeout: float | None
) -> list[_Rows]: ...
def broken_tour(size: str, seed: int) -> _Flawed: ...
def broken_square(order: int, seed: int) -> _Flawed: ...
def run_fuzzer(
    check: Check,
    plan: Mapping[str, object],
    name: str,
    parameters: list[str],
    call: Callable[[list[str]], str | float | tuple[str]],
) -> tuple[str, str]: ...
