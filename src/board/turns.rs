//! The 48 rotations and reflections of a box.

use super::{BoxSize, Image, Sameness, Size};

/// A rotation or a reflection of a box of some size. It takes the box's stack to that of the image.
#[derive(Clone, Copy)]
pub(crate) struct BoxSymmetry {
    image: BoxSize,
    /// The index of the cell that becomes the first.
    first: isize,
    /// What the next layer, row and column of the image add to that index.
    strides: [isize; 3],
}

const ORDERS_OF_AXES: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

impl BoxSymmetry {
    /// Those among whose images a canonical form is chosen. Where boxes may turn, its sides ascend.
    pub fn all(size: BoxSize, sameness: Sameness) -> Vec<Self> {
        let all = (0..48).map(|at| Self::new(size, ORDERS_OF_AXES[at / 8], at % 8));
        match sameness {
            Sameness::UpToSymmetry => all.filter(|symmetry| symmetry.image.sides().is_sorted()).collect(),
            Sameness::InPlace => all.take(1).collect(),
        }
    }

    /// `flips` has a bit for each axis.
    fn new(size: BoxSize, axes: [usize; 3], flips: usize) -> Self {
        let (mut first, mut strides) = (0, [size.layer().area() as isize, size.cols() as isize, 1]);
        for axis in (0..3).filter(|axis| flips >> axis & 1 == 1) {
            first += (size.sides()[axis] as isize - 1) * strides[axis];
            strides[axis] *= -1;
        }
        let [layers, rows, cols] = axes.map(|axis| size.sides()[axis]);
        let image = BoxSize::new(layers, rows, cols).expect("a box keeps its volume");
        Self { image, first, strides: axes.map(|axis| strides[axis]) }
    }

    pub fn image(self) -> BoxSize {
        self.image
    }
}

impl Image for BoxSymmetry {
    fn size(self, _: Size) -> Size {
        self.image.stack()
    }

    fn sources(self, _: Size) -> impl Iterator<Item = usize> + Clone {
        let [deeper, down, right] = self.strides;
        self.image.stack().cells().map(move |cell| self.image.locate(cell)).map(move |at| {
            (self.first + at.layer as isize * deeper + at.row as isize * down + at.col as isize * right)
                as usize
        })
    }
}
