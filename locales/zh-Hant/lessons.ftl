### The lessons. A question and its answer must each fit in five lines on a phone.

lessons-help = 這些機率是怎麼來的？每課大約五分鐘：你先猜，牌來回答。
numbered = { $number }. { $title }
step-of = { $step } / { $steps }
all-lessons = 全部課程
print-handout = 列印講義
step-back = 上一步
deal-them = 發牌
count-them = 數一數
show-them = 列出來
faster = 快一點
step-on = 下一步
next-lesson = 下一課
lesson-keys = 空白鍵、→ 或 Page Down 繼續 · ← 或 Page Up 返回 · { $guess } 猜 · Esc 離開
my-guess = 我猜：________ %
fold-here = 答案：先沿虛線摺起來，猜完再看

about =
    { $number ->
        [0] 一個也沒有
       *[other] 大約 { $number }
    }
times-as-often =
    { $times ->
        [1] 一樣多
       *[other] { $times } 倍
    }
times-as-many = { $times } 倍
within-points = { $points } 個百分點
it-falls = 變低
it-stays = 不變
it-rises = 變高
it-narrows = 變窄
it-widens = 變寬
less = 更少
just-that = 正好 { $hands }
more = 更多
less-likely = 更難
just-as-likely = 一樣
more-likely = 更容易
deals-so-far = { $deals } 手

weights-title = 為什麼不是 { $solvable } ÷ { $hands }？
weights-summary = 24 點裡，有的牌比別的牌常見得多。
weights-race = 四張牌有 { $hands } 種不同的組合，其中 { $solvable } 種能算出 24。那麼機率就是 { $share } 嗎？只有每種組合一樣常見，才能這樣算。1 2 3 4 出現的次數，會是 6 6 6 6 的幾倍？
weights-race-answer = 發得夠多，1 2 3 4 出現的次數是 6 6 6 6 的 { $times } 倍。它們各算一種組合，卻不是一樣常見。
weights-orders = 牌是一張一張發的，3 8 3 8 和 8 8 3 3 是同一種組合的兩種順序。發成 6 6 6 6 只有一種順序。發成 3 3 8 8 有幾種順序？
weights-orders-answer = 3 3 8 8 有 { $some } 種順序，1 2 3 4 有 { $most } 種。每種順序一樣常見，所以順序多的組合更常出現。該數的是順序，不是組合。
order-count = { $orders } 種順序
weights-deals = 有相同點數的組合比較少見，也比較難算出 24。每種組合只算一次，得到的是 { $share }。真的發牌，會有百分之幾能算出 24？
weights-deals-answer = 一樣常見的順序共 13 × 13 × 13 × 13 = { $orders } 種，其中 { $solvable } 種能算出 24，是 { $right }，不是 { $wrong }。
each-hand-once = 每種只算一次 { $share }
weights-deck = 現在換成一副真的撲克牌，牌是會發完的。發出一張 6，就只剩三張，相同的點數更少見了。算出 24 的機率會怎麼變？
weights-deck-answer = 從 { $before } 升到 { $share }：{ $deals } 種發法裡有 { $solvable } 種。相同的點數少了，有解的牌就多了。機率要看牌是怎麼發的。

