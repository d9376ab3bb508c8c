### Solving 24, its odds and its list of hands.

game-settings = 玩法設定
target = 目標數
target-of = 目標 { $target }
faces = J、Q、K 當作
steps = 中間的結果
hand-size = 每手張數
highest-rank = 最大點數
decks = 幾副牌

try-it = 我來試試看
see-answers = 看答案

cards-to-pick = 再選 { $cards } 張牌
solve-these = 用這 { $cards } 張算
solving = 解題中…
finding-a-hint = 正在找提示…
hint-failed = 提示沒有載入成功，請在下面再試一次。
finding-nearest = 正在找最接近的結果…
searching = 搜尋中…
solvable = 有解，能算出 { $target }
unsolvable = 無解，算不出 { $target }
undecided = 還不能確定
undecided-help = 還沒找到結論，搜尋就結束了。可能有解，也可能無解。
negative-whole-target = 照目前的規則，每一步都不能是負數，最後一步也一樣。
nearest = 最接近的是
solution-count = { $solutions } 種解法
looking-for-more = 正在尋找更多解法…
partial-list = 這裡只列出一部分解法，可能還有更多。
same-idea = 下面 { $ways } 個算式都是這一種解法：
every-expression = 全部 { $ways } 個算式
hide-answers = 隱藏答案

odds-question = { $cards } 張牌能算出 { $target } 的機率
why-not-hands = { $all } 種不同的牌組裡，有 { $solvable } 種有解（{ $share }）。不過這不是機率，因為有的牌組常常發到，有的很少發到。
odds-undecided = 有些牌太難，搜尋沒有結論，所以算不出精確的結果。
results = 結果
solvable-row = 有解
unsolvable-row = 無解
by-size = 不同張數的精確機率
by-decks = 發牌方式有影響嗎？
why-target = 為什麼是 { $target }？
none-easier = 這樣發牌時，1 到 100 中沒有比 { $target }（{ $odds }）更容易的目標。
some-easier = { $target }（{ $odds }）並不是最容易的目標數。1 到 100 裡有 { $easier } 個比它容易，最容易的是 { $easiest }（{ $best }）。
none-above-easier = 不過，它比 { $next } 到 100 的每個目標都容易。

all-hands = 所有牌組
unsolvable-hands = 無解的牌組
need-fractions = 必須用分數
one-solution-only = 只有一種解法
show = 顯示
containing = 包含這些牌
filter-needs-all = 「{ $filter }」最多只支援 { $most } 張牌。張數更多時，只列出無解的牌型。
too-many-to-hold = 輸入了 { $cards } 張牌，但每手只有 { $size } 張。
hands-summary = 一共 { $all } 種牌組，其中 { $unsolvable } 種無解。
list-cut = 這裡只列出前 { $listed } 種。
hands-shown = { $hands } 種牌組
save-csv = 匯出 CSV
hand = 牌組
weight = 組合數
distinct = 解法
expressions = 算式
difficulty = 難度
hands-help = 「組合數」是這種牌組有幾種發法。

faces-by-rank = 11、12、13
steps-any = 不限
steps-whole = 無分數、負數
endless-decks = 無限副牌
any-cards-in-brief = 可以不用完
whole-steps-in-brief = 無分數、負數
wrong-hand-size = 一手牌要有 2 到 10 張，現在有 { $cards } 張。
pile-too-small = 一共只有 { $available } 張牌，發不出 { $wanted } 張。請少發幾張、調高最大點數，或是多加一副牌。

solutions-and-expressions = { $solutions }，共 { $ways } 個算式
deck-count =
    { $decks ->
        [1] 一副牌
       *[other] { $decks } 副牌
    }
powers = 次方
roots = 開根號
factorials = 階乘
with-extra-ops = 如果能用{ $operators }：
no-way-within-bound = 中間數不超過 { $bound } 的算法都試過了。
counted-within-bound = 如果每種算法都要用到大於 { $bound } 的數，這手牌就算無解。
simplest-few = 以下是最簡單的幾種解法。用到次方、開根號或階乘時，不統計解法的總數。
solutions-not-counted = 這種規則下，列表不統計每手牌的解法數，所以顯示全部牌型。
only-simulated = 用這些運算時，精確機率最多算到 { $most } 張牌，這個張數只能模擬。
too-many-for-rules = 用到次方、開根號、階乘或負數時，這一頁最多支援 { $most } 張牌，現在是 { $cards } 張。請更換玩法或修改設定。
