//! The characters that keyboards and pasting bring.

/// Maps the full-width forms that Chinese keyboards produce to ASCII.
pub fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// Emoji selectors, zero-width characters and direction marks, which come along in pasted text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' | '\u{2060}' | '\u{200B}'..='\u{200F}')
}
