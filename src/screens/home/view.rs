use yew::prelude::*;

use super::carry_on::{CarryOn, has_been_here};
use super::{Action, Home};
use crate::link::{Link, paths};
use crate::parts::backup_offer::BackupOffer;
use crate::parts::niu_cards::FiveCards;
use crate::parts::simulation::SmallStage;
use crate::parts::verdict::Verdict;
use crate::screen::ScreenProps;
use crate::twenty_four::Rules;
use crate::widgets::{Button, CardRow, Go, JobStatus, Look, Sends, Share, use_lang};
use crate::world::{Handoff, Status};

/// `web/outline.html` has the outline of this, to be painted before the app has come.
#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<Home>) -> Html {
    let lang = use_lang();
    let is_back = has_been_here(world);
    let mut cards = state.puzzle().map(|it| it.cards().to_vec()).unwrap_or_default();
    let unknown = if state.is_face_up { 0 } else { std::mem::take(&mut cards).len() };
    let rules = Home::house_rules(world);
    let failure = world.work(state.solving()).state.filter(|job| job.status == Status::Failed);
    let heading = |to: Handoff, name: String, about: String| {
        html! { <h2><Go {to}><b>{name}</b><small>{about}</small></Go></h2> }
    };
    let button = |test_id: &'static str, words: String, action, enabled: bool| {
        html! { <Button class="primary" {test_id} {enabled} on_press={act.sending(action)}>{words}</Button> }
    };
    html! {
        <div class="home">
            if is_back {
                <CarryOn {world} />
            } else {
                <p class="tagline">{lang.tagline()}</p>
            }
            <JobStatus job={failure} label={lang.searching()} />
            <section class="felt sample">
                {heading(Handoff::Show(paths::SOLVE), lang.home_24(), lang.about_24())}
                <CardRow {cards} {unknown} look={Look::Cards(Rules::default())} />
                if let (Some(job), true) = (state.solving(), state.is_face_up) {
                    <Verdict {job} {world} />
                } else {
                    <p class="message">{lang.dealing()}</p>
                }
                {button("deal", lang.deal(), Action::DealFour, true)}
            </section>
            <section class="felt sample">
                {heading(Handoff::Show(paths::NIU_HAND), lang.home_niu(), lang.about_niu())}
                if let Some(hand) = state.niu_hand(world) {
                    <FiveCards cards={hand.cards().to_vec()} front={hand.front().len()} />
                    <div class="message" role="status" data-testid="niu-result" data-category={hand.hand_type().name()}>
                        <h3>{lang.hand_type(hand.hand_type())}</h3>
                        <p>{lang.explanation(&hand, &rules)}</p>
                    </div>
                }
                {button("deal-niu", lang.deal(), Action::DealFive, true)}
            </section>
            <section class="felt sample">
                // The card shows the odds of the person's own game, so no link's rules may lie behind it.
                {heading(Handoff::Follow(Link::to(paths::ODDS)), lang.home_odds(), lang.about_odds())}
                <SmallStage simulation={&state.simulation} {world} />
                {button("start", lang.start(), Action::Simulate, state.is_face_up && !state.simulation.is_running())}
            </section>
            if !is_back {
                <CarryOn {world} />
            }
            <BackupOffer {world} />
            <div class="foot buttons">
                <Go to={Handoff::Show(paths::LESSONS)}>{lang.home_lessons()}</Go>
                <Share class="quiet" link={Link::to(paths::HOME)} words={lang.share_the_app()} />
            </div>
        </div>
    }
}
