//! Particular squares, and what is said about them.

use magictour::{
    Cell, Grid, Size,
    generate::{self, Kind},
    magic::{
        Property::{self, *},
        Square,
    },
    verify::SquareCheck,
};

use super::samples::{BORDERED, DURER, FRANKLIN, PFEFFERMANN, SPIRAL, square};

#[test]
fn a_counterexample_is_one_sentence() {
    let bent = "1 8 13 12; 14 11 2 7; 4 5 16 9; 15 10 3 6";
    for (grid, property, sentence) in [
        ("0.5 2; 1/2 3", Distinct, "r1c1 and r2c1 both hold 0.5"),
        ("1 2; 3 7/3", Normal, "r2c2 holds 7/3, which is not an integer from 1 to 4"),
        ("0 1; 2 4", Normal, "r1c1 holds 0 and r2c2 holds 4, so a number between them is missing"),
        ("2 3 1", Prime, "r1c3 holds 1, which is not a prime"),
        ("0 4 1/4", Squares, "r1c3 holds 0.25, which is not a perfect square"),
        ("1.5 2; 3 4", SemiMagic, "row 2 sums to 7, but row 1 to 3.5"),
        (FRANKLIN, Magic, "the falling diagonal sums to 228, not 260"),
        ("1 1", Associative, "the grid is 1×2, not a square"),
        (bent, Associative, "the pair r1c2, r4c3 sums to 11, but the pair r1c1, r4c4 to 7"),
        (DURER, Compact, "the 2×2 block at r1c2 sums to 26, but the 2×2 block at r1c1 to 34"),
        (bent, Franklin, "the right half of row 1 sums to 25, but the left half of row 1 to 9"),
        (
            "1 1 1 1 1; 1 1 1 1 1; 1 1 1 1 1; 1 1 1 1 1; 1 1 1 1 1",
            Compact,
            "the grid is 5×5, not a square of even order, 4 or more",
        ),
        ("1 2; 3 5", Normal, "r2c2 holds 5, which is not an integer from 1 to 4"),
        ("1 2; 3 -1", Normal, "r2c2 holds -1, which is not an integer from 1 to 4"),
        ("0 4 8", Squares, "r1c3 holds 8, which is not a perfect square"),
        (DURER, Bordered, "the grid is 4×4, not a square of order 5 or more"),
        (DURER, Bimagic, "with every cell squared, row 2 sums to 310, but row 1 to 438"),
        (PFEFFERMANN, Trimagic, "with every cell cubed, row 2 sums to 543104, but row 1 to 540800"),
        (SPIRAL, Multiplicative, "row 2 multiplies to 288, but row 1 to 6"),
        ("10^70 1; 2 3", Multiplicative, "row 1 and row 2 have different products"),
        ("0 0; 0 0", Multiplicative, "r1c1 holds 0, which is not allowed in a multiplicative square"),
        (BORDERED, Heterosquare, "row 1 and row 2 both sum to 65"),
        (SPIRAL, Antimagic, "row 1 sums to 6 and column 3 to 12, and no line has a sum between them"),
    ] {
        assert_eq!(square(grid).check(property).unwrap_err().to_string(), sentence);
    }
    let cells = square(DURER).check(Pandiagonal).unwrap_err().cells();
    assert_eq!(cells, [(0, 1), (1, 2), (2, 3), (3, 0)].map(|(row, col)| Cell::new(row, col)));
}

#[test]
fn a_concentric_square_is_bordered_only_with_consecutive_centres() {
    let scattered = square("15 4 24 1 21; 16 18 7 14 10; 6 9 13 17 20; 23 12 19 8 3; 5 22 2 25 11");
    assert!(scattered.has(Concentric) && scattered.has(Normal));
    let why = scattered.check(Bordered).unwrap_err();
    assert_eq!(why.to_string(), "the central 3×3 holds only some of the numbers from 7 to 19");

    // The same inside a sound border, so that only the innermost square is at fault.
    let deep = square(
        "6 2 42 1 41 45 38; 43 27 16 36 13 33 7; 47 28 30 19 26 22 3; 46 18 21 25 29 32 4; \
         10 35 24 31 20 15 40; 11 17 34 14 37 23 39; 12 48 8 49 9 5 44",
    );
    let why = deep.check(Bordered).unwrap_err();
    assert_eq!(why.to_string(), "the central 3×3 holds only some of the numbers from 19 to 31");
}

#[test]
fn the_tolerance_bounds_the_greatest_sum_less_the_least() {
    // Every sum is within 0.1 of the first row's.
    let within =
        |tolerance: &str| square("8 1 6; 3.1 5 7; 4 8.9 2").with_tolerance(tolerance.parse().unwrap());
    assert_eq!(
        ["-1", "0.1", "0.19", "0.2"].map(|tolerance| within(tolerance).has(Magic)),
        [false, false, false, true]
    );
    assert_eq!((within("0.1").constant(), within("0.2").constant()), (None, Some(15.into())));
    assert_eq!(square("1; 5; 2; 3; 4").with_tolerance(4.into()).constant(), Some(3.into()));
    assert!(square(DURER).with_tolerance((-1).into()).has(Magic));
    let near = square(SPIRAL).with_tolerance(1.into()).check(Heterosquare).unwrap_err();
    assert!(near.to_string().ends_with("which is within the tolerance"), "{near}");
}

