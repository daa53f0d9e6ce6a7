//! The scanner and the shortcuts against the stages alone, which are the definition.

use std::io::Read;

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::{
    Board, Options, ReadError, Reader, Shape, Subject,
    input::Feed,
    origins::{Origins, Spots},
    outbox::Found,
    place::Spot,
    reader::Listener,
    scan::slots::{self, slots},
    scan::{BACK, FRONT, Outline, Scanner},
    sheet::Sheet,
};
use crate::board::Size;

/// Gives its bytes in reads of the given lengths, in rotation.
struct Trickle(std::io::Cursor<Vec<u8>>, Vec<usize>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.1.rotate_left(1);
        let length = buffer.len().min(self.1[0]);
        self.0.read(&mut buffer[..length])
    }
}

/// Everything that can be told of a board, but for its account.
fn described(board: &Board) -> String {
    let count = board.numbers.len();
    let place = |index| {
        let place = board.origins.place(index)?;
        Some((place.line(), place.spot().map(|spot| (spot.column(), spot.as_str().to_owned()))))
    };
    let places: Vec<_> = (0..count).step_by(1 + count / 20).chain([count - 1]).map(place).collect();
    let misprints: Vec<_> = board.misprints.iter().map(ToString::to_string).collect();
    format!(
        "{:?} {:?} {:?} {misprints:?} {} {places:?}",
        board.shape,
        board.numbers.words,
        board.assumed,
        board.origins.line()
    )
}

fn read(reader: Reader<impl Read>, with_account: bool) -> Vec<Result<String, String>> {
    let account =
        |board: &Board| board.account.note().filter(|_| with_account).unwrap_or_default().to_string();
    reader
        .map(|found| {
            found.map(|board| described(&board) + &account(&board)).map_err(|error| error.to_string())
        })
        .collect()
}

/// Takes each board that it is allowed to, and notes it.
struct Taker(Subject, Vec<Result<(Shape, Vec<u32>), String>>);

impl Listener for Taker {
    fn takes(&mut self, shape: Shape, words: &[u32], _: &[super::Assumption]) -> bool {
        let mut sorted = words.to_vec();
        sorted.sort_unstable();
        let is_whole = sorted[0] <= 1 && sorted.windows(2).all(|two| two[0] + 1 == two[1]);
        let taken = self.0 == Subject::Squares || (is_whole && !matches!(shape, Shape::Moves(_)));
        self.1.extend(taken.then(|| Ok((shape, words.to_vec()))));
        taken
    }
}

fn assert_all_paths_agree(text: &[u8], cuts: Vec<usize>, options: Options) {
    let shown = String::from_utf8_lossy(&text[..text.len().min(3000)]);
    let trickle = || Trickle(std::io::Cursor::new(text.to_vec()), cuts.clone());
    let agree = |found: Vec<_>, with_account| {
        let expected = read(Reader::new(text, options).without_shortcuts(), with_account);
        let mut pairs = (0..found.len().max(expected.len())).map(|at| (found.get(at), expected.get(at)));
        let differs = pairs.find(|(found, expected)| found != expected);
        assert!(differs.is_none(), "{options:?}\n{shown}\n{differs:#?}");
    };
    agree(read(Reader::new(text, options), true), true);
    // A note on lines that come late may miss its board.
    agree(read(Reader::with(Feed::here(trickle(), None, Scanner::Portable), options), false), false);
    agree(read(Reader::ahead(trickle(), options), false), false);

    let plainly = |board: Result<Board, ReadError>| {
        board.map(|board| (board.shape, board.numbers.words)).map_err(|error| error.to_string())
    };
    let (mut reader, mut taker) = (Reader::new(text, options), Taker(options.subject, Vec::new()));
    while let Some(board) = reader.next_with(&mut taker) {
        taker.1.push(plainly(board));
    }
    assert_eq!(
        taker.1,
        Reader::new(text, options).without_shortcuts().map(plainly).collect::<Vec<_>>(),
        "{shown}"
    );
}

