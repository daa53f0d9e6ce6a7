//! Splits a text into its shape and the values of its [`slots`], 64 bytes at a time.
//! It knows no layout: what a shape means is for the grammar to say.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blockwise;
mod outline;
mod portable;
pub mod slots;
mod stride;

pub use outline::{BACK, FRONT, LONG, Outline, Point};

/// How a text is scanned.
#[derive(Clone, Copy, Debug, Default)]
pub enum Scanner {
    /// With vector instructions, if the processor has them.
    #[default]
    Fastest,
    #[cfg(test)]
    Portable,
}

impl Scanner {
    /// `padded` is the text between [`FRONT`] and [`BACK`] line feeds.
    pub fn scan(self, padded: &[u8], outline: &mut Outline) {
        #[cfg(target_arch = "x86_64")]
        if matches!(self, Self::Fastest) && avx2::scan(padded, outline) {
            return;
        }
        portable::scan(padded, outline);
    }
}
