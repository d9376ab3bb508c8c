### The lessons. A question and its answer must each fit in five lines on a phone.

lessons-help = 这些概率是怎么来的？每课大约五分钟：你先猜，牌来回答。
numbered = { $number }. { $title }
step-of = { $step } / { $steps }
all-lessons = 全部课程
print-handout = 打印讲义
step-back = 上一步
deal-them = 发牌
count-them = 数一数
show-them = 列出来
faster = 快一点
step-on = 下一步
next-lesson = 下一课
lesson-keys = 空格、→ 或 Page Down 继续 · ← 或 Page Up 返回 · { $guess } 猜 · Esc 退出
my-guess = 我猜：________ %
fold-here = 答案：先沿虚线折起来，猜完再看

about =
    { $number ->
        [0] 一个也没有
       *[other] 大约 { $number }
    }
times-as-often =
    { $times ->
        [1] 一样多
       *[other] { $times } 倍
    }
times-as-many = { $times } 倍
within-points = { $points } 个百分点
it-falls = 变低
it-stays = 不变
it-rises = 变高
it-narrows = 变窄
it-widens = 变宽
less = 更少
just-that = 正好 { $hands }
more = 更多
less-likely = 更难
just-as-likely = 一样
more-likely = 更容易
deals-so-far = { $deals } 手

weights-title = 为什么不是 { $solvable } ÷ { $hands }？
weights-summary = 24 点里，有的牌比别的牌常见得多。
weights-race = 四张牌有 { $hands } 种不同的组合，其中 { $solvable } 种能算出 24。那么概率就是 { $share } 吗？只有每种组合一样常见，才能这样算。1 2 3 4 出现的次数，会是 6 6 6 6 的几倍？
weights-race-answer = 发得够多，1 2 3 4 出现的次数是 6 6 6 6 的 { $times } 倍。它们各算一种组合，却不是一样常见。
weights-orders = 牌是一张一张发的，3 8 3 8 和 8 8 3 3 是同一种组合的两种顺序。发成 6 6 6 6 只有一种顺序。发成 3 3 8 8 有几种顺序？
weights-orders-answer = 3 3 8 8 有 { $some } 种顺序，1 2 3 4 有 { $most } 种。每种顺序一样常见，所以顺序多的组合出现得更多。这里该数的是顺序，不是组合。
order-count = { $orders } 种顺序
weights-deals = 有相同点数的组合比较少见，也比较难算出 24。每种组合只算一次，得到的是 { $share }。真的发牌，会有百分之几能算出 24？
weights-deals-answer = 一样常见的顺序共 13 × 13 × 13 × 13 = { $orders } 种，其中 { $solvable } 种能算出 24，是 { $right }，不是 { $wrong }。
each-hand-once = 每种只算一次 { $share }
weights-deck = 现在换成一副真的扑克牌，牌是会发完的。发出一张 6，就只剩三张，相同的点数更少见了。算出 24 的概率会怎么变？
weights-deck-answer = 从 { $before } 升到 { $share }：{ $deals } 种发法里有 { $solvable } 种。相同的点数少了，有解的牌就多了。概率要看牌是怎么发的。

