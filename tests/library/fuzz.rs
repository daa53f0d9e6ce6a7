//! The `fuzz` module, as a Rust user has it.
#![cfg(feature = "fuzz")]

use std::collections::HashSet;

use magictour::{
    Cell, Grid,
    fuzz::{self, Failure, MagicCase, Mistake, MistakeKind, TourCase},
    generate::{self, Kind},
    magic::Property,
    tour::Rules,
    verify::{FindingKind, First, Requirement, SquareCheck, TourCheck},
};
use proptest::{
    prelude::*,
    test_runner::{RngSeed, TestError, TestRunner},
};

const NONE: Option<Grid<u32>> = None;

fn config(seed: u64) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(seed);
    ProptestConfig {
        rng_seed,
        cases: 256,
        max_shrink_iters: 1024,
        failure_persistence: None,
        ..Default::default()
    }
}

fn found<C: std::fmt::Display>(result: Result<usize, Failure<C>>) -> (String, MistakeKind, bool) {
    match result {
        Err(Failure::Found { case, mistake, is_smallest, .. }) => {
            (case.to_string(), mistake.kind(), is_smallest)
        }
        other => panic!("{other:?}"),
    }
}

fn right_tour(case: &TourCase) -> Result<(), Mistake> {
    case.check(generate::tour(case.problem()).ok().map(|tour| tour.into_grid()))
}

fn wrong_at_4k_plus_2(case: &MagicCase) -> Result<(), Mistake> {
    let mut square = generate::magic(case.order(), Kind::Normal).unwrap();
    square[Cell::default()] += u32::from(case.order() % 4 == 2);
    case.check(Some(square))
}

#[test]
fn a_bug_that_comes_and_goes_shrinks_to_order_six_on_every_seed() {
    for seed in 0..50 {
        let result =
            TestRunner::new(config(seed)).run(&fuzz::squares(3..=60), |case| Ok(wrong_at_4k_plus_2(&case)?));
        let Err(TestError::Fail(why, case)) = result else { panic!("{result:?}") };
        assert_eq!(case.order(), 6);
        assert!(why.message().starts_with("wrong answer for the normal magic square of order 6:\n"), "{why}");

        // So small a budget leaves order 6 to the random cases and the shrinker.
        match fuzz::squares(3..=60).budget(6).seed(seed).run(wrong_at_4k_plus_2) {
            Ok(cases) => assert_eq!(cases, 6),
            failed => assert_eq!(
                found(failed),
                ("normal magic square of order 6".into(), MistakeKind::WrongAnswer, true)
            ),
        }
    }
}

#[test]
fn shrinking_ends_where_a_naive_scan_does() {
    for (seed, modulus) in (0..12).zip([3, 5, 7].into_iter().cycle()) {
        let is_buggy = |rows: usize, cols: usize, start: Cell| {
            rows * cols > 40
                && (rows * cols).is_multiple_of(2)
                && (rows + 2 * cols + start.row * start.col) % modulus == 1
        };
        let all = (5..=11).flat_map(|rows| {
            (5..=11).flat_map(move |cols| (0..rows * cols).map(move |at| (rows * cols, rows, cols, at)))
        });
        let (_, rows, cols, at) = all
            .filter(|&(_, rows, cols, at)| is_buggy(rows, cols, Cell::new(at / cols, at % cols)))
            .min()
            .unwrap();
        let expected = format!("tour of the {rows}×{cols} board from {}", Cell::new(at / cols, at % cols));

        let solver = |case: &TourCase| {
            let is_buggy = is_buggy(case.size().rows(), case.size().cols(), case.start().unwrap());
            if is_buggy { case.check(NONE) } else { right_tour(case) }
        };
        let cases = fuzz::tours(5..=11).with_starts();
        assert_eq!(
            found(cases.clone().seed(seed).run(solver)),
            (expected.clone(), MistakeKind::Missed, true)
        );
        let result = TestRunner::new(config(seed)).run(&cases, |case| Ok(solver(&case)?));
        assert!(matches!(result, Err(TestError::Fail(_, case)) if case.to_string() == expected));
    }
}

