//! Dou Niu: hands, house rules and the table.

use std::cmp::Ordering;

use niu24::cards::{Card, TypedCard};
use niu24::niu::{
    Category, Deck, Duel, FiveSmall, Preset, Reason, Rules, Table, TableError, Ties, Verdict,
    points,
};

use super::Lang;

texts! {
    ranking() => "Ranking, and how often each comes", "牌型大小与出现概率";
    standing(place: usize, all: usize, how_often: String) =>
        "It ranks {place} of {all} and comes in {how_often} of deals. ", "在 {all} 种牌型中排第 {place}，出现概率 {how_often}。";
    beats_share(share: String, ratio: String) =>
        "It beats {share} of opposing hands ({ratio}).", "能赢 {share} 的对手牌（{ratio}）。";
    draws_share(share: String) => " It draws with {share}.", "与 {share} 打平。";
    known_cards() => "Cards known so far, if any", "已知的牌（可不填）";
    niu_or_better() => "Any niu or better", "有牛及以上";
    niu_ten_or_better() => "Niu ten or better", "牛牛及以上";
    last_card() => "What the last card gives", "最后一张牌来什么";
    every_category() => "Every category", "各种牌型";
    usual_groups() => "The usual groups", "常见分组";
    niu_eight_or_nine() => "Niu eight or nine", "牛八、牛九";
    niu_one_to_seven() => "Niu one to seven", "牛一至牛七";

    switch_to_52() => "Switch to 52 cards", "改用 52 张";
    may_be_flush() => "Suits matter here: these cards could be a flush. ", "花色会影响结果：这手牌可能是同花。";
    unless_flush() => "That is, unless all five are of one suit.", "前提是这五张牌不是同花。";
    suit_settles_tie() => "Suits matter here: they settle a tie. ", "花色会影响结果：要靠花色分大小。";
    suits_sway_odds() =>
        "Suits matter to these odds, which assume the ones shown. ",
        "花色会影响概率，目前按图中的花色计算。";
    suits_sway_share() => "Suits matter to that share, which assumes the ones shown. Set them", "花色会影响胜率，目前按图中的花色计算。设置花色";
    which_suit(rank: String) => "Which {rank} is it?", "这张 {rank} 是什么花色？";
    depends_on_suits() => "The result depends on suits that were not given.", "胜负取决于尚未指定的花色。";

    house_rules() => "House rules", "玩法规则";
    custom_rules(cards: usize) => "Your own, {cards} cards", "自定义，{cards} 张";
    not_own_rules() => "These rules are not the ones saved on this device.", "当前规则与本机保存的不同。";
    keep_rules() => "Save these", "保存这套规则";
    use_own_rules() => "Use the saved ones", "换回保存的规则";
    start_from() => "Start from a preset", "选择预设";
    deck() => "Deck", "用牌";
    ties() => "Equal categories", "牌型相同时";
    five_small() => "Five small means", "五小牛的定义";
    special_hands() => "Special hands, highest first", "特殊牌型（从大到小）";
    multipliers() => "Points for the winning hand", "赢家牌型的倍数";
    move_up(name: &str) => "Rank {name} higher", "上移{name}";
    move_down(name: &str) => "Rank {name} lower", "下移{name}";

    seats() => "Seats", "人数";
    deal_the_rest() => "Deal the rest", "补齐";
    edit() => "Edit", "改牌";
    done() => "Done", "完成";
    edit_seat(name: String) => "Edit {name}", "改牌：{name}";
    remove_seat() => "Remove this seat", "移除此座位";
    place(place: usize) => "#{place}", "第 {place}";
    order() => "Best to worst", "从大到小";
    all_seats_together() => "Against all seats together", "与所有闲家结算";
    win() => "Win", "胜";
    draw() => "Draw", "平";
    lose() => "Lose", "负";
    expected_points() => "Expected", "期望得分";
    wins_in(ratio: String) => "Wins {ratio} deals", "胜局 {ratio}";
    banker_odds_help() => "Chances against seat 2; points against all seats", "胜率对 2 号位；得分对所有闲家";
    against_banker(name: String) => "{name} against the banker", "{name}对庄家";
    seat_event(name: String, event: String) => "{name} {event}", "{name}{event}";
    wins() => "wins", "胜";
    draws() => "draws", "平";
    loses() => "loses", "负";
    is_best() => "is best", "最大";
    best_hand() => "Best hand at the table, ties included (simulated only)", "全场最大（含并列，仅模拟）";
}

fn label(card: Card) -> String {
    TypedCard::from(card).label()
}

