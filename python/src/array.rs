//! The boards of a numpy array, where they lie. The stable ABI has no buffers before Python 3.11.

use std::slice::{self, ChunksExact};

use magictour::Size;
use multiversion::multiversion;
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::errors::bad_value;

const INT64: &str = if cfg!(target_endian = "little") { "<i8" } else { ">i8" };

/// What an array with three axes says of itself.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Interface {
    typestr: String,
    shape: [usize; 3],
    /// None, if the numbers are end to end in reading order.
    strides: Option<[isize; 3]>,
    /// The address, and whether it is only to be read.
    data: (usize, bool),
}

impl Interface {
    fn of(array: &Bound<PyAny>, typestr: &str) -> PyResult<Self> {
        let it: Self = array.getattr("__array_interface__")?.extract()?;
        required(it.typestr == typestr && it.strides.is_none() && it.len() > 0).map(|()| it)
    }

    fn len(&self) -> usize {
        self.shape.iter().product()
    }
}

fn required(holds: bool) -> PyResult<()> {
    holds.then_some(()).ok_or_else(|| PyTypeError::new_err("the array is not laid out as it must be"))
}

/// Boards of one size, end to end.
pub struct Boards<'a> {
    pub size: Size,
    numbers: &'a [i64],
}

#[allow(unsafe_code, reason = "the crate that wraps numpy takes long to build")]
impl<'a> Boards<'a> {
    pub fn of(array: &'a Bound<PyAny>) -> PyResult<Self> {
        let it = Interface::of(array, INT64)?;
        let (size, start) = (Size::new(it.shape[1], it.shape[2]), it.data.0 as *const i64);
        required(start.is_aligned())?;
        // SAFETY: while the array is borrowed, numpy keeps so many numbers there. As for numpy's own functions,
        // which also let go of the lock, no other thread may write to it meanwhile.
        let numbers = unsafe { slice::from_raw_parts(start, it.len()) };
        Ok(Self { size: size.map_err(|why| bad_value(&[], why))?, numbers })
    }

    /// The memory of a new array, which has a byte for each of these numbers.
    pub fn room<'b>(&self, array: &'b mut Bound<PyAny>) -> PyResult<&'b mut [u8]> {
        let it = Interface::of(array, "|u1")?;
        required(it.len() == self.numbers.len() && !it.data.1)?;
        // SAFETY: as above; and `_arrays.py` has only just made the array, so nothing else refers to its memory.
        Ok(unsafe { slice::from_raw_parts_mut(it.data.0 as *mut u8, it.len()) })
    }

    pub fn iter(&self) -> ChunksExact<'a, i64> {
        self.numbers.chunks_exact(self.size.area())
    }

    /// Copies each board to `room` when it is asked for, until one has a number that is no byte. So memory is read
    /// while the board before is checked.
    pub fn narrowed<'b>(&self, room: &'b mut [u8]) -> impl Iterator<Item = &'b [u8]> {
        let pairs = self.iter().zip(room.chunks_exact_mut(self.size.area()));
        pairs.map_while(|(numbers, bytes)| narrow(numbers, bytes).then_some(&*bytes))
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn narrow(numbers: &[i64], bytes: &mut [u8]) -> bool {
    #[cfg(target_arch = "x86_64")]
    fetch_ahead(numbers);
    let mut any = 0;
    for (byte, &number) in bytes.iter_mut().zip(numbers) {
        *byte = number as u8;
        any |= number;
    }
    u8::try_from(any).is_ok()
}

/// The processor's own guesses do not reach far enough to keep memory busy.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "stable Rust has no safe way to prefetch")]
#[inline(always)]
fn fetch_ahead(numbers: &[i64]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    const CACHE_LINE: usize = 8;
    for line in numbers.chunks(CACHE_LINE) {
        // SAFETY: a prefetch reads nothing, and so may name any address. Every x86-64 has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().wrapping_add(32 * CACHE_LINE).cast()) };
    }
}