#[test]
fn a_panic_is_a_finding_and_shrinking_keeps_to_its_kind() {
    let result = fuzz::squares(3..=200).budget(2).seed(1).run(|case| match case.order() {
        5 => case.check(NONE),
        order @ 9.. => panic!("order {order} is too large"),
        order => case.check(generate::magic(order, Kind::Normal).ok()),
    });
    assert!(result.clone().unwrap_err().to_string().contains("order 9 is too large"));
    assert_eq!(found(result), ("normal magic square of order 9".into(), MistakeKind::Panic, true));
}

#[test]
fn a_flaky_solver_is_exposed() {
    let mut calls = 0;
    let result = fuzz::tours(5..=6).run(|case| {
        calls += 1;
        if calls == 2 { case.check(NONE) } else { right_tour(case) }
    });
    assert!(matches!(result, Err(Failure::Found { is_flaky: true, .. })));
}

#[test]
fn none_is_checked_and_a_missed_tour_is_real() {
    proptest!(config(1), |(case in fuzz::tours(1..=9).with_starts())| {
        match case.check(NONE) {
            Ok(()) => prop_assert!(case.problem().obstacle().is_some()),
            Err(mistake) => {
                let tour = Rules::default().check_grid(mistake.missed().unwrap().clone())?;
                prop_assert_eq!((tour.size(), Some(tour.start())), (case.size(), case.start()));
            }
        }
    });
    let open = fuzz::tours(6..=6).require(Requirement::Open).run(|case| case.check(NONE));
    assert_eq!(found(open).1, MistakeKind::Missed);
}

#[test]
fn what_was_not_checked_does_not_pass() {
    let bimagic = fuzz::squares(8..=9).require(Property::Bimagic).run(|case| case.check(NONE));
    assert!(matches!(bimagic, Err(Failure::Undecided(case)) if case.order() == 8));
    assert!(matches!(fuzz::tours(2..=3).run(right_tour), Err(Failure::NothingSolvable)));
    assert!(matches!(fuzz::tours(2..=3).solvable_only().run(right_tour), Err(Failure::NothingSolvable)));
}

#[test]
fn a_board_must_fit_the_case() {
    let small = generate::tour(magictour::tour::Problem::new("5".parse().unwrap())).unwrap();
    let kind = |cases: fuzz::Cases<TourCase>, path: Vec<Cell>| {
        found(cases.run(|case| case.check_moves(Some(&path)))).1
    };
    assert_eq!(kind(fuzz::tours(6..=6), small.path()), MistakeKind::WrongAnswer);
    assert_eq!(kind(fuzz::tours(1..=1), Vec::new()), MistakeKind::WrongAnswer);
    assert_eq!(kind(fuzz::tours(1..=1), vec![Cell::new(usize::MAX, 1 << 30)]), MistakeKind::WrongAnswer);

    let from_zero = |case: &MagicCase| case.check(Grid::from_rows([[7, 0, 5], [2, 4, 6], [3, 8, 1]]).ok());
    assert_eq!(found(fuzz::squares(3..=3).run(from_zero)).1, MistakeKind::WrongAnswer);
    assert_eq!(fuzz::squares(3..=3).first(First::Zero).run(from_zero).unwrap(), 1);
    assert_eq!(fuzz::squares(3..=3).any_numbers().run(from_zero).unwrap(), 1);
}

#[test]
fn broken_boards_have_the_fault_that_they_name() {
    let damages = std::cell::RefCell::new(HashSet::new());
    proptest!(config(2), |(tour in fuzz::broken_tours(1..=9), square in fuzz::broken_squares(1..=9))| {
        let (tour_text, square_text) = (tour.grid.to_string(), square.grid.to_string());
        let of_tour = TourCheck::default().first(First::One).strict(true).read(tour_text.as_bytes()).next().unwrap()?;
        let of_square = SquareCheck::default().require(Property::Normal).strict(true).read(square_text.as_bytes()).next().unwrap()?;
        for (broken, explanation) in [(tour, of_tour.explain()), (square, of_square.explain())] {
            let kinds: Vec<FindingKind> = explanation.findings.iter().map(|finding| finding.kind).collect();
            prop_assert!(kinds.contains(&broken.fault), "{kinds:?}");
            damages.borrow_mut().insert(broken.damage);
        }
    });
    assert_eq!(damages.into_inner().len(), 9);
}