/// What stands before a board, a row, a cell, between cells, between rows, and after the board.
/// `@` is the cells or a cell, `§` the row's number, and `¶` the board's.
#[rustfmt::skip]
const LAYOUTS: [[&str; 6]; 22] = [
    ["", "@", "@", " ", "\n", "\n\n"],
    ["", "@", "@", " ", "\n", "\n"],
    ["", "@,", "@", ",", "\r\n", "\r\n\r\n"],
    ["", "@", "@", "\t", "\r", "\r\r"],
    ["", "@", "@", " ", " ", "\n"],
    ["", "@", "@", "\n", "\n", "\n\n"],
    ["Solution ¶:\n", "@", "@", "  ", "\n", "\n\n"],
    ["Tour ¶\n", "@", "@", " ", "\n", "\n"],
    ["¶\n", "@", "@", " ", "\n", "\n\n"],
    ["3 ¶\n", "@", "@", " ", "\n", "\n"],
    ["[", "[@]", "@", ", ", ", ", "]\n"],
    ["¶: [", "[@]", "@", ", ", ",\n ", "],\n"],
    ["+--+\n", "| @ |", "@", " | ", "\n+--+\n", "\n+--+\n\n"],
    ["", "│@│", " @", "│", "\n", "\n─────\n"],
    ["", "§ | @", "@", " ", "\n", "\n\n"],
    ["  1 2 3 4\n", "§ @", "@", " ", "\n", "\n\n"],
    ["", ",@", "@", ",", "\n", "\n,,\n"],
    ["", "[12:00:¶] row §: @", "@", " ", "\n", "\ntook ¶ ms\n"],
    ["", "@ ok", "@", " ", "\n", "\n¶ ok\n"],
    ["", "@ = 15", "@", " ", "\n", "\n\n"],
    ["", "@", "\x1b[3§m@\x1b[0m", " ", "\n", "\n\n"],
    ["", "@", "-@", " ", "\n", "\n\n"],
];
/// `F` and `K` are a cell's file and rank, `R` and `C` its row and column, and `§` its step.
const CELLS: [&str; 8] = ["FK", "FK", "NFK", "§. FK", "(R, C)", "R,C", "rKcK", "[R,C]"];
const DEBRIS: [&str; 22] = [
    "\n",
    "\n\n",
    " ",
    "x",
    "7",
    "0",
    ",",
    "-",
    ".",
    "[",
    "]",
    "|",
    "e",
    "a",
    "q",
    "é",
    "│",
    "1 2 3\n",
    "---\n",
    "123456789",
    "\0",
    "Columns 1 through 3\n",
];

/// Boards in one layout, of which some have odd numbers, and some are damaged.
fn boards(seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let [before, row, cell, between_cells, between_rows, after] = LAYOUTS[random.usize(..LAYOUTS.len())];
    let (rows, cols) = [(3, 3), (3, 3), (3, 4), (4, 3), (4, 4), (3, 6), (2, 9), (9, 9)][random.usize(..8)];
    let named = (random.u8(..3) == 0).then(|| CELLS[random.usize(..CELLS.len())]);
    let mut text = Vec::new();
    for board in 1..random.usize(2..14) {
        let mut numbers: Vec<usize> = (1..=rows * cols).collect();
        random.shuffle(&mut numbers);
        match random.u8(..14) {
            0 => numbers.sort_unstable(),
            1 => numbers.fill(15),
            2 => numbers.fill_with(|| random.usize(..6)),
            3 => numbers.iter_mut().step_by(cols).zip(1..).for_each(|(number, label)| *number = label),
            4 => numbers.chunks_mut(cols).for_each(|row| row[cols - 1] = row[..cols - 1].iter().sum()),
            5 => numbers[random.usize(..rows * cols)] = random.usize(..200),
            6 => numbers.iter_mut().for_each(|number| *number -= 1),
            _ => {}
        }
        let write = |(step, &number): (usize, &usize)| {
            let Some(name) = named else { return cell.replace('@', &number.to_string()) };
            let (row, col) = (number.saturating_sub(1) / cols, number.saturating_sub(1) % cols);
            let parts = [('K', row + 1), ('R', row), ('C', col), ('§', step + 1)];
            let name = parts
                .iter()
                .fold(name.to_owned(), |name, (mark, part)| name.replace(*mark, &part.to_string()));
            name.replace('F', &char::from(b'a' + col as u8).to_string())
        };
        let cells: Vec<_> = numbers.iter().enumerate().map(write).collect();
        let line = |(index, cells): (usize, &[String])| {
            row.replace('@', &cells.join(between_cells)).replace('§', &index.to_string())
        };
        let lines: Vec<_> = (1..).zip(cells.chunks(cols)).map(line).collect();
        let mut own: Vec<_> = format!("{before}{}{after}", lines.join(between_rows))
            .replace('¶', &board.to_string())
            .chars()
            .collect();
        if random.u8(..6) == 0 {
            let at = random.usize(..own.len());
            own.splice(
                at..at + random.usize(..2),
                DEBRIS[random.usize(..DEBRIS.len())].chars().take(random.usize(..40)),
            );
        }
        text.extend(String::from_iter(own).bytes());
    }
    text
}

