//! Flags and flag values that several commands have.

use std::{ffi::OsStr, thread, time::Duration};

use clap::{
    Arg, Args, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use super::status::Trouble;
use crate::{
    board::{Cell, CellName, Leaper, Sameness, Size, Surface},
    magic::Property,
    verify::{Axes, First, Layout, Requirement, TourCheck, settings},
};

/// Parses one of the names, which the help and the completions list.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    named: impl IntoIterator<Item = (&'static str, T)>,
) -> OneOf<T> {
    let (names, values): (Vec<_>, _) = named.into_iter().unzip();
    OneOf { parser: PossibleValuesParser::new(&names), names, values }
}

#[derive(Clone)]
pub struct OneOf<T> {
    parser: PossibleValuesParser,
    names: Vec<&'static str>,
    values: Vec<T>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        let given = self.parser.parse_ref(command, flag, value)?;
        let at = self.names.iter().position(|name| *name == given).expect("the parser takes only the names");
        Ok(self.values[at].clone())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.parser.possible_values()
    }
}

/// The properties of flat boards and, for a command that has `--cube`, those of cubes.
fn properties(with_cubes: bool) -> impl Iterator<Item = (&'static str, Property)> {
    let all = Property::ALL.iter().filter(move |property| with_cubes || property.is_for_squares());
    all.map(|&property| (property.name(), property))
}

fn requirements(with_cubes: bool) -> impl Iterator<Item = (&'static str, Requirement)> {
    let is_for_cubes =
        |it: &Requirement| matches!(it, Requirement::Magic(property) if !property.is_for_squares());
    Requirement::all().filter(move |it| with_cubes || !is_for_cubes(it)).map(|it| (it.name(), it))
}

pub fn property() -> OneOf<Property> {
    one_of(properties(false))
}

pub fn requirement() -> OneOf<Requirement> {
    one_of(requirements(false))
}

pub fn any_property() -> OneOf<Property> {
    one_of(properties(true))
}

pub fn any_requirement() -> OneOf<Requirement> {
    one_of(requirements(true))
}

pub fn first() -> OneOf<First> {
    one_of(settings::FIRSTS)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a time is a positive number of seconds, such as 0.5")
}

pub fn sameness() -> OneOf<Sameness> {
    one_of(settings::SAMENESSES)
}

/// The default of `--jobs`.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// A help text that may hold `{n}`. clap would make a line break of that, unless an empty style parts it.
pub fn in_help(text: &str) -> String {
    text.replace("{n}", "{n\u{1b}[0m}")
}

/// The cell that `--start` names.
pub fn cell(name: CellName, size: Size) -> Result<Cell, Trouble> {
    name.on(size).ok_or_else(|| Trouble::Refused(format!("{name} is off the {size} board")))
}

/// The heading in `--help` of the flags for anything but a knight on a flat rectangle.
pub const VARIANTS: &str = "Variants";

#[derive(Args)]
pub struct Leaps {
    /// A move of the piece, or a name such as king or camel; repeat it for a piece with several [default: 1,2]
    #[arg(long, value_name = "A,B|NAME", help_heading = VARIANTS)]
    leaper: Vec<Leaper>,
}

impl Leaps {
    pub fn leaper(&self) -> Leaper {
        if self.leaper.is_empty() { Leaper::KNIGHT } else { self.leaper.iter().cloned().collect() }
    }
}

#[derive(Args)]
pub struct Edges {
    /// Join the board's edges: on a cylinder the columns wrap round, and on a torus the rows do too
    #[arg(long, default_value = "flat", value_parser = one_of(Surface::ALL.map(|surface| (surface.name(), surface))), help_heading = VARIANTS)]
    pub surface: Surface,
}

/// Overrides for what the reader infers of a tour.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// Where the steps, or the coordinates of pairs, count from
    #[arg(long, value_parser = first())]
    pub first: Option<First>,

    /// What the numbers are: each cell's step, pairs of coordinates, or cells' places in reading order
    #[arg(long, value_parser = one_of(settings::LAYOUTS))]
    pub layout: Option<Layout>,

    /// The order of the coordinates in a pair
    #[arg(long, value_parser = one_of(settings::AXES))]
    pub axes: Option<Axes>,
}

impl Reading {
    pub fn check(self) -> TourCheck {
        TourCheck { first: self.first, layout: self.layout, axes: self.axes, ..TourCheck::default() }
    }
}
