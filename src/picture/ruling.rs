//! Finding the cells that are drawn around numbers, by rules or by colour, so that empty ones count too.

use super::{
    area::{Area, Atlas, Span, ratio},
    line::{Kind, Word, those},
    order::sorted,
    pixels::{Pixels, distance},
    words::Words,
};

/// The least change of colour that is an edge.
const FAINTEST: f32 = 7.0;

/// The columns, then the rows.
type Stripes = [Vec<Span>; 2];

/// The cells that are drawn in a picture.
#[derive(Default)]
pub struct Ruling(Atlas);

impl Ruling {
    pub fn cell_around(&self, area: Area) -> Option<Area> {
        self.0.meeting(area).iter().map(|&at| self.0.areas[at]).find(|cell| cell.holds_middle_of(area))
    }

    /// Also gives what tables can be made of, with a slot for each drawn cell that has no number.
    /// Cells may hold several numbers, such as a step and an index: each of those is in a layer of its own.
    pub fn find(pixels: &Pixels, words: &Words) -> (Self, Vec<Words>) {
        let (mut ruling, mut layers) = (Self::default(), vec![Words::default()]);
        let mut scales = Atlas::default();
        // The edge of the picture serves as a wall only for cells that were not found without it.
        let mut seeds = those(&Vec::from_iter(&words.all), &Word::is_sure_number);
        let (firsts, mut next) = (seeds.len(), 0);
        while let Some(&seed) = seeds.get(next) {
            next += 1;
            let is_new = ruling.cell_around(seed.area).is_none();
            let Some(home) = is_new.then(|| walls(pixels, seed)).flatten() else { continue };
            let room = (pixels.width as f32 - home.x.to).min(pixels.height as f32 - home.y.to);
            if next <= firsts && home.x.from.min(home.y.from).min(room) <= 0.0 {
                seeds.push(seed);
                continue;
            }
            let stripes = grow(pixels, home);
            let [columns, rows] = &stripes;
            if columns.len() < 3 || rows.len() < 3 {
                continue;
            }
            let (mut cells, mut numbers) = (Vec::new(), Vec::new());
            let (mut used_rows, mut used_columns) = (vec![false; rows.len()], vec![false; columns.len()]);
            for at in 0..rows.len() * columns.len() {
                let (row, column) = (at / columns.len(), at % columns.len());
                let cell = Area { x: columns[column], y: rows[row] };
                if ruling.cell_around(cell).is_none() {
                    cells.push((row, column, cell));
                    for word in those(&words.inside(cell), &Word::is_number) {
                        numbers.push((cell, word));
                        (used_rows[row], used_columns[column]) = (true, true);
                    }
                }
            }
            // The rules of a spreadsheet go on to the edge of its window, and its empty rows and columns are no board's.
            let is_sheet = columns.len() != rows.len()
                && (runs_on(pixels, 0, columns, rows) || runs_on(pixels, 1, rows, columns));
            let mut board = Vec::new();
            for (row, column, cell) in cells {
                ruling.0.add(cell);
                if !is_sheet || used_rows[row] && used_columns[column] {
                    board.push(cell);
                }
            }
            if !numbers.is_empty() {
                add_scales(&mut scales, words, &stripes, seed);
            }
            add_layers(&mut layers, numbers, &board);
        }
        let is_entry = |word: &&Word| word.is_number() || matches!(word.kind, Kind::Blank | Kind::Knight);
        // A frame has many specks that look a little like digits.
        let is_loose = |word: &&Word| match word.is_sure_number() {
            true => ruling.cell_around(word.area).is_none(),
            false => ruling.0.meeting(word.area.grown(2.0 * word.height(), 2.0 * word.height())).is_empty(),
        };
        let loose = words
            .all
            .iter()
            .filter(is_entry)
            .filter(is_loose)
            .filter(|word| scales.meeting(word.area).is_empty());
        loose.for_each(|word| layers[0].add(word.clone()));
        (ruling, layers)
    }
}

