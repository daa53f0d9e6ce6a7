//! `magictour judge`, under both protocols.

mod calls;

use std::fs;

use crate::run::{magictour, magictour_with};

const LO_SHU: &str = "8 1 6\n3 5 7\n4 9 2\n";
const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

/// testlib's code and message, once it is seen that Kattis gets the same. `_` in a flag is a space.
fn judge(flags: &str, input: &str, output: impl AsRef<[u8]>, jury: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    for (name, bytes) in [("in", input.as_bytes()), ("out", output.as_ref()), ("ans", jury.as_bytes())] {
        fs::write(path(name), bytes).unwrap();
    }
    let run = |protocol: &str, files: [&str; 3], stdin: &[u8]| {
        let flags = format!("judge {flags} --protocol {protocol}");
        magictour_with(flags.split(' ').map(|word| word.replace('_', " ")).chain(files.map(path)), stdin)
    };
    let (testlib, kattis) =
        (run("testlib", ["in", "out", "ans"], b""), run("kattis", ["in", "ans", ""], output.as_ref()));
    assert_eq!(kattis.code, [42, 43, 43, 3][testlib.code as usize], "{kattis:?}");
    assert_eq!(fs::read_to_string(path("judgemessage.txt")).unwrap(), testlib.err);
    assert!(testlib.out.is_empty() && kattis.out.is_empty() && testlib.err.len() < 500);
    (testlib.code, testlib.err)
}

#[test]
fn a_tour_must_begin_where_the_input_says() {
    let cses = "tour --size 8 --input-format {col}_{row}";
    let tour = magictour("generate tour 8 --start r1c2", "").out;
    assert_eq!(judge(cses, "2 1\n", &tour, "").0, 0);
    assert_eq!(judge(cses, "2 1\r\n", tour.replace('\n', " \r\n") + "\r\n\r\n", "").0, 0);
    assert_eq!(
        judge(cses, "1 2\n", &tour, ""),
        (1, "wrong answer the tour begins at r1c2, not at r2c1\n".into())
    );
    assert_eq!(judge(&format!("{cses} --first 0"), "2 1", &tour, "").0, 1);
}

#[test]
fn numbers_count_from_one_unless_told() {
    let (tour, square) = ("0 3 6 9\n11 8 1 4\n2 5 10 7", "7 0 5\n2 4 6\n3 8 1");
    for (flags, input, output) in
        [("tour --input-format {rows}_{cols}", "3 4", tour), ("magic --input-format {n}", "3", square)]
    {
        let (code, message) = judge(flags, input, output, "");
        assert!(code == 1 && message.ends_with(" count from 0, not from 1\n"), "{message}");
        assert_eq!(judge(&format!("{flags} --first 0"), input, output, "").0, 0);
    }
    let moves = "1 1\n2 3\n3 1\n1 2\n2 4\n3 2\n1 3\n3 4\n2 2\n1 4\n3 3\n2 1\n";
    assert_eq!(judge("tour --input-format {rows}_{cols} --layout moves", "3 4", moves, "").0, 0);
}

#[test]
fn anything_but_the_board_is_a_format_error() {
    let after = ["x", ",", "\nx", "1", "\n1", "1 2 3 4", "\0", TOUR, &format!("\n{TOUR}")]
        .map(|rest| format!("{TOUR}{rest}"));
    let others = ["", "-1", "1 4 7 10\n12 9 2 5", &format!("Tour:\n{TOUR}"), &TOUR.replace("10", "10.0")]
        .map(String::from);
    let hostile = ["9".repeat(1 << 19), "[".repeat(1 << 19), "1 ".repeat(1 << 21), "\u{1b}[2J".into()];
    for output in after.iter().chain(&others).chain(&hostile) {
        let (code, message) = judge("tour --input-format {rows}_{cols}", "3 4", output, TOUR);
        assert!(code == 2 && !message.contains('\u{1b}'), "{output:.60}: {message}");
    }
    assert_eq!(judge("magic --input-format {n}", "3", (0..=255).rev().collect::<Vec<u8>>(), "").0, 2);
}

#[test]
fn any_white_space_parts_two_numbers() {
    let numbers: Vec<_> = TOUR.split_whitespace().collect();
    for space in [" ", "\n", "\r\n\r\n", "\t \u{c}", ", "] {
        let output = format!("\n\n{}{}", numbers.join(space), space.replace(',', ""));
        assert_eq!(judge("tour --input-format {rows}_{cols}", "3 4", output, "").0, 0, "{space:?}");
    }
}

#[test]
fn an_answer_holds_what_its_format_says() {
    let (square, tour) =
        ("magic --input-format {n} --output-format", "tour --size 3x4 --input-format {cell} --output-format");
    let moves = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
    for (flags, format, input, output, code) in [
        (square, "YES_{board}", "3", format!("YES\n{LO_SHU}"), 0),
        (square, "YES_{board}", "3", format!("YES{LO_SHU}"), 2),
        (square, "YES_{board}", "3", LO_SHU.into(), 2),
        (square, "{sum}_{board}", "3", format!("15 {LO_SHU}"), 0),
        (square, "{sum}_{board}", "3", format!("16 {LO_SHU}"), 1),
        (square, "{n}_{board}", "3", format!("33 {LO_SHU}"), 2),
        (tour, "{moves}", "a3", moves.into(), 0),
        (tour, "{moves}", "a1", moves.into(), 1),
        (tour, "{moves}", "a3", moves.replace("a2", "a3"), 1),
        (tour, "{moves}", "a3", moves.replace(" a2", ""), 2),
        (tour, "{sum}_{board}", "a3", TOUR.into(), 3),
        (tour, "YES", "a3", "YES".into(), 3),
    ] {
        assert_eq!(judge(&format!("{flags} {format}"), input, &output, "").0, code, "{format}: {output}");
    }
}