fn options() -> impl Strategy<Value = Options> {
    let size = proptest::option::weighted(
        0.1,
        (3..5_usize, 3..5_usize).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap()),
    );
    let subject =
        select(&[Subject::Tours, Subject::Tours, Subject::TourGrids, Subject::Squares, Subject::Squares][..]);
    (subject, size, proptest::bool::weighted(0.05), proptest::bool::weighted(0.2)).prop_map(
        |(subject, size, strict, holes)| Options { subject, size, strict, holes, ..Options::default() },
    )
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(Config::default().cases * 4) })]

    #[test]
    fn the_shortcuts_agree_with_the_stages_wherever_the_chunks_are_cut(seeds in vec(any::<u64>(), 1..3), cuts in vec(1..900_usize, 1..4), options in options()) {
        assert_all_paths_agree(&seeds.into_iter().flat_map(boards).collect::<Vec<_>>(), cuts, options);
    }

    #[test]
    fn they_agree_on_a_line_that_repeats_with_other_slots(line in "[0-9a-eA-Cnr ,.:/|()\\[\\]#^+\t│-]{1,24}", seed: u64, options in options()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut varied = || line.chars().map(|c| match c {
            '0'..='9' => random.usize(..13).to_string(),
            'a'..='e' if random.bool() => random.char('a'..='f').to_string(),
            ' ' => " ".repeat(random.usize(..3)),
            _ => c.to_string(),
        }).collect::<String>() + "\n";
        assert_all_paths_agree((0..12).map(|_| varied()).collect::<String>().as_bytes(), vec![50], options);
    }

    #[test]
    fn both_scanners_find_the_slots(text in "([0-9]{1,2}|[0-9]{1,11}|[ ,\n]|[ ,\n]| {1,70}|[a-qA-Q`@]|[|(│é/:])*", more in "[0-9a-c ]{0,200}") {
        let text = text + &more;
        let padded = [&[0; FRONT], text.as_bytes(), &[b'\n'; BACK]].concat();
        let [fastest, portable] = [Scanner::Fastest, Scanner::Portable].map(|scanner| {
            let mut outline = Outline::default();
            scanner.scan(&padded, &mut outline);
            outline
        });
        prop_assert_eq!(fastest.shape(), portable.shape());
        for outline in [fastest, portable] {
            prop_assert_eq!(outline.at_text(text.len()).slot, slots(&text).count());
            for (index, span) in slots(&text).enumerate().filter(|(_, span)| span.len() <= slots::DIGITS) {
                let value = text[span.clone()].parse().ok().or(slots::file(text.as_bytes()[span.start]).map(u32::from));
                prop_assert_eq!(Some(outline.words()[index]), value);
                prop_assert_eq!(outline.at_shape(outline.at_text(span.end).shape).text, span.end);
            }
        }
    }
}

#[test]
fn they_agree_on_boards_too_large_to_keep_their_text() {
    let row = |row: usize| {
        (1..=200).map(|col| format!("{} ", (row * 200 + col) * 7 % 30_011)).collect::<String>() + "\n"
    };
    let board: String = (0..150).map(row).collect();
    let nested = format!("[[{}]]\n", board.trim_end().replace(" \n", "],[").replace(' ', ","));
    for text in
        [format!("{board}\n{board}"), format!("Tour: {board}1 2 3\n{board}"), board.replace('\n', ""), nested]
    {
        assert_all_paths_agree(text.as_bytes(), vec![5000, 77], Options::default());
    }
}

/// The count is no cell of the first boards, but it may be one of the last.
#[test]
fn they_agree_on_a_count_that_is_worded_like_the_rows() {
    let raised: String =
        (1..7).map(|count| format!("28 21 26 ok\n23 25 27 ok\n24 29 22 ok\n{count} ok\n")).collect();
    let options = Options { subject: Subject::Squares, ..Options::default() };
    assert_all_paths_agree((raised + "8 1 6 ok\n3 5 7 ok\n4 9 2 ok\n7 ok\n").as_bytes(), vec![5000], options);
}

