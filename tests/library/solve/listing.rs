//! Lists and counts, against every tour of small boards and against published figures.

use std::{collections::HashSet, fmt::Debug, hash::Hash, ops::ControlFlow};

use fastrand::Rng;
use magictour::{
    Grid, Number, Sameness, Size,
    generate::{Kind, NoMore, RandomSquares, RandomTours},
    magic::{Property, Square},
    solve::{Answers, Budget, GaveUp, Goal, NumberList, Scope, Shard, SquarePuzzle, TourPuzzle},
    tour::{Tour, TourSymmetry, Turn},
};

use super::{
    assert_agrees,
    tours::{World, keeps, worlds},
};

type Each<'a, T> = &'a mut dyn FnMut(&T) -> ControlFlow<()>;

/// The whole list, which must be as long as the count says.
fn collected<T: Clone>(
    count: Answers<T>,
    list: impl FnOnce(&mut Budget, Each<T>) -> Answers<T>,
    case: &dyn Debug,
) -> Vec<T> {
    let mut all = Vec::new();
    let listed = list(&mut Budget::unlimited(), &mut |one| {
        all.push(one.clone());
        ControlFlow::Continue(())
    });
    for answers in [listed, count] {
        assert_eq!(answers.number(), Some(all.len().into()), "{case:?}");
    }
    all
}

fn tours(puzzle: &TourPuzzle, scope: Scope) -> Vec<Tour> {
    let count = puzzle.count(&scope, &mut Budget::unlimited());
    collected(count, |budget, each| puzzle.list(&scope, budget, each), &(puzzle, scope))
}

fn squares(puzzle: &SquarePuzzle, scope: Scope) -> Vec<Grid<Number>> {
    let count = puzzle.count(&scope, &mut Budget::unlimited());
    collected(count, |budget, each| puzzle.list(&scope, budget, each), &(puzzle, scope))
}

/// The list has one of each form that the expected boards have, and no other.
fn assert_one_of_each<T, F: Eq + Hash>(listed: &[T], expected: &[T], form: impl Fn(&T) -> F, case: &str) {
    let forms = |boards: &[T]| HashSet::<F>::from_iter(boards.iter().map(&form));
    let wanted = forms(expected);
    assert!(
        listed.len() == wanted.len() && forms(listed) == wanted,
        "{} of {}: {case}",
        listed.len(),
        wanted.len()
    );
}

fn has(tour: &Tour, turn: Turn) -> bool {
    match tour.symmetry() {
        TourSymmetry::QuarterTurn | TourSymmetry::Full => true,
        TourSymmetry::HalfTurn | TourSymmetry::TwoMirrors => turn == Turn::Half,
        _ => false,
    }
}

fn assert_lists(world: &World, clues: &Grid<u32>, turn: Option<Turn>, rng: &mut Rng) -> usize {
    let (puzzle, all) = world.puzzle(clues, rng);
    let puzzle = turn.into_iter().fold(puzzle, TourPuzzle::symmetric);
    let is_answer = |tour: &&Tour| keeps(tour, clues) && turn.is_none_or(|turn| has(tour, turn));
    let (all, case) = (Vec::from_iter(all.into_iter().filter(is_answer).cloned()), format!("{puzzle:?}"));
    assert_one_of_each(&tours(&puzzle, Scope::default()), &all, |tour| tour.grid().clone(), &case);
    for sameness in [Sameness::InPlace, Sameness::UpToSymmetry] {
        let listed = tours(&puzzle, Scope::default().distinct(sameness));
        assert_one_of_each(&listed, &all, |tour| tour.canonical(sameness), &format!("{sameness:?} {case}"));
    }
    assert_agrees(&all, &puzzle, |goal, budget| puzzle.solve(goal, budget));
    all.len()
}

/// No clue, a start, the first steps, or a few steps anywhere, of one of these tours.
fn clues(size: Size, tours: &[&Tour], kind: usize, rng: &mut Rng) -> Grid<u32> {
    let Some(tour) = rng.choice(tours) else { return Grid::from_fn(size, |_| 0) };
    let mut is_kept = |step| [false, step == 1, step <= 3, rng.u8(..8) == 0][kind % 4];
    Grid::from_fn(size, |cell| Some(tour.grid()[cell]).filter(|&step| is_kept(step)).unwrap_or(0))
}

#[test]
fn lists_and_counts_agree_with_trying_every_walk() {
    let (mut rng, mut listed) = (Rng::with_seed(5), 0);
    for world in worlds(&mut rng).iter().filter(|world| world.tours.len() < 2000) {
        for kind in 0..8 {
            let clues = clues(world.size, &Vec::from_iter(&world.tours), kind, &mut rng);
            listed += assert_lists(world, &clues, None, &mut rng);
        }
    }
    assert!(listed > 2000);
}