counting-title = 数清 { $hands } 手牌
counting-summary = 一步一步，算出斗牛的概率表。
counting-whole = 算上花色，40 张牌各不相同，而手里的五张不分先后。数手牌之前，先问一句：同样的五张牌，发下来能有多少种顺序？
counting-whole-answer = 每手牌都有 5 × 4 × 3 × 2 × 1 = { $orders } 种顺序。第一张有 40 种可能，第二张 39 种，依此类推。乘起来，每手牌都数了 { $orders } 遍，所以要除以 { $orders }。这 { $hands } 手牌一样常见。
counting-four = 现在把这些牌分类，从最大的开始。像 7 7 7 7 2 这样的四条，有多少手？
counting-four-answer = 从 10 个点数里选一个，四种花色全拿。第五张是其余 { $others } 张里的任意一张。把各步的选法相乘，得到 { $hands } 手。
counting-three = 像 7 7 7 2 5 这样的三条，只比四条少一张。它的手数是四条的几倍？
counting-three-answer = 选一个点数，再选四种花色里不要哪一种。然后另选两张：36 × 35，两张不分先后，再除以 2，得 { $pairs }。一共 { $hands } 手，是四条的 { $times } 倍。
counting-nius = 剩下的牌，不是有牛就是没牛。这没有简单的公式，电脑把每一组点数都试一遍。随便十手牌里，大约几手没牛？
counting-nius-answer = 像 2 3 5 9 8 这样五个不同的点数，每张都有 4 种花色，所以代表 { $suits } 手牌。电脑把每一组的手数加到它那一行。没牛共 { $hands } 手，占 { $share }。
counting-sum = { $hands } 这个总数是用一种办法数的，各类是用别的办法数的。每手牌正好属于一类。各类加起来应该是多少？
counting-sum-answer = 加起来是 { $sum }，核对无误。要是漏数或重复数了，在这里就会露出来。用一类的手数除以总数，就是它的概率。
factor-rank = 点数
factor-suits = 花色
factor-fifth = 第五张
factor-others = 另两张
factor-one-set = 一组点数
all-hands-row = 全部手牌
sum-row = 各类合计

settling-title = 会稳定下来吗？
settling-summary = 发得少，全凭运气；发得多，就有规律。
settling-one = 我们一手接一手地发牌，把到目前为止没牛的比例画成一条线。它最后会停在哪里？
settling-one-answer = 一开始线上下乱跳，因为每一手都让比例变很多。后来一手牌几乎不起作用，线就稳定在精确的概率 { $exact } 附近。
settling-many = 现在一百个人各用自己的牌发 { $deals } 手，各画一条线。这些线会怎样？
lines-alike = 完全一样
lines-apart = 越来越散
lines-together = 越来越近
settling-many-answer = 没有两条线是一样的，但它们都向 { $exact } 靠拢。运气决定怎么走，却决定不了走到哪里。
settling-spread = 让每个人发完 { $deals } 手就停。各人的比例就是他对概率的估计，柱子表示有几个人得到这个估计值。绝大多数人和精确的概率最多差多少？
settling-spread-answer = 发 { $deals } 手，100 个人里大约 95 个和 { $exact } 相差不到 { $points } 个百分点。多数人在中间，但短短一轮可能差得很远。
settling-narrowing = 现在让他们接着发到 { $more } 手，再发到 { $most } 手。这一堆估计值会怎么变？
settling-narrowing-answer = 变窄了：发 { $more } 手，上下 { $middling } 个百分点；发 { $most } 手，只剩 { $narrow } 个。发得越多，估计值多半就越准。这就是大数定律。
hundred-runs = 100 个人
runs-by-estimate = 估计值（柱高是人数）

enough-title = 发多少手才够？
enough-summary = 多准一位要发多少，95% 又是什么意思。
enough-digit = 我们靠发牌来估计没牛的概率。发 { $deals } 手，可能差 { $points } 个百分点。想多准一位数字，误差就得缩到十分之一。要发几倍的牌？
enough-digit-answer = 要发 { $times } 倍的牌，误差才缩到十分之一：从大约 { $first } 个百分点到 { $second }，再到 { $third }。每多准一位，发牌次数就要变成原来的 { $times } 倍。
give-or-take = { $estimate } ± { $points }
enough-intervals = 发 { $deals } 手，估计值一般差不到 { $points } 个百分点。于是 100 个人各标出一个范围：自己的估计值加减这么多。会有几个范围没包含精确的概率？
enough-intervals-answer = 100 个这样的范围里，大约 { $hits } 个包含精确的概率，所以叫 95% 置信区间。大约 { $misses } 个因为运气不好没包含。现实中不知道精确的概率，也就看不出自己的对不对。
runs-that-missed = 这一次，100 个里有 { $misses } 个没包含
enough-rare = 四条很少见，平均 { $once_in } 手才有一次。还是一百个人，各发 { $deals } 手。会有几个人一次也没见到？
enough-rare-answer = 平均来说，100 个人里有 { $people } 个一次也没见到，会估计成 0%。见到一次的人会估计成 { $once }。谁都离精确的概率 { $exact } 很远。
runs-by-sightings = 见到四条的次数（柱高是人数）
enough-tenth = 假设误差不能超过概率本身的十分之一：概率是 30%，就要落在 27% 到 33% 之间。没牛大约要发 { $deals } 手。四条要发多少手？
enough-tenth-answer = 大约 { $deals } 手。一种牌要见到几百次，概率才估得这么准。牌越少见，要发的就越多。

