//! Looking for a point or a minus sign that a number may have lost.
//!
//! One that is squeezed against a digit gets no frame of its own, and the digits are read as surely as
//! if it were not there. It still leaves the network some odds, which grow when the line is drawn out wider.

use std::ops::Range;

use super::{
    area::Span,
    line::Line,
    network::{self, COMMA, DIGIT, Frame, HEIGHT, MARGIN, MINUS, POINT},
    pixels::Pixels,
};

pub struct Mark {
    classes: &'static [usize],
    /// Where its ink is, in a line as the network takes it.
    rows: Range<usize>,
    is_only_in_front: bool,
    /// The trace that puts a number in doubt, in a table where no other has the mark.
    limit: f32,
}

pub const MARKS: [Mark; 2] = [
    Mark { classes: &[POINT, COMMA], rows: 17..20, is_only_in_front: false, limit: 0.016 },
    Mark { classes: &[MINUS], rows: 11..16, is_only_in_front: true, limit: 0.08 },
];

const STRETCHES: [f32; 3] = [1.0, 1.25, 1.5];

impl Mark {
    pub fn is_in(&self, text: &str) -> bool {
        self.classes.iter().any(|&class| text.as_bytes().contains(&network::CLASSES[class]))
    }

    pub fn odds(&self, frame: &Frame) -> f32 {
        self.classes.iter().map(|&class| frame[class]).sum()
    }

    /// The larger the share of a table's numbers that have the mark, the less it takes to doubt one without.
    pub fn limit(&self, share: f32) -> f32 {
        self.limit / (1.0 + 15.0 * share)
    }

    /// Its odds in the number that fills the line. The mean is geometric, since noise seldom shows at every width.
    pub fn trace(&self, line: Line, pixels: &Pixels) -> f32 {
        let height = line.area.height();
        let middles = line.area.x.grown(-0.36 * height);
        let to = if self.is_only_in_front { middles.from } else { middles.to };
        let reach = Span { from: middles.from - 0.96 * height, to };
        let mut product = 1.0;
        for stretch in STRETCHES {
            let ink = line.ink(pixels, reach, height / DIGIT / stretch);
            let (frames, columns) = (network::frames(ink.clone()), ink.as_chunks::<HEIGHT>().0);
            // The odds count only as far as there is ink where the mark would be.
            let inked = |(frame, pair): (&Frame, &[[f32; HEIGHT]])| {
                let ink =
                    pair.iter().flat_map(|column| &column[self.rows.clone()]).copied().fold(0.0, f32::max);
                self.odds(frame) * (2.0 * ink).min(1.0).powi(2)
            };
            product *= frames.iter().zip(columns[2 * MARGIN..].chunks(2)).map(inked).fold(1e-4, f32::max);
        }
        product.powf(1.0 / STRETCHES.len() as f32)
    }
}