/// `K + Q + 10 = 30`
fn sum(cards: &[Card]) -> String {
    let total: u8 = cards.iter().map(|card| points(card.rank())).sum();
    format!("{} = {total}", cards.iter().map(|&card| label(card)).collect::<Vec<_>>().join(" + "))
        .replace(' ', "\u{A0}")
}

impl Lang {
    pub fn category(self, category: Category) -> String {
        let (en, zh) = match category {
            Category::None => ("No niu", "没牛"),
            Category::Niu1 => ("Niu one", "牛一"),
            Category::Niu2 => ("Niu two", "牛二"),
            Category::Niu3 => ("Niu three", "牛三"),
            Category::Niu4 => ("Niu four", "牛四"),
            Category::Niu5 => ("Niu five", "牛五"),
            Category::Niu6 => ("Niu six", "牛六"),
            Category::Niu7 => ("Niu seven", "牛七"),
            Category::Niu8 => ("Niu eight", "牛八"),
            Category::Niu9 => ("Niu nine", "牛九"),
            Category::Niu10 => ("Niu ten", "牛牛"),
            Category::Straight => ("Straight", "顺子"),
            Category::ThreeKind => ("Three of a kind", "三条"),
            Category::Flush => ("Flush", "同花"),
            Category::FullHouse => ("Full house", "葫芦"),
            Category::FourFace => ("Four faces", "四花牛"),
            Category::FiveFace => ("Five faces", "五花牛"),
            Category::FourKind => ("Four of a kind", "四条（炸弹）"),
            Category::FiveSmall => ("Five small", "五小牛"),
            Category::StraightFlush => ("Straight flush", "同花顺"),
        };
        self.pick(en, zh).into()
    }

    pub fn explanation(self, verdict: &Verdict, rules: &Rules) -> String {
        let (front, back, rank) =
            (sum(verdict.front()), sum(verdict.back()), label(verdict.deciding_card()));
        let reason = match verdict.category() {
            Category::None => {
                return say!(
                    self,
                    "No three of these cards add up to a multiple of ten.",
                    "任意三张牌都凑不成十的倍数。"
                );
            }
            Category::Straight => say!(self, "Five ranks in a row.", "五张牌点数相连。"),
            Category::Flush => say!(self, "Five cards of one suit.", "五张牌花色相同。"),
            Category::StraightFlush => {
                say!(self, "Five ranks in a row, all of one suit.", "五张牌点数相连，花色相同。")
            }
            Category::ThreeKind => say!(self, "Three cards are {rank}s.", "有三张 {rank}。"),
            Category::FullHouse => say!(self, "Three {rank}s and a pair.", "三张 {rank} 带一对。"),
            Category::FourKind => say!(self, "Four cards are {rank}s.", "有四张 {rank}。"),
            Category::FourFace => {
                say!(self, "One 10 and four of J, Q, K.", "一张 10，其余四张都是 J、Q、K。")
            }
            Category::FiveFace => say!(self, "All five are J, Q or K.", "五张都是 J、Q、K。"),
            Category::FiveSmall => {
                let definition = self.five_small_option(rules.five_small());
                say!(self, "{definition}: {front}.", "{definition}：{front}。")
            }
            Category::Niu10 => {
                return say!(
                    self,
                    "{front} is a multiple of ten, and so is {back}.",
                    "{front}，是十的倍数；剩下的 {back}，也是十的倍数。"
                );
            }
            _ => {
                return say!(
                    self,
                    "{front} is a multiple of ten. The last digit of {back} gives the number.",
                    "{front}，是十的倍数；剩下的 {back}，个位数就是牛几。"
                );
            }
        };
        say!(self, "{reason} A special hand ranks above niu ten.", "{reason}特殊牌型比牛牛大。")
    }

    pub fn endings_title(self, known: usize, total: String) -> String {
        match known {
            0 => say!(self, "All {total} hands", "全部 {total} 手牌"),
            5 => say!(self, "All five cards are known", "五张牌都已知"),
            _ => say!(self, "{total} possible endings", "已知 {known} 张，共 {total} 种可能"),
        }
    }

    pub fn preset(self, preset: Preset) -> String {
        match preset {
            Preset::Standard => say!(self, "Standard 52", "标准 52 张"),
            Preset::Plain => say!(self, "Plain 52", "52 张无特殊牌型"),
            _ => say!(self, "Forty cards", "40 张"),
        }
    }

    pub fn deck_option(self, deck: Deck) -> String {
        match deck {
            Deck::Forty => say!(self, "40 cards, no J Q K", "40 张，不含 J Q K"),
            Deck::FiftyTwo => self.card_count(deck.size()),
        }
    }

