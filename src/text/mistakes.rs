//! Why a typed answer is wrong.

use crate::cards::MAX_TEXT_CHARS;
use crate::twenty_four::{MAX_BRACKET_DEPTH, Mistake, NoResult, Op, Refusal, Rules, Step};

use crate::format::{excerpt, number};
use crate::link::Lang;

impl Lang {
    pub fn mistake(self, mistake: &Mistake, rules: Rules) -> String {
        match mistake {
            Mistake::Empty => self.answer_empty(),
            Mistake::TooLong => self.answer_too_long(MAX_TEXT_CHARS),
            Mistake::TooDeep => self.brackets_too_deep(MAX_BRACKET_DEPTH),
            Mistake::Syntax { position, found: Some(found) } => {
                self.stray_character(found, position)
            }
            Mistake::Syntax { position, found: None } => self.number_missing(position),
            Mistake::Unclosed { position } => self.bracket_unclosed(position),
            Mistake::Refused(refusal) => self.refusal(*refusal),
            Mistake::NotInHand(digits) => {
                let digits = number(excerpt(digits));
                self.not_in_hand(digits)
            }
            Mistake::StrayWord(word) => self.stray_word(excerpt(word)),
            Mistake::WrongSign(card) => self.wrong_sign(number(card)),
            Mistake::JoinedDigits(digits) => self.joined_digits(digits),
            Mistake::UsedTooOften { value, used, held } => {
                self.used_too_often(value, self.times_used(used), self.copies_held(held))
            }
            Mistake::LeftOut(values) => self.left_out(values),
            Mistake::DividesByZero => self.divides_by_zero(),
            Mistake::NoResult(why) => self.no_result(*why),
            Mistake::TooManySteps => self.too_many_steps(),
            Mistake::Approximate => self.steps_must_be_exact(),
            Mistake::BareNegative => self.negative_needs_brackets(),
            Mistake::ForbiddenStep(step) if step.op == Op::Sub => {
                let Step { left, right, .. } = **step;
                self.goes_below_zero(number(left), number(right))
            }
            Mistake::ForbiddenStep(step) => {
                let Step { left, op, right, result, .. } = **step;
                let rule = if rules.is_signed() {
                    self.no_fractions()
                } else {
                    self.no_fractions_or_negatives()
                };
                self.sentences(
                    self.step_gives(number(left), op.symbol(), number(right), number(result)),
                    rule,
                )
            }
            Mistake::ForbiddenOp(op) => {
                let op = op.symbol();
                self.op_not_allowed(op)
            }
            Mistake::WrongValue(value) => {
                let (value, target) = (number(value), number(rules.target()));
                self.misses_target(value, target)
            }
            Mistake::WrongTotal { value, claimed, .. } => {
                let (value, claimed) = (number(value), number(excerpt(claimed)));
                self.misses_claim(value, claimed)
            }
            Mistake::FalseStep { worked, value, claimed, .. } => {
                let [worked, claimed] = [worked, claimed].map(|side| number(excerpt(side)));
                let value = number(value);
                self.false_step(worked, value, claimed)
            }
            Mistake::UsedUp(value) => {
                let value = number(value);
                self.used_up(value)
            }
            Mistake::LeftOver(value) => {
                let value = number(value);
                self.left_over(value)
            }
            Mistake::AmbiguousDivision => self.ambiguous_division(),
        }
    }

    fn left_out(self, values: &[i16]) -> String {
        let cards: Vec<_> = values.iter().map(number).collect();
        self.leaves_out(self.list(&cards))
    }

    fn no_result(self, why: NoResult) -> String {
        match why {
            NoResult::ZeroDivisor => self.divides_by_zero(),
            NoResult::FractionalExponent => self.exponent_not_whole(),
            NoResult::PowerOfZero => self.power_of_zero(),
            NoResult::InexactRoot => self.inexact_root(),
            NoResult::NoFactorial => self.no_such_factorial(),
            NoResult::TooLarge => self.past_the_bound(self.bound()),
        }
    }

    fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Power => self.no_powers(),
            Refusal::Factorial => self.no_factorials(),
            Refusal::Root => self.no_roots(),
            Refusal::Decimal => self.no_decimals(),
            Refusal::Negation => self.no_negation(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::twenty_four::{Hand, judge_answer};

    use super::*;

    #[test]
    fn mistakes_read_as_sentences() {
        let hand = Hand::new(&[2, 3, 6, 9]).unwrap();
        for (text, en, zh) in [
            (
                "2*2*2",
                "It uses 2 three times, but the hand has only one.",
                "2 用了 3 次，但手里只有 1 张。",
            ),
            ("2", "It leaves out the 3, 6 and 9.", "还有 3、6、9 没用上。"),
            ("3-9=-5", "3 − 9 is −6, not −5.", "3 − 9 等于 −6，不是 −5。"),
            ("(9-3)*(6-2)=25", "It comes to 24, not 25.", "结果是 24，不是 25。"),
        ] {
            let mistake = judge_answer(text, &hand, Rules::default()).unwrap_err();
            assert_eq!(
                [Lang::En, Lang::Zh].map(|lang| lang.mistake(&mistake, Rules::default())),
                [en, zh]
            );
        }
    }
}
