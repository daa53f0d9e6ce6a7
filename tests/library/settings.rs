//! What a front does: settings by name, one check, and verdicts on values.

use magictour::{
    Grid, Remedy, Size,
    verify::{Check, Kind, Settings, Verdict},
};

const TOUR: [[i64; 4]; 3] = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];
const LO_SHU: [[i64; 3]; 3] = [[8, 1, 6], [3, 5, 7], [4, 9, 2]];

const _: fn() = || {
    fn shared<T: Send + Sync>() {}
    let _ = (shared::<Check>, shared::<Verdict>, shared::<Settings>);
};

fn check(pairs: &[(&str, &str)], kind: Option<Kind>) -> Result<Check, String> {
    let check = Settings::parse(pairs.iter().copied()).and_then(|settings| settings.check(kind));
    check.map_err(|message| message.to_string())
}

#[test]
fn bad_settings_are_refused_by_name_and_with_no_flag() {
    for (pairs, kind, why) in [
        (&[("sise", "8")][..], None, "no setting `sise`"),
        (&[("size", "8"), ("size", "8")], None, "`size`: it is given twice"),
        (&[("size", "")], None, "`size`: it has no value"),
        (&[("size", "2x3x4")], None, "needs the setting `cube`"),
        (&[("cube", "maybe")], None, "neither on nor off"),
        (&[("require", "normal,odd")], None, "`odd` is none of"),
        (&[("require", "closed")], Some(Kind::Magic), "only a tour can be closed"),
        (&[("holes", "on")], Some(Kind::Magic), "only for tours"),
        (&[("allow_constant", "on")], Some(Kind::Tour), "only for squares"),
    ] {
        let refusal = check(pairs, kind).unwrap_err();
        assert!(refusal.contains(why) && !refusal.contains("--"), "{refusal}");
    }
    assert!(matches!(check(&[("cube", "off")], None), Ok(Check::Either(..))));
    assert!(matches!(check(&[("cube", "on")], None), Ok(Check::Boxes(_))));
}

#[test]
fn values_get_the_verdicts_of_their_texts() {
    let check = Check::default();
    let of_text = |text: String| check.read(text.as_bytes()).next().unwrap().unwrap().to_string();
    let (cells, cube) = ([[0, 0], [1, 2], [2, 0]], [[[1, 2], [2, 1]], [[2, 1], [1, 2]]]);
    assert_eq!(check.rows(TOUR).unwrap().to_string(), of_text(format!("{TOUR:?}")));
    assert_eq!(check.list(LO_SHU.concat()).unwrap().to_string(), of_text(format!("{LO_SHU:?}")));
    assert_eq!(check.cells(cells).unwrap().to_string(), of_text("(0, 0) (1, 2) (2, 0)".into()));
    assert_eq!(check.layers(cube).unwrap().layers(), "2".parse().ok());
    assert!(check.cells([]).is_err() && check.rows([vec![1], vec![]]).is_err());

    let blank = Grid::from_rows(TOUR.map(|row| row.map(|step| (step < 12).then(|| step.into())))).unwrap();
    let hints = check.grid(blank).unwrap().explain().hint_messages();
    assert!(hints.iter().flat_map(|hint| hint.remedies()).any(|remedy| *remedy == Remedy::TurnOn("holes")));
}

#[test]
fn the_fast_path_accepts_exactly_the_plain_boards_that_are_valid() {
    let (mut rng, mut accepted) = (fastrand::Rng::with_seed(1), 0);
    let checks = [None, Some(Kind::Tour), Some(Kind::Magic)].map(|kind| check(&[], kind).unwrap());
    for _ in 0..3000 {
        let (cols, mut numbers) =
            [(4, TOUR.concat()), (3, LO_SHU.concat()), (3, vec![5; 9])][rng.usize(..3)].clone();
        let at = rng.usize(..numbers.len());
        numbers[at] += [0, 0, 1, -20, 256, 1 << 31, 1 << 32][rng.usize(..7)];
        for check in &checks {
            let is_valid = check.rows(numbers.chunks(cols)).unwrap().is_valid();
            assert_eq!(check.holds(Size::new(3, cols).unwrap(), &numbers).unwrap(), is_valid, "{numbers:?}");
            accepted += usize::from(is_valid);
        }
    }
    assert!(accepted > 500);
}
