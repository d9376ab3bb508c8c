use yew::prelude::*;

use super::books::{BookList, BookTools, UnreadBooks};
use super::dealing::DealingTable;
use super::entry::{CorrectionTools, RoundEntry, Ways};
use super::handing_over::Offer;
use super::history::History;
use super::odds::TableOdds;
use super::open_book::{OpenBook, use_ledger};
use super::players::Players;
use super::progress::{LuckTable, TotalsChart};
use super::reasons::Reasons;
use super::state::Remark;
use super::{Action, PLAYERS_PANEL, Score, Way};
use crate::book::{BookEdit, Settlement};
use crate::link::paths;
use crate::niu::HouseRules;
use crate::parts::backup_offer::BackupOffer;
use crate::parts::house_rules::{DeckQuestion, HowToPlayButton, RulesBar};
use crate::parts::rule_sets::{Described, Owner, RulesProps};
use crate::screen::ScreenProps;
use crate::widgets::{Button, Checkbox, Go, Problem, Sends, use_lang};
use crate::world::{Handoff, Snapshot};

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<Score>) -> Html {
    let lang = use_lang();
    let shelf = &world.shelf;
    let book = shelf.book().cloned().unwrap_or_default();
    let ledger = use_ledger(&book).into();
    let open = OpenBook {
        state: state.clone(),
        world: world.clone(),
        act: act.clone(),
        lang,
        book: Snapshot::new(book),
        ledger,
    };
    let book = &open.book;
    let mut control = RulesProps::of(&state.first_rules, world, act.reform(Action::Rules));
    if shelf.is_loading() {
        return html! { <div class="felt" /> };
    }
    if state.offer.is_some() {
        return html! { <Offer ..open.clone() /> };
    }
    if state.asks_for_deck(world) {
        return html! { <div class="stack"><Remarks ..open.clone() /><DeckQuestion ..control /></div> };
    }
    if shelf.book().is_some() {
        control = RulesProps { rules: (*book.rules).clone(), owner: Owner::Book, ..control };
    }
    let can_play = book.playing().len() > 1 || book.correction.is_some();
    let is_dealing = state.way(book) == Way::Dealing;
    let shows_players = world.page.panel() == Some(PLAYERS_PANEL);
    let is_setting_up = !can_play || shows_players;
    html! {
        <div class="split">
            <div class="stack">
                <div class="felt niu rows">
                    <RulesBar {control}>
                        <Button test_id="players" expanded={shows_players} enabled={can_play} on_press={act.sending(Action::ShowPlayers(!shows_players))}>
                            {lang.players()}
                        </Button>
                        if is_dealing && !is_setting_up {
                            <HowToPlayButton />
                        }
                    </RulesBar>
                    <Remarks ..open.clone() />
                    if is_setting_up {
                        <Players ..open.clone() />
                    } else if is_dealing {
                        <DealingTable ..open.clone() />
                    } else {
                        <RoundEntry ..open.clone() />
                    }
                </div>
                if !book.unreadable.is_empty() {
                    <p class="notice">{lang.unreadable_rounds(book.unreadable.len())}</p>
                }
                if !is_setting_up {
                    <Ways ..open.clone() />
                    if is_dealing {
                        <Checkbox checked={state.finds_own_niu} on_change={act.reform(Action::FindOwnNiu)}>{lang.find_own_niu()}</Checkbox>
                        if book.settlement == Settlement::Banker {
                            <Checkbox checked={book.has_stakes} on_change={act.reform(|is_on| Action::Edit(BookEdit::HasStakes(is_on)))}>
                                {lang.bid_for_the_bank()}
                            </Checkbox>
                        }
                    } else if book.correction.is_some() {
                        <CorrectionTools ..open.clone() />
                    }
                    <Reasons ..open.clone() />
                    <TableOdds ..open.clone() />
                } else if book.rounds.is_empty() {
                    <div class="buttons"><Go to={Handoff::Show(paths::TABLE)}>{lang.compare_cards()}</Go></div>
                }
                if !is_setting_up || !book.rounds.is_empty() {
                    <BookTools ..open.clone() />
                }
                <BookList ..open.clone() />
                <BackupOffer {world} />
            </div>
            <div class="stack result">
                if !book.rounds.is_empty() || !book.undone.is_empty() {
                    <History ..open.clone() />
                }
                if !book.rounds.is_empty() {
                    <TotalsChart ..open.clone() />
                    <LuckTable ..open.clone() />
                }
            </div>
        </div>
    }
}

/// What the person should know of the book before they go on.
#[component]
fn Remarks(open: &OpenBook) -> Html {
    let OpenBook { state, world, act, lang, .. } = open;
    let shelf = &world.shelf;
    let last_opened = world.records.preferences.last_book.filter(|&id| Some(id) != shelf.open_id());
    let elsewhere = last_opened
        .filter(|&id| shelf.entries().iter().any(|it| it.id == id && it.deleted_at.is_none()));
    let name = |rules: &HouseRules| rules.name(&world.records.house_rules, *lang);
    let other_rules = match &state.remark {
        Some(Remark::OtherRules(rules)) => Some((lang.link_has_other_rules(name(rules)), rules)),
        Some(Remark::OwnRulesDiffer(rules)) => Some((lang.own_rules_differ(name(rules)), rules)),
        Some(_) | None => None,
    };
    let lacks_book = state.remark == Some(Remark::NoSuchBook);
    html! {
        <div class="remarks">
            if !shelf.unread().is_empty() && (lacks_book || shelf.book().is_none()) {
                <UnreadBooks ..open.clone() />
            } else if shelf.has_failed() && shelf.book().is_none() {
                <Problem message={lang.books_out_of_reach()} />
            } else if lacks_book {
                <Problem message={lang.book_not_here()} />
            }
            if let Some((message, rules)) = other_rules {
                <div class="notice" data-testid="linked-rules">
                    <p>{message}</p>
                    <Button on_press={open.editing(BookEdit::Rules(rules.clone()))}>{lang.give_rules_to_book()}</Button>
                </div>
            }
            if state.remark == Some(Remark::DealTakenBack) {
                <p class="notice" role="status">{lang.deal_taken_back()}</p>
            }
            if let Some(id) = elsewhere {
                <div class="notice">
                    <p>{lang.other_book_is_in_use()}</p>
                    <Button on_press={act.sending(Action::OpenBook(id))}>{lang.open_it()}</Button>
                </div>
            }
        </div>
    }
}