/// R's `is.magic` accepts both of these, since it compares within one part in a million.
#[test]
fn near_misses_among_large_numbers_are_rejected() {
    let ascending = square(
        "1480028129 1480028141 1480028153; 1480028159 1480028171 1480028183; 1480028189 1480028201 1480028213",
    );
    assert_eq!(ascending.properties(), [Distinct, Prime]);

    let mut grid = generate::magic(1700, Kind::Normal).unwrap();
    let (a, b) = (Cell::new(0, 1), Cell::new(0, 2));
    (grid[a], grid[b]) = (grid[b], grid[a]);
    assert_eq!(Square::new(grid).properties(), [Distinct, Normal]);
}

/// A board of so many cells is summed by several threads, each with some of its rows.
#[test]
fn a_large_board_is_summed_to_its_last_row() {
    let mut grid = generate::magic(1701, Kind::Normal).unwrap();
    assert!(Square::new(grid.clone()).has(Magic));
    grid[Cell::new(1700, 5)] += 1;
    assert!(Square::new(grid).check(SemiMagic).unwrap_err().to_string().starts_with("row 1701 sums"));
}

#[test]
fn long_lines_are_multiplied_unless_their_factors_match() {
    let size = Size::new(37, 37).unwrap();
    let digit = |cell: Cell, step: usize| ((cell.row + step * cell.col) % 37) as u32;
    let latin = Grid::from_fn(size, |cell| digit(cell, 2) + 1);
    let mut products = Grid::from_fn(size, |cell| (digit(cell, 2) + 1) * (digit(cell, 3) + 40));
    assert!(Square::new(latin).has(Multiplicative) && Square::new(products.clone()).has(Multiplicative));
    products[Cell::new(36, 5)] += 1;
    assert!(!Square::new(products).has(Multiplicative));
}

#[test]
fn a_repeat_is_found_however_far_the_numbers_are_spread() {
    let size = Size::new(20, 20).unwrap();
    for gap in [1, 5, 6, 31, 32, 33, 1000] {
        let mut grid = Grid::from_fn(size, |cell| (20 * cell.row + cell.col) as i64 * gap - 7);
        assert!(Square::new(grid.clone()).has(Distinct), "{gap}");
        grid[Cell::new(3, 3)] = grid[Cell::new(19, 19)];
        let why = Square::new(grid).check(Distinct).unwrap_err();
        assert_eq!(why.cells(), [Cell::new(3, 3), Cell::new(19, 19)], "{gap}");
    }
}

#[test]
fn only_a_square_has_a_frenicle_form() {
    assert_eq!(square("8 1 6; 3 5 7; 4 9 2").frenicle().unwrap().to_string(), "2 7 6\n9 5 1\n4 3 8\n");
    assert_eq!(square("1 7 6 4; 8 2 3 5").frenicle(), None);
}

#[test]
fn a_flat_list_that_fits_no_square_says_what_it_was_held_against() {
    let error =
        |check: SquareCheck| check.read(&b"[8, 1, 6, 3, 5, 7, 4, 9]"[..]).next().unwrap().unwrap_err();
    let sized = SquareCheck::default().size(Size::new(3, 3).unwrap());
    let [free, sized] = [SquareCheck::default(), sized].map(|check| error(check).to_string());
    assert!(!free.contains("2×2") && sized.contains("3×3"), "{free}\n{sized}");
}

#[test]
fn names_parse_back_and_an_unknown_one_lists_them() {
    let error = "magick".parse::<Property>().unwrap_err().to_string();
    for property in Property::ALL {
        assert_eq!(property.to_string().parse(), Ok(*property));
        assert!(error.contains(&property.to_string()));
    }
}

#[test]
fn a_typo_in_a_rectangle_is_blamed_on_its_own_two_lines() {
    // Lines of four sum to 18, and lines of two to 9.
    for (grid, expected) in [
        (
            vec![vec![1, 7, 6, 4], vec![8, 2, 3, 50]],
            ["row 2 sums to 63, not 18", "column 4 sums to 54, not 9"],
        ),
        (
            vec![vec![1, 8], vec![7, 2], vec![6, 3], vec![4, 50]],
            ["row 4 sums to 54, not 9", "column 2 sums to 63, not 18"],
        ),
    ] {
        let findings = SquareCheck::default().grid(&grid).unwrap().explain().findings;
        assert_eq!(Vec::from_iter(findings.into_iter().map(|finding| finding.message)), expected);
    }
}

#[test]
fn the_error_of_floats_is_told_the_tolerance_that_would_do() {
    for step in [0.1, 1.1, 110.1] {
        let floats =
            [8., 1., 6., 3., 5., 7., 4., 9., 2.].map(|cell: f64| (cell * step).to_string()).join(" ");
        let verdict =
            magictour::verify::SquareCheck::default().read(floats.as_bytes()).next().unwrap().unwrap();
        let hints = verdict.explain().hint_messages();
        assert!(hints.iter().flat_map(|hint| hint.remedies()).any(|it| it.name() == "tolerance"), "{floats}");
    }
}
