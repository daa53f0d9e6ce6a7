//! The pixels of a picture, and their colours.

use super::area::Area;

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgb: Vec<[u8; 3]>,
}

impl Pixels {
    /// Past an edge, the picture goes on as it is there.
    pub fn at(&self, (x, y): (i32, i32)) -> [u8; 3] {
        let inside = |at: i32, length: usize| (at.max(0) as usize).min(length - 1);
        self.rgb[inside(y, self.height) * self.width + inside(x, self.width)]
    }

    /// Row by row.
    pub fn colours(&self, area: Area) -> Vec<[u8; 3]> {
        let mut colours = Vec::new();
        for y in area.y.pixels() {
            colours.extend(area.x.pixels().map(|x| self.at((x, y))));
        }
        colours
    }

    /// At points evenly spaced along the four sides.
    pub fn outline(&self, area: Area) -> [[u8; 3]; 24] {
        let mut colours = [[0; 3]; 24];
        for (step, colours) in colours.as_chunks_mut().0.iter_mut().enumerate() {
            let (on, back) = (step as f32 / 6.0, 1.0 - step as f32 / 6.0);
            let at = |x, y| self.at((area.x.at(x) as i32, area.y.at(y) as i32));
            *colours = [at(on, 0.0), at(1.0, on), at(back, 1.0), at(0.0, back)];
        }
        colours
    }

    /// The colour of middle brightness on the outline.
    pub fn paper(&self, area: Area) -> [u8; 3] {
        let mut ranked = [0; 24];
        for (entry, &[r, g, b]) in ranked.iter_mut().zip(&self.outline(area)) {
            *entry = u64::from(u32::from_be_bytes([brightness([r, g, b]), r, g, b]));
        }
        ranked.sort_unstable();
        let [.., r, g, b] = ranked[ranked.len() / 2].to_be_bytes();
        [r, g, b]
    }
}

pub fn brightness([r, g, b]: [u8; 3]) -> u8 {
    ((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8) as u8
}

/// The way from one colour to another. Brightness counts most, because JPEG and screens smear hue.
#[derive(Clone, Copy)]
pub struct Contrast([f32; 3]);

impl Contrast {
    pub fn between(from: [u8; 3], to: [u8; 3]) -> Self {
        let change = |channel: usize| f32::from(to[channel]) - f32::from(from[channel]);
        let (r, g, b) = (change(0), change(1), change(2));
        let light = 0.3 * r + 0.59 * g + 0.11 * b;
        Self([light, 0.4 * (r - light), 0.3 * (b - light)])
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn strength(self) -> f32 {
        self.dot(self).sqrt()
    }
}

pub fn distance(one: [u8; 3], other: [u8; 3]) -> f32 {
    Contrast::between(one, other).strength()
}

/// The colour of some writing, and that of what it is written on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: [u8; 3],
    pub paper: [u8; 3],
}

impl Pen {
    pub fn contrast(self) -> Contrast {
        Contrast::between(self.paper, self.ink)
    }

    /// How much of the ink a colour has, and how far it is from every mix of the ink and the paper.
    pub fn parts(self, rgb: [u8; 3]) -> (f32, f32) {
        let (contrast, seen) = (self.contrast(), Contrast::between(self.paper, rgb));
        let full = contrast.dot(contrast).max(1.0);
        let share = seen.dot(contrast) / full;
        let aside = (seen.dot(seen) / full - share * share).max(0.0).sqrt();
        (share, 4.0 * (aside - 0.05).max(0.0) + 4.0 * (share - 1.2).max(0.0))
    }

    /// Thin strokes never reach the full colour of their ink, so its strength may differ.
    pub fn is_like(self, other: Self) -> bool {
        let (one, two) = (self.contrast(), other.contrast());
        let (weak, strong) = (one.strength().min(two.strength()), one.strength().max(two.strength()));
        distance(self.paper, other.paper) < 0.35 * weak
            && one.dot(two) > 0.8 * weak * strong
            && weak > 0.45 * strong
    }
}
