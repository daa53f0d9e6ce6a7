import math
from fractions import Fraction
from itertools import islice

import numpy as np
import pytest

import magictour
from magictour import GaveUp, NoAnswer, NotUnique, ReadError, SettingError
from naive import LO_SHU, TOUR, cells, is_normal_magic, is_tour


@pytest.mark.parametrize(
    "job, size, settings",
    [
        ("tour", "5x6", {}),
        ("tour", 8, {"start": "e4", "seed": 3, "require": "closed"}),
        ("tour", 8, {"method": "warnsdorff"}),
        ("tour", 8, {"require": "semi-magic", "timeout": 600}),
        ("tour", 6, {"require": "quarter-turn", "seed": 2}),
        ("tour", 5, {"leaper": "king", "holes": "c3"}),
        ("magic", 6, {}),
        ("magic", 8, {"kind": "pandiagonal", "seed": 5}),
    ],
)
def test_a_generated_board_is_the_commands(job, size, settings, command):
    printed = command(
        "generate", job, size, *(f"--{name}={value}" for name, value in settings.items())
    ).stdout
    rows = [
        [int(word) if word.isdigit() and word != "0" else None for word in line.split()]
        for line in printed.splitlines()
    ]
    assert getattr(magictour, f"generate_{job}")(size, **settings) == rows


def test_generated_boards_are_right():
    tour = magictour.generate_tour((6, 7), start=(2, 3), closed=True)
    (a, b), *_, (c, d) = cells(tour)
    assert is_tour(tour) and (a, b) == (2, 3) and abs((a - c) * (b - d)) == 2
    assert is_normal_magic(magictour.generate_magic(10))


@pytest.mark.parametrize("blank", [None, 0, math.nan, "_"])
def test_blanks_are_filled(blank):
    clues = [[1, blank, 7, blank], [12, 9, 2, 5], [blank, 6, 11, 8]]
    assert magictour.solve_tour(clues, unique=True) == magictour.solve_tour(np.array(clues)) == TOUR


def test_a_beginning_is_finished():
    for beginning in [(0, 0), (1, 2)], ["a5", "c4"], "a5 c4":
        tour = magictour.solve_tour(beginning, size=5)
        assert is_tour(tour) and cells(tour)[:2] == [(0, 0), (1, 2)]


def test_clues_that_look_like_labels_are_clues():
    clues = [[1, 2, 3, 4], *[[None] * 4] * 3]
    assert magictour.solve_tour(clues, leaper="wazir")[0] == clues[0]


def test_squares_of_other_numbers():
    clues = [[None, Fraction(1, 2), None], [None, None, 3.5], [None, 4.5, None]]
    assert magictour.solve_magic(clues, any_numbers=True) == [[Fraction(n, 2) for n in row] for row in LO_SHU]
    assert sorted(np.ravel(magictour.solve_magic(size=3, numbers=range(-4, 5)))) == list(range(-4, 5))
    assert magictour.solve_magic(size=3, first=0)[1][1] == 4
    assert magictour.count_magic([[5, None, None], [None] * 3, [None] * 3], any_numbers=True) == math.inf


def test_published_counts():
    assert magictour.count_tours(size=5) == 1728
    assert magictour.count_magic(size=4, distinct=True) == 880
    assert sum(magictour.count_tours(size=5, start="a1", shard=(k, 3)) for k in (1, 2, 3)) == 304


def test_a_list_has_each_answer_once():
    tours = list(magictour.iter_tours(size=(3, 7)))
    assert len(set(map(str, tours))) == len(tours) == 104 and all(map(is_tour, tours))
    assert list(magictour.iter_tours(size=4)) == []
    assert all(map(is_tour, islice(magictour.iter_tours(size=8), 3)))


@pytest.mark.parametrize(
    "error, words, call",
    [
        (NoAnswer, "4×4", lambda: magictour.generate_tour(4)),
        (NoAnswer, "1 to 4", lambda: magictour.generate_magic(2)),
        (NoAnswer, "any_numbers=True", lambda: magictour.solve_magic("_ _ _\n_ 4 _\n_ _ _")),
        (NotUnique, "second", lambda: magictour.solve_magic(size=3, unique=True)),
        (GaveUp, "exists", lambda: magictour.generate_tour((5, 6), start="b3", method="warnsdorff")),
        (GaveUp, "timeout", lambda: magictour.count_tours(size=8, timeout=0.01)),
        (GaveUp, "timeout", lambda: list(magictour.iter_tours(size=8, timeout=0.01))),
        (ReadError, "just one", lambda: magictour.solve_magic([LO_SHU, LO_SHU])),
        (ReadError, "size=", lambda: magictour.count_tours(5)),
        (SettingError, "size", lambda: magictour.solve_tour()),
        (SettingError, "tolerance", lambda: magictour.solve_magic(size=3, tolerance=1)),
        (SettingError, "seed", lambda: magictour.generate_tour(8, seed=-1)),
        (SettingError, "start", lambda: magictour.generate_tour(8, start="z9")),
    ],
)
def test_each_failure_has_its_type(error, words, call):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize(
    "kind, size, count", [("tour", 5, magictour.iter_tours), ("magic", 4, magictour.iter_magic)]
)
def test_a_puzzle_has_blanks_and_one_answer(kind, size, count):
    clues, answer = magictour.generate_puzzle(kind, size, level="easy", seed=1, timeout=None)
    assert any(None in row for row in clues) and list(count(clues)) == [answer]
