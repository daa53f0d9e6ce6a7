//! Every report on any bytes: the body of the coverage-guided fuzzer in `.ci/coverage`.

use super::{board::Report, text};
use crate::{
    ReadError, ReadErrorKind, Size,
    tour::Rules,
    verify::{Axes, Check, First, Layout, Overrides, Requirement, SquareCheck, TourCheck, Verdict},
};

/// The first byte chooses the flags, and the rest is the input.
pub fn exercise(bytes: &[u8]) {
    let Some((&flags, input)) = bytes.split_first() else { return };
    let (size, strict) = (Size::new(3, 4).ok().filter(|_| flags & 1 != 0), flags & 14 == 14);
    let overrides = Overrides::default().explain(true);
    let tours = TourCheck {
        size,
        strict,
        rules: Rules::default().holes(flags & 2 != 0),
        start: "b2".parse().ok().filter(|_| flags & 4 != 0),
        required: vec![Requirement::Closed; usize::from(flags & 8 != 0)],
        first: [None, None, Some(First::Zero), Some(First::One)][usize::from(flags >> 4 & 3)],
        layout: [None, Some(Layout::Grid), Some(Layout::Moves), Some(Layout::Order)][usize::from(flags >> 6)],
        axes: (flags & 6 == 6).then_some(Axes::ColRow),
        overrides: Overrides::default(),
    };
    let squares = size.into_iter().fold(SquareCheck::default().strict(strict), SquareCheck::size);
    tours.read(input).for_each(report);
    squares.read(input).for_each(report);
    Check::Either(tours.clone(), squares.clone()).read(input).for_each(report);
    assert_roles_cover_every_number_once(input, tours.overrides(overrides).read(input));
    assert_roles_cover_every_number_once(input, squares.overrides(overrides).read(input));
}

/// The fields, in the order of their places, have the digits of the text.
fn assert_roles_cover_every_number_once(
    input: &[u8],
    verdicts: impl Iterator<Item = Result<impl Into<Verdict>, ReadError>>,
) {
    let mut fields = Vec::new();
    for verdict in verdicts {
        match verdict {
            Ok(verdict) => fields.extend_from_slice(verdict.into().explain().fields()),
            // Nothing is read after these.
            Err(error) if matches!(error.kind(), ReadErrorKind::NotText | ReadErrorKind::Limit) => return,
            Err(error) => fields.extend_from_slice(error.fields()),
        }
    }
    fields.sort_by_key(|field| (field.line(), field.column()));
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let covered: String = fields.iter().map(|field| digits(field.text())).collect();
    assert_eq!(covered, digits(&crate::text::decode(input)));
}

fn report(verdict: Result<impl Into<Verdict>, ReadError>) {
    let verdict: Verdict = match verdict {
        Ok(verdict) => verdict.into(),
        Err(error) => return assert_is_safe(&text::unreadable("-", &error, false)),
    };
    let explanation = verdict.explain();
    assert_eq!(verdict.is_valid(), explanation.findings.is_empty());
    let report = Report::explained(&verdict, &explanation);
    assert_is_safe(&report.to_string());
    assert!(report.json().contains(&format!(r#""valid":{}"#, verdict.is_valid())));
    assert!(verdict.size().area() > 10_000 || report.svg().ends_with("</svg>\n"));
}

fn assert_is_safe(report: &str) {
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
}

#[cfg(test)]
mod tests {
    use super::exercise;

    #[test]
    fn no_flags_make_a_report_panic() {
        for input in [
            &include_bytes!("../../fixtures/tours/swapped.txt")[..],
            include_bytes!("../../fixtures/tours/moves.txt"),
            b"(0,0) (1,2) (-1,5) (0,0)",
            // With holes, this has no step at all.
            b"0 0 0\n0 0 0\n0 0 0",
            b"0 6 8 1 7 9 2 11 5 3 10 99",
        ] {
            (0..=u8::MAX).for_each(|flags| exercise(&[&[flags], input].concat()));
        }
    }
}