counting-title = 數清 { $hands } 手牌
counting-summary = 一步一步，算出妞妞的機率表。
counting-whole = 算上花色，40 張牌各不相同，而手上的五張不分先後。數手牌之前，先問一句：同樣的五張牌，發下來能有多少種順序？
counting-whole-answer = 每手牌都有 5 × 4 × 3 × 2 × 1 = { $orders } 種順序。第一張有 40 種可能，第二張 39 種，依此類推。乘起來，每手牌都數了 { $orders } 遍，所以要除以 { $orders }。這 { $hands } 手牌一樣常見。
counting-four = 現在把這些牌分類，從最大的開始。像 7 7 7 7 2 這樣的鐵支，有多少手？
counting-four-answer = 從 10 個點數裡選一個，四種花色全拿。第五張是其餘 { $others } 張裡的任意一張。把各步的選法相乘，得到 { $hands } 手。
counting-three = 像 7 7 7 2 5 這樣的三條，只比鐵支少一張。它的手數是鐵支的幾倍？
counting-three-answer = 選一個點數，再選四種花色裡不要哪一種。然後另選兩張：36 × 35，兩張不分先後，再除以 2，得 { $pairs }。總共 { $hands } 手，是鐵支的 { $times } 倍。
counting-nius = 剩下的牌，不是有妞就是沒妞。這沒有簡單的公式，電腦把每一組點數都試一遍。隨便十手牌裡，大約幾手沒妞？
counting-nius-answer = 像 2 3 5 9 8 這樣五個不同的點數，每張都有 4 種花色，所以代表 { $suits } 手牌。電腦把每一組的手數加到它那一行。沒妞共 { $hands } 手，占 { $share }。
counting-sum = { $hands } 這個總數是用一種辦法數的，各類是用別的辦法數的。每手牌正好屬於一類。各類加起來應該是多少？
counting-sum-answer = 加起來是 { $sum }，核對無誤。要是漏數或重複數了，在這裡就會露出來。用一類的手數除以總數，就是它的機率。
factor-rank = 點數
factor-suits = 花色
factor-fifth = 第五張
factor-others = 另兩張
factor-one-set = 一組點數
all-hands-row = 全部手牌
sum-row = 各類合計

settling-title = 會穩定下來嗎？
settling-summary = 發得少，全憑運氣；發得多，就有規律。
settling-one = 我們一手接一手地發牌，把到目前為止沒妞的比例畫成一條線。它最後會停在哪裡？
settling-one-answer = 一開始線上下亂跳，因為每一手都讓比例變很多。後來一手牌幾乎不起作用，線就穩定在精確的機率 { $exact } 附近。
settling-many = 現在一百個人各用自己的牌發 { $deals } 手，各畫一條線。這些線會怎樣？
lines-alike = 完全一樣
lines-apart = 越來越散
lines-together = 越來越近
settling-many-answer = 沒有兩條線是一樣的，但它們都向 { $exact } 靠攏。運氣決定怎麼走，卻決定不了走到哪裡。
settling-spread = 讓每個人發完 { $deals } 手就停。各人的比例就是他對機率的估計，長條表示有幾個人得到這個估計值。絕大多數人和精確的機率最多差多少？
settling-spread-answer = 發 { $deals } 手，100 個人裡大約 95 個和 { $exact } 相差不到 { $points } 個百分點。多數人在中間，但短短一輪可能差得很遠。
settling-narrowing = 現在讓他們接著發到 { $more } 手，再發到 { $most } 手。這一堆估計值會怎麼變？
settling-narrowing-answer = 變窄了：發 { $more } 手，上下 { $middling } 個百分點；發 { $most } 手，只剩 { $narrow } 個。發得越多，估計值多半就越準。這就是大數法則。
hundred-runs = 100 個人
runs-by-estimate = 估計值（長條高度是人數）

enough-title = 發多少手才夠？
enough-summary = 多準一位要發多少，95% 又是什麼意思。
enough-digit = 我們靠發牌來估計沒妞的機率。發 { $deals } 手，可能差 { $points } 個百分點。想多準一位數字，誤差就得縮到十分之一。要發幾倍的牌？
enough-digit-answer = 要發 { $times } 倍的牌，誤差才縮到十分之一：從大約 { $first } 個百分點到 { $second }，再到 { $third }。每多準一位，發牌次數就要變成原來的 { $times } 倍。
give-or-take = { $estimate } ± { $points }
enough-intervals = 發 { $deals } 手，估計值通常差不到 { $points } 個百分點。於是 100 個人各標出一個範圍：自己的估計值加減這麼多。會有幾個範圍沒涵蓋精確的機率？
enough-intervals-answer = 100 個這樣的範圍裡，大約 { $hits } 個涵蓋精確的機率，所以叫 95% 信賴區間。大約 { $misses } 個因為運氣不好沒涵蓋。現實中不知道精確的機率，也就看不出自己的對不對。
runs-that-missed = 這一次，100 個裡有 { $misses } 個沒涵蓋
enough-rare = 鐵支很少見，平均 { $once_in } 手才有一次。還是一百個人，各發 { $deals } 手。會有幾個人一次也沒見到？
enough-rare-answer = 平均來說，100 個人裡有 { $people } 個一次也沒見到，會估計成 0%。見到一次的人會估計成 { $once }。誰都離精確的機率 { $exact } 很遠。
runs-by-sightings = 見到鐵支的次數（長條高度是人數）
enough-tenth = 假設誤差不能超過機率本身的十分之一：機率是 30%，就要落在 27% 到 33% 之間。沒妞大約要發 { $deals } 手。鐵支要發多少手？
enough-tenth-answer = 大約 { $deals } 手。一種牌要見到幾百次，機率才估得這麼準。牌越少見，要發的就越多。