#[test]
fn solvable_cases_use_up_no_rejections() {
    let config = ProptestConfig { cases: 2000, max_local_rejects: 0, ..config(1) };
    proptest!(config, |(case in fuzz::tours(1..=5).with_starts().solvable_only())| {
        prop_assert!(case.problem().obstacle().is_none());
    });
}

#[test]
fn a_large_range_shrinks_to_the_smallest_case_within_the_default_tries() {
    type Bug = fn(usize, usize, Cell) -> bool;
    let bugs: [(Bug, &str); 4] = [
        (|rows, cols, _| rows % 4 == 2 && cols % 4 == 2, "6×6 board from r1c1"),
        (|_, _, start| start.row == start.col + 3, "5×5 board from r4c1"),
        (|rows, cols, _| rows * cols > 255, "8×32 board from r1c1"),
        (|rows, _, start| rows > 20 && start.col > 2, "21×5 board from r1c4"),
    ];
    for (is_buggy, smallest) in bugs {
        for seed in 0..10 {
            let result = TestRunner::new(config(seed)).run(&fuzz::tours(5..=40).with_starts(), |case| {
                prop_assert!(!is_buggy(case.size().rows(), case.size().cols(), case.start().unwrap()));
                Ok(())
            });
            let Err(TestError::Fail(_, case)) = result else { panic!("{result:?}") };
            assert_eq!(case.to_string(), format!("tour of the {smallest}"), "seed {seed}");
        }
    }
}

#[test]
fn a_tour_from_zero_is_called_that() {
    let from_zero = |case: &TourCase| {
        let steps = generate::tour(case.problem()).unwrap().into_grid();
        case.check(Some(Grid::from_fn(steps.size(), |cell| steps[cell] - 1)))
    };
    let message = fuzz::tours(5..=5).with_starts().run(from_zero).unwrap_err().to_string();
    assert!(
        message.contains("the steps count from 0, not from 1") && !message.contains("never"),
        "{message}"
    );
    assert!(fuzz::tours(5..=6).first(First::Zero).run(from_zero).is_ok());
}

#[test]
#[cfg(feature = "report")]
fn a_function_is_tested_as_a_program_is() {
    use magictour::{
        fuzz::{Fuzzer, Reply},
        report::Spelling,
        verify::{Check, SquareCheck},
    };

    let right = |order| Reply::Text(generate::magic(order, generate::Kind::Normal).unwrap().to_string());
    let fuzzer = Fuzzer::new(Check::Squares(SquareCheck::default())).unwrap();
    let with_odd_orders_right = |otherwise: &dyn Fn(usize) -> Reply| {
        fuzzer.run("square", &["n"], |input| match input.size().rows() {
            order if order % 2 == 1 => right(order),
            order => otherwise(order),
        })
    };
    assert!(with_odd_orders_right(&right).unwrap().passed());
    assert!(with_odd_orders_right(&|_| Reply::Stop).is_err());
    assert!(fuzzer.run("square", &["size"], |_| Reply::None).is_err());

    for (reply, kind, stderr) in [
        (Reply::None, "missed", ""),
        (Reply::Text("[]".into()), "missed", ""),
        (Reply::Text("1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 16\n".into()), "unreadable", ""),
        (Reply::Text("1 2 3 4\n".repeat(4)), "wrong-answer", ""),
        (Reply::Crash("IndexError".into()), "crash", "IndexError"),
    ] {
        let results = with_odd_orders_right(&|_| reply.clone()).unwrap().spelling(Spelling::Keywords);
        let failure = &serde_json::from_str::<serde_json::Value>(&results.json()).unwrap()["failure"];
        assert_eq!(
            ["kind", "replay", "stderr"].map(|key| &failure[key]),
            [kind, "square(n=4)", stderr],
            "{results}"
        );
        assert!(
            results.to_string().contains(r#"give sizes="3-19/2""#) && !results.json().contains("--"),
            "{results}"
        );
    }
}
