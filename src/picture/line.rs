//! Reading one line of a picture into words.

use std::ops::Range;

use super::{
    area::{Area, Span},
    marks::MARKS,
    network::{self, CLASSES, DIGIT, Frame, HEIGHT, LETTER, MARGIN, ZERO},
    pixels::{Pen, Pixels},
};

/// A reading that is this likely is taken at its word.
pub const SURE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    /// A dot, a dash or the like, which stands for no number.
    Blank,
    /// A cell that is drawn, in which no number was found.
    Slot,
    Knight,
    Text,
    Junk,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub area: Area,
    pub pen: Pen,
    pub kind: Kind,
    /// In the network's classes.
    pub text: String,
    /// How likely its least likely character is.
    pub certainty: f32,
    /// The best odds of each of the [`MARKS`] in it or just before it, whether or not that was read.
    pub mark_odds: [f32; MARKS.len()],
}

impl Word {
    pub fn height(&self) -> f32 {
        self.area.height()
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number && self.certainty >= 0.4
    }

    pub fn is_sure_number(&self) -> bool {
        self.kind == Kind::Number && self.certainty >= SURE
    }

    /// Whether it is surely digits, set too close to be rings or discs.
    pub fn is_close_set(&self) -> bool {
        self.is_sure_number() && self.area.width() < (0.95 * self.text.len() as f32 - 0.25) * self.height()
    }

    /// A word with no text, as high as this one.
    pub fn stand_in(&self, kind: Kind, area: Area) -> Self {
        Self { area, pen: self.pen, kind, text: String::new(), certainty: 1.0, mark_odds: [0.0; MARKS.len()] }
    }
}

/// The words that pass a test.
#[inline(never)]
pub fn those<'a>(words: &[&'a Word], test: &dyn Fn(&Word) -> bool) -> Vec<&'a Word> {
    words.iter().copied().filter(|word| test(word)).collect()
}

/// Where to read: `area` is as high as the digits.
#[derive(Clone, Copy)]
pub struct Line {
    pub area: Area,
    pub pen: Pen,
    /// Ink of any other colour counts as paper, except where it cuts a stroke.
    pub is_choosy: bool,
    /// It is a cell among numbers, where a round shape is far more likely a 0 than an O.
    pub is_cell: bool,
}

struct Character {
    class: u8,
    x: f32,
    certainty: f32,
    mark_odds: [f32; MARKS.len()],
    starts_word: bool,
}

impl Line {
    /// The words that reach into the line, each of them whole, so that none loses a sign or a digit.
    pub fn read(self, pixels: &Pixels) -> Vec<Word> {
        let height = self.area.height();
        let mut reach = self.area.x.grown(1.2 * height);
        loop {
            let characters = self.characters(pixels, reach);
            let mut words = Vec::new();
            for word in characters.chunk_by(|_, next| !next.starts_word) {
                words.extend(fields(word).iter().map(|field| self.word(field)));
            }
            words.retain(|word| word.area.meets(self.area));
            let needed =
                words.iter().fold(reach, |needed, word| needed.union(word.area.x.grown(0.8 * height)));
            let is_all_junk = words.iter().all(|word| word.kind == Kind::Junk);
            if needed == reach || is_all_junk || reach.length() > 2.0 * pixels.width as f32 {
                return words;
            }
            reach = needed.grown(needed.length() / 2.0);
        }
    }

