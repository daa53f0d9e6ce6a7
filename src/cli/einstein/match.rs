//! `magictour einstein match`.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use clap::{Args, ValueEnum, builder::PossibleValue, value_parser};
use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    player::{Effort, Left, Program, ask},
    position::draw,
};
use crate::{
    cli::{Outcome, Output, Status, flags, output::tell, status::Trouble},
    einstein::{Army, Contest, Game, Move, Side, confidence_interval, record},
};

/// Play games between two players, and give their win rates
///
/// A is Red and starts games 1, 4, 5, 8, 9 and so on; B is Blue and starts the others.
#[derive(Args)]
#[command(after_help = "Examples:
  magictour einstein match greedy random --games 2000 --seed 1
  magictour einstein match human search --records games")]
pub struct Match {
    /// Who plays Red
    a: Player,
    /// Who plays Blue
    b: Player,
    /// Play this many games [default: until one player has won four]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// Make the set-ups, the dice and the random moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    effort: Effort,
    /// Red's set-up, like 'A5-1;B5-2;C5-3;A4-4;B4-5;A3-6' [default: drawn for each game]
    #[arg(long, value_name = "PIECES", value_parser = |text: &str| setup(text, Side::Red))]
    red: Option<Army>,
    /// Blue's set-up, like 'E1-1;D1-2;C1-3;E2-4;D2-5;E3-6' [default: drawn for each game]
    #[arg(long, value_name = "PIECES", value_parser = |text: &str| setup(text, Side::Blue))]
    blue: Option<Army>,
    /// Write each game to game-N.txt in this folder, which must hold no such file yet
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=256))]
    jobs: Option<u32>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Program(Program),
    Human,
}

impl Player {
    fn name(self) -> &'static str {
        if let Self::Program(program) = self { program.name() } else { "human" }
    }
}

impl ValueEnum for Player {
    fn value_variants<'a>() -> &'a [Self] {
        use Program::{Greedy, Random, Search};
        &[Self::Program(Random), Self::Program(Greedy), Self::Program(Search), Self::Human]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Program(program) => program.to_possible_value(),
            Self::Human => Some(PossibleValue::new(self.name()).help("You, at the terminal")),
        }
    }
}

fn setup(text: &str, side: Side) -> Result<Army, String> {
    let army = record::army(text).map_err(|error| error.to_string())?;
    let at_home = army.pieces().filter(|(_, cell)| cell.is_home(side)).count();
    if at_home == 6 { Ok(army) } else { Err(format!("a set-up has all six pieces in {side}'s corner")) }
}

/// The work that `search` did.
#[derive(Default)]
struct Work {
    moves: u64,
    nodes: u64,
    time: Duration,
}

/// A game, with the nodes and the time of each search in it.
type Played = Result<(Game, Vec<(u64, Duration)>), Left>;

/// What `--json` prints.
#[derive(Serialize)]
struct Object {
    games: u32,
    wins: [u32; 2],
    intervals: [[String; 2]; 2],
    seed: String,
}

impl Match {
    pub fn run(self, out: &mut Output) -> Outcome {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (contest, most) = (Contest { seed, setups: [self.red, self.blue] }, self.games.unwrap_or(7));
        let records = self.records.as_deref().map(|folder| Records::open(folder, most)).transpose()?;
        if self.has(Player::Program(Program::Search)) {
            self.effort.warn_if_slow();
        }
        let progress =
            if self.has(Player::Human) { ProgressBar::hidden() } else { ProgressBar::new(most.into()) };
        progress.tick();

        let (mut wins, mut work) = ([0; 2], Work::default());
        let played = thread::scope(|scope| {
            for (number, played) in (1..=most).zip(self.games(contest, most, scope)) {
                let (game, searches) = played.map_err(|left| {
                    let [red, blue] = wins;
                    Trouble::Refused(format!(
                        "{left} in game {number}, with the score at Red {red}, Blue {blue}"
                    ))
                })?;
                if let Some(records) = &records {
                    let occasion = format!("seed {seed}, game {number}");
                    records.keep(number, &record::write(&game, self.names(), &occasion))?;
                }
                wins[game.winner as usize] += 1;
                searches.into_iter().for_each(|(nodes, time)| work.add(nodes, time));
                progress.inc(1);
                if self.games.is_none() && wins.contains(&4) {
                    break;
                }
            }
            Ok::<_, Trouble>(())
        });
        progress.finish_and_clear();
        played?;
        self.report(wins, seed, out)?;
        out.flush()?;
        if !self.json {
            work.tell();
        }
        Ok(Status::Holds)
    }

    fn names(&self) -> [&'static str; 2] {
        [self.a.name(), self.b.name()]
    }

    fn has(&self, player: Player) -> bool {
        [self.a, self.b].contains(&player)
    }

