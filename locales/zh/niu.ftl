### Dou Niu: the names of hands, why a hand is what it is, and its odds.

ranking = 牌型大小与出现概率
standing = { $name }在 { $all } 种牌型中排第 { $place }，出现概率 { $how_often }。
beats-share = 当闲家时，这手牌有 { $share } 的机会赢庄家（{ $ratio }）。
draws-share = 有 { $share } 的机会打平。
counts-every-suit = 没选花色的牌，每种可能的花色都会算进去。点一张牌，就能选它的花色。
known-cards = 已知的牌（可不填）
niu-or-better = 有牛及以上
niu-ten-or-better = 牛牛及以上
last-card = 最后一张牌来什么
every-category = 各种牌型
usual-groups = 常见分组
niu-eight-or-nine = 牛八、牛九
niu-one-to-seven = 牛一至牛七

tap-your-cards = 请在下面点出你的五张牌。
more-cards = 还差 { $count } 张。输入三张后，就能看到要不要抢庄。
enter-mine = 输入我的牌
hand-back = 找回上一手
next-hand = 下一手
or-else = 还是{ $names }？
which-suit = 这张 { $rank } 是什么花色？

bank-question = 要不要抢庄？
opponents = 对手人数
opponent-count = { $count } 个对手
wins-share = 胜率 { $share }
points-each-way =
    坐庄平均 { $banker } 分
    当闲家平均 { $player } 分
as-player = 当闲家
as-banker = 坐庄
win = 胜
draw = 平
lose = 负
expected-points = 平均得分
bank-assumptions = 胜率是对一手未知的牌而言。当闲家只和庄家比，坐庄要和 { $count } 个对手比。这里假设下注和抢庄都是 1 倍，你不抢就由别人坐庄，也不从别人抢不抢来猜他们的牌。
wins-in = 当闲家的精确胜率是 { $ratio }。
take-the-bank = 建议抢庄
pass-the-bank = 建议不抢
either-way = 抢不抢都一样

explain-straight = 五张牌点数相连。
explain-flush = 五张牌花色相同。
explain-straight-flush = 五张牌点数相连，花色相同。
explain-three-kind = 有三张 { $rank }。
explain-full-house = 三张 { $rank } 带一对。
explain-four-kind = 有四张 { $rank }。
explain-four-face = 一张 10，其余四张都是 J、Q、K，也叫银牛。
explain-five-face = 五张都是 J、Q、K，也叫金牛。
explain-all-small = 五张都在 A 到 4 之间。
explain-all-big = 五张都在 10 到 K 之间。
explain-no-niu = 哪三张牌都凑不成 10、20 或 30。
every-deal = 全部 { $total } 手牌
all-five-known = 五张牌都已知
possible-endings = 已知 { $known } 张，共 { $total } 种可能

joker-counts = 王算 { $count } 点。
card-counts-as = { $rank } 当 { $count } 用。
niu-by-sum = { $sum }，有牛
niu-by-triple = 三张 { $rank } 也算有牛
explain-pair = { $niu }；剩下一对 { $rank }。
explain-tonku = { $niu }；剩下黑桃 A 配一张花牌。
explain-niu = { $niu }；剩下 { $sum }，所以是{ $name }。
niu-by-row = { $cards } 相连，有牛
