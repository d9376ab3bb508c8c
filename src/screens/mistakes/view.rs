use yew::prelude::*;

use super::{Action, Mistakes, play_link};
use crate::link::{Day, Lang, paths};
use crate::parts::players::PlayerChooser;
use crate::screen::ScreenProps;
use crate::store::Miss;
use crate::twenty_four::Rules;
use crate::widgets::{Button, Chips, Exercise, Go, Look, Pager, Sends, Sheet, use_lang, use_page};
use crate::world::{Event, Handoff};

/// Says what the hand's own rules add to the classic ones.
fn own_rules(miss: &Miss, lang: Lang) -> Option<String> {
    let rules = miss.puzzle.rules();
    (rules != Rules::default()).then(|| lang.rules_summary(rules, false))
}

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<Mistakes>) -> Html {
    let lang = use_lang();
    let hands = state.hands(world);
    let paging = state.paging(world);
    let exercise = |miss: &&Miss| Exercise {
        cards: miss.puzzle.cards().into(),
        rules: miss.puzzle.rules(),
        note: own_rules(miss, lang),
        answer: Some(miss.answer),
    };
    html! {
        <div class="stack">
            <div class="panel narrow screen-only">
                <div class="heading-row">
                    <h2 data-testid="mistake-count" data-hands={paging.length.to_string()}>
                        {lang.labelled(lang.mistake_book(), lang.hand_count(paging.length))}
                    </h2>
                    <PlayerChooser {world} />
                </div>
                <p class="muted">{lang.book_help()}</p>
                <div class="buttons">
                    if !hands.is_empty() {
                        <Button class="primary" test_id="replay" on_press={act.sending(Action::Replay)}>{lang.replay_mistakes()}</Button>
                        <Button on_press={act.sending(Action::Print)}>{lang.print()}</Button>
                    }
                </div>
                <ol class="hand-list" id="mistakes" hidden={hands.is_empty()}>
                    for &miss in &hands {
                        <MissedHand miss={miss.clone()} today={world.today()} {act} />
                    }
                </ol>
                <Pager {paging} list="mistakes" on_turn={act.reform(Action::Turn)} />
                if let Some(miss) = state.removed.last() {
                    <div class="notice stays-in-view" role="status">
                        <p><Chips cards={miss.puzzle.cards().to_vec()} as_numbers={Look::counts_as_shown(miss.puzzle.cards(), miss.puzzle.rules())} /></p>
                        <Button on_press={act.sending(Action::Restore)}>{lang.put_back()}</Button>
                    </div>
                }
            </div>
            if !hands.is_empty() {
                <div class="print-only">
                    <Sheet
                        title={lang.mistake_book()}
                        instructions={lang.book_instructions()}
                        exercises={hands.iter().map(exercise).collect::<Vec<_>>()}
                        source="Niu24"
                    />
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MissedHandProps {
    miss: Miss,
    today: Day,
    act: Callback<Action>,
}

#[component]
fn MissedHand(MissedHandProps { miss, today, act }: &MissedHandProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    let puzzle = &miss.puzzle;
    let mut about = vec![
        lang.trouble(miss.trouble),
        if miss.day < *today { miss.day.to_string() } else { lang.today() },
    ];
    about.extend(own_rules(miss, lang));
    let look_up = Event::Go(Handoff::Follow(puzzle.link_alone(paths::SOLVE)));
    html! {
        <li data-testid="mistake">
            <Go to={Handoff::Follow(play_link(miss))}>
                <Chips cards={puzzle.cards().to_vec()} as_numbers={Look::counts_as_shown(puzzle.cards(), puzzle.rules())} />
                <small>{about.join(" · ")}</small>
            </Go>
            <Button class="quiet" on_press={page.send.sending(look_up)}>{lang.see_answers()}</Button>
            <Button class="quiet" on_press={act.sending(Action::Remove(puzzle.clone()))}>{lang.take_out()}</Button>
        </li>
    }
}
