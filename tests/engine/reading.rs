use niu24::cards::{ReadError, TypedCard, read_numbers, read_playing_cards};
use niu24::link::{niu_cards_param, number_cards_param};
use proptest::prelude::*;

use crate::support::seeded;

fn numbers(text: &str) -> Result<Vec<u16>, ReadError> {
    Ok(read_numbers(text, 4)?.into_iter().map(TypedCard::number).collect())
}

fn cards(text: &str) -> Result<String, ReadError> {
    Ok(niu_cards_param(&read_playing_cards(text)?))
}

#[test]
fn every_way_to_type_3_3_8_8() {
    for form in [
        "3 3 8 8",
        "3,3,8,8",
        "3，3，8，8",
        "3、3、8、8",
        "（3，3，8，8）",
        "[3, 3, 8, 8]",
        "３ ３ ８ ８",
        "3388",
        "３３８８",
        "3♠ 3♥️ 8♦ 8♣",
        "3♠3♥️8♦8♣",
        "3s 3h 8d 8c",
        "S3 H3 D8 C8",
        "黑桃3 红桃3 方块8 梅花8",
        "黑桃3红桃3方块8梅花8",
        "黑桃 3 红桃 3 方块 8 梅花 8",
        "\u{FEFF} 3 3 8 8 ",
    ] {
        for separator in [" ", "\t", ";", "；", "\r\n", "\u{A0}", "\u{3000}"] {
            assert_eq!(numbers(&form.replace(' ', separator)), Ok(vec![3, 3, 8, 8]), "{form}");
        }
    }
}

#[test]
fn ranks_and_suits() {
    assert_eq!(numbers("10JQK"), Ok(vec![10, 11, 12, 13]));
    assert_eq!(numbers("a t 0 999"), Ok(vec![1, 10, 0, 999]));
    assert_eq!(cards("1s 11h d12 13 t♣"), Ok("AS,JH,QD,K,10C".into()));
    assert_eq!(cards("ksqh10d4c3s"), Ok("KS,QH,10D,4C,3S".into()));
    assert_eq!(cards("SKHQ"), Ok("KS,QH".into()));
    assert_eq!(cards("12"), Ok("Q".into()));
    assert_eq!(cards("12345"), Ok("A,2,3,4,5".into()));
    assert_eq!(cards(""), Ok(String::new()));
}

#[test]
fn bad_input_names_its_token() {
    let unknown = |token: &str| ReadError::UnknownToken(token.into());
    for token in ["x", "3.5", "-3", "3ss", "s3h", "♠", "JQ", "<b>"] {
        assert_eq!(numbers(&format!("3 {token} 8 8")), Err(unknown(token)));
    }
    assert_eq!(numbers("1 1000"), Err(ReadError::OutOfRange("1000".into())));
    assert_eq!(numbers("1 99999999999"), Err(ReadError::OutOfRange("99999999999".into())));
    assert_eq!(numbers("11238"), Err(ReadError::NeedsSpaces("11238".into())));
    assert_eq!(read_numbers("11238", 5).unwrap().len(), 5);
    assert_eq!(cards("2 14"), Err(ReadError::OutOfRange("14".into())));
    assert_eq!(cards("123"), Err(ReadError::NeedsSpaces("123".into())));
    assert_eq!(cards("111213"), Err(ReadError::NeedsSpaces("111213".into())));
    assert_eq!(numbers(&format!("{:2001}", "1 2")), Err(ReadError::TooLong));
    assert_eq!(numbers(&format!("{:2000}", "1 2")), Ok(vec![1, 2]));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_refused_or_survives_a_link(text in "\\PC{0,20}|[0-9AJQKTshdc♠黑桃 ,]{0,10}") {
        if let Some(cards) = read_numbers(&text, 4).ok().filter(|cards| cards.len() > 1) {
            assert_eq!(read_numbers(&number_cards_param(&cards), 4), Ok(cards));
        }
        if let Ok(cards) = read_playing_cards(&text) {
            assert_eq!(read_playing_cards(&niu_cards_param(&cards)), Ok(cards));
        }
    }
}
