use serde_json::json;

use crate::run::magictour;

const CUBE: &str = "8 24 10\n12 7 23\n22 11 9\n\n15 1 26\n25 14 3\n2 27 13\n\n19 17 6\n5 21 16\n18 4 20\n\n";

#[test]
fn json_gives_layers() {
    let run = magictour("magic --cube --json fixtures/cubes/typo.txt", "");
    let cube = &run.json()[0];
    assert_eq!((run.code, [&cube["layers"], &cube["rows"], &cube["cols"]]), (1, [&json!(3); 3]));
    assert_eq!(cube["fix"], json!([{"layer": 2, "row": 3, "col": 2, "value": "27"}]));
    assert_eq!(
        cube["faults"][2]["cells"],
        json!([1, 2, 3].map(|layer| json!({"layer": layer, "row": 3, "col": 2})))
    );

    let run = magictour("verify --cube --json --size 4 --start l1r1c1 fixtures/cubes/tour.txt", "");
    let tour = &run.json()[0];
    assert_eq!((run.code, &tour["constant"], tour.get("symmetry")), (0, &json!("130"), None));
    assert_eq!(tour["properties"], json!(["closed", "semi-magic", "magic"]));
}

#[test]
fn three_magic_squares_are_no_cube() {
    let squares = "8 1 6\n3 5 7\n4 9 2\n\n".repeat(3);
    assert_eq!(["magic", "magic --cube"].map(|args| magictour(args, &squares).code), [0, 1]);
    assert!(!magictour("magic", &squares).out.contains("--cube"));
}

#[test]
fn layers_that_were_judged_one_by_one_name_the_flag() {
    for (args, stdin) in
        [("magic", CUBE), ("magic fixtures/cubes/typo.txt", ""), ("verify fixtures/cubes/tour.txt", "")]
    {
        for more in ["", "--details", "--json"] {
            let run = magictour(&format!("{args} {more}"), stdin);
            assert_eq!((run.code, run.out.matches("--cube checks them").count()), (1, 1), "{run:?}");
        }
    }
}

/// The four normal cubes of order 3 are all that there are.
#[test]
fn distinct_knows_the_48_images() {
    let mut text = String::new();
    for (slopes, digits) in (0..8).flat_map(|slopes| (0..6).map(move |digits| (slopes, digits))) {
        for signs in 0..8 {
            let sign = |bits: i32, bit: i32| 1 - 2 * (bits >> bit & 1);
            let weights = [[1, 3, 9], [1, 9, 3], [3, 1, 9], [3, 9, 1], [9, 1, 3], [9, 3, 1]][digits];
            for at in 0..27 {
                let [x, y, z] =
                    [0, 1, 2].map(|axis| (at / 3_i32.pow(axis as u32) % 3 - 1) * sign(slopes, axis));
                let forms = [x + y + z, x - y + z, x + y - z];
                let digit = |k: usize| weights[k] * (forms[k] * sign(signs, k as i32) + 1).rem_euclid(3);
                text += &format!(
                    "{}{}",
                    1 + (0..3).map(digit).sum::<i32>(),
                    if at == 26 {
                        "\n\n"
                    } else if at % 3 == 2 {
                        "\n"
                    } else {
                        " "
                    }
                );
            }
        }
    }
    let distinct = |flag| {
        magictour(&format!("magic --cube --size 3 --strict --summary --json {flag}"), &text).json()[0]["distinct"].clone()
    };
    assert_eq!(["--distinct", "--distinct=moves"].map(distinct), [4, 192]);

    let tour = std::fs::read_to_string("fixtures/cubes/tour.txt").unwrap();
    let turned: Vec<_> = tour.trim_end().rsplit("\n\n").collect();
    let both = format!("{tour}\n{}\n", turned.join("\n\n"));
    assert!(magictour("verify --cube --size 4 --distinct", both).out.contains("it repeats board 1"));
}

#[test]
fn the_picture_names_each_layer_and_holds_each_number() {
    let svg = magictour("verify --cube --svg - fixtures/cubes/tour.txt", "").out;
    assert!((1..=4).all(|layer| svg.contains(&format!(">layer {layer}<"))));
    assert!((1..=64).all(|step| svg.contains(&format!(">{step}<"))));
}

#[test]
fn the_picture_has_the_sums_of_the_layers_the_pillars_and_the_space_diagonals() {
    let svg = magictour("magic --cube --svg - fixtures/cubes/typo.txt", "").out;
    // The typo spoils one of 9 rows, one of 9 columns and one of 9 pillars.
    let counts = [">= 42<", ">= [87]<", ">42<", ">[87]<"].map(|text| svg.matches(text).count());
    assert_eq!(counts, [8, 1, 16, 2]);
    assert!(['↘', '↙', '↗', '↖'].iter().all(|arrow| svg.contains(&format!(">{arrow} 42<"))));
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for (args, why) in [
        ("magic --size 3x3x3", "needs --cube"),
        ("magic --require nasik", "needs --cube"),
        ("verify --start l1r1c1", "needs --cube"),
        ("magic --cube --size 3x3", "layers, rows, then columns"),
        ("magic --cube --size 465", "100 million"),
        ("magic --cube --require bimagic", "squares only"),
        ("magic --cube --frenicle", "cannot be used with"),
        ("verify --cube --start a1", "l2r3c5"),
        ("verify --cube --layout moves", "numbered layers"),
    ] {
        let run = magictour(args, CUBE);
        assert!(run.code == 2 && run.err.contains(why), "{args}: {run:?}");
    }
}
