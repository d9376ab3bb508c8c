### Why a typed answer is wrong.

answer-empty = 请先输入算式。
answer-too-long = 算式超过了 { $limit } 个字符。
brackets-too-deep = 括号最多只能套 { $limit } 层。
stray-character = 第 { $position } 个字符“{ $found }”不该出现在这里。
number-missing = 算式没写完：第 { $position } 个字符处缺一个数。
bracket-unclosed = 第 { $position } 个字符处的括号没有配对。
not-in-hand = 题目里没有 { $digits }。
joined-digits = 不能把几张牌拼成一个数：{ $digits } 不是一张牌。
divides-by-zero = 不能除以零。
goes-below-zero = { $left } 比 { $right } 小，不够减。换个顺序试试。
op-not-allowed = 这个玩法不能用 { $op }。
misses-target = 结果是 { $value }，不是 { $target }。
misses-claim = 结果是 { $value }，不是 { $claimed }。
false-step = { $worked } 等于 { $value }，不是 { $claimed }。
used-up = { $value } 已经用过了，每张牌、每个得数都只能用一次。
left-over = 还剩一个 { $value } 没用上，每张牌、每个得数都要用到。
ambiguous-division = 只写“除”分不清谁是被除数，请写“除以”或 ÷。
no-decimals = 不能用小数点，除非这个小数正好是某一步的得数。
no-negation = 不能用单独的负号，除非这个负数是某一步的得数。

used-too-often = { $value } 用了{ $used }，但手里只有 { $held }。
times-used =
    { $count ->
        [2] 两次
       *[other] { " " }{ $count } 次
    }
copies-held = { $count } 张
leaves-out = 还有 { $cards } 没用上。
no-powers = 现在的规则不能用乘方。
no-factorials = 现在的规则不能用阶乘。
no-roots = 现在的规则不能开方。
step-gives = { $left } { $op } { $right } 得 { $result }。
exponent-not-whole = 指数必须是整数。
power-of-zero = 0 的指数必须是正数。
inexact-root = 开平方必须正好开得尽。
no-such-factorial = 只有 0 和正整数才有阶乘。
past-the-bound = 中间的数不能超过 { $bound }。
too-many-steps = 开方和阶乘用得太多了。
negative-needs-brackets = 负数做乘方或阶乘时要加括号，如 (−2)^2。
stray-word = 这里看不懂“{ $word }”。请用数字和运算符，如 4 − 1 = 3。
wrong-sign = 注意正负号：这张牌是 { $card }。
steps-must-be-exact = 每一步都要精确，要用 =，不能用 ≈。可以写成分数，如 8/3。
