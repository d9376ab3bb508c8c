use yew::prelude::*;

use super::{Action, Worksheet};
use crate::link::{NamedGame, Number, Practice};
use crate::parts::puzzle_list::Question;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice, PatternChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::widgets::{
    Button, Checkbox, Exercise, JobStatus, NumberField, Problem, Sends, Sheet, use_lang,
};

fn exercise(Question { puzzle, answer }: Question) -> Exercise {
    Exercise { cards: puzzle.cards().into(), rules: puzzle.rules(), note: None, answer }
}

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<Worksheet>) -> Html {
    let lang = use_lang();
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let Practice { rules, deal, level, pattern, .. } = control.rules;
    let list = state.puzzles();
    let exercises: Option<Vec<_>> =
        list.questions(world).map(|it| it.into_iter().map(exercise).collect());
    let too_few = exercises.as_ref().map(Vec::len).filter(|&found| found < list.count);
    let game = if deal.draws_target {
        lang.named_game(NamedGame::SixTiles)
    } else {
        lang.make(rules.target())
    };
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
                    </div>
                    if level.is_some() {
                        <p class="muted">{lang.level_help(control.rules)}</p>
                    }
                    <div class="buttons">
                        <Button class="primary" on_press={act.sending(Action::Print)}>{lang.print()}</Button>
                        <Button on_press={act.sending(Action::NewSheet)}>{lang.new_sheet()}</Button>
                        <Checkbox checked={!state.hides_answers} on_change={act.reform(|shows: bool| Action::HideAnswers(!shows))}>
                            {lang.with_answers()}
                        </Checkbox>
                    </div>
                    <LinkedRules<Practice> ..control.clone() />
                    <JobStatus job={list.job(world)} label={lang.counting()} />
                    if let Some(found) = too_few {
                        <Problem message={lang.too_few_hands(found, list.count)} />
                    }
                </div>
                <GameSettings {control} />
            </div>
            <div class="stack sheets">
                if let Some(exercises) = exercises.filter(|it| !it.is_empty()) {
                    <Sheet
                        title={pattern.map_or(game.clone(), |it| lang.labelled(&game, lang.pattern(it)))}
                        instructions={lang.sheet_instructions(rules, deal.draws_target)}
                        {exercises}
                        hides_answers={state.hides_answers}
                        source={lang.sheet_source(lang.level_option(level), list.seed.to_string())}
                    />
                }
            </div>
        </div>
    }
}
