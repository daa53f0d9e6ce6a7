//! Reading the boards in a screenshot, as text.
//!
//! Whatever reads a board takes the bytes of a PNG or a JPEG as it takes text, so this module is needed
//! only to see the text, or to find a cell in the picture. The rules of tours and of magic never choose
//! a digit.
//!
//! ```no_run
//! let transcript = magictour::picture::transcribe(&std::fs::read("board.png")?)?;
//! print!("{}", transcript.text);
//! for doubt in &transcript.doubts {
//!     eprintln!("{doubt}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod blots;
mod cells;
mod decode;
mod knight;
mod line;
mod margins;
mod marks;
mod network;
mod order;
mod pixels;
mod ruling;
mod tables;
mod transcript;
mod words;

pub use area::Rect;
pub use decode::{PictureError, is_picture};
pub use transcript::{Doubt, Field, Transcript, UNREADABLE};

use self::{ruling::Ruling, words::Words};

/// Reads the boards in a PNG or a JPEG.
///
/// # Errors
///
/// If it is damaged, is past a limit, or shows no rows of numbers.
pub fn transcribe(bytes: &[u8]) -> Result<Transcript, PictureError> {
    let pixels = decode::decode(bytes)?;
    if pixels.width.min(pixels.height) < 20 {
        return Err(PictureError::NoBoard);
    }
    let blots = blots::blots(&pixels)?;
    let mut words = Words::read(&pixels, &blots);
    words.add_blanks(&pixels, &blots);
    let (ruling, layers) = Ruling::find(&pixels, &words);
    let transcript = Transcript::of(&pixels, &words, &ruling, &layers);
    if transcript == Transcript::default() { Err(PictureError::NoBoard) } else { Ok(transcript) }
}
