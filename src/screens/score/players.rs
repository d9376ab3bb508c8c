//! Who is playing, and how rounds are settled.

use yew::prelude::*;

use super::Action;
use super::open_book::OpenBook;
use super::state::Remark;
use crate::book::{Book, BookEdit, Presence, Settlement, Succession};
use crate::widgets::{Button, Checkbox, Field, Problem, Select, Sends, TextInput, options};

#[component]
pub fn Players(open: &OpenBook) -> Html {
    let OpenBook { state, act, lang, book, .. } = open;
    let edit = act.reform(Action::Edit);
    let present = book.present();
    let can_return = |&player: &usize| {
        let is_known = !book.players[player].name.is_empty() || book.listed().contains(&player);
        !present.contains(&player)
            && is_known
            && book.name_problem(&book.players[player].name, None).is_none()
    };
    let gone = book.seat_order().into_iter().filter(can_return);
    let can_play = book.playing().len() > 1;
    // A name that is typed but not yet added is meant to play.
    let can_start = can_play || !state.new_name.trim().is_empty();
    html! {
        <div class="drawer">
            <h2>{lang.who_is_playing()}</h2>
            if state.is_mid_deal() {
                <p class="muted">{lang.players_mid_deal()}</p>
            }
            <TextInput
                name="new-name"
                test_id="new-name"
                label={lang.new_name()}
                text={state.new_name.clone()}
                placeholder={lang.name_is_optional()}
                button={lang.add()}
                problem={state.name_problem.map(|it| lang.name_problem(it))}
                on_input={act.reform(Action::TypeName)}
                on_enter={act.reform(Action::AddPlayer)}
            />
            if state.remark == Some(Remark::ShelfFull) {
                <Problem message={lang.shelf_is_full()} />
            }
            <ol class="players unseen-labels">{for present.iter().enumerate().map(|(place, &player)| row(place, player, open))}</ol>
            <div class="buttons">
                for player in gone {
                    <Button on_press={open.editing(BookEdit::Presence(player, Presence::Playing))}>{lang.rejoin(open.name(player))}</Button>
                }
                if !can_play {
                    <Button test_id="play-alone" on_press={act.sending(Action::PlayAlone)}>{lang.play_alone()}</Button>
                } else if present.len() < Book::MOST_PLAYERS {
                    <Button class="quiet" test_id="add-computer" on_press={act.sending(Action::AddComputer)}>{lang.add_computer()}</Button>
                }
            </div>
            if !can_play {
                <p class="muted">{lang.needs_two_players()}</p>
            }
            if !present.is_empty() {
                <div class="fields long">
                    <Select<Settlement>
                        label={lang.settlement()}
                        options={options(|it| lang.settlement_option(it))}
                        chosen={book.settlement}
                        on_choose={edit.reform(BookEdit::Settlement)}
                    />
                    if book.settlement == Settlement::Banker {
                        <Select<Succession>
                            label={lang.succession()}
                            options={options(|it| lang.succession_option(it))}
                            chosen={book.succession}
                            on_choose={edit.reform(BookEdit::Succession)}
                        />
                        <Checkbox checked={book.has_stakes} on_change={edit.reform(BookEdit::HasStakes)}>{lang.use_stakes()}</Checkbox>
                    }
                    <Field
                        name="book-name"
                        test_id="book-name"
                        label={lang.book_name()}
                        value={book.name.clone()}
                        check={{ let lang = *lang; move |name: String| Book::length_problem(&name).map(|it| lang.name_problem(it)) }}
                        on_apply={edit.reform(BookEdit::Name)}
                    />
                </div>
                <Button class="primary start-scoring" test_id="start-scoring" enabled={can_start} on_press={act.sending(Action::ShowPlayers(false))}>
                    {if book.rounds.is_empty() { lang.start_scoring() } else { lang.done() }}
                </Button>
            }
        </div>
    }
}

fn field_name(player: usize) -> String {
    format!("name{}", player + 1)
}

fn row(place: usize, player: usize, open: &OpenBook) -> Html {
    let lang = open.lang;
    let book = open.book.clone();
    let edit = open.act.reform(Action::Edit);
    // Two fields that each have the other's name swap them.
    let wants_this_name = |&other: &usize| {
        let draft = open.world.page.drafts.get(&field_name(other));
        other != player && draft.is_some_and(|it| book.named(&it.text) == Some(player))
    };
    let suitor = book.present().into_iter().find(wants_this_name);
    let swap = Callback::from({
        let book = book.clone();
        move |name: String| suitor.filter(|&other| book.named(&name) == Some(other))
    });
    let check = {
        let swap = swap.clone();
        move |name: String| {
            let problem =
                book.name_problem(&name, Some(player)).filter(|_| swap.emit(name).is_none());
            problem.map(|it| lang.name_problem(it))
        }
    };
    let rename = move |name: String| match swap.emit(name.clone()) {
        Some(other) => BookEdit::SwapNames(player, other),
        None => BookEdit::Rename(player, name),
    };
    html! {
        <li key={player}>
            <Select<usize>
                label={lang.seat_of(open.name(player))}
                options={(0..open.book.present().len()).map(|seat| (seat, (seat + 1).to_string())).collect::<Vec<_>>()}
                chosen={place}
                on_choose={edit.reform(move |seat| BookEdit::Seat(player, seat))}
            />
            <Field
                name={field_name(player)}
                test_id="name"
                label={lang.numbered_player(player)}
                value={open.book.players[player].name.clone()}
                placeholder={open.name(player)}
                {check}
                on_apply={edit.reform(rename)}
            />
            <Select<Presence>
                label={open.name(player)}
                options={options(|it| lang.presence(it))}
                chosen={open.book.players[player].presence}
                on_choose={edit.reform(move |presence| BookEdit::Presence(player, presence))}
            />
            if open.short_name(player) != open.name(player) {
                <small>{open.short_name(player)}</small>
            }
        </li>
    }
}