#[test]
fn they_agree_on_a_long_line_of_boards() {
    let board = |index: usize| match index % 997 {
        5 => "[[8,1,6],[3,5],[4,9,2]]",
        9 => "[[8,1,6],[3,5,7],[4,9,2],[4,9,2]]",
        _ => ["[[8,1,6],[3,5,7],[4,9,2]]", "[[2,7,6],[9,5,1],[4,3,8]]"][index % 2],
    };
    let text = format!("[{}]\n", (0..6000).map(board).collect::<Vec<_>>().join(", "));
    let options = Options { subject: Subject::Squares, ..Options::default() };
    assert_eq!(Reader::new(text.as_bytes(), options).filter(Result::is_ok).count(), 6000 - 7);
    assert_all_paths_agree(text.as_bytes(), vec![70_000], options);
}

/// The audit stands alone. Whatever the stages lose of the board with the 77 in it, the run has an error.
#[test]
fn the_audit_stops_a_reader_that_drops_a_board_a_row_or_a_sign() {
    fn spoil(found: Found, how: fn(Sheet) -> Option<Sheet>) -> Option<Found> {
        let Ok(board) = found else { return Some(found) };
        if !board.numbers.words.iter().any(|&word| (word as i32).abs_diff(0) == 77) {
            return Some(Ok(board));
        }
        let sheet = how(Sheet::of(board.numbers.clone(), board.origins.clone()))?;
        Some(Ok(Board { numbers: sheet.numbers, origins: sheet.origins, ..board }))
    }
    fn without_row(sheet: &Sheet, lost: usize) -> Option<Sheet> {
        Some(sheet.crop(|row, width| 0..if row == lost { 0 } else { width }))
    }
    let drops: [fn(Found) -> Option<Found>; 5] = [
        |found| spoil(found, |_| None),
        |found| spoil(found, |sheet| without_row(&sheet, 0)),
        |found| spoil(found, |sheet| without_row(&sheet, 1)),
        |found| spoil(found, |sheet| without_row(&sheet, sheet.row_count() - 1)),
        |found| spoil(found, |sheet| Some(sheet.crop(|_, width| 1..width))),
    ];
    let signs: [fn(Found) -> Option<Found>; 2] = [
        |found| spoil(found, |sheet| Some(Sheet::of(vec![77; sheet.len()].into(), sheet.origins))),
        |found| {
            spoil(found, |sheet| {
                let digits = |mut spot: Spot| {
                    spot.span.start += u32::from(spot.as_str().starts_with('-'));
                    spot
                };
                let spots = Spots::Listed(sheet.origins.all_spots().map(digits).collect());
                let numbers = Vec::from_iter(sheet.words().iter().map(|&word| (word as i32).unsigned_abs()));
                Some(Sheet::of(numbers.into(), Origins::new(sheet.origins.bands, [spots].into())))
            })
        },
    ];
    let options = Options { subject: Subject::Squares, ..Options::default() };
    let layouts = [
        ["", " ", "\n", ""],
        ["[[", ", ", "], [", "]]"],
        ["log: ", " ", "\nlog: ", ""],
        ["|", "|", "|\n+-+\n|", "|"],
        ["<tr><td>", "<td>", "<tr><td>", "</table>"],
    ];
    for ([before, between_cells, between_rows, after], side) in
        layouts.into_iter().flat_map(|layout| [(layout, 4), (layout, 160)])
    {
        let board = |corner: i32| {
            let cell =
                |at: usize| if at == 0 { corner.to_string() } else { (100 + at * 7 % 501).to_string() };
            let row =
                |row: usize| Vec::from_iter((row * side..(row + 1) * side).map(cell)).join(between_cells);
            let table = if after == "</table>" { "<table>" } else { "" };
            format!("{table}{before}{}{after}\n\n", Vec::from_iter((0..side).map(row)).join(between_rows))
        };
        let text = board(5) + &board(-77) + &board(6);
        let passes =
            |sabotage| Reader::new(text.as_bytes(), options).sabotaged(sabotage).all(|found| found.is_ok());
        assert!(passes(Some), "{before} {side}");
        // The values of a large board were shown as its rows came, so here only a loss can be made.
        for (index, &sabotage) in drops.iter().chain(signs.iter().filter(|_| side == 4)).enumerate() {
            assert!(!passes(sabotage), "{before} {side}: {index}");
        }
    }
}
