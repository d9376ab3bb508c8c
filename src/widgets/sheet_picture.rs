//! A sheet of puzzles as one picture, for a chat.

use yew::prelude::*;

use super::chart::wrapped;
use super::{Exercise, SheetProps};
use crate::format::number;
use crate::link::Lang;

const WIDTH: usize = 720;
const MARGIN: usize = 28;
const COLUMN: usize = (WIDTH - MARGIN) / 2;
const CODE: usize = 104;
const LINE: usize = 20;
const ROW: usize = 82;
const TILE: usize = 40;

fn text(x: usize, y: usize, size: usize, anchor: &'static str, words: &str) -> Html {
    html! { <text class="ink" x={x.to_string()} y={y.to_string()} font-size={size.to_string()} text-anchor={anchor}>{words}</text> }
}

fn rule(x: usize, y: usize, length: usize) -> Html {
    html! { <path class="rule" d={format!("M{x} {y}h{length}")} /> }
}

fn exercise(place: usize, exercise: &Exercise, top: usize) -> Html {
    let (x, y) = (MARGIN + place % 2 * COLUMN, top + place / 2 * ROW);
    let tile = |(place, face): (usize, &String)| {
        let left = x + 34 + place * (TILE + 5);
        html! {
            <>
                <rect class="rule" x={left.to_string()} y={y.to_string()} width={TILE.to_string()} height="36" rx="5" />
                {text(left + TILE / 2, y + 25, 19, "middle", face)}
            </>
        }
    };
    html! {
        <>
            {text(x, y + 24, 15, "start", &format!("{}.", place + 1))}
            {for exercise.faces().iter().enumerate().map(tile)}
            {rule(x + 34, y + 66, COLUMN - 124)}
            {text(x + COLUMN - 86, y + 66, 16, "start", &format!("= {}", number(exercise.rules.target())))}
        </>
    }
}

pub fn sheet_picture(sheet: &SheetProps, lang: Lang) -> Html {
    let room = WIDTH - 2 * MARGIN - CODE;
    let instructions = wrapped(&sheet.instructions, (WIDTH - 2 * MARGIN) as f64 * 0.8);
    // Words are measured at the size of a chart's, which is little over half of the title's.
    let title = wrapped(&sheet.title, room as f64 * 0.5);
    let lines_top = MARGIN + 28 * title.len() + 40;
    let words_top = lines_top + 2 * LINE;
    let top = words_top + LINE * instructions.len();
    let height = top + ROW * sheet.exercises.len().div_ceil(2) + MARGIN;
    let line = |(place, name): (usize, &String)| {
        let x = MARGIN + place * room / 4;
        html! { <>{text(x, lines_top, 14, "start", name)}{rule(x + 44, lines_top + 2, room / 4 - 54)}</> }
    };
    html! {
        <svg class="sheet-picture" viewBox={format!("0 0 {WIDTH} {height}")} width={WIDTH.to_string()} height={height.to_string()}>
            <rect fill="#fff" width={WIDTH.to_string()} height={height.to_string()} />
            for (words, place) in title.iter().zip(1..) {
                {text(MARGIN, MARGIN + 28 * place - 6, 22, "start", words)}
            }
            {for lang.lines_to_fill_in().iter().enumerate().map(line)}
            if let Some(code) = sheet.code(lang) {
                <svg x={(WIDTH - MARGIN - CODE).to_string()} y="4" width={CODE.to_string()} height={CODE.to_string()}>{code}</svg>
                {text(WIDTH - MARGIN - CODE / 2, CODE + 10, 11, "middle", &lang.answers())}
            }
            for (place, words) in instructions.iter().enumerate() {
                {text(MARGIN, words_top + LINE * place, 14, "start", words)}
            }
            {for sheet.exercises.iter().enumerate().map(|(place, it)| exercise(place, it, top))}
            {text(MARGIN, height - MARGIN / 2, 11, "start", &sheet.source)}
        </svg>
    }
}