#[test]
fn symmetric_tours_agree_with_trying_every_walk() {
    let (mut rng, mut listed) = (Rng::with_seed(6), [0, 0]);
    let mut worlds = worlds(&mut rng);
    worlds.extend(["2", "2x5", "3", "4", "3x4"].map(|size| World::new(size, &[(0, 1)], 0, &mut rng)));
    worlds.extend(["2", "2x3", "2x4"].map(|size| World::new(size, &[(0, 1), (1, 1)], 0, &mut rng)));
    for world in worlds.iter().filter(|world| world.tours.len() < 20_000) {
        for (index, turn) in [Turn::Half, Turn::Quarter].into_iter().enumerate() {
            let symmetric = Vec::from_iter(world.tours.iter().filter(|tour| has(tour, turn)));
            for kind in 0..if symmetric.is_empty() { 1 } else { 12 } {
                listed[index] +=
                    assert_lists(world, &clues(world.size, &symmetric, kind, &mut rng), Some(turn), &mut rng);
            }
        }
    }
    assert!(listed[0] > 500 && listed[1] > 10, "{listed:?}");
}

fn blank(size: &str) -> TourPuzzle {
    TourPuzzle::blank(size.parse().unwrap())
}

fn distinct() -> Scope {
    Scope::default().distinct(Sameness::UpToSymmetry)
}

#[test]
fn the_published_numbers_of_different_tours_come_out() {
    let loops = blank("6").closed(true);
    assert_eq!(tours(&loops, distinct()).len(), 1245);
    assert_eq!(tours(&loops.clone().symmetric(Turn::Quarter), distinct()).len(), 5);
    assert_eq!(tours(&loops.symmetric(Turn::Half), distinct()).len(), 5 + 17);
    for (size, count) in [("4x3", 2), ("4x5", 3), ("4x7", 17), ("4x9", 112)] {
        assert_eq!(tours(&blank(size).symmetric(Turn::Half), distinct()).len(), count, "{size}");
    }
}

#[test]
fn threads_keep_the_order_and_shards_give_each_answer_once() {
    let puzzle = blank("5");
    let all = tours(&puzzle, Scope::default());
    assert!(all.len() == 1728 && tours(&puzzle, Scope::default().threads(3)) == all);
    for parts in [2, 7] {
        let part = |number| tours(&puzzle, Scope::default().shard(Shard::new(number, parts).unwrap()));
        let shards: Vec<_> = (1..=parts).map(part).collect();
        assert!(shards.iter().all(|shard| shard.len() > all.len() / parts as usize / 2));
        assert_one_of_each(&shards.concat(), &all, |tour| tour.grid().clone(), "shards");
    }
}

#[test]
fn a_list_that_is_cut_short_has_no_count() {
    let (puzzle, mut seen) = (blank("8"), 0);
    let answers = puzzle.list(&Scope::default(), &mut Budget::new(1 << 21), |_| {
        seen += 1;
        ControlFlow::Continue(())
    });
    assert_eq!((answers.gave_up(), answers.count(), answers.seen()), (Some(GaveUp::OutOfBudget), None, seen));
    let answers = puzzle.list(&Scope::default(), &mut Budget::unlimited(), |_| ControlFlow::Break(()));
    assert_eq!((answers.count(), answers.seen()), (None, 1));
}

#[test]
fn a_count_may_be_past_a_word() {
    let count = blank("3x60").count(&Scope::default(), &mut Budget::unlimited()).number().unwrap();
    let problem = magictour::tour::Problem::new("3x60".parse().unwrap());
    assert!(count > u64::MAX.into() && Ok(count) == magictour::count::Counter::default().tours(problem));
}

fn square(order: &str, properties: &[Property]) -> SquarePuzzle {
    SquarePuzzle::blank(order.parse().unwrap(), properties).unwrap()
}

fn frenicle(square: &Grid<Number>) -> Option<Grid<Number>> {
    Square::new(square.clone()).frenicle()
}

#[test]
fn the_published_numbers_of_squares_come_out() {
    use Property::*;
    for (order, property, count) in [
        ("2", Magic, 0),
        ("3", Magic, 1),
        ("3", SemiMagic, 9),
        ("4", Magic, 880),
        ("4", Pandiagonal, 48),
        ("4", Associative, 48),
    ] {
        let listed = squares(&square(order, &[property]), distinct());
        assert!(
            listed.len() == count && listed.iter().all(|one| frenicle(one).as_ref() == Some(one)),
            "{order} {property}"
        );
    }
    assert_eq!(squares(&square("5", &[Pandiagonal, Associative]), distinct()).len(), 16);
    let count = |puzzle: SquarePuzzle| puzzle.count(&distinct(), &mut Budget::unlimited());
    assert_eq!(count(square("4", &[SemiMagic])).number(), Some(68_688.into()));
    assert!(matches!(count(square("6", &[Magic])).gave_up(), Some(GaveUp::Beyond(_))));
    assert_eq!(count(square("6", &[Pandiagonal])).number(), Some(0.into()));
}