    pub fn ties_option(self, ties: Ties) -> String {
        match ties {
            Ties::HighestCard => say!(self, "Highest card, then suit", "比最大的牌，再比花色"),
            Ties::Banker => say!(self, "The banker wins", "庄家赢"),
            Ties::Draw => say!(self, "A draw", "算平局"),
        }
    }

    pub fn five_small_option(self, definition: FiveSmall) -> String {
        match definition {
            FiveSmall::BelowFive => {
                say!(self, "Each below 5, sum at most 10", "每张小于 5，总和不超过 10")
            }
            FiveSmall::Strict => {
                say!(self, "Each below 5, sum below 10", "每张小于 5，总和小于 10")
            }
            FiveSmall::UpToFive => {
                say!(self, "Each at most 5, sum at most 10", "每张不超过 5，总和不超过 10")
            }
            FiveSmall::SumOnly => say!(self, "Sum at most 10", "总和不超过 10"),
        }
    }

    pub fn seat_name(self, seat: usize) -> String {
        let number = seat + 1;
        if seat == 0 {
            say!(self, "Banker", "庄家")
        } else {
            say!(self, "Seat {number}", "{number} 号位")
        }
    }

    pub fn duel_result(
        self,
        duel: Duel,
        player: &Verdict,
        banker: &Verdict,
        table: &Table,
    ) -> String {
        let (winner, loser) =
            if duel.outcome.is_gt() { (player, banker) } else { (banker, player) };
        let [high, low] =
            [winner, loser].map(|it| self.category(it.category()).to_ascii_lowercase());
        // Only a tie that suits settle shows them, and then only those that were given.
        let name = |card: Card| {
            let mut held = (0..table.seat_count()).flat_map(|seat| table.seat(seat));
            let shows_suit =
                duel.reason == Reason::Suit && held.any(|it| it.card == card && !it.suit_assumed);
            if shows_suit { card.to_string() } else { label(card) }
        };
        let [best, second] = [winner, loser].map(|it| name(it.deciding_card()));
        let why = match duel.reason {
            Reason::Category => say!(self, "{high} beats {low}", "{high}大于{low}"),
            Reason::TieRule if duel.outcome.is_eq() => say!(self, "both {high}", "都是{high}"),
            Reason::TieRule => {
                say!(self, "both {high}; ties go to the banker", "都是{high}，相同算庄家赢")
            }
            _ => {
                say!(self, "both {high}; {best} beats {second}", "都是{high}，{best} 大于 {second}")
            }
        };
        let outcome = match duel.outcome {
            Ordering::Greater => self.pick("Beats the banker", "赢庄家"),
            Ordering::Equal => self.pick("Draws", "平局"),
            Ordering::Less => self.pick("Loses", "输给庄家"),
        };
        self.labelled(outcome, &why)
    }

    pub fn table_error(self, error: TableError, has_seats: bool) -> String {
        match error {
            TableError::SeatCount(seats) => {
                say!(
                    self,
                    "A table has 2 to 10 seats, and this has {seats}.",
                    "一桌要有 2 到 10 个座位，现在是 {seats} 个。"
                )
            }
            TableError::DeckTooSmall { seats, deck } => {
                let needed = 5 * seats;
                say!(
                    self,
                    "{seats} seats need {needed} cards, but the deck has {deck}.",
                    "{seats} 个座位需要 {needed} 张牌，但这副牌只有 {deck} 张。"
                )
            }
            TableError::TooManyCards { seat, count } => {
                let message = say!(
                    self,
                    "A hand has five cards, and this has {count}.",
                    "一手牌只有五张，现在是 {count} 张。"
                );
                if has_seats { self.labelled(&self.seat_name(seat), &message) } else { message }
            }
            TableError::NotInDeck(card) => {
                say!(
                    self,
                    "{card} is not in the 40-card deck, which has no J, Q or K.",
                    "40 张的玩法不含 J、Q、K，所以没有 {card}。"
                )
            }
            TableError::Repeated { card, seats: [a, b] } if a != b => {
                let [a, b] = [a, b].map(|seat| self.seat_name(seat));
                say!(self, "{card} is in two seats: {a} and {b}.", "{card} 同时出现在{a}和 {b}。")
            }
            TableError::Repeated { card, .. } => {
                say!(self, "{card} is given twice.", "{card} 出现了两次。")
            }
            TableError::FiveOfARank(card) => {
                say!(
                    self,
                    "There are more than four {card}s, but a deck has only four.",
                    "{card} 超过了四张，而一副牌只有四张。"
                )
            }
            other => other.to_string(),
        }
    }
}