    /// The games in order. With a human, each starts when it is asked for; else threads take them in turn.
    fn games<'scope>(
        &'scope self,
        contest: Contest,
        most: u32,
        scope: &'scope thread::Scope<'scope, '_>,
    ) -> Box<dyn Iterator<Item = Played> + 'scope> {
        if self.has(Player::Human) {
            return Box::new((1..=most).map(move |number| self.play(contest, number)));
        }
        let jobs = self.jobs.map_or_else(flags::cores, |jobs| jobs as usize);
        let start = |first| {
            let (sender, queue) = mpsc::sync_channel(16);
            let mut numbers = (first..=most).step_by(jobs);
            scope.spawn(move || numbers.all(|number| sender.send(self.play(contest, number)).is_ok()));
            queue
        };
        let queues: Vec<_> = (1..=most).take(jobs).map(start).collect();
        Box::new((0..most as usize).map(move |at| queues[at % jobs].recv().expect("every game is sent")))
    }

    fn play(&self, contest: Contest, number: u32) -> Played {
        if self.has(Player::Human) {
            tell(format_args!(
                "Game {number}. Red is {} and aims at E1; Blue is {} and aims at A5.",
                self.a.name(),
                self.b.name()
            ));
        }
        let mut searches = Vec::new();
        let game = contest.play(number, |position, die, rng| {
            let mover = position.mover();
            let Player::Program(program) = [self.a, self.b][mover as usize] else {
                return ask(position, die);
            };
            let began = Instant::now();
            let advice = program.advise(position, die, self.effort.limit(), rng);
            searches.extend(advice.finding.map(|found| (found.nodes, began.elapsed())));
            if self.has(Player::Human) {
                let Move { piece, from, to } = advice.step;
                tell(format_args!("{mover} rolls {die} and moves piece {piece} from {from} to {to}."));
            }
            Ok(advice.step)
        })?;
        if self.has(Player::Human) {
            tell(format_args!("{}\n{} wins game {number}.\n", draw(game.end, false), game.winner));
        }
        Ok((game, searches))
    }

    fn report(&self, wins: [u32; 2], seed: u64, out: &mut Output) -> io::Result<()> {
        let games = wins[0] + wins[1];
        let intervals = wins.map(|wins| confidence_interval(wins, games));
        if self.json {
            let intervals = intervals.map(|interval| interval.map(|rate| format!("{rate:.4}")));
            let seed = seed.to_string();
            return out.json(&Object { games, wins, intervals, seed });
        }
        for side in Side::BOTH {
            let (name, wins) = (self.names()[side as usize], wins[side as usize]);
            let rate = 100.0 * f64::from(wins) / f64::from(games);
            let [low, high] = intervals[side as usize].map(|rate| 100.0 * rate);
            writeln!(
                out,
                "{name} ({side}) won {wins} of {games}: {rate:.1}%, 95% interval {low:.1}% to {high:.1}%"
            )?;
        }
        if self.seed.is_none() { writeln!(out, "--seed {seed} gives the same dice again") } else { Ok(()) }
    }
}

impl Work {
    fn add(&mut self, nodes: u64, time: Duration) {
        *self = Self { moves: self.moves + 1, nodes: self.nodes + nodes, time: self.time + time };
    }

    /// On standard error, because it differs from run to run.
    fn tell(&self) {
        if self.moves > 0 {
            let seconds = self.time.as_secs_f64();
            let (each, speed) = (1e3 * seconds / self.moves as f64, self.nodes as f64 / seconds / 1e6);
            tell(format_args!("search took {each:.2} ms a move, at {speed:.1} million nodes a second"));
        }
    }
}

/// The folder that a match keeps its records in.
struct Records<'a> {
    folder: &'a Path,
    /// Of the last game's number, so that the names sort.
    digits: usize,
}

impl<'a> Records<'a> {
    /// Makes the folder if need be, and finds out before the first game whether it will do.
    fn open(folder: &'a Path, games: u32) -> Result<Self, Trouble> {
        let refuse =
            |cause: String| Trouble::Refused(format!("cannot keep records in {}: {cause}", folder.display()));
        let names = fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder))
            .and_then(|_| fs::read_dir(folder))
            .map_err(|error| {
                refuse(if folder.is_file() { "it is a file".into() } else { error.to_string() })
            })?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        match names.filter(|name| name.starts_with("game-") && name.ends_with(".txt")).min() {
            Some(name) => Err(refuse(format!("it already holds {name}; name another folder"))),
            None => Ok(Self { folder, digits: games.to_string().len() }),
        }
    }

    /// A record gets its name only when it is whole, and only if no file has that name.
    fn keep(&self, number: u32, record: &str) -> Result<(), Trouble> {
        let path = self.folder.join(format!("game-{number:0digits$}.txt", digits = self.digits));
        let write = || -> io::Result<File> {
            // Unlike `tempfile_in`, this gives the file the usual permissions.
            let mut draft = tempfile::Builder::new().make_in(self.folder, |path| File::create_new(path))?;
            draft.write_all(record.as_bytes())?;
            Ok(draft.persist_noclobber(&path)?)
        };
        write()
            .map(drop)
            .map_err(|error| Trouble::Refused(format!("cannot write {}: {error}", path.display())))
    }
}
