### Why a typed answer is wrong.

answer-empty = 請先輸入算式。
answer-too-long = 算式超過 { $limit } 個字元了。
brackets-too-deep = 括號最多只能有 { $limit } 層。
stray-character = 第 { $position } 個字「{ $found }」不該出現在這裡。
number-missing = 算式還沒寫完，第 { $position } 個字的地方少了一個數。
bracket-unclosed = 第 { $position } 個字的括號少了另一半。
not-in-hand = 題目裡沒有 { $digits }。
joined-digits = 不能把幾張牌併成一個數，{ $digits } 不是一張牌。
divides-by-zero = 不能除以零。
goes-below-zero = { $left } 比 { $right } 小，不夠減。換個順序試試看。
op-not-allowed = 這個玩法不能用 { $op }。
misses-target = 結果是 { $value }，不是 { $target }。
misses-claim = 結果是 { $value }，不是 { $claimed }。
false-step = { $worked } 等於 { $value }，不是 { $claimed }。
used-up = { $value } 已經用過了。每張牌和每個算出來的數都只能用一次。
left-over = 還剩一個 { $value } 沒用到。每張牌和每個算出來的數都要用到。
ambiguous-division = 只寫「除」分不清誰是被除數，請寫「除以」或 ÷。
no-decimals = 不能用小數，除非它剛好是某一步算出來的數。
no-negation = 不能單獨用負號，除非這個負數是某一步算出來的。

used-too-often = { $value } 用了{ $used }，可是手上只有 { $held }。
times-used =
    { $count ->
        [2] 兩次
       *[other] { " " }{ $count } 次
    }
copies-held = { $count } 張
leaves-out = 還有 { $cards } 沒用到。
no-powers = 現在的規則不能用次方。
no-factorials = 現在的規則不能用階乘。
no-roots = 現在的規則不能開根號。
step-gives = { $left } { $op } { $right } 得 { $result }。
exponent-not-whole = 指數必須是整數。
power-of-zero = 0 的指數必須是正數。
inexact-root = 開根號必須剛好開得盡。
no-such-factorial = 只有 0 和正整數才有階乘。
past-the-bound = 中間的數不能超過 { $bound }。
too-many-steps = 開根號和階乘用得太多了。
negative-needs-brackets = 負數做乘方或階乘時要加括號，如 (−2)^2。
stray-word = 這裡看不懂「{ $word }」。請用數字和運算符號，如 4 − 1 = 3。
wrong-sign = 注意正負號：這張牌是 { $card }。
steps-must-be-exact = 每一步都要精確，要用 =，不能用 ≈。可以寫成分數，如 8/3。