    fn word(self, characters: &[Character]) -> Word {
        let text: String = characters.iter().map(|character| char::from(character.class)).collect();
        let digits = text.strip_prefix('-').unwrap_or(&text);
        let is_number = digits.bytes().all(|class| class.is_ascii_digit() || b".,/".contains(&class))
            && digits.strip_prefix('.').unwrap_or(digits).starts_with(|first: char| first.is_ascii_digit());
        let kind = match &text[..] {
            _ if is_number => Kind::Number,
            "N" => Kind::Knight,
            _ if text.len() <= 3 && text.bytes().all(|class| b"-._".contains(&class)) => Kind::Blank,
            _ if text.contains('a') && !text.contains('#') => Kind::Text,
            _ => Kind::Junk,
        };
        let x = Span { from: characters[0].x, to: characters[characters.len() - 1].x };
        let area = Area { x: x.grown(0.36 * self.area.height()), y: self.area.y };
        let certainty = characters.iter().map(|character| character.certainty).fold(1.0, f32::min);
        let mark_odds = std::array::from_fn(|mark| {
            characters.iter().map(|character| character.mark_odds[mark]).fold(0.0, f32::max)
        });
        Word { area, pen: self.pen, kind, text, certainty, mark_odds }
    }

    fn characters(self, pixels: &Pixels, reach: Span) -> Vec<Character> {
        let step = self.area.height() / DIGIT;
        let frames = network::frames(self.ink(pixels, reach, step));
        let presence = |frame: &Frame| 1.0 - frame[0] - frame[1];
        let is_on = |frame: &Frame| presence(frame) > 0.3;
        let (mut characters, mut at, mut starts_word) = (Vec::new(), 0, true);
        for run in frames.chunk_by(|one, next| is_on(one) == is_on(next)) {
            if is_on(&run[0]) {
                let (mut votes, mut peak, mut middle, mut total) = (Frame::default(), 0.0f32, 0.0, 0.0);
                for (index, frame) in run.iter().enumerate() {
                    // The frames beside a character's middle were not trained, and count for little.
                    let weight = presence(frame).powi(4);
                    (2..CLASSES.len()).for_each(|class| votes[class] += frame[class] * weight);
                    (peak, middle, total) =
                        (peak.max(presence(frame)), middle + weight * index as f32, total + weight);
                }
                if self.is_cell && votes[ZERO] > 0.05 * votes[LETTER] {
                    votes[LETTER] *= 0.03;
                }
                let class = (0..CLASSES.len())
                    .fold(0, |best, class| if votes[class] < votes[best] { best } else { class });
                let share = votes[class] / votes.iter().sum::<f32>();
                let x = reach.from + (at as f32 + middle / total + 0.5) * 2.0 * step;
                let is_signed =
                    |sign: &Character| sign.class == b'-' && x - sign.x < 1.15 * self.area.height();
                starts_word &= !(CLASSES[class].is_ascii_digit() && characters.last().is_some_and(is_signed));
                let near = &frames[at.max(5) - 5..at + run.len()];
                let mark_odds =
                    MARKS.map(|mark| near.iter().map(|frame| mark.odds(frame)).fold(0.0, f32::max));
                characters.push(Character {
                    class: CLASSES[class],
                    x,
                    // So long a run may be two characters.
                    certainty: if run.len() > 5 { share / 2.0 } else { share.min(peak + 0.1) },
                    mark_odds,
                    starts_word,
                });
            } else {
                starts_word = run.iter().any(|frame| frame[1] > 0.5);
            }
            at += run.len();
        }
        characters
    }

    /// How much of the pen's ink a colour has, and whether that is hidden by another.
    fn share(self, rgb: [u8; 3]) -> (f32, bool) {
        let (share, foreign) = self.pen.parts(rgb);
        let foreign = if self.is_choosy { foreign } else { 0.0 };
        ((share - foreign).clamp(0.0, 1.0), foreign > 0.2)
    }

