### Dou Niu: the names of hands, why a hand is what it is, and its odds.

ranking = 牌型大小和出現的機率
standing = { $name }在 { $all } 種牌型裡排第 { $place }，出現的機率是 { $how_often }。
beats-share = 當閒家時，這手牌有 { $share } 的機會贏莊家（{ $ratio }）。
draws-share = 有 { $share } 的機會平手。
counts-every-suit = 沒選花色的牌，每種可能的花色都會算進去。點一張牌，就能選它的花色。
known-cards = 已經知道的牌（可以不填）
niu-or-better = 有妞或更大
niu-ten-or-better = 妞妞或更大
last-card = 最後一張會來什麼
every-category = 各種牌型
usual-groups = 常見分組
niu-eight-or-nine = 妞八、妞九
niu-one-to-seven = 妞一到妞七

tap-your-cards = 請在下面點出你的五張牌。
more-cards = 還差 { $count } 張。點了三張以後，就能看到要不要搶莊。
enter-mine = 輸入我的牌
hand-back = 找回上一手
next-hand = 下一手
or-else = 還是{ $names }？
which-suit = 這張 { $rank } 是什麼花色？

bank-question = 要不要搶莊？
opponents = 對手人數
opponent-count = { $count } 個對手
wins-share = 勝率 { $share }
points-each-way =
    當莊家平均 { $banker } 分
    當閒家平均 { $player } 分
as-player = 當閒家
as-banker = 當莊家
win = 勝
draw = 和
lose = 敗
expected-points = 平均得分
bank-assumptions = 勝率是跟一手看不到的牌比出來的。當閒家只跟莊家比，當莊家要跟 { $count } 個對手比。這裡假設下注和搶莊都是 1 倍，你不搶就由別人當莊，也不從別人搶不搶來猜他們的牌。
wins-in = 當閒家的精確勝率是 { $ratio }。
take-the-bank = 建議搶莊
pass-the-bank = 建議不搶
either-way = 搶不搶都一樣

explain-straight = 五張牌的點數連在一起。
explain-flush = 五張牌的花色都一樣。
explain-straight-flush = 五張牌的點數連在一起，花色也一樣。
explain-three-kind = 有三張 { $rank }。
explain-full-house = 三張 { $rank } 加一對。
explain-four-kind = 有四張 { $rank }。
explain-four-face = 一張 10，其他四張都是 J、Q、K，也叫銀牛。
explain-five-face = 五張都是 J、Q、K，也叫金牛。
explain-all-small = 五張都在 A 到 4 之間。
explain-all-big = 五張都在 10 到 K 之間。
explain-no-niu = 任三張牌都湊不成 10、20 或 30。
every-deal = 全部 { $total } 手牌
all-five-known = 五張牌都知道了
possible-endings = 已經知道 { $known } 張，共有 { $total } 種可能

joker-counts = 鬼牌當 { $count } 點。
card-counts-as = { $rank } 當 { $count } 用。
niu-by-sum = { $sum }，有妞
niu-by-triple = 三張 { $rank } 也算有妞
explain-pair = { $niu }；剩下一對 { $rank }。
explain-tonku = { $niu }；剩下黑桃 A 配一張人頭牌。
explain-niu = { $niu }；剩下 { $sum }，所以是{ $name }。
niu-by-row = { $cards } 相連，有妞
