//! Why a typed answer is wrong.

use niu24::cards::MAX_TEXT_CHARS;
use niu24::twenty_four::{MAX_BRACKET_DEPTH, Mistake, Refusal, Step};

use super::Lang;
use crate::ui::format::{count, excerpt, number};

impl Lang {
    pub fn mistake(self, mistake: &Mistake, target: i32) -> String {
        match mistake {
            Mistake::Empty => say!(self, "Type an expression first.", "请先输入算式。"),
            Mistake::TooLong => {
                let limit = count(MAX_TEXT_CHARS);
                say!(
                    self,
                    "The answer is longer than {limit} characters.",
                    "算式超过了 {limit} 个字符。"
                )
            }
            Mistake::TooDeep => say!(
                self,
                "Brackets may be at most {MAX_BRACKET_DEPTH} deep.",
                "括号最多只能套 {MAX_BRACKET_DEPTH} 层。"
            ),
            Mistake::Syntax { position, found: Some(found) } => {
                say!(
                    self,
                    "“{found}” at position {position} does not belong there.",
                    "第 {position} 个字符“{found}”不该出现在这里。"
                )
            }
            Mistake::Syntax { position, found: None } => {
                say!(
                    self,
                    "A number is missing at the end, position {position}.",
                    "算式没写完：第 {position} 个字符处缺一个数。"
                )
            }
            Mistake::Unclosed { position } => {
                say!(
                    self,
                    "The bracket at position {position} is never closed.",
                    "第 {position} 个字符处的括号没有配对。"
                )
            }
            Mistake::Refused(refusal) => self.refusal(*refusal),
            Mistake::NotInHand(digits) => {
                let digits = excerpt(digits);
                say!(
                    self,
                    "It uses {digits}, which is not in the hand.",
                    "用了 {digits}，但手里没有这张牌。"
                )
            }
            Mistake::JoinedDigits(digits) => {
                say!(
                    self,
                    "Joining digits is not allowed: {digits} is not one card.",
                    "不能把几张牌拼成一个数：{digits} 不是一张牌。"
                )
            }
            Mistake::UsedTooOften { value, used, held } => {
                let times = if *used == 2 {
                    say!(self, "twice", "两次")
                } else {
                    say!(self, "{used} times", "{used} 次")
                };
                say!(
                    self,
                    "It uses {value} {times}, but the hand has only {held}.",
                    "{value} 用了{times}，但手里只有 {held} 张。"
                )
            }
            Mistake::LeftOut(values) => {
                let values = values
                    .iter()
                    .map(u16::to_string)
                    .collect::<Vec<_>>()
                    .join(self.pick(" and the ", "、"));
                say!(self, "It leaves out the {values}.", "还有 {values} 没用上。")
            }
            Mistake::DividesByZero => say!(self, "It divides by zero.", "不能除以零。"),
            Mistake::ForbiddenStep(step) => {
                let Step { left, op, right, result, .. } = **step;
                let (op, result) = (op.symbol(), number(result));
                say!(
                    self,
                    "{left} {op} {right} gives {result}, but these rules allow only whole steps, zero or more.",
                    "{left} {op} {right} 得 {result}，但当前规则不允许出现分数或负数。"
                )
            }
            Mistake::WrongValue(value) => {
                let (value, target) = (number(value), number(target));
                say!(self, "It comes to {value}, not {target}.", "结果是 {value}，不是 {target}。")
            }
            other => other.to_string(),
        }
    }

    fn refusal(self, refusal: Refusal) -> String {
        let what = match refusal {
            Refusal::Power => self.pick("Powers", "乘方"),
            Refusal::Factorial => self.pick("Factorials", "阶乘"),
            Refusal::Root => self.pick("Roots", "开方"),
            Refusal::Decimal => self.pick("Decimal points", "小数点"),
            Refusal::Negation => self.pick("Minus signs with nothing before them", "单独的负号"),
        };
        say!(
            self,
            "{what} are not allowed. Use only + − × ÷ and brackets.",
            "不能用{what}，只能用 + − × ÷ 和括号。"
        )
    }
}