    /// A part of the line and its margins as the network takes them, with `across` pixels to a column.
    pub fn ink(self, pixels: &Pixels, reach: Span, across: f32) -> Vec<f32> {
        let step = self.area.height() / DIGIT;
        let columns = 2 * ((reach.length() / across / 2.0).ceil() as usize + 2 * MARGIN);
        let left = reach.from - (2 * MARGIN) as f32 * across;
        // Of large digits, only some pixels are looked at.
        let skip = (step / 1.3).floor().max(1.0);
        let scaled = |at: f32| (at - 0.5) / skip + 0.5;
        let (left, top) = (scaled(left), scaled(self.area.y.middle() - HEIGHT as f32 / 2.0 * step));
        let (step, across, skip) = (step / skip, across / skip, skip as i32);
        let range = |from: f32, count: usize, step: f32| {
            (from - step).floor() as i32 - 2..(from + (count + 1) as f32 * step).ceil() as i32 + 3
        };
        let (xs, ys) = (range(left, columns, across), range(top, HEIGHT, step));
        // Past the edges of the picture is paper.
        let inside = |range: &Range<i32>, length: usize| {
            range.start.max(0)..range.end.min((length as i32 + skip - 1) / skip)
        };
        let (mut shares, mut last) = (vec![0.0; xs.len() * ys.len()], (self.pen.paper, (0.0, false)));
        let mut hidden = vec![false; shares.len()];
        for y in inside(&ys, pixels.height) {
            let colours = &pixels.rgb[(y * skip) as usize * pixels.width..];
            for x in inside(&xs, pixels.width) {
                let rgb = colours[(x * skip) as usize];
                if rgb != last.0 {
                    last = (rgb, self.share(rgb));
                }
                let at = (y - ys.start) as usize * xs.len() + (x - xs.start) as usize;
                (shares[at], hidden[at]) = last.1;
            }
        }
        if self.is_choosy {
            bridge(&mut shares, &hidden, xs.len(), (3.0 * step).ceil() as usize);
        }
        let rows = resampled(&shares, xs.len(), top - ys.start as f32, step, HEIGHT);
        let mut turned = vec![0.0; rows.len()];
        for (y, row) in rows.chunks_exact(xs.len()).enumerate() {
            row.iter().enumerate().for_each(|(x, &share)| turned[x * HEIGHT + y] = share);
        }
        resampled(&turned, HEIGHT, left - xs.start as f32, across, columns)
    }
}

/// A stroke that goes under a path and comes out within `reach` pixels goes on beneath it.
fn bridge(shares: &mut [f32], hidden: &[bool], width: usize, reach: usize) {
    for at in (0..shares.len()).filter(|&at| hidden[at]) {
        for stride in [1, width - 1, width, width + 1] {
            let shore = |stride: isize| {
                let mut places = (1..reach as isize + 1).map(|count| at.wrapping_add_signed(count * stride));
                places.find(|&place| hidden.get(place) == Some(&false)).map_or(0.0, |place| shares[place])
            };
            shares[at] = shares[at].max(shore(stride as isize).min(shore(-(stride as isize))));
        }
    }
}

/// Makes `count` rows of others, a `step` apart. Each is weighed by a triangle, as in training.
fn resampled(rows: &[f32], width: usize, start: f32, step: f32, count: usize) -> Vec<f32> {
    let mut samples = vec![0.0; count * width];
    for (index, sample) in samples.chunks_exact_mut(width).enumerate() {
        let (middle, radius) = (start + (index as f32 + 0.5) * step - 0.5, step.max(1.0));
        let taps = (middle - radius) as usize + 1..(middle + radius) as usize + 1;
        let weight = |at: usize| (1.0 - (at as f32 - middle).abs() / radius).max(0.0);
        let sum: f32 = taps.clone().map(weight).sum();
        for at in taps {
            let weight = weight(at) / sum;
            sample.iter_mut().zip(&rows[at * width..]).for_each(|(value, share)| *value += weight * share);
        }
    }
    samples
}

/// Parts `1,2,3,` at its commas, but leaves `1,5` and `1,000,000` for the reader to make sense of.
fn fields(word: &[Character]) -> Vec<&[Character]> {
    let mut parts: Vec<_> = word.split(|character| character.class == b',').collect();
    let word = &word[..word.len() - usize::from(parts.pop_if(|last| last.is_empty()).is_some())];
    if parts.len() <= 2 || parts[1..].iter().all(|part| part.len() == 3) && parts.len() <= 4 {
        parts = vec![word];
    }
    parts.retain(|part| !part.is_empty());
    parts
}