/// Adds the numbers of an axis or a colour bar: one line of them beside the cells, which is out of step
/// with the cells, or counts them by more than one.
fn add_scales(scales: &mut Atlas, words: &Words, stripes: &Stripes, model: &Word) {
    let height = model.height();
    let whole = |own: &[Span]| own[0].union(own[own.len() - 1]);
    for (axis, is_after) in [(0, false), (0, true), (1, false), (1, true)] {
        let (own, other) = (&stripes[axis], whole(&stripes[1 - axis]));
        let sides = |area: Area| if axis == 0 { (area.x, area.y) } else { (area.y, area.x) };
        let reach = [4.0, 12.0][axis] * height;
        let beside =
            Span::around(if is_after { other.to + reach / 2.0 } else { other.from - reach / 2.0 }, reach);
        let (x, y) = sides(Area { x: whole(own).grown(0.5 * height), y: beside });
        let ticks = those(&words.inside(Area { x, y }), &Word::is_number);
        let (mut is_one_line, mut is_in_step, mut values) = (ticks.len() >= 3, true, Vec::new());
        let in_cell = |tick: &Word| {
            let along = sides(tick.area).0;
            own.iter().find(|cell| cell.holds(along.middle())).map(|cell| along.moved(-cell.from))
        };
        for tick in &ticks {
            is_one_line &= sides(tick.area).1.overlap(sides(ticks[0].area).1) > 0.0;
            is_in_step &=
                in_cell(tick).zip(in_cell(ticks[0])).is_some_and(|(one, first)| one.overlap(first) > 0.0);
            values.push(tick.text.parse().unwrap_or(f32::NAN));
        }
        let values = sorted(&values, |value| value);
        let skips = |two: &[f32]| two[1] - two[0] > 1.0 && two[1] - two[0] == values[1] - values[0];
        if is_one_line && (!is_in_step || ticks.len() < own.len() && values.windows(2).all(skips)) {
            ticks.iter().for_each(|tick| scales.add(tick.area));
        }
    }
}

/// Sorts numbers by their size and their place in their cells. Past the fullest layer, a thin one is labels.
fn add_layers(layers: &mut Vec<Words>, mut numbers: Vec<(Area, &Word)>, board: &[Area]) {
    let is_level = |(cell, word): (Area, &Word), (home, model): (Area, &Word)| {
        let drop = (word.area.y.middle() - cell.y.from) - (model.area.y.middle() - home.y.from);
        ratio(word.height(), model.height()) < 1.5 && drop.abs() < 0.4 * model.height()
    };
    for depth in 0.. {
        let (mut sure, mut best, mut most) = (numbers.clone(), None, 0);
        sure.retain(|(_, word)| word.is_sure_number());
        for &model in sure.iter().step_by(1 + numbers.len() / 64) {
            let count = sure.iter().filter(|&&other| is_level(other, model)).count();
            if count >= most {
                (best, most) = (Some(model), count);
            }
        }
        let Some((home, model)) = best.filter(|_| depth == 0 || 3 * most > board.len()) else { return };
        if depth == layers.len() {
            layers.push(Words::default());
        }
        let (layer, mut filled) = (&mut layers[depth], Atlas::default());
        numbers.retain(|&(cell, word)| {
            let is_taken = is_level((cell, word), (home, model));
            if is_taken {
                filled.add(cell);
                layer.add(word.clone());
            }
            !is_taken
        });
        for cell in
            board.iter().filter(|&cell| filled.meeting(*cell).iter().all(|&at| filled.areas[at] != *cell))
        {
            let area = model.area.moved(cell.x.from - home.x.from, cell.y.from - home.y.from);
            layer.add(model.stand_in(Kind::Slot, area));
        }
    }
}

/// How much the colour changes at `at` on the axis, nearly all the way along `side` on the other.
fn edge(pixels: &Pixels, axis: usize, at: f32, side: Span) -> f32 {
    let (at, length) = (at.round() as i32, [pixels.width, pixels.height][axis] as i32);
    if at <= 0 || at >= length {
        return if at == 0 || at == length { FAINTEST } else { 0.0 };
    }
    // The three least changes.
    let mut least = [f32::MAX; 3];
    for step in 0..12 {
        let aside = side.at(step as f32 / 11.0) as i32;
        let colour = |along| pixels.at(if axis == 0 { (along, aside) } else { (aside, along) });
        let change = distance(colour(at - 1), colour(at));
        least = [least[0].min(change), change.clamp(least[0], least[1]), change.clamp(least[1], least[2])];
        if least[2] == 0.0 {
            break;
        }
    }
    least[2]
}

fn middle_of(side: Span) -> Span {
    side.grown(-0.2 * side.length())
}

