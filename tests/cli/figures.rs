//! A picture shows what the report says, and a figure shows the walk that was given.

use crate::run::magictour;

const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

fn drawn(args: &str, text: &str) -> String {
    magictour(&format!("{args} --svg -"), text).out
}

/// Each text of a picture with this colour.
fn texts<'a>(svg: &'a str, colour: &str) -> Vec<&'a str> {
    let lines = svg.lines().filter(|line| line.starts_with("<text") && line.contains(colour));
    lines.map(|line| line.split(['<', '>']).nth(2).unwrap()).collect()
}

const RED: &str = "#d11a1a";

#[test]
fn the_picture_of_an_invalid_board_leads_with_the_fault() {
    for (args, text, fault) in [
        ("magic", "8 1 6 | 15\n3 5 7 | 16\n4 9 2 | 15", "the margin says 16 = [15]"),
        ("magic --size 4", "8 1 6; 3 5 7; 4 9 2", "the board is 3×3, not 4×4"),
        ("magic --require pandiagonal", "8 1 6; 3 5 7; 4 9 2", "not pandiagonal"),
        ("magic", "8 1 6; 3 5 7; 4 9 3", "faults = [16] [16] ↘ [16]"),
        ("verify --require closed", TOUR, "closed"),
    ] {
        let svg = drawn(args, text);
        let red = texts(&svg, RED).join(" ");
        assert!(
            red.starts_with("invalid: ") && red.contains(fault) && svg.contains("<title>invalid: "),
            "{red}"
        );
    }
    assert_eq!(texts(&drawn("verify", TOUR), RED), [""; 0]);
}

#[test]
fn a_picture_has_the_sums_or_the_products_that_were_asked_about() {
    assert_eq!(
        texts(&drawn("magic", "8 1 6; 3 5 7; 4 9 2"), "").iter().filter(|text| text.ends_with("15")).count(),
        8
    );
    let svg = drawn("magic --require multiplicative", "2 9 12; 36 6 1; 3 4 18");
    assert!(svg.contains("multiplicative, product 216") && svg.contains("↗ 216"));
}

#[test]
fn a_chess_list_gets_chess_labels_with_rank_1_at_the_bottom() {
    let svg = drawn("verify", "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
    let labels = svg.lines().filter(|line| line.starts_with("<text") && line.contains("#66707a"));
    let mut labels: Vec<_> = labels
        .map(|line| (line.split('"').nth(3).unwrap().parse::<f64>().unwrap() as i32, texts(line, "")[0]))
        .collect();
    labels.sort_unstable();
    assert_eq!(labels.iter().map(|label| label.1).collect::<String>(), "abcd321");
}

#[test]
fn a_picture_shows_where_a_walk_was_lost_and_which_moves_wrap() {
    let svg = drawn("verify", "1 0 0 0; 0 0 0 3; 0 2 0 0");
    assert!(svg.contains(">last good<") && svg.contains(r#"<circle cx="24" cy="24" r="19""#), "{svg}");
    // From r1c1 two to the left and one down, which comes in at r2c4.
    let svg = drawn("verify --surface cylinder", "1 0 0 0 0; 0 0 0 2 0; 0 0 0 0 0");
    assert!(svg.contains(r#"d="M0 0L-2 1M5 0L3 1""#), "{svg}");
}

#[test]
fn the_figures_follow_the_tour() {
    let path = magictour("convert --format path", TOUR).out;
    assert!(path.contains(r#"d="M0 0l 2 1 -2 1 1 -2 2 1 -2 1 1 -2 1 2 -2 -1 2 -1 -1 2 -2 -1""#), "{path}");
    assert!(!path.contains("<text") && path.matches("<circle").count() == 2);
    assert_eq!(magictour("convert --format path", "1 1 2; 3 4 5; 6 7 8").code, 2);

    // A move over an edge is drawn off the board, and again on to it.
    for args in ["generate tour 1x5", "solve tour --size 1x5"] {
        let tikz =
            magictour(&format!("{args} --leaper 0,2 --surface cylinder --format tikz"), "1 . . . .").out;
        assert!(tikz.matches(" -- (").count() > 5, "{args}: {tikz}");
    }

    let tikz = magictour("convert --format tikz", TOUR).out;
    assert!(
        tikz.contains("(0,0) -- (2,1) -- (0,2) -- (1,0)") && tikz.contains(r"\node at (0,1) {$12$};"),
        "{tikz}"
    );
    let wide = magictour("convert --format tikz", "8 1 6\n3 5 7\n4 9 123456789").out;
    assert!(wide.contains(r"\node[scale=0.49] at (2,2)") && wide.matches("scale").count() == 1, "{wide}");
    let closed = magictour("generate tour 30 --closed --format tikz", "").out;
    assert_eq!(closed.matches(" -- (").count(), 900);
}
