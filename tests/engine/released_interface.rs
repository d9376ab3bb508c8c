//! The released interface, used as another crate would use it.
//!
//! A change that stops this file compiling breaks someone's program. Add to it, but alter nothing.

#![allow(clippy::type_complexity, reason = "the signatures are spelled out on purpose")]

use std::cmp::Ordering;
use std::collections::HashMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;

use niu24::cards::{Card, Chance, TypedCard};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Progress<'a> = &'a mut dyn FnMut(f32);

/// Each item has this type.
macro_rules! pin {
    ($($($item:path),+ => $kind:ty;)*) => { $($(let _: $kind = $item;)+)* };
}

/// Each type has these bounds, and may cross threads.
macro_rules! implement {
    ($($kind:ty),+ => $($bounds:tt)+) => {{
        fn check<T: Send + Sync + $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

/// The struct has these public fields.
macro_rules! fields {
    ($kind:ty { $($field:ident: $field_kind:ty),+ }) => {
        $(let _: fn($kind) -> $field_kind = |it| it.$field;)+
    };
}

/// The enum has these variants and no others: the match has no wildcard. Casts show their order.
macro_rules! closed {
    ($kind:ident: $($variant:ident)|+) => {
        let _ = |it: $kind| match it { $($kind::$variant)|+ => () };
        let places = [$($kind::$variant as usize),+];
        assert!(places.into_iter().eq(0..places.len()), stringify!($kind));
    };
}

trait Plain: Clone + Debug + PartialEq {}
impl<T: Clone + Debug + PartialEq> Plain for T {}

trait Stored: Plain + Serialize + DeserializeOwned {}
impl<T: Plain + Serialize + DeserializeOwned> Stored for T {}

#[test]
fn cards() {
    use niu24::cards::*;

    pin! {
        MAX_TEXT_CHARS => usize;
        read_numbers => fn(&str, usize) -> Result<Vec<TypedCard>, ReadError>;
        read_spaced_numbers, read_playing_cards => fn(&str) -> Result<Vec<TypedCard>, ReadError>;
        Suit::ALL => [Suit; 4];
        Suit::symbol, Suit::letter => fn(Suit) -> char;
        Suit::is_red => fn(Suit) -> bool;
        Card::new => fn(u8, Suit) -> Option<Card>;
        Card::rank => fn(Card) -> u8;
        Card::suit => fn(Card) -> Suit;
        Chance::new => fn(u128, u128) -> Chance;
        Chance::count, Chance::total => fn(Chance) -> u128;
        Chance::to_f64 => fn(Chance) -> f64;
        TypedCard::MAX_NUMBER => u16;
        TypedCard::new => fn(u16, Option<Suit>) -> Option<TypedCard>;
        TypedCard::number => fn(TypedCard) -> u16;
        TypedCard::suit => fn(TypedCard) -> Option<Suit>;
        TypedCard::with_suit => fn(TypedCard, Option<Suit>) -> TypedCard;
        TypedCard::label => fn(TypedCard) -> String;
        TypedCard::card => fn(TypedCard) -> Option<Card>;
    }
    implement!(Suit, Card => Stored + Copy + Ord + Hash);
    implement!(Card, Chance => Stored + Copy + Eq + Display);
    implement!(TypedCard => Stored + Copy + Eq + Hash + Display + From<Card>);
    implement!(ReadError => Plain + Eq + Error);
    closed!(Suit: Diamonds | Clubs | Hearts | Spades);

    let token: Option<String> = match read_numbers("3 x", 4).unwrap_err() {
        ReadError::TooLong => None,
        ReadError::UnknownToken(it) | ReadError::OutOfRange(it) | ReadError::NeedsSpaces(it) => {
            Some(it)
        }
    };
    assert_eq!(token.as_deref(), Some("x"));
}

#[test]
fn niu() {
    use niu24::niu::*;
    use niu24::simulation::Experiment;

    pin! {
        HAND_SIZE, Table::MAX_SEATS => usize;
        points => fn(u8) -> u8;
        judge => fn([Card; 5], &Rules) -> Verdict;
        duel => fn(&Verdict, &Verdict, &Rules) -> Duel;
        Category::ALL, Category::ORDINARY, Category::SPECIAL => &[Category];
        Category::index => fn(Category) -> usize;
        Category::name => fn(Category) -> &'static str;
        Category::number => fn(Category) -> Option<u8>;
        Category::is_special => fn(Category) -> bool;
        Verdict::category => fn(&Verdict) -> Category;
        Verdict::front, Verdict::back => fn(&Verdict) -> &[Card];
        Verdict::deciding_card => fn(&Verdict) -> Card;
        Deck::ranks => fn(Deck) -> u8;
        Deck::size => fn(Deck) -> usize;
        Preset::Forty, Preset::Standard, Preset::Plain => Preset;
        Preset::rules => fn(Preset) -> Rules;
        Rules::with_deck => fn(Rules, Deck) -> Rules;
        Rules::with_specials => fn(Rules, &[Category]) -> Rules;
        Rules::with_five_small => fn(Rules, FiveSmall) -> Rules;
        Rules::with_ties => fn(Rules, Ties) -> Rules;
        Rules::with_multiplier => fn(Rules, Category, u8) -> Rules;
        Rules::deck => fn(&Rules) -> Deck;
        Rules::specials => fn(&Rules) -> &[Category];
        Rules::five_small => fn(&Rules) -> FiveSmall;
        Rules::ties => fn(&Rules) -> Ties;
        Rules::multiplier => fn(&Rules, Category) -> u8;
        Rules::has_flushes => fn(&Rules) -> bool;
        Table::new => fn(Rules, &[Vec<TypedCard>]) -> Result<Table, TableError>;
        Table::rules => fn(&Table) -> &Rules;
        Table::seat_count => fn(&Table) -> usize;
        Table::seat => fn(&Table, usize) -> &[Held];
        Table::unseen => fn(&Table) -> Vec<Card>;
        Table::verdict => fn(&Table, usize) -> Option<Verdict>;
        Table::duel => fn(&Table, usize) -> Option<Duel>;
        Table::place => fn(&Table, usize) -> Option<usize>;
        Table::endings => fn(&Table, usize) -> Vec<(Category, Chance)>;
        Table::last_cards => fn(&Table, usize) -> Vec<(Category, Vec<Card>)>;
        Table::against_banker => fn(&Table, usize, Progress) -> Option<HeadToHead>;
        Table::may_be_flush => fn(&Table, usize) -> bool;
        Table::suits_decide => fn(&Table, usize, usize) -> bool;
        Table::suits_sway_endings, Table::suits_sway_duels => fn(&Table) -> bool;
        TableError::SeatCount => fn(usize) -> TableError;
        TableError::NotInDeck, TableError::FiveOfARank => fn(TypedCard) -> TableError;
        HeadToHead::reversed => fn(HeadToHead) -> HeadToHead;
        HeadToHead::expected_points => fn(HeadToHead) -> f64;
        CategoryExperiment::new => fn(&Table) -> CategoryExperiment;
        TableExperiment::new => fn(&Table) -> TableExperiment;
        TableExperiment::duel_outcome => fn(usize, Ordering) -> usize;
        TableExperiment::best_outcome => fn(usize) -> usize;
    }
    let _ = |seats: usize, deck: usize| TableError::DeckTooSmall { seats, deck };
    let _ = |seat: usize, count: usize| TableError::TooManyCards { seat, count };
    let _ = |card: Card, seats: [usize; 2]| TableError::Repeated { card, seats };
    fields!(Duel { outcome: Ordering, reason: Reason, points: i32 });
    fields!(HeadToHead { win: Chance, draw: Chance, loss: Chance, total_points: i128 });
    fields!(Held { card: Card, suit_assumed: bool });
    implement!(Category => Stored + Copy + Eq + Hash);
    implement!(Deck, FiveSmall, Ties, HeadToHead, Held => Stored + Copy + Eq);
    implement!(Reason, Duel, Verdict, Preset, TableError => Plain + Copy + Eq);
    implement!(Rules, Table => Stored + Eq);
    implement!(FiveSmall, Ties, Preset, Rules => Default);
    implement!(TableError => Error);
    implement!(CategoryExperiment, TableExperiment => Experiment);
    closed!(Deck: Forty | FiftyTwo);
    closed!(FiveSmall: BelowFive | Strict | UpToFive | SumOnly);
    closed!(Ties: HighestCard | Banker | Draw);
    closed!(Reason: Category | Set | HighestCard | Suit | TieRule);
    closed!(Category: None | Niu1 | Niu2 | Niu3 | Niu4 | Niu5 | Niu6 | Niu7 | Niu8 | Niu9 | Niu10
        | Straight | ThreeKind | Flush | FullHouse | FourFace | FiveFace | FourKind | FiveSmall
        | StraightFlush);

    let deck: Vec<Card> = Deck::Forty.cards().collect();
    let ranking: Vec<Category> = Preset::Plain.rules().ranking().collect();
    assert_eq!((deck.len(), ranking.len(), Category::ALL.len()), (40, 11, 20));
}

#[test]
fn twenty_four() {
    use niu24::simulation::Experiment;
    use niu24::twenty_four::*;

    pin! {
        MAX_BRACKET_DEPTH, Hand::MIN_SIZE, Hand::MAX_SIZE, Catalogue::MAX_ENTRIES => usize;
        Solver::MAX_EXPRESSIONS_SIZE, Solver::MAX_NEAREST_SIZE, Solver::MAX_COMPLETE_SIZE => usize;
        SolvableExperiment::SOLVABLE, SolvableExperiment::UNSOLVABLE => usize;
        SolvableExperiment::UNDECIDED => usize;
        SolvableExperiment::new => fn(Rules, Deal) -> SolvableExperiment;
        judge_answer => fn(&str, &Hand, Rules) -> Result<Expr, Mistake>;
        odds => fn(Rules, Deal, Progress) -> Result<Odds, Undecided>;
        odds_by_target => fn(Rules, Deal, Progress) -> Result<Vec<Chance>, Undecided>;
        Value::new => fn(i128, i128) -> num_rational::Ratio<i128>;
        Op::ALL => [Op; 4];
        Op::symbol => fn(Op) -> char;
        Faces::value => fn(Faces, u16) -> u16;
        Steps::allows => fn(Steps, Value) -> bool;
        Rules::MAX_TARGET => i32;
        Rules::with_target => fn(Rules, i32) -> Result<Rules, PuzzleError>;
        Rules::with_faces => fn(Rules, Faces) -> Rules;
        Rules::with_steps => fn(Rules, Steps) -> Rules;
        Rules::target => fn(Rules) -> i32;
        Rules::faces => fn(Rules) -> Faces;
        Rules::steps => fn(Rules) -> Steps;
        Hand::new => fn(&[u16]) -> Result<Hand, PuzzleError>;
        Hand::from_cards => fn(&[TypedCard], Faces) -> Result<Hand, PuzzleError>;
        Hand::values => fn(&Hand) -> &[u16];
        Hand::size => fn(&Hand) -> usize;
        Hand::contains => fn(&Hand, &[u16]) -> bool;
        Deal::MAX_RANKS, Deal::MAX_DECKS => u8;
        Deal::new => fn(usize, u8, Decks) -> Result<Deal, PuzzleError>;
        Deal::size => fn(Deal) -> usize;
        Deal::ranks => fn(Deal) -> u8;
        Deal::decks => fn(Deal) -> Decks;
        Deal::total => fn(Deal) -> u128;
        Expr::steps => fn(&Expr) -> Vec<Step>;
        Expr::value => fn(&Expr) -> Option<Value>;
        Solution::expr => fn(&Solution) -> Expr;
        Solution::needs_fractions => fn(&Solution) -> bool;
        Solution::includes => fn(&Solution, Expr) -> bool;
        Solver::new => fn(Rules) -> Solver;
        Solver::with_memory_limit => fn(Rules, usize) -> Solver;
        Solver::first => fn(&mut Solver, &Hand) -> Result<Option<Solution>, Undecided>;
        Solver::solutions => fn(&mut Solver, &Hand) -> Result<Vec<Solution>, Undecided>;
        Solver::solutions_of_deal
            => fn(&mut Solver, Deal) -> Result<Option<HashMap<Hand, Vec<Solution>, _>>, Undecided>;
        Solver::expressions
            => fn(&mut Solver, &Hand) -> Result<Vec<(Solution, Vec<Expr>)>, Undecided>;
        Solver::count_expressions => fn(&mut Solver, &Hand) -> Result<Option<u64>, Undecided>;
        Solver::nearest => fn(&mut Solver, &Hand) -> Result<Option<Expr>, Undecided>;
        Board::new => fn(&[u16], Rules) -> Result<Board, PuzzleError>;
        Board::rules => fn(&Board) -> Rules;
        Board::merge => fn(&Board, usize, Op, usize) -> Result<Board, Mistake>;
        Board::solution => fn(&Board) -> Option<Expr>;
        Board::hint => fn(&Board) -> Result<Option<Hint>, Undecided>;
        Catalogue::new => fn(Rules, Deal, Progress) -> Result<Catalogue, Undecided>;
        Entry::is_solvable => fn(&Entry) -> bool;
        Undecided => Undecided;
        PuzzleError::HandSize => fn(usize) -> PuzzleError;
        PuzzleError::Number => fn(u16) -> PuzzleError;
        PuzzleError::Target => fn(i32) -> PuzzleError;
        PuzzleError::Ranks, PuzzleError::Decks => fn(u8) -> PuzzleError;
        Mistake::Empty, Mistake::TooLong, Mistake::TooDeep, Mistake::DividesByZero => Mistake;
        Mistake::Refused => fn(Refusal) -> Mistake;
        Mistake::NotInHand, Mistake::JoinedDigits => fn(String) -> Mistake;
        Mistake::LeftOut => fn(Vec<u16>) -> Mistake;
        Mistake::ForbiddenStep => fn(Box<Step>) -> Mistake;
        Mistake::WrongValue => fn(Value) -> Mistake;
    }
    let _ = |wanted: usize, available: usize| PuzzleError::DeckTooSmall { wanted, available };
    let _ = |position: usize, found: Option<char>| Mistake::Syntax { position, found };
    let _ = |position: usize| Mistake::Unclosed { position };
    let _ = |value: u16, used: usize, held: usize| Mistake::UsedTooOften { value, used, held };
    let _: fn(Decks) -> Option<u8> = |decks| match decks {
        Decks::Endless => None,
        Decks::Finite(count) => Some(count),
    };
    fields!(Step { left: Value, op: Op, right: Value, result: Value });
    fields!(Hint { answer: Expr, next: Option<(usize, Op, usize)> });
    fields!(Odds { deals: Chance, hands: Chance });
    fields!(Catalogue { entries: Vec<Entry>, hands: u128, unsolvable: u128 });
    fields!(Entry { hand: Hand, weight: u128, distinct: usize, expressions: u64 });
    fields!(Entry { needs_fractions: bool, difficulty: Option<f64> });
    fields!(Entry { level: Option<Level>, example: Option<Expr> });
    implement!(Hand, Expr => Stored + Copy + Ord + Hash + Display);
    implement!(Solution => Stored + Copy + Ord);
    implement!(Faces, Steps, Rules, Deal, Decks => Stored + Copy + Eq + Default);
    implement!(Op, Level, Hint, Odds, Undecided => Stored + Copy + Eq);
    implement!(Step, Refusal, PuzzleError => Plain + Copy + Eq);
    implement!(Board => Stored + Eq);
    implement!(Entry, Catalogue => Stored);
    implement!(Mistake, PuzzleError, Undecided => Plain + Eq + Error);
    let _: fn(SolvableExperiment) -> Box<dyn Experiment> = |it| Box::new(it);
    closed!(Op: Add | Sub | Mul | Div);
    closed!(Faces: Rank | Ten | One);
    closed!(Steps: Any | Whole);
    closed!(Level: Easy | Medium | Hard | Expert);
    closed!(Refusal: Power | Factorial | Root | Decimal | Negation);

    let board = Board::new(&[4, 6], Rules::default()).unwrap().merge(0, Op::Mul, 1).unwrap();
    let (slot, expr, value): (usize, Expr, Value) = board.piles().next().unwrap();
    assert_eq!((slot, expr.cards().collect(), value), (1, vec![4u16, 6], 24.into()));
}

#[test]
fn simulation() {
    use niu24::simulation::*;

    pin! {
        Z_95 => f64;
        standard_error => fn(f64, u64) -> f64;
        shuffle => fn(&mut [String], u64);
        Sampler::VERSION => u32;
        Sampler::new => fn(Box<dyn Experiment>, u64) -> Sampler;
        Sampler::count => fn(&mut Sampler, Range<u64>) -> Vec<u64>;
        Sampler::batch => fn(&mut Sampler, Range<u64>) -> Batch;
        Tally::hits => fn(&Tally, &[usize]) -> u64;
        Tally::estimate => fn(&Tally, &[usize]) -> Option<Estimate>;
        Run::new => fn(u64, Option<Precision>) -> Run;
        Run::batch_limit => fn(&Run, u64) -> u64;
        Run::add => fn(&mut Run, Batch);
        Run::early_batches => fn(&Run) -> usize;
        Run::forget_early_batches => fn(&mut Run);
        Run::limit, Run::expected_trials => fn(&Run) -> u64;
        Run::tally => fn(&Run) -> &Tally;
        Run::last_cards => fn(&Run) -> &[TypedCard];
        Run::is_done => fn(&Run) -> bool;
        Estimate::new => fn(u64, u64) -> Option<Estimate>;
        Estimate::half_width => fn(Estimate) -> f64;
        Estimate::covers => fn(Estimate, f64) -> bool;
        Estimate::errors_from => fn(Estimate, f64) -> Option<f64>;
        ChiSquare::test => fn(&[(u64, f64)]) -> Option<ChiSquare>;
    }
    let _: fn(&Run) -> Vec<&Tally> = |run| run.curve().collect();
    let _ = |outcomes: Vec<usize>, half_width: f64| Precision { outcomes, half_width };
    fields!(Tally { trials: u64, counts: Vec<u64> });
    fields!(Estimate { share: f64, low: f64, high: f64, trials: u64 });
    fields!(ChiSquare { statistic: f64, degrees_of_freedom: usize, p_value: f64 });
    implement!(Tally => Stored + Eq + Default);
    implement!(Batch => Stored + Eq);
    implement!(Precision, Run => Plain);
    implement!(Estimate, ChiSquare => Plain + Copy);
    implement!(Shoe, Hands => Sized);
}

#[test]
fn another_crate_can_write_an_experiment() {
    use niu24::simulation::{Estimate, Experiment, Hands, Sampler, Shoe};
    use niu24::twenty_four::{Deal, Rules, SolvableExperiment};

    /// Is the first card an ace?
    struct FirstAce(SolvableExperiment);

    impl Experiment for FirstAce {
        fn shoe(&self) -> &Shoe {
            self.0.shoe()
        }

        fn outcome_count(&self) -> usize {
            2
        }

        fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]) {
            for lane in lanes {
                let places: Vec<u16> = hands.lane(lane).collect();
                counts[usize::from(places[0] < 4)] += 1;
            }
        }

        fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
            self.0.cards(hands, lane)
        }
    }

    let experiment = FirstAce(SolvableExperiment::new(Rules::default(), Deal::default()));
    let counts = Sampler::new(Box::new(experiment), 7).count(0..10_000);
    assert_eq!(counts[0] + counts[1], 10_000);
    assert!(Estimate::new(counts[1], 10_000).unwrap().covers(1.0 / 13.0));
}
