//! Finding the words of a picture: blots are chained into lines, and each place keeps its best reading.

use super::{
    area::{Area, Atlas, Span, ratio},
    blots::Blot,
    line::{Kind, Line, Word, those},
    order::{Sets, order, quantile, sorted},
    pixels::{Pixels, distance},
};

/// Words, and where they are.
#[derive(Default)]
pub struct Words {
    pub all: Vec<Word>,
    pub atlas: Atlas,
}

impl Words {
    pub fn add(&mut self, word: Word) {
        self.atlas.add(word.area);
        self.all.push(word);
    }

    pub fn meeting(&self, area: Area) -> Vec<&Word> {
        self.atlas.meeting(area).iter().map(|&index| &self.all[index]).collect()
    }

    /// Those whose middles are in the area.
    pub fn inside(&self, area: Area) -> Vec<&Word> {
        those(&self.meeting(area), &|word| area.holds_middle_of(word.area))
    }

    pub fn read(pixels: &Pixels, blots: &[Blot]) -> Self {
        let (chains, mut found) = (chains(blots), Self::default());
        let heights: Vec<_> = chains.iter().map(|(line, _)| line.area.height()).collect();
        for (line, glyphs) in order(&heights).iter().rev().map(|&at| &chains[at]) {
            // The holes and the pieces of digits that have been read would take most of the time.
            let is_piece = |glyph: &&Blot| {
                let is_host = |word: &&Word| {
                    word.is_close_set()
                        && word.height() > 1.4 * line.area.height()
                        && word.area.holds_middle_of(glyph.area)
                };
                found.meeting(glyph.area).iter().any(is_host)
            };
            if !glyphs.iter().all(is_piece) {
                read(*line, pixels).into_iter().for_each(|word| found.add(word));
            }
        }
        // A ring or a disc around a number may look like a 0.
        let is_frame = |word: &Word| {
            let is_inner = |inner: &Word| (1.4..5.0).contains(&(word.height() / inner.height()));
            found.meeting(word.area).iter().any(|inner| {
                inner.is_sure_number()
                    && (!word.is_sure_number() || inner.certainty > word.certainty.min(0.995))
                    && is_inner(inner)
                    && word.area.holds_middle_of(inner.area)
            })
        };
        let ranked = those(&Vec::from_iter(&found.all), &|word| word.kind != Kind::Junk && !is_frame(word));
        let rank = |word: &Word| match word.kind {
            _ if word.is_sure_number() => -1.0 - word.certainty - word.text.len() as f32,
            Kind::Blank => 0.0,
            _ => -word.certainty,
        };
        let mut words = Self::default();
        for word in sorted(&ranked, rank) {
            let core = word.area.grown(-0.2 * word.height(), -0.2 * word.height());
            if words.meeting(core).is_empty() {
                words.add(word.clone());
            }
        }
        words.mark_prose();
        words
    }

    /// One or two numbers next to other words belong to a sentence.
    fn mark_prose(&mut self) {
        let mut phrases = Sets::new(self.all.len());
        for (index, word) in self.all.iter().enumerate() {
            let height = word.height();
            let is_next = |other: &Word| {
                let is_near = word.area.x.overlap(other.area.x) > -2.5 * height
                    || word.is_number() && other.is_number();
                is_near && ratio(height, other.height()) < 1.6
            };
            for other in self.atlas.meeting(word.area.grown(12.0 * height, -0.4 * height)) {
                if is_next(&self.all[other]) {
                    phrases.join(index, other);
                }
            }
        }
        for phrase in phrases.groups() {
            let mut letters = 0;
            for &index in phrase.iter().filter(|&&index| self.all[index].kind == Kind::Text) {
                letters += self.all[index].text.bytes().filter(|&class| class == b'a').count() + 1;
            }
            // One stray letter is more likely a digit that was misread.
            if letters > 3 {
                let lefts: Vec<_> = phrase.iter().map(|&index| self.all[index].area.x.from).collect();
                let phrase: Vec<_> = order(&lefts).iter().map(|&at| phrase[at]).collect();
                let runs: Vec<_> = phrase.split(|&index| self.all[index].kind == Kind::Text).collect();
                for run in runs.iter().filter(|run| run.len() < 3) {
                    run.iter().for_each(|&index| self.all[index].kind = Kind::Text);
                }
            }
        }
    }

