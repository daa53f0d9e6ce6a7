import copy
import io
import json
import pickle
import random
import re
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import magictour
from magictour import ReadError, SettingError, check, magic, verify
from magictour._settings import MagicSettings, TourSettings
from naive import LO_SHU, SWAPPED, TOUR, cells, is_normal_magic, is_tour, text

FORMS = {
    "rows": lambda board: board,
    "tuples": lambda board: tuple(map(tuple, board)),
    "generator": lambda board: (iter(row) for row in board),
    "strings": lambda board: [list(map(str, row)) for row in board],
    "flat": lambda board: [n for row in board for n in row],
    "text": text,
    "bytes": lambda board: text(board).encode("utf-16"),
    "file": lambda board: io.StringIO(text(board)),
    "lines": lambda board: text(board).splitlines(keepends=True),
    "cells": cells,
    "array of cells": lambda board: np.array(cells(board)),
    "names": lambda board: [f"{'abcd'[c]}{3 - r}" for r, c in cells(board)],
    "array": np.array,
    "floats": lambda board: np.array(board, np.float32),
    "other byte order": lambda board: np.array(board, ">u2"),
    "columns first": np.asfortranarray,
    "objects": lambda board: np.array(board, object),
    "list of arrays": lambda board: list(np.array(board)),
    "frame": pd.DataFrame,
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_board(form):
    right, wrong = verify(form(TOUR), size=(3, 4), start=(0, 0)), verify(form(SWAPPED), size="3x4")
    assert right and right[0].board == TOUR and right[0].faults == []
    assert not wrong and wrong[0].board == SWAPPED and wrong[0].faults[0].kind == "illegal-move"
    assert not verify(form(TOUR), start="a1")


@pytest.mark.parametrize("job", [verify, magic, check])
@pytest.mark.parametrize("folder", ["tours", "squares"])
def test_a_report_is_the_commands(job, folder, root, command):
    for path in sorted((root / "fixtures" / folder).glob("*.*")):
        run = command(job.__name__, "--json", "--distinct", path)
        try:
            report = job(path, distinct=True)
        except ReadError:
            assert run.returncode == 2
            continue
        assert (bool(report), bool(report.errors)) == (run.returncode == 0, run.returncode == 2), path
        # The notes name flags where these name keywords.
        expected = [
            {**it, "notes": len(it["notes"])}
            for it in map(json.loads, run.stdout.splitlines())
            if "rows" in it
        ]
        assert [{**it.to_dict(), "notes": len(it.notes)} for it in report] == expected


@pytest.mark.parametrize("job, known", [("verify", TourSettings), ("magic", MagicSettings)])
def test_every_flag_that_asks_something_is_a_keyword(job, known, command):
    flags = set(re.findall(r"^ +(?:-\w, )?--([\w-]+)", command(job, "--help").stdout, re.MULTILINE))
    assert flags - {"json", "summary", "by-file", "details", "svg", "help"} == {
        name.replace("_", "-") for name in known.__optional_keys__
    }


def damaged(board, rng):
    board, shift = copy.deepcopy(board), rng.choice([0, 0, -1, 1])
    (a, b), (c, d) = ((rng.randrange(len(board)), rng.randrange(len(board[0]))) for _ in "12")
    match rng.randrange(6):
        case 0:
            board[a][b], board[c][d] = board[c][d], board[a][b]
        case 1:
            board[a][b] += rng.choice([1, -1, 256, -256, 2**16, 2**32])
        case 2:
            board[a][b] = 0
    return [[n + shift for n in row] for row in board]


@pytest.mark.parametrize(
    "job, make, naive",
    [
        (verify, lambda seed: magictour.generate_tour((5, 6), seed=seed), is_tour),
        (verify, lambda seed: magictour.generate_tour(8, seed=seed), is_tour),
        (verify, lambda seed: magictour.generate_tour(12, seed=seed), is_tour),
        (verify, lambda seed: magictour.generate_tour(17, seed=seed), is_tour),
        (
            lambda x: magic(x, require="normal"),
            lambda seed: magictour.generate_magic(7, seed=seed),
            is_normal_magic,
        ),
    ],
)
def test_lists_and_arrays_agree_with_a_naive_checker(job, make, naive):
    rng, right = random.Random(1), [make(seed) for seed in range(5)]
    boards = [damaged(rng.choice(right), rng) for _ in range(150)]
    for low, high in (0, max(256, np.size(right[0]) + 1)), (-(2**31), 2**31), (-(2**63), 2**63):
        some = [board for board in boards if low <= np.min(board) and np.max(board) < high]
        expected = list(map(naive, some))
        assert [bool(job(board)) for board in some] == expected
        for report in job(some), job(np.array(some)), job(np.array(some, float)):
            assert list(report.mask) == [verdict.valid for verdict in report] == expected


def test_every_part_of_a_large_array_is_checked():
    boards = np.tile(TOUR, (100_000, 1, 1))
    boards[12_345] = boards[-1] = SWAPPED
    assert verify(boards).invalid == [12_345, 99_999] and verify(boards[::-3]).invalid == [0, 29_218]
    boards[50_000, 0, 0] += 256
    report = verify(boards)
    assert (len(report), report.invalid) == (100_000, [12_345, 50_000, 99_999])
    assert [verdict.board[0][0] for verdict in report[49_999:50_002]] == [1, 257, 1]
    assert "[12345] invalid" in repr(report)


@pytest.mark.parametrize(
    "settings, valid",
    [
        ({"size": (3, 4)}, [0, 1]),
        ({"size": (4, 3)}, []),
        ({"first": 0}, [1]),
        ({"start": "a1"}, []),
        ({"require": "closed"}, []),
        ({"leaper": "king"}, []),
    ],
)
def test_an_array_is_held_to_the_settings(settings, valid):
    boards = np.array([TOUR, np.subtract(TOUR, 1), SWAPPED])
    assert np.flatnonzero(verify(boards, **settings).mask).tolist() == valid


def test_a_masked_number_is_a_blank():
    assert verify(np.ma.masked_equal(TOUR, 12))[0].faults[0].kind == "incomplete"


@pytest.mark.parametrize("make", [copy.deepcopy, np.array, lambda board: np.array(board, np.uint8)])
def test_a_report_outlives_a_change_to_its_input(make):
    board = make(TOUR)
    report = verify(board)
    board[0][0] = 99
    assert report[0].valid and report[0].board == TOUR


@pytest.mark.parametrize(
    "number, exact",
    [
        (lambda n: n + 10**4000, lambda n: n + 10**4000),
        (lambda n: Fraction(n, 7), lambda n: Fraction(n, 7)),
        (lambda n: Decimal(n).scaleb(-40), lambda n: Fraction(n, 10**40)),
        (lambda n: n / 10, lambda n: Fraction(n, 10)),
        (lambda n: np.float32(n / 10), lambda n: Fraction(n, 10)),
        (lambda n: np.float32(n * 10**15), lambda n: n * 10**15),
        (lambda n: np.uint64(2**64 - n), lambda n: 2**64 - n),
    ],
)
@pytest.mark.parametrize("form", [list, np.array])
def test_numbers_are_exact(number, exact, form):
    report = magic(form([[number(n) for n in row] for row in LO_SHU]))
    assert report and report[0].board == [[exact(n) for n in row] for row in LO_SHU]


def test_pythons_own_limit_on_digits_does_not_apply():
    most, before = 10**4096 - 1, sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(640)
    try:
        for square in (
            [[most - n for n in row] for row in LO_SHU],
            np.multiply(LO_SHU, Fraction(1, most)).tolist(),
        ):
            report = magic(square, tolerance=Fraction(0))
            assert report and report[0].board == square and report[0].to_dict()["valid"]
        clues = [[most // 3, None, None], [None, most // 3 - 3, most // 3 - 1], [None] * 3]
        assert magictour.solve_magic(clues, any_numbers=True, sum=most - 9)[2][2] == most // 3 - 6
    finally:
        sys.set_int_max_str_digits(before)


@pytest.mark.parametrize(
    "number", [10**4096, -(10**5000), 1 << 10**7, Fraction(1, 10**5000)], ids=lambda _: ""
)
def test_a_longer_number_is_refused_with_its_place(number):
    rows = [[8, 1, 6], [3, 5, number], [4, 9, 2]]
    with pytest.raises(ReadError, match=r"x\[1\]\[2\].*4,096 digits"):
        magic(rows)
    with pytest.raises(ReadError, match="4,096 digits") as caught:
        magictour.solve_magic(rows, any_numbers=True)
    assert caught.value.line == 2
    with pytest.raises(SettingError, match="tolerance.*4,096 digits"):
        magic(LO_SHU, tolerance=number)


def test_the_least_difference_counts():
    assert not magic([[10**30 + n + (n == 5) for n in row] for row in LO_SHU])
    tenths = [[n * 0.1 for n in row] for row in LO_SHU]
    assert not magic(tenths) and magic(tenths, tolerance=1e-9)
    assert magic(pd.DataFrame({"a": [2**60 + 1], "b": [0.5]}))[0].board == [[2**60 + 1, Fraction(1, 2)]]


@pytest.mark.parametrize(
    "x, index, words",
    [
        ([[1, 2, 3], [4, 5], [6, 7, 8]], (1,), "x[1]: its length is 2, but that of x[0] is 3"),
        ([LO_SHU, [[1, 2, 3], [4, "five", 6]]], (1, 1, 1), "`five` is not a number"),
        ([[1, 2, 3], 4], (1,), "no list"),
        ([[1, 2, float("inf")]], (0, 2), "`inf`"),
        ([[True, 2, 3]], (0, 0), "`True`"),
        ([LO_SHU, [[8, 1, 6], [3, None, 7], [4, 9, 2]]], (1,), "r2c2 is blank"),
        ([[LO_SHU]], (0,), "cube=True"),
        (None, (), "no board"),
        ({1, 2}, (), "not a number"),
        ([], (), "empty"),
        (np.zeros((0, 8, 8), int), (), "empty"),
        ("", (), "empty"),
        (__file__, (), "Path"),
    ],
    ids=lambda _: "",
)
def test_bad_values_are_refused_with_their_place(x, index, words):
    with pytest.raises(ReadError, match=re.escape(words)) as caught:
        magic(x)
    assert pickle.loads(pickle.dumps(caught.value)).index == index


def test_a_list_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(ReadError, match="too deeply"):
        verify(loop)


def test_a_bad_text_is_refused_with_its_place(tmp_path):
    (path := tmp_path / "board.txt").write_text("8 1 6\n3 5x 7\n4 9 2\n")
    with pytest.raises(ReadError) as caught:
        magic(path)
    assert (caught.value.source, caught.value.line, caught.value.column) == (str(path), 2, 3)


def test_an_error_beside_valid_boards_makes_the_report_false():
    report = magic(text(LO_SHU) + "\n8 1 6\n3 5x 7\n4 9 2\n")
    assert not report and [verdict.valid for verdict in report] == [True] and report.errors[0].line == 6
    assert "5x" in repr(report) and "5x" in str(report) and report._repr_svg_() is None


@pytest.mark.parametrize(
    "settings",
    [
        {"sise": 8},
        {"size": 0},
        {"start": (-1, 0)},
        {"require": ["shut"]},
        {"tolerance": 1},
        {"kind": "magic"},
    ],
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(SettingError, match=next(iter(settings))):
        verify(TOUR, **settings)


@pytest.mark.parametrize("form", [list, np.array, lambda boards: text(*boards)])
def test_settings_that_concern_several_boards(form):
    report = magic(form([LO_SHU, LO_SHU[::-1]]), distinct=True)
    assert not report and report.invalid == [1] and report[1].faults[0]["first"]["board"] == 1
    assert magic(form([LO_SHU, LO_SHU[::-1]]), distinct="moves")

    every = list(magictour.iter_magic(size=3))
    assert magic(form(every), complete=True)
    report = magic(form(every[1:]), complete=True)
    assert (
        not report
        and report.invalid == []
        and "incomplete" in repr(report)
        and text(every[0]).strip() in str(report)
    )

    grid = [[*row, 20 + 3 * r, *row] for r, row in enumerate(LO_SHU)]
    assert [verdict.to_dict()["at"]["col"] for verdict in magic(form([grid]), inside=3)] == [1, 5]


def test_three_axes_are_a_box_only_if_asked():
    cube = [
        [[8, 24, 10], [12, 7, 23], [22, 11, 9]],
        [[15, 1, 26], [25, 14, 3], [2, 27, 13]],
        [[19, 17, 6], [5, 21, 16], [18, 4, 20]],
    ]
    report = magic(np.array(cube), cube=True)
    assert report and [verdict.board for verdict in report] == [cube]
    assert len(magic([cube, cube], cube=True)) == 2 and len(magic(cube)) == 3


def test_pairs_are_rows_only_if_asked():
    board = [[1, 2], [4, 3], [5, 6]]
    assert verify(board, leaper=(0, 1), layout="grid") and not verify(board, leaper="wazir")


@pytest.mark.parametrize("form", [list, np.array, lambda boards: text(*boards), iter])
def test_reports_and_verdicts_are_pickled(form):
    report = verify(form([TOUR, SWAPPED]), size=(3, 4))
    other, verdict = pickle.loads(pickle.dumps((report, report[1])))
    assert other == report and str(other) == str(report) and other.invalid == [1]
    assert verdict == report[1] != report[0] and (str(verdict), verdict.svg) == (
        str(report[1]),
        report[1].svg,
    )


def test_a_notebook_shows_the_first_invalid_board():
    picture = verify([TOUR, SWAPPED])._repr_svg_()
    assert picture.startswith("<svg") and picture == verify(SWAPPED)._repr_svg_() != verify(TOUR)._repr_svg_()


def test_remedies_are_keywords():
    assert "allow_constant=True" in str(magic([[1] * 3] * 3))
