//! Drawing screenshots, in the type of `fixtures/pictures`.

use std::{io::Cursor, sync::LazyLock};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

const CHARACTERS: &str = "0123456789-.♞abcdefghijklmnopqrstuvwxyz:";
const SLOT: usize = 40;
/// The size of each face, in pixels.
pub const FACES: [usize; 3] = [16, 20, 28];

static TYPE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../fixtures/pictures/type.png");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut shades = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut shades).unwrap();
    shades
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Terminal,
    Ruled,
    Chequered,
}

pub const LOOKS: [Look; 3] = [Look::Terminal, Look::Ruled, Look::Chequered];

pub struct Canvas {
    width: usize,
    pixels: Vec<Colour>,
    pub face: usize,
}

impl Canvas {
    pub fn new(width: usize, height: usize, face: usize) -> Self {
        Self { width, pixels: vec![[238; 3]; width * height], face }
    }

    pub fn fill(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), colour: Colour) {
        (y..y + height).for_each(|y| self.pixels[y * self.width + x..][..width].fill(colour));
    }

    pub fn line(&mut self, from: (usize, usize), to: (usize, usize), colour: Colour) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        for step in 0..=steps {
            let at = |from, to| (from * (steps - step) + to * step) / steps;
            self.fill((at(from.0, to.0), at(from.1, to.1)), (2, 2), colour);
        }
    }

    fn shade(&self, character: char, x: usize, y: usize) -> usize {
        let slot = CHARACTERS.chars().position(|other| other == character);
        slot.map_or(0, |slot| {
            TYPE[(self.face * SLOT + y) * CHARACTERS.chars().count() * SLOT + slot * SLOT + x].into()
        })
    }

    pub fn length(&self, text: &str) -> usize {
        text.chars().map(|c| if c == ' ' { FACES[self.face] / 2 } else { self.shade(c, 0, 0) }).sum()
    }

    /// Writes from `x`, with the middle of the digits at `y`. A character that the type lacks is left out.
    pub fn write(&mut self, (mut x, y): (usize, usize), text: &str, ink: Colour) {
        for character in text.chars() {
            for at in SLOT..SLOT * SLOT {
                let shade = self.shade(character, at % SLOT, at / SLOT);
                if shade > 0 {
                    let pixel = &mut self.pixels[(y + at / SLOT - SLOT / 2) * self.width + x + at % SLOT - 2];
                    let mixed = |i: usize| {
                        (usize::from(pixel[i]) * (255 - shade) + usize::from(ink[i]) * shade) / 255
                    };
                    *pixel = [0, 1, 2].map(|i| mixed(i) as u8);
                }
            }
            x += self.length(&character.to_string());
        }
    }

    /// The width and the height of a cell of this table.
    pub fn cell(&self, table: &str, look: Look) -> (usize, usize) {
        let size = FACES[self.face];
        let width = table.split_whitespace().map(|field| self.length(field)).max().unwrap() + size;
        (width, if look == Look::Terminal { size * 3 / 2 } else { width.clamp(2 * size, 3 * size) })
    }

    /// Draws a table whose fields are parted by tabs. A `_` is left empty.
    pub fn board(&mut self, (left, top): (usize, usize), table: &str, look: Look) {
        let (width, height) = self.cell(table, look);
        for (row, line) in table.lines().enumerate() {
            for (column, field) in line.split('\t').enumerate() {
                let (x, y, spare) = (left + column * width, top + row * height, width - self.length(field));
                let (paper, ink, indent) = match look {
                    Look::Terminal => ([12; 3], [204; 3], spare - FACES[self.face] / 2),
                    Look::Ruled => (WHITE, BLACK, spare / 2),
                    Look::Chequered => {
                        ([[240, 217, 181], [181, 136, 99]][(row + column) % 2], BLACK, spare / 2)
                    }
                };
                if look == Look::Ruled {
                    self.fill((x - 1, y - 1), (width + 1, height + 1), [120; 3]);
                }
                let rule = usize::from(look == Look::Ruled);
                self.fill((x, y), (width - rule, height - rule), paper);
                self.write((x + indent, y + height / 2), field, ink);
            }
        }
    }

    /// A picture of one table, with its corner at 30, 30.
    pub fn of(table: &str, look: Look, face: usize) -> Self {
        let (width, height) = Self::new(0, 0, face).cell(table, look);
        let columns = table.lines().map(|line| line.split('\t').count()).max().unwrap();
        let mut canvas = Self::new(columns * width + 60, table.lines().count() * height + 60, face);
        if look == Look::Terminal {
            canvas.pixels.fill([12; 3]);
        }
        canvas.board((30, 30), table, look);
        canvas
    }

    pub fn png(&self) -> Vec<u8> {
        encoded(self.width, &self.pixels, None)
    }

    /// Stored on its side, with the tag that says so, as a phone may have it.
    pub fn sideways_png(&self) -> Vec<u8> {
        let height = self.pixels.len() / self.width;
        let column = |x| (0..height).map(move |y| self.pixels[y * self.width + x]);
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        encoded(height, &Vec::from_iter((0..self.width).rev().flat_map(column)), Some(exif))
    }
}

fn encoded(width: usize, pixels: &[Colour], exif: Option<&[u8]>) -> Vec<u8> {
    let mut info = png::Info::with_size(width as u32, (pixels.len() / width) as u32);
    (info.color_type, info.exif_metadata) = (png::ColorType::Rgb, exif.map(Into::into));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    bytes
}

/// Rows of fields, as a transcript has them.
pub fn table(fields: &[impl ToString], columns: usize) -> String {
    let row = |row: &[_]| row.iter().map(ToString::to_string).collect::<Vec<_>>().join("\t") + "\n";
    fields.chunks(columns).map(row).collect()
}
