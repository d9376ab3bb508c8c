use yew::prelude::*;

use crate::link::{Lang, NamedGame, Practice};
use crate::parts::rule_sets::{Described, RulesProps};
use crate::settings::{RuleSet, RulesAction};
use crate::widgets::{Button, Dialog, use_lang, use_page};
use crate::world::PageEvent;

impl Described for Practice {
    fn plain_name(&self, lang: Lang) -> String {
        NamedGame::of(self.rules, self.deal)
            .map_or_else(|| lang.own_game(), |game| lang.named_game(game))
    }

    fn summary(&self, lang: Lang) -> String {
        format!(
            "{} · {}",
            lang.rules_summary(self.rules, self.deal.draws_target),
            lang.deal_summary(self.deal)
        )
    }
}

fn what_it_is(game: NamedGame, lang: Lang) -> String {
    match game {
        NamedGame::Classic => lang.about_classic(),
        NamedGame::School => lang.about_school(),
        NamedGame::FirstSums => lang.about_first_sums(),
        NamedGame::MakeTen => lang.about_make_ten(),
        NamedGame::SixTiles => lang.about_six_tiles(),
        NamedGame::SignedNumbers => lang.about_signed_numbers(),
    }
}

/// Names the game in force, and opens a list that says what each is. The person's own come last.
#[component]
pub fn GameChooser(props: &RulesProps<Practice>) -> Html {
    let lang = use_lang();
    let page = use_page();
    let own = &props.world.records.puzzle_rules;
    let in_force = props.rules.game();
    let choice = |test_id: &'static str, game: Practice, about: String| {
        let (page, act) = (page.clone(), props.act.clone());
        let choose = move |()| {
            act.emit(RulesAction::Choose(game));
            page.tell(PageEvent::Dialog(None));
        };
        html! {
            <Button {test_id} pressed={game == in_force} on_press={choose}><b>{game.name(own, lang)}</b><small>{about}</small></Button>
        }
    };
    let opener = html! { <><small>{lang.which_game()}</small><b>{in_force.name(own, lang)}</b></> };
    html! {
        <Dialog name="games" class="chooser opener" title={lang.choose_a_game()} {opener}>
            <div class="variants">
                for game in NamedGame::ALL {
                    {choice("game", game.practice(), what_it_is(game, lang))}
                }
                for set in &own.sets {
                    {choice("own-game", set.rules, set.rules.summary(lang))}
                }
            </div>
        </Dialog>
    }
}
