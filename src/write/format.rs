use std::fmt;

/// A layout in which a board can be written. It is displayed as its name for `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned rows of numbers.
    #[default]
    Grid,
    /// Rows of numbers parted by commas.
    Csv,
    /// A list of rows, on one line.
    Json,
    /// The same, with no blank line between boards: JSON Lines.
    Jsonl,
    /// A table headed by the columns' letters.
    Markdown,
    /// A `tabular` environment.
    Latex,
    /// The cells in order, as `a1 b3`, with a1 at the bottom left.
    Algebraic,
    /// The cells in order, as `(row, column)` from 1.
    Coords,
    /// A picture of one board.
    Svg,
    /// The path of one board alone, as SVG: black on white, with no numbers.
    Path,
    /// A `tikzpicture` of the board, with the path of a tour.
    Tikz,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Self::Grid,
        Self::Csv,
        Self::Json,
        Self::Jsonl,
        Self::Markdown,
        Self::Latex,
        Self::Algebraic,
        Self::Coords,
        Self::Svg,
        Self::Path,
        Self::Tikz,
    ];

    /// The format that a file's name stands for, if it ends in a point and these lower-case letters.
    #[cfg(feature = "cli")]
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "csv" => Self::Csv,
            "json" => Self::Json,
            "jsonl" | "ndjson" => Self::Jsonl,
            "md" => Self::Markdown,
            "tex" => Self::Latex,
            "svg" => Self::Svg,
            "tikz" => Self::Tikz,
            _ => return None,
        })
    }

    /// Whether it is an SVG picture, of which a file holds one.
    pub(crate) fn is_svg(self) -> bool {
        matches!(self, Self::Svg | Self::Path)
    }

    /// Whether it draws a walk.
    pub(crate) fn is_drawn(self) -> bool {
        self.is_svg() || self == Self::Tikz
    }

    /// The format's name, and what it looks like.
    pub fn description(self) -> (&'static str, &'static str) {
        match self {
            Self::Grid => ("grid", "Aligned rows of numbers"),
            Self::Csv => ("csv", "Rows of numbers parted by commas"),
            Self::Json => ("json", "A list of rows, on one line"),
            Self::Jsonl => ("jsonl", "The same, with no blank line between boards: JSON Lines"),
            Self::Markdown => ("markdown", "A table headed by the columns' letters"),
            Self::Latex => ("latex", "A tabular environment"),
            Self::Algebraic => ("algebraic", "The cells in order, as a1 b3 ..., with a1 at the bottom left"),
            Self::Coords => ("coords", "The cells in order, as (row, column) from 1"),
            Self::Svg => ("svg", "A picture of one board"),
            Self::Path => ("path", "The path of one board alone, as SVG"),
            Self::Tikz => ("tikz", "A tikzpicture of the board, with the path of a tour"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description().0)
    }
}
