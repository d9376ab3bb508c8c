### Dou Niu: house rules, and how to play by them.

house-rules = 玩法规则
deck-has-grown = 有 J、Q、K，已改用 52 张
switch-to-52 = 改用 52 张
add-jokers = 加入大小王（百搭）
more-rules = 逐条调整规则和倍数
deck = 用牌
jokers = 大小王
ties = 牌型相同时
swap-rule = 3 和 6 可以互换
triple-rule = 三张相同的牌也算有牛
five-small = 怎样算五小牛
pair-order = 都是对子时
special-hands = 特殊牌型和它们的大小顺序
multipliers = 各种牌型的倍数
place = 第 { $place }
rank-of = { $name }的顺序
never-comes = 这套规则下不会出现

how-to-play-niu = 怎么玩
how-niu-is-made = 找出三张牌，加起来是 10、20 或 30，就是“有牛”。剩下两张相加，个位是几就是牛几。
how-niu-ten-is-made = 剩下两张也正好是 10 或 20，就是牛牛。
how-no-niu = 哪三张都凑不成，就是没牛。
how-swap = 3 可以当 6 用，6 也可以当 3 用，怎么有利怎么算。
how-triple = 三张相同的牌，不管加起来是多少，也算有牛。
how-specials = 下面这些特殊牌型比牛牛还大，从大到小排列。

variant-standard = 标准玩法
variant-plain = 无特殊牌型
variant-gnau = 马新玩法（Gnau）
variant-cantonese = 广东玩法
variant-forty = 40 张玩法
variant-standard-help = 中国大陆最常见的玩法。用 52 张牌，有五小牛、炸弹和五花牛。
variant-plain-help = 最容易学。用 52 张牌，牛牛最大。
variant-gnau-help = 马来西亚和新加坡的玩法。3 和 6 可以互换，对子、牛冬菇比牛牛大。
variant-cantonese-help = 广东、香港一带的玩法。三张相同也算有牛，全大、全小、对子比牛牛大。
variant-forty-help = 去掉 J、Q、K 的打法。炸弹、三条比牛牛大。
variant-changed = { $name }（已调整）
swap-in-brief = 3、6 互换
triple-in-brief = 三张相同算有牛
deck-of-forty = 40 张，不含 J Q K
jokers-ten = 大小王算 10 点
jokers-wild = 大小王百搭
jokers-none = 不用大小王
ties-highest-card = 比最大的牌，再比花色
ties-banker = 庄家赢
ties-draw = 算平局
pairs-aces-high = 比点数，对 A 最大
pairs-aces-low = 比点数，对 K 最大
pairs-equal = 不比点数
five-small-below-five = 每张小于 5，总和不超过 10
five-small-strict = 每张小于 5，总和小于 10
five-small-up-to-five = 每张不超过 5，总和不超过 10
five-small-sum-only = 总和不超过 10

how-cards-count-in-forty = 每人发五张牌。A 算 1 点，J、Q、K 不用。
how-cards-count-in-fifty-two = 每人发五张牌。A 算 1 点，J、Q、K 都算 10 点。
how-wild-jokers-count = 大小王可以当 1 到 10 的任何点数。
how-plain-jokers-count = 大小王算 10 点。
how-jokers-rank = 王只用来算牛：不能用来凑对子、三条、炸弹或五张成套的特殊牌型，同牌型时也不比王。
how-hands-compare = 每个闲家分别和庄家比，牌型大的赢。
how-pairs-compare = 对子之间{ $order }。
how-highest-card-decides = 牌型相同时，比最大的一张牌，A 最小。炸弹、三条这样的牌，比相同的那几张。还是一样大，就比花色，从大到小是 ♠ ♥ ♣ ♦。
how-banker-takes-ties = 牌型相同算庄家赢。
how-ties-draw = 牌型相同算平局。
range-of-hands = { $first }到{ $last }
how-points-are-paid = 输的人把分给赢的人，给多少看赢家的牌型：{ $list }。
special-described =
    { $hand ->
        [pair] 有牛，另两张成对
        [tonku] 有牛，黑桃 A 配花牌
        [straight] 五张相连
        [flush] 五张同花色
        [straight-flush] 相连且同花色
        [three-kind] 三张相同
        [full-house] 三张带一对
        [four-kind] 四张相同
        [all-small] 都是 A 到 4
        [all-big] 都是 10 到 K
        [four-face] 10 加四张花牌（银牛）
        [five-face] 都是 J、Q、K（金牛）
       *[five-small] 五张总和很小
    }
row-rule = 三张顺子也算有牛（顺斗）
row-in-brief = 顺斗
how-row = 三张点数相连，不管加起来是多少，也算有牛：从 A 2 3 到 Q K A 都行。
how-the-bank-works = 有一个人坐庄。其他人叫闲家，都只和庄家比，所以庄家一局里要和每个人分输赢。
how-bids-work = 有的牌桌发完四张先抢庄。叫得最高的人坐庄，这一局的输赢都要乘以他叫的倍数。
pay-flat = 一律 ×1
pay-own-number = 牛几就是几倍，最多 ×10
