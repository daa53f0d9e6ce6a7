//! Rectangles in a picture, and finding those near a place.

/// A rectangle of a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: u32,
    /// Its top edge.
    pub y: u32,
    /// Its width.
    pub width: u32,
    /// Its height.
    pub height: u32,
}

impl std::fmt::Display for Rect {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "x {}, y {}", self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// A stretch of one axis. Pixel `n` reaches from `n` to `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub from: f32,
    pub to: f32,
}

impl Span {
    pub fn around(middle: f32, length: f32) -> Self {
        Self { from: middle - length / 2.0, to: middle + length / 2.0 }
    }

    pub fn length(self) -> f32 {
        self.to - self.from
    }

    pub fn middle(self) -> f32 {
        self.at(0.5)
    }

    pub fn at(self, share: f32) -> f32 {
        self.from + share * self.length()
    }

    pub fn grown(self, by: f32) -> Self {
        Self { from: self.from - by, to: self.to + by }
    }

    pub fn moved(self, by: f32) -> Self {
        Self { from: self.from + by, to: self.to + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { from: self.from.min(other.from), to: self.to.max(other.to) }
    }

    /// Negative if there is a gap between them.
    pub fn overlap(self, other: Self) -> f32 {
        self.to.min(other.to) - self.from.max(other.from)
    }

    pub fn holds(self, point: f32) -> bool {
        (self.from..=self.to).contains(&point)
    }

    pub fn pixels(self) -> std::ops::Range<i32> {
        self.from.round() as i32..self.to.round() as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: Span,
    pub y: Span,
}

impl Area {
    pub fn width(self) -> f32 {
        self.x.length()
    }

    pub fn height(self) -> f32 {
        self.y.length()
    }

    pub fn grown(self, across: f32, down: f32) -> Self {
        Self { x: self.x.grown(across), y: self.y.grown(down) }
    }

    pub fn moved(self, across: f32, down: f32) -> Self {
        Self { x: self.x.moved(across), y: self.y.moved(down) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { x: self.x.union(other.x), y: self.y.union(other.y) }
    }

    pub fn meets(self, other: Self) -> bool {
        self.x.overlap(other.x) > 0.0 && self.y.overlap(other.y) > 0.0
    }

    pub fn holds_middle_of(self, other: Self) -> bool {
        self.x.holds(other.x.middle()) && self.y.holds(other.y.middle())
    }

    pub fn rect(self) -> Rect {
        let (x, y) = (self.x.from as u32, self.y.from as u32);
        let length = |span: Span, from| (span.to.ceil() as u32).saturating_sub(from);
        Rect { x, y, width: length(self.x, x), height: length(self.y, y) }
    }
}

/// An atlas has this many tiles each way, of 64 pixels. In a larger picture they repeat.
const TILES: usize = 32;

/// Finds areas by place, so that no step compares everything with everything.
#[derive(Default)]
pub struct Atlas {
    pub areas: Vec<Area>,
    tiles: Vec<Vec<usize>>,
}

impl Atlas {
    fn each_tile(area: Area, visit: &mut dyn FnMut(usize)) {
        let range = |span: Span| {
            let first = span.from as usize / 64;
            first..(span.to as usize / 64 + 1).min(first + TILES)
        };
        for y in range(area.y) {
            range(area.x).for_each(|x| visit(y % TILES * TILES + x % TILES));
        }
    }

    pub fn add(&mut self, area: Area) {
        self.tiles.resize(TILES * TILES, Vec::new());
        Self::each_tile(area, &mut |tile| self.tiles[tile].push(self.areas.len()));
        self.areas.push(area);
    }

    /// The numbers, in the order of adding, of the areas that meet this one.
    pub fn meeting(&self, area: Area) -> Vec<usize> {
        let mut found = Vec::new();
        Self::each_tile(area, &mut |tile| {
            let near = self.tiles.get(tile).map_or(&[][..], |near| near);
            found.extend(near.iter().filter(|&&at| self.areas[at].meets(area)).map(|&at| at as u64));
        });
        found.sort_unstable();
        found.dedup();
        found.iter().map(|&at| at as usize).collect()
    }
}

/// The greater of two lengths over the lesser.
pub fn ratio(one: f32, other: f32) -> f32 {
    one.max(other) / one.min(other)
}
