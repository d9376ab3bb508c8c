use niu24::simulation::{Run, Sampler, standard_error};
use niu24::twenty_four::*;

use crate::other_rules::every_kind_of_rules;
use crate::support::{hand, target};

fn countdown() -> Rules {
    target(952).with_any_cards(true).with_steps(Steps::Whole)
}

#[test]
fn the_whole_table() {
    let table = TileOdds::count(countdown(), &mut |_| {}).unwrap();
    for (large, selections, pairs, any_target, of_952) in [
        (Some(0), 2850, 1_966_573, "29261974/34884000", "32151/38760"),
        (Some(1), 5808, 4_971_884, "54558826/55814400", "60358/62016"),
        (Some(2), 3690, 3_195_793, "25690882/26163000", "28097/29070"),
        (Some(3), 840, 693_971, "3887884/4104000", "4110/4560"),
        (Some(4), 55, 43_765, "154693/171000", "174/190"),
        (None, 13243, 10_871_986, "113554259/121136400", "124890/134596"),
    ] {
        let [drawn, one] = [None, Some(952)].map(|target| table.odds(large, target).unwrap());
        assert_eq!((one.hands.total(), drawn.hands.count()), (selections, pairs));
        assert_eq!([drawn.deals.to_string(), one.deals.to_string()], [any_target, of_952]);
        assert_eq!(Deal::tiles(large, true).unwrap().total(), drawn.deals.total());
    }
    let hardest =
        (100..=999).map(|it| (table.odds(None, Some(it)).unwrap().hands.count(), it)).min();
    assert_eq!((hardest, table.hopeless()), (Some((9017, 947)), &[hand("1 1 2 2 3 3")][..]));
    assert_eq!(
        [table.odds(Some(5), None), table.odds(None, Some(99)), table.odds(None, Some(1000))],
        [None; 3]
    );
    assert_eq!(Deal::tiles(Some(5), true), Err(PuzzleError::LargeTiles(5)));
}

#[test]
fn the_general_count_agrees_for_one_target() {
    let odds = odds(countdown(), Deal::tiles(Some(3), false).unwrap(), &mut |_| {}).unwrap();
    assert_eq!(odds.deals.to_string(), "4110/4560");
}

/// Trials with a drawn target go through the table's own method, and the solver does not.
#[test]
fn each_trial_is_judged_as_the_solver_judges_it() {
    let mut solvable = 0;
    for (rules, large) in every_kind_of_rules()
        .zip([None, Some(0), Some(1), Some(2), Some(3), Some(4), None].into_iter().cycle())
    {
        let mut sampler = Sampler::new(
            Box::new(SolvableExperiment::new(rules, Deal::tiles(large, true).unwrap())),
            6,
        );
        for trial in 0..if rules.steps() == Steps::Whole { 40 } else { 4 } {
            let mut run = Run::new(u64::MAX, None);
            run.add(sampler.batch(0..trial + 1));
            let (target, tiles) = run.last_cards().split_last().unwrap();
            assert!(large.is_none_or(
                |it| tiles.iter().filter(|tile| tile.number() > 10).count() == usize::from(it)
            ));
            let found = Solver::new(rules.with_target(target.number().into()).unwrap())
                .first(&Hand::from_cards(tiles, Faces::Rank).unwrap());
            let hits = sampler.count(trial..trial + 1)[SolvableExperiment::SOLVABLE];
            assert_eq!(hits == 1, found.unwrap().is_some(), "{tiles:?} {target} {rules:?}");
            solvable += hits;
        }
    }
    assert!(solvable > 200, "{solvable}");
}

#[test]
fn the_simulation_closes_in_on_the_table() {
    for (large, draws_target, exact) in [
        (Some(4), true, 154_693.0 / 171_000.0),
        (Some(3), false, 4110.0 / 4560.0),
        (None, true, 113_554_259.0 / 121_136_400.0),
    ] {
        let experiment =
            SolvableExperiment::new(countdown(), Deal::tiles(large, draws_target).unwrap());
        let hits =
            Sampler::new(Box::new(experiment), 1).count(0..300_000)[SolvableExperiment::SOLVABLE];
        assert!(
            (hits as f64 / 3e5 - exact).abs() < 4.0 * standard_error(exact, 300_000),
            "{large:?}"
        );
    }
}
