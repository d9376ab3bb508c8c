//! The cards, the operators and the buttons of a game.

use yew::prelude::*;

use super::message::Message;
use crate::game::{Game, Move};
use crate::link::Practice;
use crate::twenty_four::{Expr, Op};
use crate::widgets::{
    Button, CardRow, Face, Fraction, Look, Operation, Sends, TextInput, Typing, use_keys, use_lang,
    with_free_suits,
};
use crate::world::{Snapshot, World};

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    Move(Move),
    /// This key was pressed outside any field.
    Key(char),
    /// Skips a hand that is not over, and brings the next.
    Next,
}

#[derive(PartialEq, Properties)]
pub struct GameFeltProps {
    pub game: Game,
    pub world: Snapshot<World>,
    pub act: Callback<GameAction>,
    /// This says how the player stands: the streak, or the place in the round.
    pub standing: AttrValue,
    pub clock: Option<String>,
    /// These are the words on the button that follows a win.
    pub next: AttrValue,
    /// These say what a win has brought.
    pub gains: Vec<String>,
    /// The answer to a hand that was just skipped is shown under the next.
    pub skipped: Option<Game>,
    /// This stands at the foot of the felt.
    #[prop_or_default]
    pub children: Html,
}

/// The game decides what a key does, since what is drawn may be a key or two behind.
pub fn key_of(press: &KeyboardEvent) -> Option<char> {
    match press.key().as_str() {
        "Backspace" => Some(Game::BACK),
        "Enter" => Some(Game::ENTER),
        key => key.parse().ok().filter(|&it| "0123456789+-*/=^!vVxXaAjJqQkKhHrR".contains(it)),
    }
}

