//! Finding connected patches of ink, of any size and colour.
//!
//! The picture is cut at each of several levels of brightness, from the paper towards the ink, and a
//! patch is kept at the first level where it stands clear of what is around it. The same is done in
//! red, green and blue alone, which parts digits from a path of another colour.

use std::ops::Range;

use super::{
    area::{Area, Span},
    decode::PictureError,
    order::Sets,
    pixels::{Pen, Pixels, brightness, distance},
};

const MOST_BLOTS: usize = 200_000;
/// The distance between two levels.
const STEP: u8 = 16;
/// The least difference between ink and paper.
const FAINTEST: i32 = 36;

pub struct Blot {
    pub area: Area,
    pub pen: Pen,
    /// It could be a character or several, and is no dot, dash, rule, frame or solid shape.
    pub is_glyph: bool,
}

/// Pixels in one row.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    from: u32,
    to: u32,
}

/// Runs that touch.
struct Patch {
    corner: (u32, u32),
    end: (u32, u32),
    pixels: u32,
    runs: u32,
    /// Its last run. Each names the one before.
    last: usize,
}

impl Patch {
    /// Its area and whether it is a glyph, if it is that or a mark.
    fn shape(&self, picture_height: usize) -> Option<(Area, bool)> {
        let span = |from, to| Span { from: from as f32, to: to as f32 };
        let area = Area { x: span(self.corner.0, self.end.0), y: span(self.corner.1, self.end.1) };
        let (width, height) = (area.width(), area.height());
        let fill = self.pixels as f32 / (width * height);
        let is_solid = fill > 0.7 && self.runs as f32 <= 1.1 * height || fill > 0.8 && height > 16.0;
        let is_glyph = height >= 5.0 && (0.15..12.0).contains(&(width / height)) && fill > 0.12 && !is_solid;
        let is_mark =
            self.pixels > 1 && fill > 0.5 && height < 30.0 && (0.6..16.0).contains(&(width / height));
        ((is_glyph || is_mark) && height <= picture_height as f32 / 3.0).then_some((area, is_glyph))
    }
}

/// One way to see the picture in shades of ink.
#[derive(Clone, Copy)]
struct View {
    channel: Option<usize>,
    is_dark: bool,
}

impl View {
    fn shade(self, rgb: [u8; 3]) -> u8 {
        let value = self.channel.map_or_else(|| brightness(rgb), |channel| rgb[channel]);
        if self.is_dark { !value } else { value }
    }
}

pub fn blots(pixels: &Pixels) -> Result<Vec<Blot>, PictureError> {
    let mut finder = Finder { pixels, blots: Vec::new(), owners: vec![0; pixels.rgb.len()] };
    let is_grey = pixels.rgb.iter().all(|&[r, g, b]| r.abs_diff(g).max(g.abs_diff(b)) < 48);
    for channel in [None, Some(0), Some(1), Some(2)].into_iter().take(if is_grey { 1 } else { 4 }) {
        let step = if channel.is_some() { 2 * STEP } else { STEP };
        let changes = changes(pixels, View { channel, is_dark: false }, step);
        for is_dark in [true, false] {
            for level in (step..=255).step_by(step.into()) {
                let runs = runs(&changes, is_dark, level);
                finder.look(&runs, View { channel, is_dark }, level);
                if finder.blots.len() > MOST_BLOTS {
                    return Err(PictureError::TooBusy);
                }
            }
        }
    }
    Ok(finder.blots)
}

/// For each row, the stretches in which the shade crosses no level: where each ends, and its shade.
fn changes(pixels: &Pixels, view: View, step: u8) -> Vec<Vec<(u32, u8)>> {
    let in_row = |row: &[[u8; 3]]| {
        let band = |rgb| view.shade(rgb) & !(step - 1);
        let (mut stretches, mut colour, mut shade) = (Vec::new(), row[0], band(row[0]));
        for (x, &rgb) in (0..).zip(row) {
            if rgb != colour {
                colour = rgb;
                if band(rgb) != shade {
                    stretches.push((x, std::mem::replace(&mut shade, band(rgb))));
                }
            }
        }
        stretches.push((row.len() as u32, shade));
        stretches
    };
    pixels.rgb.chunks(pixels.width).map(in_row).collect()
}

fn runs(changes: &[Vec<(u32, u8)>], is_dark: bool, level: u8) -> Vec<Run> {
    let mut runs = Vec::new();
    for (y, row) in (0..).zip(changes) {
        let (mut from, mut at) = (0, 0);
        for &(end, shade) in row {
            if (if is_dark { !shade } else { shade }) < level {
                if from < at {
                    runs.push(Run { y, from, to: at });
                }
                from = end;
            }
            at = end;
        }
        if from < at {
            runs.push(Run { y, from, to: at });
        }
    }
    runs
}

