use yew::prelude::*;

use super::{Action, Worksheet};
use crate::browser::address_of;
use crate::link::{Number, Practice};
use crate::parts::puzzle_list::Question;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice, PatternChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::widgets::chart::SavePicture;
use crate::widgets::{
    Button, Checkbox, Exercise, JobStatus, NumberField, Problem, Select, Sends, Sheet, SheetProps,
    sheet_picture, use_lang, use_page,
};

/// A phone cannot make a picture of a longer sheet.
const MOST_IN_A_PICTURE: usize = 40;

fn exercise(Question { puzzle, answer, .. }: Question) -> Exercise {
    Exercise { cards: puzzle.cards().into(), rules: puzzle.rules(), note: None, answer }
}

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<Worksheet>) -> Html {
    let lang = use_lang();
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let page = use_page();
    let Practice { rules, deal, level, .. } = control.rules;
    let list = state.puzzles();
    let sets = state.sets(world);
    let found = sets.as_ref().map(|sets| sets.first().map_or(0, Vec::len));
    let too_few = found.filter(|&found| found < list.count);
    let set_name =
        |set: usize| (state.set_count() > 1).then(|| lang.set_named(Worksheet::SET_NAMES[set]));
    let sheet = |(set, questions): (usize, Vec<Question>)| {
        let title = [Some(lang.which_hands(list.practice)), set_name(set)];
        let answers_at = address_of(&state.link_to_answers(&page.address, set));
        SheetProps {
            title: title.into_iter().flatten().collect::<Vec<_>>().join(" · ").into(),
            instructions: lang.sheet_instructions(rules, deal.draws_target).into(),
            exercises: questions.into_iter().map(exercise).collect(),
            source: lang
                .sheet_source(lang.which_hands(list.practice), list.seed.to_string())
                .into(),
            hides_answers: state.hides_answers && state.key.is_none(),
            hides_puzzles: state.key.is_some(),
            answers_at: (!state.hides_answers).then(|| answers_at.into()),
        }
    };
    let sheets: Vec<_> =
        sets.into_iter().flatten().enumerate().filter(|it| !it.1.is_empty()).map(sheet).collect();
    if let Some(set) = state.key {
        return html! {
            <div class="stack narrow">
                <JobStatus job={state.candidates().job(world)} label={lang.counting()} />
                if let Some(sheet) = sheets.get(set) {
                    <Sheet ..sheet.clone() />
                }
                <Button class="screen-only" on_press={act.sending(Action::ShowPuzzles)}>{lang.see_the_sheet()}</Button>
            </div>
        };
    }
    let picture = |(set, sheet): (usize, &SheetProps)| {
        let words =
            set_name(set).map_or(lang.save_as_picture(), |it| lang.labelled(lang.as_picture(), it));
        let file_name = format!("niu24-sheet-{}-{}", list.seed, Worksheet::SET_NAMES[set]);
        let sheet = sheet.clone();
        html! { <SavePicture {words} {file_name} draw={move |()| sheet_picture(&sheet, lang)} /> }
    };
    let set_counts: Vec<_> =
        (1..=Worksheet::SET_NAMES.len()).map(|count| (count, lang.set_count(count))).collect();
    html! {
        <div class="stack worksheet">
            <div class="stack screen-only">
                <div class="panel">
                    <div class="game-bar unseen-labels"><GameChooser ..control.clone() /><LevelChoice ..control.clone() /></div>
                    <div class="fields">
                        <NumberField
                            number={Number::Puzzles}
                            value={list.count as i128}
                            on_set={act.reform(|count: Option<i128>| Action::Count(count.map(|it| it as usize)))}
                        />
                        <PatternChoice ..control.clone() />
                        <Select<usize> label={lang.sets_label()} options={set_counts} chosen={state.set_count()} on_choose={act.reform(Action::Sets)} />
                    </div>
                    if level.is_some() {
                        <p class="muted">{lang.level_help(control.rules)}</p>
                    }
                    <div class="buttons">
                        <Button class="primary" on_press={act.sending(Action::Print)}>{lang.print()}</Button>
                        <Button on_press={act.sending(Action::NewSheet)}>{lang.new_sheet()}</Button>
                        if list.count <= MOST_IN_A_PICTURE {
                            {for sheets.iter().enumerate().map(picture)}
                        }
                        <Checkbox checked={!state.hides_answers} on_change={act.reform(|shows: bool| Action::HideAnswers(!shows))}>
                            {lang.with_answers()}
                        </Checkbox>
                    </div>
                    <LinkedRules<Practice> ..control.clone() />
                    <JobStatus job={state.candidates().job(world)} label={lang.counting()} />
                    if let Some(found) = too_few {
                        <Problem message={lang.too_few_hands(found * state.set_count(), list.count * state.set_count())} />
                    }
                </div>
                <GameSettings {control} />
            </div>
            <div class="stack sheets">
                for sheet in &sheets {
                    <Sheet hides_answers=true ..sheet.clone() />
                }
                for sheet in sheets.iter().filter(|it| !it.hides_answers) {
                    <Sheet hides_puzzles=true ..sheet.clone() />
                }
            </div>
        </div>
    }
}
