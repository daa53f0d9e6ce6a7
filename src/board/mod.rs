//! The geometry that everything else shares.

mod boxes;
mod cell;
mod edges;
mod few;
mod graph;
mod grid;
mod leaper;
mod notation;
mod numbered;
mod set;
mod size;
mod surface;
mod symmetry;
mod threads;
#[cfg(feature = "report")]
mod turns;

pub use boxes::{BoxCell, BoxSize};
pub use cell::Cell;
pub(crate) use edges::Edges;
pub(crate) use few::sort_few;
pub(crate) use graph::{Graph, rows_and_columns};
pub use grid::Grid;
pub(crate) use leaper::{KNIGHT_MOVES, Move};
pub use leaper::{Leaper, LeaperError};
pub use notation::CellError;
pub(crate) use notation::{CellName, Notation, file_index, file_name};
pub(crate) use numbered::Numbered;
pub(crate) use set::Set;
pub use size::{Size, SizeError};
pub use surface::Surface;
pub use symmetry::Sameness;
pub(crate) use symmetry::{Image, Symmetry};
pub(crate) use threads::{in_shares, share, threads_for};
#[cfg(feature = "report")]
pub(crate) use turns::BoxSymmetry;