#[component]
pub fn GameFelt(props: &GameFeltProps) -> Html {
    let lang = use_lang();
    let GameFeltProps { game, world, act, .. } = props;
    use_keys(Callback::from({
        let (awaits_digit, act) = (!game.digits.is_empty(), act.clone());
        move |press: KeyboardEvent| {
            let Some(key) = key_of(&press) else { return };
            // Firefox would begin to search the page, and Enter would press the focused button.
            if key == '/' || (key == Game::ENTER && awaits_digit) {
                press.prevent_default();
            }
            act.emit(GameAction::Key(key));
        }
    }));
    let play = act.reform(GameAction::Move);
    let Practice { level, pattern, with_unsolvable, .. } = game.puzzle.practice();
    // A link may claim any level for its hand.
    let is_graded = !game.may_be_unsolvable || with_unsolvable;
    let kind = pattern.map(|it| lang.pattern(it)).or(level.map(|_| lang.level_option(level)));
    html! {
        <div class="stack tight">
            <div class={classes!("felt", "game", game.solution().map(|_| "celebrates"))} tabindex="-1">
                <div class="goal">
                    <h2>
                        {lang.make(game.rules().target())}
                        if let (Some(kind), true) = (kind, is_graded) {
                            <small>{kind}</small>
                        }
                    </h2>
                    <span class="badge" data-testid="stake">{&props.standing}</span>
                    if let Some(time) = &props.clock {
                        <span role="timer">{time}</span>
                    }
                </div>
                <Piles game={game.clone()} on_tap={play.reform(Move::Tap)} />
                if !game.is_over() {
                    <Controls game={game.clone()} can_hint={game.can_hint(world)} {act} />
                }
                <Message game={game.clone()} {world} gains={props.gains.clone()} skipped={props.skipped.clone()} />
                if game.is_over() {
                    <div class="buttons">
                        <button class="primary next" data-testid="deal" data-autofocus="" onclick={act.sending(GameAction::Next)}>
                            {&props.next}
                        </button>
                    </div>
                }
                {props.children.clone()}
            </div>
            // An answer waits for Enter or Check, since half of one is not wrong.
            <Typing is_in_use={!game.typed.is_empty()}>
                <TextInput
                    name="answer"
                    test_id="answer-input"
                    label={lang.type_answer()}
                    text={game.typed.clone()}
                    placeholder={lang.answer_example(game.rules())}
                    button={lang.check()}
                    on_input={play.reform(Move::Type)}
                    on_enter={play.reform(Move::Answer)}
                />
            </Typing>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ControlsProps {
    game: Game,
    can_hint: bool,
    act: Callback<GameAction>,
}

#[component]
fn Controls(ControlsProps { game, can_hint, act }: &ControlsProps) -> Html {
    let lang = use_lang();
    let play = act.reform(GameAction::Move);
    let points = game.points_on_offer();
    html! {
        <>
            <Operators game={game.clone()} on_choose={play.reform(Move::Choose)} />
            <div class="buttons even">
                <Button enabled={game.can_undo()} on_press={play.sending(Move::Undo)}>{lang.undo()}</Button>
                <Button enabled={*can_hint} on_press={play.sending(Move::Hint)}>{lang.hint()}</Button>
                if game.may_be_unsolvable {
                    <Button on_press={play.sending(Move::ClaimImpossible)}>{lang.no_solution()}</Button>
                }
                if game.scores_near_misses() {
                    <Button test_id="settle" enabled={points > 0} on_press={play.sending(Move::Settle)}>
                        {if game.had_help { lang.settle() } else { lang.take_points(points) }}
                    </Button>
                }
                <Button test_id="deal" on_press={act.sending(GameAction::Next)}>{lang.skip()}</Button>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct OperatorsProps {
    pub game: Game,
    pub on_choose: Callback<Op>,
}

#[component]
pub fn Operators(OperatorsProps { game, on_choose }: &OperatorsProps) -> Html {
    let lang = use_lang();
    html! {
        <div class={classes!("operators", (game.rules().ops().len() > 5).then_some("many"))}>
            for op in game.rules().ops() {
                <Button label={lang.op_name(op)} pressed={game.op() == Some(op)} enabled={game.chosen().is_some()} on_press={on_choose.sending(op)}>
                    {op.symbol()}
                </Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PilesProps {
    pub game: Game,
    pub on_tap: Callback<usize>,
}

#[component]
pub fn Piles(PilesProps { game, on_tap }: &PilesProps) -> Html {
    let cards = game.puzzle.cards();
    let look = Look::of(cards, game.rules(), game.puzzle.practice().deal);
    let board = game.board();
    html! {
        <ul class={classes!("cards", look.class())} data-count={cards.len().to_string()}>
            for (slot, card) in with_free_suits(cards, look).into_iter().enumerate() {
                <li key={format!("{slot} {}", cards[slot])}>
                    if let Some((_, expr, _)) = board.piles().find(|pile| pile.0 == slot) {
                        <Button test_id="pile" pressed={game.chosen() == Some(slot)} on_press={on_tap.sending(slot)}>
                            {result_card(expr).unwrap_or_else(|| html! { <Face {card} {look} /> })}
                        </Button>
                    } else {
                        <span class="card gap" />
                    }
                </li>
            }
        </ul>
    }
}

/// The result of a step takes the place of a card, and says how it was made. A new result has
/// another key, and so is animated.
fn result_card(expr: Expr) -> Option<Html> {
    let last = expr.steps().pop()?;
    let is_long = last.result.numer().unsigned_abs().max(last.result.denom().unsigned_abs()) > 999;
    Some(html! {
        <span key={expr.to_string()} class={classes!("card", "result", is_long.then_some("long"))}>
            <b><Fraction value={last.result} /></b>
            <small><Operation left={last.left} op={last.op} right={last.right} /></small>
        </span>
    })
}

#[derive(PartialEq, Properties)]
pub struct WaitingFeltProps {
    pub title: AttrValue,
    pub practice: Practice,
    pub children: Html,
}

/// The cards lie face down until there is a hand, or until the player starts.
#[component]
pub fn WaitingFelt(WaitingFeltProps { title, practice, children }: &WaitingFeltProps) -> Html {
    html! {
        <div class="felt game waiting" tabindex="-1">
            <div class="goal"><h2>{title}</h2></div>
            <CardRow unknown={practice.deal.hand_size()} look={Look::of(&[], practice.rules, practice.deal)} />
            {children.clone()}
        </div>
    }
}
