### Solving 24, its odds and its list of hands.

game-settings = 玩法设置
target = 目标数
target-of = 目标 { $target }
faces = J、Q、K 算作
steps = 中间结果
hand-size = 每手张数
highest-rank = 最大点数
decks = 几副牌

try-it = 我来试试
see-answers = 看答案

cards-to-pick = 再选 { $cards } 张牌
solve-these = 用这 { $cards } 张算
solving = 正在求解…
finding-a-hint = 正在找提示…
hint-failed = 提示加载失败，请在下方重试。
finding-nearest = 正在找最接近的结果…
searching = 正在搜索…
solvable = 有解，能算出 { $target }
unsolvable = 无解，算不出 { $target }
undecided = 还不能确定
undecided-help = 还没找到结论，搜索就结束了。可能有解，也可能无解。
negative-whole-target = 按现在的规则，每一步都不能是负数，最后一步也一样。
nearest = 最接近的是
solution-count = { $solutions } 种解法
looking-for-more = 正在寻找更多解法…
partial-list = 以下只是部分解法，可能还有更多。
same-idea = 下面 { $ways } 个算式都是这一种解法：
every-expression = 全部 { $ways } 个算式
hide-answers = 隐藏答案

odds-question = { $cards } 张牌能算出 { $target } 的概率
why-not-hands = { $all } 种不同的牌型中，有 { $solvable } 种有解（{ $share }）。但这不是概率，因为有的牌型常常发到，有的很少发到。
odds-undecided = 有些牌太难，搜索没有结论，所以算不出精确结果。
results = 结果
solvable-row = 有解
unsolvable-row = 无解
by-size = 不同张数的精确概率
by-decks = 发牌方式有影响吗？
why-target = 为什么是 { $target }？
none-easier = 这样发牌时，1 到 100 中没有比 { $target }（{ $odds }）更容易的目标。
some-easier = { $target }（{ $odds }）并不是最容易的目标：1 到 100 中有 { $easier } 个比它容易，最容易的是 { $easiest }（{ $best }）。
none-above-easier = 不过，它比 { $next } 到 100 的每个目标都容易。

all-hands = 全部牌型
unsolvable-hands = 无解的牌型
need-fractions = 必须用分数
one-solution-only = 只有一种解法
show = 显示
containing = 包含这些牌
filter-needs-all = “{ $filter }”最多只支持 { $most } 张牌。张数更多时，只列出无解的牌型。
too-many-to-hold = 输入了 { $cards } 张牌，但每手只有 { $size } 张。
hands-summary = 共 { $all } 种牌型，其中 { $unsolvable } 种无解。
list-cut = 这里只列出前 { $listed } 种。
hands-shown = { $hands } 种牌型
save-csv = 导出 CSV
hand = 牌型
weight = 组合数
distinct = 解法
expressions = 算式
difficulty = 难度
hands-help = “组合数”指这种牌型有多少种发牌组合。

faces-by-rank = 11、12、13
steps-any = 不限
steps-whole = 无分数、负数
endless-decks = 无限副牌
any-cards-in-brief = 可以不用完
whole-steps-in-brief = 无分数、负数
wrong-hand-size = 一手牌要有 2 到 10 张，现在是 { $cards } 张。
pile-too-small = 一共只有 { $available } 张牌，发不出 { $wanted } 张。请少发几张、调高最大点数，或者多加一副牌。

solutions-and-expressions = { $solutions }，共 { $ways } 个算式
deck-count =
    { $decks ->
        [1] 一副牌
       *[other] { $decks } 副牌
    }
powers = 乘方
roots = 开方
factorials = 阶乘
with-extra-ops = 如果能用{ $operators }：
no-way-within-bound = 中间数不超过 { $bound } 的算法都试过了。
counted-within-bound = 如果每种算法都要用到大于 { $bound } 的数，这手牌就算无解。
simplest-few = 以下是最简单的几种解法。用到乘方、开方或阶乘时，不统计解法的总数。
solutions-not-counted = 这种规则下，列表不统计每手牌的解法数，所以显示全部牌型。
only-simulated = 用这些运算时，精确概率最多算到 { $most } 张牌，这个张数只能模拟。
too-many-for-rules = 用到乘方、开方、阶乘或负数时，这一页最多支持 { $most } 张牌，现在是 { $cards } 张。请更换玩法或修改设置。
