import contextlib
import pickle
import sys
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings

import magictour
from magictour import SettingError, fuzz_magic, fuzz_tour, generate_magic, generate_tour, strategies
from naive import cells, is_normal_magic, is_tour, text


@pytest.mark.parametrize("form", [list, np.array, text, cells, lambda board: iter(cells(board))])
def test_a_right_solver_passes(form):
    result = fuzz_tour(
        lambda rows, cols, row0, col0: form(generate_tour((rows, cols), start=(row0, col0))), [3, 4]
    )
    assert result and (result.cases, result.failure) == (49, None)


def test_parameters_go_by_their_names():
    def solver(cell, /, seed=1, *rest, n, closed):
        return generate_tour(n, start=cell, seed=seed, closed=closed)

    assert fuzz_tour(partial(solver, closed=True), sizes=6, require="closed").cases == 36
    with pytest.raises(SettingError, match="`closed`"):
        fuzz_tour(solver)


def test_the_smallest_failure_is_found():
    def solver(rows, cols):
        board = generate_tour((rows, cols))
        board[-1][-1] += cols > 6 and rows > 5
        return board

    result = pickle.loads(pickle.dumps(fuzz_tour(solver, sizes=range(5, 30), seed=1)))
    assert not result and (result.failure.rows, result.failure["cols"], result.failure.smallest) == (
        6,
        7,
        True,
    )
    assert result.failure == result.to_dict()["failure"] and result.failure.faults[0].kind
    assert "solver(rows=6, cols=7)" in repr(result)


def test_no_answer_is_wrong_where_there_is_one():
    assert fuzz_magic(lambda n: generate_magic(n) if n != 2 else None, range(1, 7))
    failure = fuzz_magic(lambda n: generate_magic(n) if n % 2 else None, range(1, 7)).failure
    assert (failure.kind, failure.rows) == ("missed", 4)
    assert not fuzz_tour(lambda n: None, sizes=[2, 3, 4])


@pytest.mark.parametrize("fail, name", [([].pop, "IndexError"), (sys.exit, "SystemExit")])
def test_an_exception_is_a_crash_with_its_traceback(fail, name):
    def solver(n):
        return fail() if n == 6 else generate_magic(n)

    result = fuzz_magic(solver)
    assert (result.failure.kind, result.failure.rows) == ("crash", 6)
    assert result.failure.stderr.splitlines()[1].endswith("in solver") and name in str(result)


def test_an_endless_call_is_stopped_even_if_it_swallows_exceptions():
    def solver(n):
        with contextlib.suppress(BaseException):
            while True:
                n += 1
        while True:
            n += 1

    assert fuzz_magic(solver, sizes=3, timeout=0.05).failure.kind == "timeout"


def test_ctrl_c_is_no_crash():
    def solver(n):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fuzz_magic(solver)


def test_lists_and_counts_are_answers():
    every = list(magictour.iter_magic(size=3))
    assert fuzz_magic(lambda: every, 3, answer="complete") and not fuzz_magic(
        lambda: every[1:], 3, answer="complete"
    )
    assert fuzz_magic(lambda: 8, 3, answer="count") and not fuzz_magic(lambda: 7, 3, answer="count")


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)


@seeded
@given(strategies.tours(range(3, 9)), strategies.squares(range(1, 6)))
def test_right_boards_are_right(tour, square):
    assert is_tour(tour) and is_normal_magic(square)


@seeded
@given(strategies.broken_tours(range(3, 9)), strategies.broken_squares(range(3, 9)))
def test_broken_boards_are_wrong(tour, square):
    assert tour.flaw and not is_tour(tour) and not magictour.verify(tour)
    assert square.flaw and not is_normal_magic(square)


@seeded
@given(strategies.problems([3, 4, 5]))
def test_a_problem_knows_whether_it_has_a_tour(problem):
    assert problem.solvable == (magictour.count_tours(size=problem.size, start=problem.start) > 0)
