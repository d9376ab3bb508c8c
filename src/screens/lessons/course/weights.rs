//! Hands are not equally likely, so the share of hands that make 24 is not the chance.

use super::{Choices, Lesson, MILLION, OnHandout, POINT, Picture, Step, Words, compare};
use crate::cards::TypedCard;
use crate::format::{grouped, percent};
use crate::jobs::CountOdds;
use crate::link::{DealSettings, Lang};
use crate::parts::simulation::{Reference, Study, Topic};
use crate::questions::{Condition, Game, Kind, Question};
use crate::twenty_four::{Deal, Odds, Rules};
use crate::world::World;

pub const LESSON: Lesson = Lesson {
    title,
    summary: Lang::weights_summary,
    steps: &[
        Step { picture: Picture::HandOf24, study: race },
        Step { picture: Picture::Race, study: race },
        Step { picture: Picture::Orders, study: race },
        Step { picture: Picture::GuessedConvergence(MILLION), study: endless_decks },
        Step {
            picture: Picture::Comparison,
            study: |world| Study::of_solvable(Rules::default(), one_deck(), world),
        },
        POINT,
    ],
    want: |world| [Deal::default(), one_deck()].into_iter().for_each(|deal| world.want(job(deal))),
    script,
    handout: OnHandout::Picture(Picture::Orders),
};

type Ranks = [u16; 4];

pub const ALL_DIFFERENT: Ranks = [1, 2, 3, 4];
pub const TWO_PAIRS: Ranks = [3, 3, 8, 8];
pub const ALL_ALIKE: Ranks = [6; 4];
pub const RACING: [Ranks; 2] = [ALL_DIFFERENT, ALL_ALIKE];

pub fn cards(hand: &[u16]) -> Vec<TypedCard> {
    hand.iter().filter_map(|&rank| TypedCard::new(rank, None)).collect()
}

/// Lists each different order in which an ascending hand can be dealt.
pub fn orders(hand: Ranks) -> Vec<Ranks> {
    let picks = (0..4usize.pow(4)).map(|number| [64, 16, 4, 1].map(|unit| hand[number / unit % 4]));
    let is_the_hand = |order: &Ranks| {
        let mut sorted = *order;
        sorted.sort_unstable();
        sorted == hand
    };
    let mut orders: Vec<_> = picks.filter(is_the_hand).collect();
    orders.sort_unstable();
    orders.dedup();
    orders
}

fn one_deck() -> Deal {
    DealSettings::default().other_way().checked().unwrap_or_default()
}

fn job(deal: Deal) -> Option<CountOdds> {
    Some(CountOdds(Rules::default(), deal))
}

fn odds(deal: Deal, world: &World) -> Option<Odds> {
    world.work(job(deal)).report?.ok()
}

fn race(world: &mut World) -> Study {
    let kind = Kind::Which(RACING.map(|hand| Condition::Cards(cards(&hand))).into());
    let game = Game::TwentyFour(Rules::default(), Deal::default());
    Study::of_question(Question { game, hits: Vec::new(), kind }, Topic::Solvable, world)
}

fn endless_decks(world: &mut World) -> Study {
    let reference = odds(Deal::default(), world).map(|it| (Reference::EachHandOnce, it.hands));
    Study { reference, ..Study::of_solvable(Rules::default(), Deal::default(), world) }
}

fn title(world: &World, lang: Lang) -> String {
    match odds(Deal::default(), world) {
        Some(Odds { hands, .. }) => {
            lang.weights_title(grouped(hands.count()), grouped(hands.total()))
        }
        None => lang.weights_title("…", "…"),
    }
}

fn script(world: &World, lang: Lang) -> Option<Vec<Words>> {
    let Odds { hands, deals, .. } = odds(Deal::default(), world)?;
    let of_one_deck = odds(one_deck(), world)?.deals;
    let [most, some, fewest] = [ALL_DIFFERENT, TWO_PAIRS, ALL_ALIKE].map(|it| orders(it).len());
    let [by_hands, by_deals] = [hands, deals].map(|it| percent(it, 1));
    Some(vec![
        Words::telling(lang.game_of_24_told()),
        Words {
            question: lang.weights_race(grouped(hands.total()), grouped(hands.count()), &by_hands),
            choices: Choices::among([1, 4, 24], (most / fewest) as f64, |it| {
                lang.times_as_often(it)
            }),
            answer: lang.weights_race_answer(most / fewest),
        },
        Words {
            question: lang.weights_orders(),
            choices: Choices::among([2, 6, 12], some as f64, grouped),
            answer: lang.weights_orders_answer(some, most),
        },
        Words {
            question: lang.weights_deals(&by_hands),
            choices: None,
            answer: lang.weights_deals_answer(
                grouped(deals.total()),
                grouped(deals.count()),
                &by_deals,
                &by_hands,
            ),
        },
        Words {
            question: lang.weights_deck(),
            choices: Choices::comparing(
                compare(of_one_deck, deals),
                [lang.it_falls(), lang.it_stays(), lang.it_rises()],
            ),
            answer: lang.weights_deck_answer(
                &by_deals,
                percent(of_one_deck, 1),
                grouped(of_one_deck.count()),
                grouped(of_one_deck.total()),
            ),
        },
        Words::telling(lang.weights_point()),
    ])
}
