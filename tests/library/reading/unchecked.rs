//! What the audit lets pass beside a good board, and what it does not.

use magictour::{
    ReadErrorKind,
    verify::{Check, Kind, SquareCheck, TourCheck},
};

const LO_SHU: &str = "8 1 6\n3 5 7\n4 9 2\n";
const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

/// Whether each board is valid, or the sort of error, with `other` before the good board and after it.
fn beside(good: &str, other: &str) -> [Vec<Result<bool, ReadErrorKind>>; 2] {
    [format!("{other}\n\n{good}"), format!("{good}\n{other}\n")].map(|text| {
        let (tours, squares) =
            (TourCheck::default().read(text.as_bytes()), SquareCheck::default().read(text.as_bytes()));
        let verdicts: Vec<_> = match good == TOUR {
            true => tours.map(|it| it.map(|it| it.is_valid())).collect(),
            false => squares.map(|it| it.map(|it| it.is_valid())).collect(),
        };
        verdicts.into_iter().map(|it| it.map_err(|error| error.kind())).collect()
    })
}

#[test]
fn an_excuse_holds_only_if_it_is_true() {
    let starts = |cell: fn(usize) -> usize| {
        String::from_iter(
            (0..12).map(|at| format!("Trying start ({}, {})... no luck\n", cell(at) / 4, cell(at) % 4)),
        )
    };
    for (good, harmless, doubtful) in [
        (LO_SHU, "sums\n15 15 15\n15 15 15", "sums\n15 15 15\n15 16 15"),
        (LO_SHU, "Totals: 15 15 15 15 15 15 15 15 45", "Totals: 15 15 15 15 15 15 15 15 46"),
        (LO_SHU, "8 + 1 + 6\n3 + 5 + 7\n4 + 9 + 2", "1 + 2 + 3\n4 + 5 + 6\n7 + 8 + 9"),
        (
            LO_SHU,
            "1 + 2 + 3 = 6\n4 + 5 + 7 = 16\n7 + 8 + 9 = 24",
            "1 + 2 + 3 = 7\n4 + 5 + 7 = 17\n7 + 8 + 9 = 25",
        ),
        (
            LO_SHU,
            "Use the numbers 1, 2, 3, 4, 5, 6, 7, 8, 9 once each.",
            "My square is 1, 2, 3, 4, 5, 6, 7, 9, 8 in rows.",
        ),
        (TOUR, "dx = [2, 1, -1, -2, -2, -1, 1, 2]", "dx = [2, 1, -1, -2, -2, -1, 1, 3]"),
        (
            TOUR,
            "0 2 1\n1 1 2\n2 -1 2\n3 -2 1\n4 -2 -1\n5 -1 -2\n6 1 -2\n7 2 -1",
            "0 2 1\n1 1 2\n2 -1 2\n3 -2 1\n4 -2 -1\n5 -1 -2\n6 1 -2\n7 2 -5",
        ),
        (TOUR, &starts(|at| at), &starts(|at| at * 5 % 12)),
        (TOUR, "commit 128fb9cb6cad5c3a54fb0b6c68549d80b79a1fe0", "aOc2a1b3d2b1c3a2c1d3b2d1"),
        (LO_SHU, "1/5/24\n1/6/24", "2/7/6\n9/5/1\n4/8/3"),
        (LO_SHU, "24-01-02\n24-01-03\n1:02:03", "2-7-6\n9-5-1\n4-8-3"),
        (
            LO_SHU,
            "size=2, time=7, nodes=6\nsize=9, time=5, nodes=1\nsize=4, time=8, nodes=3",
            "a=2, b=7, c=6\nd=9, e=5, f=1\ng=4, h=8, i=3",
        ),
        (
            LO_SHU,
            "Some(2), Some(7)",
            "Some(2), Some(7), Some(6)\nSome(9), Some(5), Some(1)\nSome(4), Some(8), Some(3)",
        ),
        (TOUR, "Tried (0, 0) and (1, 2)", "Path: [(0, 0), (1, 2), (2, 0), (0, 1)] stuck after 4 moves"),
        (TOUR, "Tour a3 c2", "Tour a3 c2 a1 b3 d2 b1 c3"),
        (LO_SHU, "2024-01-02 12:00:07\n2024-01-02 12:00:09", "try([[1, 2], [3, 4]])"),
    ] {
        assert_eq!(beside(good, harmless), [[Ok(true)], [Ok(true)]], "{harmless}");
        let refused = [Ok(true), Err(ReadErrorKind::Unchecked)];
        assert_eq!(beside(good, doubtful), [refused, refused], "{doubtful}");
    }
}

#[test]
fn the_error_names_the_lines() {
    let text = format!("4 4 4\n\n{LO_SHU}\n16 3 2 13\n5 10 11 8\n");
    let error = SquareCheck::default().read(text.as_bytes()).last().unwrap().unwrap_err();
    assert!(error.to_string().contains("the numbers on lines 1, 7-8 could be a board"), "{error}");
    assert!(error.message().remedies().any(|remedy| remedy.name() == "lines"));
}

