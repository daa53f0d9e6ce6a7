//! Whatever text is written is read back as the same board.

use crate::run::{magictour, magictour_with};

const TABLES: [&str; 5] = ["grid", "csv", "json", "markdown", "latex"];

#[track_caller]
fn converted(text: &str, args: &str) -> String {
    let run = magictour(&format!("convert {args}"), text);
    assert_eq!(run.code, 0, "{args}: {run:?}\n{text}");
    run.out
}

#[test]
fn tours_come_back_from_every_format() {
    for args in ["3x4 --start all", "10x3 --closed --count 3", "5x30", "3x800", "12"] {
        let grids = magictour(&format!("generate tour {args}"), "").out;
        for format in TABLES.into_iter().chain(["algebraic", "coords"]) {
            let written = magictour(&format!("generate tour {args} --format {format}"), "").out;
            assert_eq!(converted(&grids, &format!("--format {format}")), written);
            assert_eq!(converted(&written, ""), grids, "{args} as {format}");
        }
    }
}

#[test]
fn exact_numbers_and_blanks_come_back_from_every_table() {
    for text in
        ["-3 1/3 2.5\n10^30 0 -7/2\n9007199254740993 1 2", ". 1 .\n. . .\n2 . .", "1 2 3\n2 3 1\n3 1 2"]
    {
        let grid = converted(text, "");
        for format in TABLES {
            assert_eq!(converted(&converted(text, &format!("--format {format}")), ""), grid, "{format}");
        }
    }
}

#[test]
fn the_one_cell_board_comes_back_given_its_size() {
    for format in TABLES.into_iter().chain(["algebraic", "coords"]) {
        let written = magictour(&format!("generate tour 1 --format {format}"), "").out;
        assert_eq!(converted(&written, "--size 1"), "1\n", "{format}");
    }
}

#[test]
fn a_flat_list_gets_its_shape() {
    assert_eq!(converted("8 1 6 3 5 7 4 9 2", "--format csv"), "8,1,6\n3,5,7\n4,9,2\n");
    assert_eq!(converted("0 6 8 1 7 9 2 11 5 3 10 4", "--format csv"), "1,4,7,10\n12,9,2,5\n3,6,11,8\n");
}

#[test]
fn a_picture_shows_one_board() {
    assert!(converted("", "fixtures/tours/euler.txt --format svg").contains("</svg>"));
    assert_eq!(magictour("convert --format svg", "8 1 6\n3 5 7\n4 9 2\n\n".repeat(2)).code, 2);
    assert_eq!(magictour("generate tour 5 --count 2 --format svg", "").code, 2);
}

#[test]
fn a_board_that_would_be_lost_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    let text = "a1 b3 c1 a2\n\nNext:\na1 b3 a1 c2 b4\n";
    std::fs::write(&path, text).unwrap();
    let run = magictour_with(["convert", path.to_str().unwrap(), "-o", path.to_str().unwrap()], "");
    assert!(run.code == 2 && run.err.contains("visited twice"), "{run:?}");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn json_lines_have_no_blank_line_and_come_back() {
    let written = |format| magictour(&format!("generate tour 5 --count 3 --format {format}"), "");
    assert_eq!(written("jsonl").json().len(), 3);
    assert_eq!(written("jsonl").out, written("json").out.replace("\n\n", "\n"));
    assert_eq!(converted(&written("jsonl").out, ""), written("grid").out);
}

#[test]
fn a_comma_inside_a_number_parts_nothing() {
    for (text, csv) in [
        (
            "800\t100\t600\n300\t500\t700\n400\t1,900,000\t200\n",
            "800,100,600\n300,500,700\n400,1900000,200\n",
        ),
        ("8,5;1,5;6,5\n3,5;5,5;7,5\n4,5;9,5;2,5\n", "17/2,3/2,13/2\n7/2,11/2,15/2\n9/2,19/2,5/2\n"),
    ] {
        assert_eq!(converted(text, "--format csv"), csv);
    }
    let pairs = converted("8,5;1,5;6,5\n3,5;5,5;7,5\n4,5;9,5;2,5\n", "--layout moves --format algebraic");
    assert_eq!(pairs.split_whitespace().count(), 9);
    let doubtful = magictour("convert", "1,600\t200\t1,200\n600\t1,000\t1,400\n800\t1,800\t400\n");
    assert_eq!((doubtful.code, &*doubtful.out), (2, ""));
}
