//! Reading a cell again, once its table says where it is and what its digits look like.

use super::{
    area::{Area, Span, ratio},
    knight,
    line::{Kind, Line, SURE, Word, those},
    marks::MARKS,
    pixels::{Pen, Pixels, distance},
    tables::Table,
    words::Words,
};

#[derive(Clone)]
pub enum Content {
    Number(String),
    /// A mark for a blank, or a cell that is drawn empty.
    Blank,
    /// Bare paper, where no cell is drawn.
    Nothing,
    Knight,
    /// Such as heads a column. Anywhere else it is unreadable.
    Letter,
    Unreadable,
}

impl Content {
    pub fn integer(&self) -> Option<i32> {
        if let Self::Number(text) = self { text.parse().ok() } else { None }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Blank | Self::Nothing)
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self, Self::Letter | Self::Unreadable)
    }
}

/// Colours that differ by less are the same.
const SAME: f32 = 24.0;

pub struct Reader<'a> {
    pixels: &'a Pixels,
    words: &'a Words,
    height: f32,
    pitch: (f32, f32),
    /// The few colours that the table's numbers are written in.
    inks: Vec<[u8; 3]>,
    mark_limits: [f32; MARKS.len()],
}

impl<'a> Reader<'a> {
    pub fn new(pixels: &'a Pixels, words: &'a Words, table: &Table) -> Self {
        let mut inks: Vec<[u8; 3]> = Vec::new();
        for word in table.words.iter().filter(|word| word.is_sure_number()) {
            if inks.len() < 3 && inks.iter().all(|&ink| distance(ink, word.pen.ink) > 2.0 * SAME) {
                inks.push(word.pen.ink);
            }
        }
        let numbers = those(&table.words, &Word::is_number);
        let mark_limits = MARKS.map(|mark| {
            let marked = those(&numbers, &|number| mark.is_in(&number.text));
            mark.limit(marked.len() as f32 / numbers.len().max(1) as f32)
        });
        Self { pixels, words, height: table.height, pitch: table.pitch(), inks, mark_limits }
    }

    /// What is at `place`, where `word` was found if any was. `drawn` is the cell around it.
    pub fn read(&self, word: Option<&Word>, place: Area, row: Span, drawn: Option<Area>) -> Content {
        let cell = drawn.unwrap_or(Area {
            x: Span::around(place.x.middle(), self.pitch.0.max(place.width())),
            y: Span::around(place.y.middle(), self.pitch.1.max(place.height())),
        });
        let number = word.filter(|word| word.kind == Kind::Number);
        if number.is_none_or(|number| number.text.len() < 2 || !number.is_sure_number())
            && self.has_knight(cell)
        {
            return Content::Knight;
        }
        if number.is_some_and(|number| self.has_loose_sign(number, cell) && drawn.is_some()) {
            return Content::Unreadable;
        }
        match word {
            Some(word) if word.kind == Kind::Blank => return Content::Blank,
            Some(word)
                if number.is_some() && word.certainty > 0.98 && ratio(word.height(), self.height) < 1.2 =>
            {
                // A path can make one digit look just like another.
                let is_crossed = drawn.is_some() && self.is_crossed(word);
                let differs = |other: &Word| other.is_sure_number() && other.text != word.text;
                if !(is_crossed && self.readings(number, place).iter().any(differs)) {
                    return self.whole(word, place);
                }
            }
            _ => {}
        }
        let inside = self.words.inside(cell);
        let readings = self.readings(number, place);
        if let Some(number) = agreed(&readings) {
            return self.whole(number, place);
        }
        // What was found may be only a piece of the number.
        if number.is_some_and(|number| self.height > 1.2 * number.height())
            && !readings.iter().any(Word::is_sure_number)
            && let Some(number) = agreed(&self.readings(None, Area { x: place.x, y: row }))
        {
            return self.whole(number, Area { x: place.x, y: row });
        }
        // A number may be set larger or smaller, to stand out.
        let is_odd = |word: &Word| {
            word.is_sure_number()
                && word.area.holds_middle_of(place)
                && ratio(word.height(), self.height) < 2.0
        };
        if let (None, [only]) = (number, &those(&inside, &is_odd)[..])
            && let Some(number) = agreed(&self.readings(Some(only), only.area))
        {
            return self.whole(number, only.area);
        }
        // A path may cross bare paper, and a mark for a blank is slighter than a blot.
        let (share, has_ink) = self.marked(place);
        let paper_of = |cell: Area| self.pixels.paper(cell.grown(-0.1 * cell.width(), -0.1 * cell.height()));
        let is_covered =
            drawn.is_some_and(|cell| distance(paper_of(cell), self.pixels.paper(place)) > 3.0 * SAME);
        let is_mark = |word: &Word| matches!(word.kind, Kind::Blank | Kind::Slot);
        if matches!(inside[..], [only] if only.text == "a") {
            Content::Letter
        } else if is_covered || !(readings.iter().all(is_mark) && inside.iter().all(|word| is_mark(word))) {
            Content::Unreadable
        } else if readings.iter().any(|word| word.certainty >= SURE) && share < 0.4 {
            Content::Blank
        } else if share >= 0.25 || has_ink {
            Content::Unreadable
        } else if word.is_some() {
            Content::Blank
        } else {
            Content::Nothing
        }
    }