    /// Adds the dots and dashes that stand alone in a row of numbers, and then those like them nearby.
    pub fn add_blanks(&mut self, pixels: &Pixels, blots: &[Blot]) {
        let (mut atlas, mut queue) = (Atlas::default(), Vec::new());
        blots.iter().for_each(|blot| atlas.add(blot.area));
        for word in self.all.iter().filter(|word| word.is_sure_number()) {
            queue.push((word.stand_in(Kind::Number, word.area), None::<Area>));
        }
        while let Some((word, model)) = queue.pop() {
            let height = word.height();
            let near = word.area.grown(8.0 * height, if model.is_some() { 4.0 } else { 0.25 } * height);
            for mark in atlas.meeting(near).into_iter().map(|index| &blots[index]) {
                let is_twin = |model: Area| {
                    (model.width() - mark.area.width()).abs().max((model.height() - mark.area.height()).abs())
                        < 1.5
                };
                let is_small = mark.area.height() < 0.45 * height && mark.area.width() < 1.2 * height;
                if mark.is_glyph || !is_small || !mark.pen.is_like(word.pen) || !model.is_none_or(is_twin) {
                    continue;
                }
                let down = model.map_or(0.0, |model| mark.area.y.from - model.y.from);
                let area =
                    Area { x: Span::around(mark.area.x.middle(), 0.7 * height), y: word.area.y.moved(down) };
                let (own, around) =
                    (mark.area.grown(2.0, 2.0), mark.area.grown(0.6 * height, 0.25 * height + 1.0));
                let is_clear = |x: i32, y: i32| {
                    own.x.holds(x as f32 + 0.5) && own.y.holds(y as f32 + 0.5)
                        || distance(pixels.at((x, y)), mark.pen.paper) < 0.35 * word.pen.contrast().strength()
                };
                // A comma is close behind its number.
                let is_apart = self.meeting(area.union(area.moved(-0.3 * height, 0.0))).is_empty();
                if is_apart && around.y.pixels().all(|y| around.x.pixels().all(|x| is_clear(x, y))) {
                    self.add(word.stand_in(Kind::Blank, area));
                    queue.push((word.stand_in(Kind::Blank, area), Some(mark.area)));
                }
            }
        }
    }
}

/// The lines to read, each with its glyphs.
fn chains(blots: &[Blot]) -> Vec<(Line, Vec<&Blot>)> {
    let glyphs: Vec<_> = blots.iter().filter(|blot| blot.is_glyph).collect();
    let (mut atlas, mut sets) = (Atlas::default(), Sets::new(glyphs.len()));
    glyphs.iter().for_each(|glyph| atlas.add(glyph.area));
    for (index, &&Blot { area, pen, .. }) in glyphs.iter().enumerate() {
        let height = area.height();
        for near in atlas.meeting(area.grown(4.0 * height, 0.0)) {
            // One long line is quicker to read than many short ones, but only if its words are level.
            let other = glyphs[near].area;
            let share = if area.x.overlap(other.x) > -1.3 * height { 0.55 } else { 0.85 };
            if area.y.overlap(other.y) > share * height.max(other.height()) && pen.is_like(glyphs[near].pen) {
                sets.join(index, near);
            }
        }
    }
    let mut chains = Vec::new();
    for group in sets.groups() {
        let chain: Vec<_> = group.iter().map(|&index| glyphs[index]).collect();
        let line = line_through(&chain);
        if line.area.height() >= 6.0 {
            chains.push((line, chain));
        }
    }
    chains
}

fn line_through(chain: &[&Blot]) -> Line {
    // Small letters are lower than digits, and brackets are higher but thin.
    let is_thin = |glyph: &Blot| glyph.area.width() < 0.4 * glyph.area.height();
    let are_all_thin = chain.iter().all(|glyph| is_thin(glyph));
    let (mut x, mut heights) = (chain[0].area.x, Vec::new());
    for glyph in chain {
        x = x.union(glyph.area.x);
        if are_all_thin || !is_thin(glyph) {
            heights.push(glyph.area.height());
        }
    }
    let height = quantile(&heights, 0.8);
    let (mut middles, mut pens, mut strengths) = (0.0, Vec::new(), Vec::new());
    for glyph in chain.iter().filter(|glyph| (0.65..1.15).contains(&(glyph.area.height() / height))) {
        middles += glyph.area.y.middle();
        pens.push(glyph.pen);
        strengths.push(glyph.pen.contrast().strength());
    }
    let (y, pen) =
        (Span::around(middles / pens.len() as f32, height), pens[order(&strengths)[pens.len() * 2 / 3]]);
    Line { area: Area { x, y }, pen, is_choosy: false, is_cell: false }
}

/// A short line that is hard to read may have a path over it.
fn read(line: Line, pixels: &Pixels) -> Vec<Word> {
    let words = line.read(pixels);
    let is_clear = |word: &Word| word.is_sure_number() || word.kind == Kind::Text && word.text.len() > 2;
    if words.iter().any(is_clear) || line.area.width() > 4.0 * line.area.height() {
        return words;
    }
    let parted = Line { is_choosy: true, ..line }.read(pixels);
    if parted.iter().any(Word::is_sure_number) { parted } else { words }
}