/// The nearest edges on the four sides of a word.
fn walls(pixels: &Pixels, word: &Word) -> Option<Area> {
    let height = word.height();
    let both = |axis: usize, start: Span, side: Span| {
        let wall = |from: f32, way: f32| {
            let strength = |step: u32| edge(pixels, axis, from.round() + way * step as f32, side);
            let first = (1..(14.0 * height) as u32).find(|&step| strength(step) >= FAINTEST)?;
            // Scaling and JPEG put ripples before an edge.
            let strongest = (first..first + 4).map(strength).fold(0.0, f32::max);
            let step = (first..first + 4).find(|&step| strength(step) > 0.6 * strongest)?;
            Some(from.round() + way * step as f32)
        };
        Some(Span { from: wall(start.from, -1.0)?, to: wall(start.to, 1.0)? })
    };
    let x = both(0, word.area.x.grown(-0.1 * height), word.area.y.grown(0.3 * height))?;
    Some(Area { x, y: both(1, word.area.y, middle_of(x).union(word.area.x.grown(0.2 * height)))? })
}

/// Adds rows and columns for as long as their cells have most of their sides.
fn grow(pixels: &Pixels, home: Area) -> Stripes {
    let mut stripes = [vec![home.x], vec![home.y]];
    loop {
        let before = stripes[0].len() + stripes[1].len();
        for (axis, way) in [(0, 1.0), (1, 1.0), (0, -1.0), (1, -1.0)] {
            match next(pixels, &stripes, axis, way) {
                Some(span) if way > 0.0 => stripes[axis].push(span),
                Some(span) => stripes[axis].insert(0, span),
                None => {}
            }
        }
        if stripes[0].len() + stripes[1].len() == before {
            return stripes;
        }
    }
}

/// Whether the rules between the `others` go on past the last whole cell on the axis.
fn runs_on(pixels: &Pixels, axis: usize, own: &[Span], others: &[Span]) -> bool {
    let beyond = Span::around(own[own.len() - 1].to + 6.0, 4.0);
    let is_inside = beyond.to < [pixels.width, pixels.height][axis] as f32;
    is_inside && others.iter().skip(1).all(|other| is_drawn(pixels, 1 - axis, other.from, beyond))
}

fn is_drawn(pixels: &Pixels, axis: usize, at: f32, side: Span) -> bool {
    (-2..3).any(|by| edge(pixels, axis, at + by as f32, middle_of(side)) >= FAINTEST)
}

fn next(pixels: &Pixels, stripes: &Stripes, axis: usize, way: f32) -> Option<Span> {
    let (own, others) = (&stripes[axis], &stripes[1 - axis][..stripes[1 - axis].len().min(8)]);
    let (first, last) = (own[0], own[own.len() - 1]);
    let (end, length) = (if way > 0.0 { last } else { first }, first.length());
    let pitch = match own.len() {
        1 => Span { from: length - 1.0, to: 1.3 * length + 4.0 },
        count => Span::around((last.from - first.from) / (count - 1) as f32 + 0.5, 5.0),
    };
    let strength =
        |at: f32| others.iter().map(|&other| edge(pixels, axis, at, middle_of(other)).sqrt()).sum::<f32>();
    let room = Span { from: -2.0, to: [pixels.width, pixels.height][axis] as f32 + 2.0 };
    let (mut total, mut best) = (0.0, None);
    for span in pitch.pixels().map(|by| end.moved(way * by as f32)) {
        let sum = strength(span.from) + strength(span.to);
        if sum >= total && room.holds(span.from) && room.holds(span.to) {
            (total, best) = (sum, Some(span));
        }
    }
    // Rows and columns that were sized by hand differ a little.
    let snapped = |at: f32| {
        let near = |index: u32| at + (index / 2) as f32 * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        (1..2 * (0.06 * length) as u32 + 2).map(near).find(|&at| strength(at) > 0.3 * total).unwrap_or(at)
    };
    let best = Span { from: snapped(best?.from), to: snapped(best?.to) };
    let ends = |axis, span: Span, side| {
        usize::from(is_drawn(pixels, axis, span.from, side))
            + usize::from(is_drawn(pixels, axis, span.to, side))
    };
    let drawn: usize =
        others.iter().map(|&other| ends(axis, best, other) + ends(1 - axis, other, best)).sum();
    (ratio(best.length(), length) < 1.25 && drawn >= 3 * others.len()).then_some(best)
}