streaks-title = 该轮到我拿好牌了吧？
streaks-summary = 连着倒霉，接下来会怎样？
streaks-short = 没牛是最小的牌，概率是 { $share }。连着 { $times } 手没牛，让人觉得倒霉透了。一晚上打 { $deals } 手，碰上这种事的概率是多少？
streaks-short-answer = 指定的 { $times } 手全是没牛，概率只有 { $at_once }。但这一串可以从 { $places } 手里的任何一手开始。它们互相重叠，不能直接相加：{ $share } 的晚上会碰上。
streaks-long = 连着 { $times } 手没牛就更惨了。一晚上打 { $deals } 手，碰上的概率大约是多少？
streaks-long-answer = { $share } 的晚上，大约每 { $once_in } 个晚上一次。一家人常玩，迟早有人碰上。连着倒霉，本来就是运气的常态。
streaks-next = 你刚刚连着 { $times } 手没牛，总该转运了吧？我们一直发到出现这种情况，只记紧接着的那一手。它还是没牛的概率是多少？
streaks-next-answer = 还是 { $share }，和任何一手都一样。每一手都重新洗牌，牌可不记得你倒过霉。
streaks-due = 那么，也许该来一手真正的好牌了。牛牛的概率平时是 { $share }。连着 { $times } 手没牛之后，拿到牛牛的概率会变吗？
streaks-due-answer = 还是 { $share }。不管等了多久，好牌都不会“该轮到你”。以为会轮到，就叫赌徒谬误。
deal-your-own = 用真的牌试一试。发 { $deals } 手，每次都把 40 张牌重新洗过，没牛就在格子里打叉。你最多连着几手没牛？

game-of-24-told = 24 点：拿到四张牌，每张是 1 到 13 的一个数，用加减乘除把四张都用上，算出 24。算得出来的概率有多大？先假设牌永远发不完。
game-of-niu-told = 斗牛：从 40 张牌（四种花色的 A 到 10）里拿五张。有三张加起来是 10、20 或 30，另外两张之和的个位数就是“牛几”，0 是牛牛。没有这样的三张，也没有三张点数相同，就是“没牛”。
the-point = 记住这一点：
weights-point = 用数数的办法求概率，数的东西必须一样常见。
counting-point = 把各步的选法相乘，得到一类牌的手数；除以总数，就是它的概率。最后核对：各类加起来要等于总数。
settling-point = 发得少，可能差得很远。发得多，不管谁来发，都会稳定在精确的概率附近。
enough-point = 发一百倍的牌，误差缩到十分之一。95% 置信区间，100 次里约有 95 次包含精确的概率。少见的牌要发得更多。
streaks-point = 连着倒霉很平常，而且对下一手牌毫无影响。

deals-axis = 发牌手数
evenings-axis = 晚上数
streaks-axis = 连着没牛之后的手数
more-deals = 发更多
ladder-help = 每一条是估计值加减误差的范围。
usual-band = 100 次里 95 次在这里
