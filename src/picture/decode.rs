//! Decoding a PNG or a JPEG.

use std::io::Cursor;

use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::pixels::{Pixels, brightness};

const MOST_PIXELS: u64 = 50_000_000;
const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";

/// Whether an input that starts with these bytes is a PNG or a JPEG. Four are enough.
pub fn is_picture(head: &[u8]) -> bool {
    head.starts_with(PNG) || head.starts_with(JPEG)
}

/// Why a picture has no transcript.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It is damaged, or is neither a PNG nor a JPEG.
    #[error("cannot open this as a picture: {0}")]
    Damaged(String),
    /// It has this width and height, and so more than 50 million pixels.
    #[error("the picture, {0} by {1}, is past the limit of 50 megapixels; crop it to the board")]
    TooLarge(u32, u32),
    /// It has more to read than any screen of text.
    #[error("the picture is past the limit of 200,000 characters and specks; crop it to the board")]
    TooBusy,
    /// Nothing in it looks like a board.
    #[error("no board found in the picture: it takes upright, printed digits, at least 7 pixels high")]
    NoBoard,
}

fn damaged(error: impl ToString) -> PictureError {
    PictureError::Damaged(error.to_string().trim().to_owned())
}

fn within_limit(width: u32, height: u32) -> Result<(), PictureError> {
    let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    if fits { Ok(()) } else { Err(PictureError::TooLarge(width, height)) }
}

pub fn decode(bytes: &[u8]) -> Result<Pixels, PictureError> {
    let (pixels, orientation) = if bytes.starts_with(JPEG) { jpeg(bytes) } else { png(bytes) }?;
    if pixels.rgb.is_empty() || pixels.rgb.len() != pixels.width * pixels.height {
        return Err(damaged("it has no pixels"));
    }
    Ok(match orientation {
        Some(orientation @ 2..=8) => upright(&pixels, orientation),
        _ => pixels,
    })
}

fn png(bytes: &[u8]) -> Result<(Pixels, Option<usize>), PictureError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    within_limit(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader.info().animation_control.is_some_and(|animation| animation.num_frames > 1) {
        return Err(damaged("it is animated; save the frame that shows the board"));
    }
    let orientation = reader.info().exif_metadata.as_deref().and_then(orientation);
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
    let rgb = flattened(samples, channels);
    Ok((Pixels { width: width as usize, height: height as usize, rgb }, orientation))
}

fn jpeg(bytes: &[u8]) -> Result<(Pixels, Option<usize>), PictureError> {
    // A lenient decoder would paint what is missing grey, and the rows there would be lost.
    let options = DecoderOptions::default().set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    within_limit(width as u32, height as u32)?;
    let rgb = flattened(decoder.decode().map_err(damaged)?, 3);
    Ok((Pixels { width, height, rgb }, decoder.exif().and_then(|exif| orientation(exif))))
}

/// What is transparent is laid on white, or on black if all that shows is light.
fn flattened(samples: Vec<u8>, channels: usize) -> Vec<[u8; 3]> {
    if channels == 3 {
        return samples.as_chunks().0.to_vec();
    }
    let parts = |pixel: &[u8]| match *pixel {
        [r, g, b, alpha] => ([r, g, b], u32::from(alpha)),
        [grey, alpha] => ([grey; 3], u32::from(alpha)),
        _ => ([pixel[0]; 3], 255),
    };
    let pixels = || samples.chunks_exact(channels).map(parts);
    let ground = if pixels().all(|(rgb, alpha)| alpha < 128 || brightness(rgb) > 160) { 0 } else { 255 };
    let laid = |value: u8, alpha| ((u32::from(value) * alpha + ground * (255 - alpha)) / 255) as u8;
    pixels().map(|([r, g, b], alpha)| [laid(r, alpha), laid(g, alpha), laid(b, alpha)]).collect()
}

/// The tag by which a phone says which way up its picture is shown.
fn orientation(exif: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let (bytes, digit) =
            (exif.get(at..)?.get(..length)?.iter(), |sum, &byte| sum << 8 | usize::from(byte));
        Some(if exif[0] == b'M' { bytes.fold(0, digit) } else { bytes.rfold(0, digit) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    number(entries.find(|&entry| number(entry, 2) == Some(0x112))? + 8, 2)
}

fn upright(stored: &Pixels, orientation: usize) -> Pixels {
    let is_turned = orientation > 4;
    let (width, height) =
        if is_turned { (stored.height, stored.width) } else { (stored.width, stored.height) };
    let colour = |place: usize| {
        let (x, y) = if is_turned { (place / width, place % width) } else { (place % width, place / width) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { stored.width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { stored.height - 1 - y } else { y };
        stored.rgb[y * stored.width + x]
    };
    Pixels { width, height, rgb: (0..width * height).map(colour).collect() }
}
