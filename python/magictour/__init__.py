"""Verify knight's tours and magic squares, and fuzz the solvers that make them.

>>> import magictour
>>> assert magictour.verify(magictour.generate_tour(8), size=8, start="a8")
>>> assert not magictour.magic([[8, 1, 6], [3, 5, 7], [4, 2, 9]])
"""

from ._checking import check, magic, verify
from ._core import VERSION as __version__
from ._errors import Error, GaveUp, NoAnswer, NotUnique, ReadError, SettingError
from ._fuzzing import Failure, FuzzResult, fuzz_magic, fuzz_tour
from ._report import Fault, Report, Verdict
from ._scoring import Score, score_magic, score_tour
from ._solving import (
    count_magic,
    count_tours,
    generate_magic,
    generate_puzzle,
    generate_tour,
    iter_magic,
    iter_tours,
    solve_magic,
    solve_tour,
)

__all__ = [
    "Error",
    "Failure",
    "Fault",
    "FuzzResult",
    "GaveUp",
    "NoAnswer",
    "NotUnique",
    "ReadError",
    "Report",
    "Score",
    "SettingError",
    "Verdict",
    "__version__",
    "check",
    "count_magic",
    "count_tours",
    "fuzz_magic",
    "fuzz_tour",
    "generate_magic",
    "generate_puzzle",
    "generate_tour",
    "iter_magic",
    "iter_tours",
    "magic",
    "score_magic",
    "score_tour",
    "solve_magic",
    "solve_tour",
    "verify",
]