/// The patches, and for each run the one before it in its patch.
fn patches(runs: &[Run]) -> (Vec<Patch>, Vec<usize>) {
    let (mut sets, mut above) = (Sets::new(runs.len()), 0);
    for (index, run) in runs.iter().enumerate() {
        while (runs[above].y + 1, runs[above].to) < (run.y, run.from) {
            above += 1;
        }
        let touches = |&other: &usize| runs[other].y + 1 == run.y && runs[other].from <= run.to;
        (above..index).take_while(touches).for_each(|other| sets.join(index, other));
    }
    let (mut patches, mut before, mut numbers) = (Vec::new(), vec![0; runs.len()], vec![0; runs.len()]);
    for (index, run) in runs.iter().enumerate() {
        let first = sets.first(index);
        if first == index {
            numbers[index] = patches.len();
            patches.push(Patch { corner: (run.from, run.y), end: (0, 0), pixels: 0, runs: 0, last: index });
        }
        let patch = &mut patches[numbers[first]];
        patch.corner.0 = patch.corner.0.min(run.from);
        patch.end = (patch.end.0.max(run.to), run.y + 1);
        patch.pixels += run.to - run.from;
        patch.runs += 1;
        before[index] = std::mem::replace(&mut patch.last, index);
    }
    (patches, before)
}

struct Finder<'a> {
    pixels: &'a Pixels,
    blots: Vec<Blot>,
    /// For each pixel, one more than the number of the last blot that it is in.
    owners: Vec<u32>,
}

impl Finder<'_> {
    fn look(&mut self, runs: &[Run], view: View, level: u8) {
        let (patches, before) = patches(runs);
        let (width, mut places) = (self.pixels.width, Vec::new());
        for patch in patches {
            if let Some((area, is_glyph)) = patch.shape(self.pixels.height) {
                places.clear();
                let mut run = patch.last;
                for _ in 0..patch.runs {
                    let Run { y, from, to } = runs[run];
                    places.push(y as usize * width + from as usize..y as usize * width + to as usize);
                    run = before[run];
                }
                if let Some(pen) = self.pen(area, is_glyph, &places, view, level) {
                    self.blots.push(Blot { area, pen, is_glyph });
                    places.iter().for_each(|run| self.owners[run.clone()].fill(self.blots.len() as u32));
                }
            }
        }
    }

    /// None if the patch with the pixels at these places was found before, or does not stand clear.
    fn pen(&self, area: Area, is_glyph: bool, places: &[Range<usize>], view: View, level: u8) -> Option<Pen> {
        let height = area.height();
        let owner_of = |place: usize| Some(&self.blots[self.owners[place].checked_sub(1)? as usize]);
        let owner = places.iter().cloned().flatten().step_by(2).take(4).find_map(owner_of);
        let is_part = |share: f32| owner.filter(|owner| height > share * owner.area.height());
        if is_part(0.75).is_some_and(|owner| owner.is_glyph || !is_glyph) {
            return None;
        }

        let margin = 1.0 + (height / 6.0).floor();
        let around = area.grown(margin - 0.5, margin - 0.5);
        let paper = self.pixels.paper(around);
        let shade = |rgb| i32::from(view.shade(rgb));
        let rise = i32::from(level) - shade(paper);
        let is_piece = |owner: &Blot| owner.is_glyph && distance(owner.pen.paper, paper) < 24.0;
        if rise < FAINTEST / 3 || is_part(if is_glyph { 0.45 } else { 0.0 }).is_some_and(is_piece) {
            return None;
        }
        let colours = |run: &Range<usize>| &self.pixels.rgb[run.clone()];
        let mut peak = 0;
        for run in places {
            colours(run).iter().for_each(|&rgb| peak = peak.max(shade(rgb)));
        }
        let contrast = peak - shade(paper);
        let is_paper = |&&rgb: &&[u8; 3]| 3 * (shade(rgb) - shade(paper)).abs() < contrast;
        if contrast < FAINTEST
            || 10 * rise < 3 * contrast
            || self.pixels.outline(around).iter().filter(is_paper).count() < 14
        {
            return None;
        }
        let (mut sums, mut count) = ([0; 3], 0);
        for run in places {
            for rgb in colours(run).iter().filter(|&&rgb| 4 * (peak - shade(rgb)) < contrast) {
                (0..3).for_each(|channel| sums[channel] += u64::from(rgb[channel]));
                count += 1;
            }
        }
        Some(Pen { ink: sums.map(|sum| (sum / count) as u8), paper })
    }
}
