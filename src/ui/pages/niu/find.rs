//! `#/niu/practice`: find the niu in five cards.

use niu24::model::niu::{FindAction, FindScreen, Finding};
use niu24::model::{Action, App};
use niu24::niu::{HouseRules, JudgedHand};

use super::hand_keys::hand_keys;
use super::known_cards::{five_cards, laid_out};
use super::rules_bar::{how_to_play_button, linked_rules, rules_bar};
use crate::ui::components::button;
use crate::ui::element::El;
use crate::ui::text::Lang;

const ACT: fn(FindAction) -> Action = Action::Find;

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, rules) = (&app.screens.find, &app.world.settings.house_rules);
    let finding = screen.finding();
    let tap = |place: usize, _, button: El| {
        button
            .attr("aria-pressed", screen.picked[place])
            .test_id("card")
            .on_press(ACT(FindAction::Tap(place)))
    };
    let cards = match finding {
        Some((Finding::Right(hand), _) | (_, hand)) => Some(laid_out(&hand, None, lang)),
        None => screen.cards().map(|cards| five_cards(&cards, Some(&tap), lang)),
    };
    let answer = finding.map_or_else(
        || prompt(screen, lang),
        |(finding, best)| verdict(finding, best, screen, rules, lang),
    );
    let next = button(
        if finding.is_some() { lang.next_hand() } else { lang.skip_hand() },
        ACT(FindAction::Deal),
    );
    let felt = el!(
        "div.felt.niu",
        rules_bar(how_to_play_button(app, lang), app, lang),
        cards,
        el!("div.answer.tall", answer).role("status"),
        el!(
            "div.ranks.names",
            hand_keys(rules, finding.is_none(), &|it| ACT(FindAction::Call(it)), lang)
        )
        .role("group")
        .label(lang.name_the_hand()),
        el!(
            "div.buttons.even",
            el!("p", lang.found_so_far(screen.right, screen.right + screen.wrong)).test_id("tally"),
            next.class_if("primary", finding.is_some()).test_id("deal")
        ),
    );
    el!("div.stack.column", felt, linked_rules(app, lang))
}

fn prompt(screen: &FindScreen, lang: Lang) -> El {
    let help = match screen.picked_cards().len() {
        3 => lang.now_name_it(),
        _ if screen.lacks_three => lang.pick_three_first(),
        _ => lang.find_help(),
    };
    el!(
        "div",
        el!("h2.small", lang.find_the_niu()),
        el!("p", help).class_if("urgent", screen.lacks_three)
    )
}

fn verdict(
    finding: Finding,
    best: JudgedHand,
    screen: &FindScreen,
    rules: &HouseRules,
    lang: Lang,
) -> El {
    let (name, called) = (
        lang.hand_type(best.hand_type()),
        screen.call().map(|it| lang.hand_type(it)).unwrap_or_default(),
    );
    let (shown, slip) = match finding {
        Finding::Right(hand) => (hand, None),
        Finding::NoThree => {
            (best, Some(lang.no_valid_three(lang.plain_sum(&screen.picked_cards()))))
        }
        Finding::Misnamed(_) => (best, Some(lang.right_three_wrong_name(called))),
        Finding::NotTheBest(theirs) => {
            (best, Some(lang.can_do_better(lang.hand_type(theirs.hand_type()))))
        }
        Finding::OtherHand => (best, Some(lang.you_called(called))),
    };
    let is_right = slip.is_none();
    el!(
        "div",
        el!("h2.small", if is_right { lang.found_it(name) } else { lang.it_is(name) }),
        slip.map(|words| el!("p.urgent", words)),
        el!("p", lang.explanation(&shown, rules))
    )
    .test_id("answer-result")
    .attr("data-state", if is_right { "right" } else { "wrong" })
}
