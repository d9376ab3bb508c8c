//! Cards: naming, picking and typing them.

use niu24::cards::{MAX_TEXT_CHARS, ReadError, Suit, TypedCard};

use super::{Lang, plural};
use crate::ui::format::{count, excerpt};

texts! {
    deal() => "Deal", "发牌";
    pick_cards() => "Pick cards", "选牌";
    type_cards() => "Type the cards", "输入牌";
    apply() => "Use", "确定";
    numbers_example() => "e.g. 3 3 8 8", "如 3 3 8 8";
    some_cards_example() => "e.g. 3 8", "如 3 8";
    niu_example() => "e.g. 10s 7h 3d 4c As", "如 黑桃10 红桃7 3 4 A";
    any_suit() => "No suit", "不选花色";
    remove_last() => "Remove last", "退一张";
    clear() => "Clear", "清空";
    unknown_card() => "unknown card", "未知的牌";
    card_count(cards: usize) where s = plural(cards) => "{cards} card{s}", "{cards} 张";
}

impl Lang {
    pub fn suit_name(self, suit: Suit) -> String {
        self.pick(["diamonds", "clubs", "hearts", "spades"], ["方块", "梅花", "红桃", "黑桃"])
            [suit as usize]
            .into()
    }

    /// As it is spoken.
    pub fn card_name(self, card: TypedCard) -> String {
        let rank = match (self, card.number()) {
            (Self::En, 1) => "ace".into(),
            (Self::En, 11) => "jack".into(),
            (Self::En, 12) => "queen".into(),
            (Self::En, 13) => "king".into(),
            _ => card.label(),
        };
        match card.suit().map(|suit| self.suit_name(suit)) {
            Some(suit) => say!(self, "{rank} of {suit}", "{suit}{rank}"),
            None => rank,
        }
    }

    pub fn read_error(self, error: &ReadError, ranks_only: bool) -> String {
        let accepted = if ranks_only {
            say!(
                self,
                "Use A, 2 to 10, J, Q or K, with a suit if you like: 10h, ♠K.",
                "请输入 A、2 到 10、J、Q 或 K，可以带花色，如 红桃10、♠K。"
            )
        } else {
            say!(
                self,
                "Use A, J, Q, K or whole numbers from 0 to 999, with spaces between.",
                "请输入 A、J、Q、K 或 0 到 999 的整数，用空格分开。"
            )
        };
        let (limit, token) = match error {
            ReadError::TooLong => (count(MAX_TEXT_CHARS), String::new()),
            ReadError::UnknownToken(it)
            | ReadError::OutOfRange(it)
            | ReadError::NeedsSpaces(it) => (String::new(), excerpt(it)),
        };
        match error {
            ReadError::TooLong => say!(
                self,
                "The text is longer than {limit} characters.",
                "输入超过了 {limit} 个字符。"
            ),
            ReadError::UnknownToken(_) => {
                say!(self, "“{token}” is not a card. {accepted}", "“{token}”不是一张牌。{accepted}")
            }
            ReadError::OutOfRange(_) => say!(
                self,
                "“{token}” is out of range. {accepted}",
                "“{token}”超出了范围。{accepted}"
            ),
            ReadError::NeedsSpaces(_) => say!(
                self,
                "“{token}” does not make the expected number of cards. Put spaces between the cards.",
                "“{token}”的张数对不上，请用空格把每张牌分开。"
            ),
        }
    }
}