#[test]
fn nothing_is_shaved_off_a_number_or_dropped_among_the_cells() {
    let signed = |sign: &str| String::from_iter(LO_SHU.lines().map(|row| format!("{sign}{row}\n")));
    let after_utf_16 = format!("\u{feff}{LO_SHU}\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .chain(*b"8 1 6\n3 5 7\n4 9 9\n")
        .collect();
    let texts = ["√", "‑", "–", "±", "负"].map(|sign| signed(sign).into_bytes());
    for text in texts.into_iter().chain([after_utf_16, "[1, [8, 1, 6], 5, [3, 5, 7], 9, [4, 9, 2]]".into()]) {
        let passes = SquareCheck::default().read(&text[..]).all(|it| it.is_ok_and(|it| it.is_valid()));
        assert!(!passes, "{}", String::from_utf8_lossy(&text));
    }
}

/// The verdicts of `check`, with `None` for an error.
fn checked(text: &str) -> Vec<Option<(Kind, bool)>> {
    Check::default().read(text.as_bytes()).map(|it| it.ok().map(|it| (it.kind(), it.is_valid()))).collect()
}

#[test]
fn what_touches_the_end_of_a_board_is_part_of_it_or_has_an_excuse() {
    let moves = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
    let passes =
        |text: &str| TourCheck::default().read(text.as_bytes()).all(|it| it.is_ok_and(|it| it.is_valid()));
    for (board, harmless, wrong) in [
        (TOUR, "1 2 3 4", "13,14 15,16"),
        (TOUR, "3,2 1,0", "7,1 9,2 5,3"),
        (moves, " (it ends at a2)", " and back to a3"),
        (moves, "\nran on m1, time 0 2", "\nran on to b2"),
        (moves, " in 3 ms", " or else b1"),
        (moves, " (it began at a3)", " (last of all d3)"),
        (moves, "\nNo tour from b1", "\nand finally a1"),
    ] {
        assert!(passes(&format!("{board}{harmless}\n")), "{harmless}");
        assert!(!passes(&format!("{board}{wrong}\n")), "{wrong}");
    }
    assert_eq!(checked(&format!("{LO_SHU}7 8 9\n")).last(), Some(&None));
}

#[test]
fn parentheses_round_some_cells_may_be_minus_signs() {
    assert_eq!(checked("(8)\t1\t6\n3\t5\t7\n4\t9\t2\n"), [None]);
    for framed in ["(8)(1)(6)\n(3)(5)(7)\n(4)(9)(2)", "[[np.int64(8), 1, 6], [3, 5, 7], [4, 9, 2]]"] {
        assert_eq!(checked(framed), [Some((Kind::Magic, true))], "{framed}");
    }
    assert_eq!(checked(&TOUR.replacen('1', "(1)", 1)), [Some((Kind::Tour, true))]);
}

#[test]
fn commas_and_strokes_are_read_as_the_kind_of_board_needs() {
    let halves = "4;0,5;3\n1,5;2,5;3,5\n2;4,5;1\n";
    for (squares, count) in [
        ("8,5;1,5;6,5\n3,5;5,5;7,5\n4,5;9,5;2,5\n", 1),
        ("8,000\t1,000\t6,000\n3,000\t5,000\t7,000\n4,000\t9,000\t2,000\n", 1),
        (&format!("{halves}\n{halves}"), 2),
    ] {
        assert_eq!(checked(squares), vec![Some((Kind::Magic, true)); count], "{squares}");
    }
    assert_eq!(checked("1/1 2/3 3/1 1/2 2/4 3/2 1/3 3/4 2/2 1/4 3/3 2/1"), [Some((Kind::Tour, true))]);
    assert_eq!(checked("1,600\t200\t1,200\n600\t1,000\t1,400\n800\t1,800\t400\n"), [None]);
    // A wrong list beside a square is not lost to the second reading.
    for list in ["a1 b1 c1", "(0, 0), (1, 1), (2, 2)"] {
        assert!(checked(&format!("{LO_SHU}\n{list}\n")).contains(&Some((Kind::Tour, false))), "{list}");
    }
}

#[test]
fn numbers_in_a_prefix_or_a_title_are_no_cells() {
    let after = |prefix| String::from_iter(LO_SHU.lines().map(|row| format!("{prefix}{row}\n")));
    for square in [
        after("INFO main.py:42 "),
        after("out.txt:"),
        format!("Using the digits {{1, 2, 3, 4, 5, 6, 7, 8, 9}}:\n{LO_SHU}"),
    ] {
        assert_eq!(checked(&square), [Some((Kind::Magic, true))], "{square}");
    }
}

#[test]
fn cells_may_be_indices_or_in_capitals() {
    let assigned = (0..)
        .zip(TOUR.split_whitespace())
        .map(|(at, step)| format!("board[{}][{}] = {step}\n", at / 4, at % 4));
    for tour in [
        &String::from_iter(assigned),
        "[0][0] [1][2] [2][0] [0][1] [1][3] [2][1] [0][2] [2][3] [1][1] [0][3] [2][2] [1][0]",
        "R1C1 R2C3 R3C1 R1C2 R2C4 R3C2 R1C3 R3C4 R2C2 R1C4 R3C3 R2C1",
    ] {
        assert_eq!(checked(tour), [Some((Kind::Tour, true))], "{tour}");
    }
}

#[test]
fn a_word_does_not_take_the_first_row_off_a_board() {
    for harmless in ["sums 15,15,15", "./square 3 1 2"] {
        assert_eq!(checked(&format!("{harmless}\n{LO_SHU}")), [Some((Kind::Magic, true))], "{harmless}");
    }
    assert_eq!(checked(&format!("about 4,3,8\n{LO_SHU}")).last(), Some(&None));
}
