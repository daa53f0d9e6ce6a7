//! A program that is shown a board, and says whether it is right. Our own checker knows.

use std::sync::Arc;

use super::{
    Failed, Fuzzer, Input, Replies, Results, Role, Run, Runner,
    boards::Boards,
    hints::{advice, past_a_limit, wanting_input},
    run::Evidence,
};
use crate::{
    board::{Cell, Grid, Leaper},
    fuzz::{
        case::Case,
        search::{Kind, Mark, Plan},
    },
    generate::broken::Family,
    message::{Message, Remedy},
    write::{Format, Writer},
};

#[derive(Clone)]
pub struct CheckerSettings {
    pub replies: Replies,
    /// It must be able to show every board that it is given.
    pub format: Option<Format>,
    /// The flaws to show.
    pub families: Vec<Family>,
}

struct Checker<'a> {
    settings: &'a CheckerSettings,
    boards: Arc<Boards>,
}

pub fn test(
    fuzzer: &Fuzzer,
    settings: &CheckerSettings,
    mut plan: Plan,
    runner: &mut dyn Runner,
) -> Result<Results, Message> {
    let boards = Arc::new(Boards::new(&plan, &settings.families));
    let (checker, flaws) = (Checker { settings, boards: boards.clone() }, boards.flaws());
    plan.space.variants = flaws.len();
    plan.has_board = Some(Arc::new(move |point| boards.has(point)));
    let search = runner.search(&checker, &plan, fuzzer.until())?;

    let may_guess_first = fuzzer.first.is_none() && plan.case.least().is_some();
    let hints = (search.found.as_ref()).map_or_else(Vec::new, |found| {
        checker.hints(&found.case, &found.blame, search.solved(), may_guess_first)
    });
    let lacks = |&(wanted, _): &(Mark, &str)| search.marks.iter().all(|&(_, mark)| mark != wanted);
    let lacking = [(Mark::Solved, "right"), (Mark::Denied, "wrong")].into_iter().find(lacks);
    let doubt = lacking.map(|(_, sort)| format!("the checker was shown no {sort} board"));
    Ok(Results { flaws, ..Results::new(fuzzer, &checker, runner, search, hints, doubt) })
}

impl Role for Checker<'_> {
    fn input(&self, case: &Case) -> Input {
        let board = self.board(case);
        let written = |default| {
            let mut text = Vec::new();
            let format = self.settings.format.unwrap_or(default);
            Writer::new(&mut text, format).grid(&board).expect("the format can show the board");
            String::from_utf8_lossy(&text).trim_end().into()
        };
        Input { point: case.point, board: Some([Format::Json, Format::Grid].map(written)) }
    }

    fn mark(&self, case: &Case, run: Run) -> Result<Mark, Box<Failed>> {
        let board = self.board(case);
        let checked = case.examine_grid(board.clone()).expect("a full grid of integers has a verdict");
        let (kind, deed) = match (self.settings.replies.read(&run), checked.is_right()) {
            (Ok(true), true) => return Ok(Mark::Solved),
            (Ok(false), false) => return Ok(Mark::Denied),
            (Ok(true), false) => (Kind::FalseAccept, "accepted a wrong board".into()),
            (Ok(false), true) => (Kind::FalseReject, "refused a right board".into()),
            (Err(misdeed), _) => misdeed,
        };
        let flaw = self.boards.flaw(case.point).map(|flaw| flaw.name).filter(|_| !checked.is_right());
        let message =
            format!("the checker {deed}{}", flaw.map_or(String::new(), |flaw| format!(", in which {flaw}")));
        let evidence = Evidence::Shown(board, flaw);
        Err(Box::new(Failed {
            kind,
            message: message.into(),
            run,
            board: Some(checked),
            right_before: 0,
            evidence,
        }))
    }
}

impl Checker<'_> {
    fn board(&self, case: &Case) -> Grid<i32> {
        self.boards.at(case.point).expect("the plan skips the points that have no board")
    }

    /// The likely causes of a failure, after so many boards were rightly accepted.
    fn hints(&self, case: &Case, failed: &Failed, solved: usize, may_guess_first: bool) -> Vec<Message> {
        use Remedy::{Change, TurnOn};
        let (point, run, board) = (case.point, &failed.run, self.board(case));
        let (is_accepted, is_refused) = (failed.kind == Kind::FalseAccept, failed.kind == Kind::FalseReject);
        let is_lost = solved == 0 && (is_refused || failed.kind == Kind::Crash);
        let is_astray = point.start.is_none() && board.values()[0] != case.first as i32;
        let (cells, step) = (|| point.size.cells(), |&cell: &Cell| board[cell]);
        let ends = cells().min_by_key(step).zip(cells().max_by_key(step));
        let is_open = ends.is_some_and(|(a, b)| !Leaper::KNIGHT.joins(a, b));
        let both = |text, a, b| Message::default().advise(text, [Change(a), Change(b)]);
        let hints = [
            (
                is_accepted && self.settings.replies.are_codes() && !run.answer().trim_ascii().is_empty(),
                both(
                    "its exit code was taken for its reply; if what it prints is, give {} and {}",
                    "yes",
                    "no",
                ),
            ),
            (
                is_lost && may_guess_first,
                advice("it has accepted no board; if it counts from 0, give {}", Remedy::set("first", 0)),
            ),
            (
                is_lost && self.settings.format.is_none(),
                both("if it cannot read the board, {} and {} change how that is written", "format", "stdin"),
            ),
            (
                is_refused && case.is_tour() && is_astray,
                advice("if its tours must begin at the top left, give {}", Remedy::set("start", "r1c1")),
            ),
            (
                is_refused && case.is_tour() && is_open,
                advice("if its tours must be closed, give {}", Remedy::set("require", "closed")),
            ),
            (
                !is_accepted && !point.size.is_square(),
                advice("if it is meant for square boards only, give {}", TurnOn("square")),
            ),
            (
                !is_refused && self.boards.flaw(point).is_some_and(|flaw| flaw.family == Family::Numbers),
                advice(
                    "if it may rely on being given each number once, {} can leave out `numbers`",
                    Change("flaws"),
                ),
            ),
        ];
        let hints = hints.into_iter().filter(|(applies, _)| *applies).map(|(_, hint)| hint);
        wanting_input(run).or_else(|| past_a_limit(run, "checker")).into_iter().chain(hints).collect()
    }
}
