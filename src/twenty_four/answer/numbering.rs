//! Takes the numbers off a list of steps: `1. 9-3=6 2. 6-2=4`, or `(1) …`, `1) …`, `1、…`, `1: …`.

use super::letters::Letter;

/// Returns the letters with commas in place of the list's numbers, unless they begin no list.
pub fn without_numbering(letters: &[Letter]) -> Option<Vec<Letter>> {
    let start = letters.iter().position(|it| !is_gap(it))?;
    let opener = if letters[start].plain == '(' { "(" } else { "" };
    let closer = letters.get(start + opener.len() + 1).filter(|it| closes_a_number(it))?.plain;
    let mut letters = letters.to_vec();
    let mut from = start;
    let mut count = 0;
    loop {
        let marker: Vec<_> = format!("{opener}{}{closer}", count + 1).chars().collect();
        let is_marker = |&place: &usize| {
            let found = letters[place..].iter().take(marker.len()).map(|it| it.plain);
            found.eq(marker.iter().copied())
                && closes_a_number(&letters[place + marker.len() - 1])
                && may_follow(&letters[..place])
        };
        let end = if count == 0 { start + 1 } else { letters.len() };
        let Some(place) = (from..end).find(is_marker) else { break };
        from = place + marker.len();
        letters[place..from].iter_mut().for_each(|letter| letter.plain = ',');
        count += 1;
    }
    // A lone `1.` may as well begin a decimal, and `(1)` or `1:` an expression.
    let follows_a_lead = letters[..start].iter().any(|it| it.plain == ',');
    let stands_apart = (closer == '.' || follows_a_lead) && letters.get(from).is_some_and(is_gap);
    (count > 1 || (count == 1 && stands_apart)).then_some(letters)
}

fn is_gap(letter: &Letter) -> bool {
    letter.plain.is_whitespace() || letter.plain == ','
}

fn closes_a_number(letter: &Letter) -> bool {
    matches!(letter.plain, '.' | ')' | ',') || matches!(letter.typed, '、' | '､' | ':' | '：')
}

/// The next number stands apart from a step that is complete, unlike the 2 of `6 / 3 = 2.`
fn may_follow(before: &[Letter]) -> bool {
    let last = before.iter().rfind(|it| !it.plain.is_whitespace());
    let is_complete = last.is_none_or(|it| !"+-*/÷^√=→([{".contains(it.plain));
    is_complete && before.last().is_none_or(is_gap)
}