    /// The number, unless it may have lost a point or a minus sign. `place` is as high as its digits.
    fn whole(&self, number: &Word, place: Area) -> Content {
        let area = Area { x: number.area.x, y: place.y };
        let line = Line { area, pen: number.pen, is_choosy: false, is_cell: true };
        for ((mark, odds), limit) in MARKS.iter().zip(number.mark_odds).zip(self.mark_limits) {
            // Most numbers are too far from the limit to be worth a second look.
            if !mark.is_in(&number.text) && odds > limit / 15.0 && mark.trace(line, self.pixels) > limit {
                return Content::Unreadable;
            }
        }
        Content::Number(number.text.clone())
    }

    /// Whether the cell has a knight and no number. Nothing else may be taken for one, and so be given a value.
    fn has_knight(&self, cell: Area) -> bool {
        let Some((height, paper)) = knight::find(self.pixels, cell) else { return false };
        // The strokes of a knight may look like one digit, but that is not written on the knight.
        let is_number = |word: &Word| {
            word.is_sure_number()
                && word.height() < 0.8 * height
                && (word.text.len() > 1 || distance(word.pen.paper, paper) > SAME)
        };
        let is_knight = |word: &Word| word.kind == Kind::Knight && word.certainty >= SURE;
        let inside = self.words.inside(cell);
        those(&inside, &is_number).is_empty()
            && (height > 1.25 * self.height || !those(&inside, &is_knight).is_empty())
    }

    /// Whether a path of another colour runs over the word.
    fn is_crossed(&self, word: &Word) -> bool {
        let colours = self.pixels.colours(word.area.grown(0.0, 0.2 * word.height()));
        colours.iter().filter(|&&rgb| word.pen.parts(rgb).1 > 0.5).count() as f32 > word.height() / 2.0
    }

    /// Accountants set a minus sign at the far left of its cell.
    fn has_loose_sign(&self, number: &Word, cell: Area) -> bool {
        let before = Area { x: Span { from: cell.x.from, to: number.area.x.from }, y: number.area.y };
        let is_dash = |mark: &Word| {
            mark.kind == Kind::Blank && mark.certainty >= SURE && !mark.text.contains(['.', '_'])
        };
        self.words.inside(before).iter().any(|mark| is_dash(mark) && mark.pen.is_like(number.pen))
    }

    /// The one word at the place, read in each likely colour and at several sizes.
    fn readings(&self, found: Option<&Word>, place: Area) -> Vec<Word> {
        let around = place.grown(0.15 * self.height + 1.0, 0.15 * self.height + 1.0);
        let pens = found.map_or_else(|| self.pens(around), |word| vec![word.pen]);
        let height = found.map_or(self.height, Word::height);
        let usual = if ratio(height, self.height) < 1.5 { self.height } else { height };
        let mut readings = Vec::new();
        for pen in pens {
            for is_choosy in [false, true] {
                for (height, lift) in
                    [(height, 0.0), (1.1 * usual, 0.05), (0.93 * usual, -0.05), (0.85 * height, 0.0)]
                {
                    let y = Span::around(place.y.middle() + lift * height, height);
                    let area = Area { x: place.x.grown(-0.2 * self.height), y };
                    let mut words = Line { area, pen, is_choosy, is_cell: true }.read(self.pixels);
                    if words.len() > 1 {
                        words[0].kind = Kind::Junk;
                    }
                    words.truncate(1);
                    readings.append(&mut words);
                }
            }
        }
        readings
    }

    /// The table's inks that are to be seen in the area, or else whatever stands out most there.
    fn pens(&self, area: Area) -> Vec<Pen> {
        let (paper, colours) = (self.pixels.paper(area), self.pixels.colours(area));
        let mut pens = Vec::new();
        for &ink in &self.inks {
            let contrast = distance(ink, paper);
            let seen = colours.iter().filter(|&&rgb| distance(rgb, ink) < 0.3 * contrast).count();
            if contrast > SAME && seen as f32 > self.height / 2.0 {
                pens.push(Pen { ink, paper });
            }
        }
        let bolder = |one, &other| if distance(other, paper) < distance(one, paper) { one } else { other };
        let ink = colours.iter().fold(paper, bolder);
        if pens.is_empty() && distance(ink, paper) > SAME / 2.0 {
            pens.push(Pen { ink, paper });
        }
        pens
    }

    /// The share of the area that is not paper, and whether some of that is the table's ink.
    fn marked(&self, area: Area) -> (f32, bool) {
        let (paper, mut marked) = (self.pixels.paper(area), self.pixels.colours(area));
        marked.retain(|&rgb| distance(rgb, paper) > SAME);
        let has_ink = marked.iter().any(|&rgb| self.inks.iter().any(|&ink| distance(rgb, ink) < SAME));
        (marked.len() as f32 / (area.width() * area.height()), has_ink)
    }
}

/// The number that at least two readings are sure of, if the others hardly speak against it.
fn agreed(readings: &[Word]) -> Option<&Word> {
    let numbers = those(&Vec::from_iter(readings), &|word| word.kind == Kind::Number);
    let sure = those(&numbers, &Word::is_sure_number);
    let first = *sure.first()?;
    let same = |words| those(words, &|word| word.text == first.text).len();
    (sure.len() >= 2 && same(&sure) == sure.len() && 2 * same(&numbers) > numbers.len()).then_some(first)
}
