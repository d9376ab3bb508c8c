### Dou Niu: the table.

seats = 人数
banker = 庄家
bank-mark = 庄
make-banker = { $name }坐庄
deal-the-rest = 补齐
tap-cards-of = { $name }：请输入五张牌
type-seat = { $name }的牌也可以打字输入
whose-suit = { $name }的 { $rank } 是什么花色？
wins-briefly = 胜率 { $share }
banker-gets = 庄家 { $points } 分
dealt-at-random = 这是随机发的，请点出你们的牌
go-to-book = 打开记分本
why = 输赢的原因
exact-odds = 精确概率
table-odds-help = 闲家的胜率都是对庄家的；庄家的得分是对所有闲家的总和。没选花色的牌，每种可能的花色都会算进去。
against-banker = { $name }对庄家
best-hand = 全场最大（含并列，仅模拟）
give-rules-to-book = 记分本改用这套

higher-hand = { $high }大于{ $low }
equal-hands = 都是{ $high }
tie-to-banker = 都是{ $high }，相同算庄家赢
higher-card = 都是{ $high }，{ $best } 大于 { $second }
wrong-seat-count = 一桌要有 2 到 10 个座位，现在是 { $seats } 个。
too-few-cards-for-seats = { $seats } 个座位需要 { $needed } 张牌，但这副牌只有 { $deck } 张。
too-many-in-seat = 一手牌只有五张，现在是 { $count } 张。
three-jokers = 一副牌只有两张王。
not-in-forty = 40 张的玩法不含 J、Q、K，所以没有 { $card }。
card-in-two-seats = { $card } 同时出现在{ $a }和 { $b }。
card-twice = { $card } 出现了两次。
five-of-a-rank = { $card } 超过了四张，而一副牌只有四张。

numbered-seat = { $number } 号位
banker-gets-and-best = 庄家 { $points } 分，{ $name }最大
seat-wins = { $name }胜
seat-draws = { $name }平
seat-loses = { $name }负
seat-is-best = { $name }最大
beats-banker = 赢庄家：{ $why }
draws-with-banker = 平局：{ $why }
loses-to-banker = 输给庄家：{ $why }
change-suit = 不是 { $card }
simulate-table = 模拟这一桌