/// Every different order of the numbers that begins with `placed` and whose full rows have one sum.
fn fillings(placed: &mut Vec<Number>, left: &mut Vec<Number>, all: &mut Vec<Grid<Number>>) {
    let sums = Vec::from_iter(placed.chunks_exact(3).map(|row| row.iter().cloned().sum::<Number>()));
    if sums.windows(2).any(|pair| pair[0] != pair[1]) {
        return;
    } else if left.is_empty() {
        all.push(Grid::from_rows(placed.chunks(3).map(<[_]>::to_vec)).unwrap());
    }
    for index in
        (0..left.len()).filter(|&index| index == 0 || left[index] != left[index - 1]).collect::<Vec<_>>()
    {
        placed.push(left.remove(index));
        fillings(placed, left, all);
        left.insert(index, placed.pop().unwrap());
    }
}

#[test]
fn named_numbers_agree_with_trying_every_order() {
    let (mut rng, size) = (Rng::with_seed(7), "3".parse().unwrap());
    for text in [
        "2-10",
        "-4-4",
        "1/2,1,...",
        "5,17,29,47,59,71,89,101,113",
        "1-3,1-3,1-3",
        "0,0,0,0,0,0,1,1,1",
        "1-8,10",
    ] {
        let (numbers, mut orders): (NumberList, _) = (text.parse().unwrap(), Vec::new());
        fillings(&mut Vec::new(), &mut numbers.sorted(9), &mut orders);
        for (property, kept) in
            [(Property::Magic, 0), (Property::Magic, 1), (Property::SemiMagic, 0), (Property::SemiMagic, 2)]
        {
            let mut all =
                Vec::from_iter(orders.iter().filter(|&one| Square::new(one.clone()).has(property)).cloned());
            let model = rng.choice(&all).cloned();
            let clues = Grid::from_fn(size, |cell| {
                Some(model.as_ref().filter(|_| rng.usize(..9) < kept)?[cell].clone())
            });
            all.retain(|one| {
                size.cells().all(|cell| clues[cell].as_ref().is_none_or(|clue| *clue == one[cell]))
            });
            let puzzle = SquarePuzzle::new(clues, &[property]).numbers(numbers.clone());
            assert_agrees(&all, &puzzle, |goal, budget| puzzle.solve(goal, budget));
            assert_one_of_each(&squares(&puzzle, Scope::default()), &all, Grid::clone, text);
            assert_one_of_each(&squares(&puzzle, distinct()), &all, frenicle, text);
        }
    }
    for text in ["", "1,,2", "5-1", "1,2,4,...", "1,3,...,8", "1-9999999999", "3,3,..."] {
        assert!(text.parse::<NumberList>().is_err(), "{text}");
    }
}

#[test]
fn no_answer_has_one_number_in_every_cell() {
    let solve = |order, properties: &[_]| {
        square(order, properties).pool(magictour::solve::Pool::Any).solve(Goal::Any, &mut Budget::unlimited())
    };
    assert_eq!(solve("2", &[Property::Magic]).is_solved(), Some(false));
    for order in ["3", "4"] {
        let primes = Square::new(solve(order, &[Property::Magic, Property::Prime]).found()[0].clone());
        assert!(
            [Property::Magic, Property::Prime, Property::Distinct].into_iter().all(|one| primes.has(one))
        );
    }
}

#[test]
fn chance_finds_tours_of_other_pieces_and_symmetries() {
    for (size, piece, turn, closed) in [
        ("14", "knight", Some(Turn::Quarter), true),
        ("20", "knight", Some(Turn::Half), true),
        ("21", "knight", Some(Turn::Half), false),
        ("18x19", "knight", Some(Turn::Half), false),
        ("30", "king", None, true),
        ("10", "zebra", None, true),
        ("12", "wazir", None, true),
    ] {
        let puzzle = blank(size).leaper(piece.parse().unwrap()).closed(closed);
        let mut tours = RandomTours::new(turn.into_iter().fold(puzzle, TourPuzzle::symmetric), 1);
        let [a, b] = [(); 2].map(|()| tours.find(&mut Budget::new(1 << 30)).expect(size));
        assert!(a != b && a.is_closed() >= closed && turn.is_none_or(|turn| has(&a, turn)), "{size}");
    }
    let mut few = RandomTours::new(blank("3x4"), 1);
    assert_eq!(std::iter::from_fn(|| few.find(&mut Budget::unlimited()).ok()).count(), 16);
    assert!(matches!(few.find(&mut Budget::unlimited()), Err(NoMore::Exhausted)));
    let none = RandomTours::new(blank("8").symmetric(Turn::Quarter), 1).find(&mut Budget::new(1 << 12));
    assert!(matches!(none, Err(NoMore::Impossible(why)) if why.to_string().contains("16 moves keep it")));
}

#[test]
fn random_squares_differ_and_are_of_their_kind() {
    for (kind, property) in [
        (Kind::Normal, Property::Magic),
        (Kind::Associative, Property::Associative),
        (Kind::Pandiagonal, Property::Pandiagonal),
    ] {
        for mut squares in (4..=16).filter_map(|order| RandomSquares::new(order, kind, 3).ok()) {
            let some =
                HashSet::<_>::from_iter((0..3).map(|_| squares.find(&mut Budget::unlimited()).unwrap()));
            let passes = |one: &Grid<u32>| {
                [Property::Normal, property].iter().all(|&it| Square::new(one.clone()).has(it))
            };
            assert!(some.len() == 3 && some.iter().all(passes));
        }
    }
}