streaks-title = 該輪到我拿好牌了吧？
streaks-summary = 連續倒楣，接下來會怎樣？
streaks-short = 沒妞是最小的牌，機率是 { $share }。連續 { $times } 手沒妞，讓人覺得倒楣透了。一個晚上玩 { $deals } 手，碰上這種事的機率是多少？
streaks-short-answer = 指定的 { $times } 手全是沒妞，機率只有 { $at_once }。但這一串可以從 { $places } 手裡的任何一手開始。它們互相重疊，不能直接相加：{ $share } 的晚上會碰上。
streaks-long = 連續 { $times } 手沒妞就更慘了。一個晚上玩 { $deals } 手，碰上的機率大約是多少？
streaks-long-answer = { $share } 的晚上，大約每 { $once_in } 個晚上一次。一家人常玩，遲早有人碰上。連續倒楣，本來就是運氣的常態。
streaks-next = 你剛剛連續 { $times } 手沒妞，總該轉運了吧？我們一直發到出現這種情況，只記緊接著的那一手。它還是沒妞的機率是多少？
streaks-next-answer = 還是 { $share }，和任何一手都一樣。每一手都重新洗牌，牌可不記得你倒過楣。
streaks-due = 那麼，也許該來一手真正的好牌了。妞妞（妞十）的機率平常是 { $share }。連續 { $times } 手沒妞之後，拿到它的機率會變嗎？
streaks-due-answer = 還是 { $share }。不管等了多久，好牌都不會「該輪到你」。以為會輪到，就叫賭徒謬誤。
deal-your-own = 用真的牌試一試。發 { $deals } 手，每次都把 40 張牌重新洗過，沒妞就在格子裡打叉。你最多連續幾手沒妞？

game-of-24-told = 24 點：拿到四張牌，每張是 1 到 13 的一個數，用加減乘除把四張都用上，算出 24。算得出來的機率有多大？先假設牌永遠發不完。
game-of-niu-told = 妞妞：從 40 張牌（四種花色的 A 到 10）裡拿五張。有三張加起來是 10、20 或 30，另外兩張之和的個位數就是「妞幾」，0 是妞十，也叫妞妞。沒有這樣的三張，也沒有三張點數相同，就是「沒妞」。
the-point = 記住這一點：
weights-point = 用數數的辦法求機率，數的東西必須一樣常見。
counting-point = 把各步的選法相乘，得到一類牌的手數；除以總數，就是它的機率。最後核對：各類加起來要等於總數。
settling-point = 發得少，可能差得很遠。發得多，不管誰來發，都會穩定在精確的機率附近。
enough-point = 發一百倍的牌，誤差縮到十分之一。95% 信賴區間，100 次裡約有 95 次涵蓋精確的機率。少見的牌要發得更多。
streaks-point = 連續倒楣很平常，而且對下一手牌毫無影響。

deals-axis = 發牌手數
evenings-axis = 晚上數
streaks-axis = 連續沒妞之後的手數
more-deals = 發更多
ladder-help = 每一條是估計值加減誤差的範圍。
usual-band = 100 次裡 95 次在這裡
