//! The convolutional network that names each frame of a line. `training/train.py` makes its weights.

use std::sync::LazyLock;

use multiversion::{multiversion, target::match_target};

/// Between two characters of a word, between words, the characters of numbers, a mark for a blank,
/// any other character, a knight, and ink that is no line of text.
pub const CLASSES: &[u8; 20] = b"~ 0123456789-.,/_aN#";
pub const ZERO: usize = 2;
pub const MINUS: usize = 12;
pub const POINT: usize = 13;
pub const COMMA: usize = 14;
pub const LETTER: usize = 17;
/// A line is scaled to this many pixels, of which its digits fill about [`DIGIT`]. Two columns are a frame.
pub const HEIGHT: usize = 24;
pub const DIGIT: f32 = 14.0;
/// The frames at either end of a line that the windows use up.
pub const MARGIN: usize = 10;

/// How likely each class is.
pub type Frame = [f32; CLASSES.len()];

/// A window's width and height, the distance between its columns, its step, and the channels that it gives.
const SHAPES: [[usize; 6]; 6] = [
    [6, 6, 1, 2, 2, 16],
    [3, 4, 1, 1, 2, 32],
    [3, 4, 1, 1, 1, 96],
    [5, 1, 2, 1, 1, 64],
    [3, 1, 3, 1, 1, 64],
    [1, 1, 1, 1, 1, CLASSES.len()],
];

/// The channels whose sums are worked out together. They fit in the registers.
const LANES: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

/// A value with its place in its column.
type Entry = (u32, f32);

struct Layer {
    shape: [usize; 6],
    inputs: usize,
    /// For each group of channels: its weights for each value in the window, and then its biases.
    groups: Vec<Vec<Lanes>>,
}

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut layers, mut bytes, mut inputs) = (Vec::new(), &include_bytes!("weights.bin")[..], 1);
    for shape @ [width, height, .., channels] in SHAPES {
        let (floats, weights, window);
        (floats, bytes) = bytes.split_at(8 * channels);
        (window, (weights, bytes)) =
            (width * height * inputs, bytes.split_at(width * height * inputs * channels));
        let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
        let mut groups = vec![vec![Lanes([0.0; LANES]); window + 1]; channels.div_ceil(LANES)];
        for channel in 0..channels {
            for (at, lanes) in groups[channel / LANES].iter_mut().enumerate() {
                lanes.0[channel % LANES] = match weights.get(at * channels + channel) {
                    Some(&weight) => f32::from(weight as i8) * float(channel),
                    None => float(channels + channel),
                };
            }
        }
        layers.push(Layer { shape, inputs, groups });
        inputs = channels;
    }
    layers
});

/// Values by column, row and channel. Most are not above 0, and are left out: that saves two thirds of the work.
struct Sparse {
    rows: usize,
    values: Vec<Entry>,
    /// Where in them each row of each column starts, and where the last ends.
    starts: Vec<usize>,
}

impl Sparse {
    fn of(dense: &[f32], rows: usize, channels: usize) -> Self {
        let (mut values, mut count) = (vec![(0, 0.0); dense.len()], 0);
        let mut starts = vec![0; dense.len() / channels + 1];
        for (at, row) in dense.chunks_exact(channels).enumerate() {
            for (place, &value) in ((at % rows * channels) as u32..).zip(row) {
                values[count] = (place, value);
                count += usize::from(value > 0.0);
            }
            starts[at + 1] = count;
        }
        Self { rows, values, starts }
    }
}

/// Most of the time goes here. Each of a window's columns has its values, and what to add to their places.
#[multiversion(targets("x86_64+avx2"))]
fn weigh(weights: &[Lanes], window: &[(&[Entry], u32)]) -> [f32; LANES] {
    let biases = weights[weights.len() - 1].0;
    match_target! {
        // Spelled out, because the compiler finds it only at its highest level of optimisation.
        "x86_64+avx2" => {
            use std::arch::x86_64::{__m256, _mm256_add_ps as add, _mm256_mul_ps as times, _mm256_set1_ps};
            let [mut a, mut b, mut c, mut d]: [__m256; 4] = bytemuck::must_cast(biases);
            for &(values, shift) in window {
                for &(place, value) in values {
                    let [p, q, r, s] = bytemuck::must_cast(weights[place.wrapping_add(shift) as usize].0);
                    let value = _mm256_set1_ps(value);
                    (a, b) = (add(a, times(p, value)), add(b, times(q, value)));
                    (c, d) = (add(c, times(r, value)), add(d, times(s, value)));
                }
            }
            bytemuck::must_cast([a, b, c, d])
        },
        _ => {
            let mut sums = biases;
            for &(values, shift) in window {
                for &(place, value) in values {
                    let weights = &weights[place.wrapping_add(shift) as usize].0;
                    (0..LANES).for_each(|lane| sums[lane] += weights[lane] * value);
                }
            }
            sums
        },
    }
}

impl Layer {
    /// Gives its sums by column, row and channel, and their number of rows.
    fn convolve(&self, input: &Sparse) -> (Vec<f32>, usize) {
        let [width, height, spread, across, down, channels] = self.shape;
        let columns = ((input.starts.len() - 1) / input.rows - (width - 1) * spread - 1) / across + 1;
        let rows = (input.rows - height) / down + 1;
        let (mut out, mut window) = (vec![0.0; columns * rows * channels + LANES], vec![(&[][..], 0); width]);
        for at in 0..columns * rows {
            let (left, top) = (at / rows * across, at % rows * down);
            for (x, column) in window.iter_mut().enumerate() {
                let first = (left + x * spread) * input.rows + top;
                let shift = (x * height * self.inputs).wrapping_sub(top * self.inputs);
                *column = (&input.values[input.starts[first]..input.starts[first + height]], shift as u32);
            }
            for (group, weights) in self.groups.iter().enumerate() {
                out[at * channels + group * LANES..][..LANES].copy_from_slice(&weigh(weights, &window));
            }
        }
        out.truncate(columns * rows * channels);
        (out, rows)
    }
}

/// Reads a line's ink, from 0 to 1 and by column. It is more than two margins wide, and they give no frames.
pub fn frames(mut values: Vec<f32>) -> Vec<Frame> {
    let mut rows = HEIGHT;
    for layer in LAYERS.iter() {
        (values, rows) = layer.convolve(&Sparse::of(&values, rows, layer.inputs));
    }
    let mut frames: Vec<Frame> = values.as_chunks().0.to_vec();
    for frame in &mut frames {
        let best = frame.iter().copied().fold(f32::MIN, f32::max);
        frame.iter_mut().for_each(|score| *score = (*score - best).max(-30.0).exp());
        let sum: f32 = frame.iter().sum();
        frame.iter_mut().for_each(|odds| *odds /= sum);
    }
    frames
}
