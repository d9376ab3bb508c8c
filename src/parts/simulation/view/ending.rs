//! What there is to say of a finished run.

use super::scene::Scene;
use crate::cards::Chance;
use crate::format::{grouped, one_in, share};

/// Says that the trials ran out before the precision was met, if they did.
pub fn shortfall(Scene { simulation, driver, lang, .. }: &Scene) -> Option<String> {
    let precision = simulation.settings.precision?;
    (!driver.is_precise())
        .then(|| lang.ended_short(grouped(driver.trials()), lang.precision(Some(precision))))
}

fn precision_met(Scene { simulation, driver, decimals, lang, .. }: &Scene) -> Option<String> {
    let precision = simulation.settings.precision?;
    let watched = simulation.watched()?;
    let estimate = driver.run.tally().estimate(&watched.outcomes)?;
    let [low, high] = [estimate.low, estimate.high].map(|it| share(it, *decimals));
    let topic = lang.topic(watched.topic);
    let words = lang.ended_precise(
        lang.precision(Some(precision)),
        grouped(driver.trials()),
        &topic,
        low,
        high,
    );
    let went_on = estimate.half_width() < precision.0 / 2.0;
    Some(if went_on { lang.sentences(words, lang.waited_for_hits()) } else { words })
}

pub fn ending(scene: &Scene) -> String {
    let Scene { study, driver, row, lang, .. } = scene;
    let trials = grouped(driver.trials());
    let estimate = driver.run.tally().estimate(&row.outcomes);
    let rarer_side =
        row.exact.map(|it| Chance::new(it.count().min(it.total() - it.count()), it.total()));
    let unseen =
        rarer_side.filter(|it| it.to_f64() * (driver.trials() as f64) < 1.0).and_then(one_in);
    if let Some(words) = shortfall(scene) {
        words
    } else if let Some(words) = precision_met(scene) {
        words
    } else if study.subject.question().is_some() {
        // A trial of a question is not one deal.
        match estimate.zip(row.exact) {
            Some((estimate, exact)) => {
                lang.trials_off_by(trials, lang.gap((estimate.share - exact.to_f64()).abs()))
            }
            None => lang.trials_ended(trials),
        }
    } else if let Some(one_in) = unseen {
        lang.too_rare(one_in)
    } else if rarer_side.is_some_and(|it| it.count() == 0) {
        lang.ended_exactly(trials)
    } else if let Some((estimate, exact)) = estimate.zip(row.exact) {
        lang.ended_off_by(trials, lang.gap((estimate.share - exact.to_f64()).abs()))
    } else {
        lang.ended(trials)
    }
}