#[test]
fn each_of_several_problems_is_judged() {
    for (several, input) in [("count", "3\n3\n2\n1\n"), ("eof", "3 2 1")] {
        let flags = format!("magic --input-format {{n}} --none -1 --problems {several}");
        assert_eq!(judge(&flags, input, format!("{LO_SHU} -1 1"), ""), (0, "ok 3 problems\n".into()));
        for (rest, code, problem) in
            [("-1 -1", 1, 3), ("-1 2", 1, 3), ("-1", 2, 3), ("-1 1 1", 2, 3), ("1 2 3 4 1", 1, 2)]
        {
            let (its_code, message) = judge(&flags, input, format!("{LO_SHU} {rest}"), "");
            assert!(
                its_code == code && message.contains(&format!("problem {problem}: ")),
                "{rest}: {message}"
            );
        }
    }
    for input in ["0", "2 3", "1 3 3", "2 3 x"] {
        assert_eq!(judge("magic --input-format {n} --problems count", input, "wrong", "").0, 3, "{input}");
    }
    let labelled =
        "magic --size 3 --problems eof --input-format {case} --output-format Case_#{case}:_{board}";
    assert_eq!(judge(labelled, "7 9", format!("Case #7: {LO_SHU}Case #9: {LO_SHU}"), "").0, 0);
    assert_eq!(judge(labelled, "7 9", format!("Case #7: {LO_SHU}Case #2: {LO_SHU}"), "").0, 2);
    assert_eq!(judge(labelled, "7", format!("Case # 7: {LO_SHU}"), "").0, 2);
    assert!(judge(labelled, "7", format!("Case #7 : {LO_SHU}"), "").1.contains("found a space before `:`"));
}

#[test]
fn an_answer_must_keep_the_clues() {
    let flags = "tour --input-format {rows}_{cols}_{board}";
    assert_eq!(judge(flags, "3 4\n1 -1 0 _\n12 . ? -\n0 0 0 8", TOUR, "").0, 0);
    let lost = judge(flags, "3 4\n1 0 0 0\n8 0 0 0\n0 0 0 0", TOUR, "");
    assert_eq!(lost, (1, "wrong answer r2c1 holds 12, but the input gives 8\n".into()));
    // Where 0 can be a cell's number, it is a clue.
    let flags = "magic --size 3 --input-format {board} --first 0";
    assert_eq!(judge(flags, "-1 0 -1 _ _ _ _ _ _", "7 0 5 2 4 6 3 8 1", "").0, 0);
    assert_eq!(judge(flags, "0 -1 -1 _ _ _ _ _ _", "7 0 5 2 4 6 3 8 1", "").0, 1);
}

#[test]
fn none_is_held_against_the_clues() {
    let (tour, square) = ("tour --size 3x4", "magic --size 3");
    let any = "magic --size 3 --any-numbers";
    for (flags, clues, code) in [
        (tour, "1 _ _ _ 12 _ _ _ _ _ _ _", 1),
        (tour, "1 _ _ _ 10 _ _ _ _ _ _ _", 0),
        (tour, "99999999999 _ _ _ _ _ _ _ _ _ _ _", 0),
        ("tour --size 3x4 --start r1c1", "12 _ _ _ _ _ _ _ _ _ _ _", 0),
        (square, "8 _ _ _ _ _ _ _ _", 1),
        (square, "7 _ _ _ _ _ _ _ _", 0),
        (any, "7 1 1 _ _ _ _ _ _", 1),
        // The centre is a third of a row.
        (any, "7 1 2 _ _ _ _ _ _", 0),
    ] {
        assert_eq!(
            judge(&format!("{flags} --input-format {{board}} --none NO"), clues, "NO", "").0,
            code,
            "{clues}"
        );
    }
}

#[test]
fn none_is_decided_without_the_jury_where_it_can_be() {
    let flags = "magic --input-format {n} --none -1";
    assert_eq!(judge(flags, "2", " -1\n", LO_SHU).0, 0);
    assert_eq!(judge(flags, "3", "-1", "-1").0, 1);
    assert_eq!(judge(flags, "3", "-1\n-1", "-1").0, 2);
    let (code, message) = judge(flags, "3", LO_SHU, "-1");
    assert!(code == 0 && message.contains("the jury's answer wrongly says"));
}

#[test]
fn otherwise_the_jury_is_checked_and_heard() {
    let flags = "magic --input-format {n} --none NO_WAY --any-numbers --require prime,distinct";
    let primes = "17 89 71\n113 59 5\n47 29 101\n";
    assert_eq!(judge(flags, "3", "NO WAY", primes).0, 1);
    assert_eq!(judge(flags, "3", "NO WAY", "NO  WAY\n").0, 0);
    assert_eq!(judge(flags, "3", "NO WAY", LO_SHU).0, 3);
    assert_eq!(judge(flags, "3", "NO WAY", "").0, 3);
    assert_eq!(judge(flags, "3", primes, "NO WAY").0, 3);
    assert_eq!(judge(flags, "3", primes, "").0, 0);
}
