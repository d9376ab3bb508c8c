### Dou Niu: the table.

seats = 人數
banker = 莊家
bank-mark = 莊
make-banker = { $name }當莊
deal-the-rest = 補滿
tap-cards-of = { $name }：請輸入五張牌
type-seat = { $name }的牌也可以打字輸入
whose-suit = { $name }的 { $rank } 是什麼花色？
wins-briefly = 勝率 { $share }
banker-gets = 莊家 { $points } 分
dealt-at-random = 這是隨機發的，請點出你們的牌
go-to-book = 打開記分簿
why = 輸贏的原因
exact-odds = 精確機率
table-odds-help = 閒家的勝率都是跟莊家比的；莊家的得分是跟所有閒家比的總和。沒選花色的牌，每種可能的花色都會算進去。
against-banker = { $name }對莊家
best-hand = 全場最大（含並列，只有模擬結果）
give-rules-to-book = 記分簿改用這套

higher-hand = { $high }比{ $low }大
equal-hands = 都是{ $high }
tie-to-banker = 都是{ $high }，一樣大算莊家贏
higher-card = 都是{ $high }，{ $best } 比 { $second } 大
wrong-seat-count = 一桌要有 2 到 10 個座位，現在是 { $seats } 個。
too-few-cards-for-seats = { $seats } 個座位需要 { $needed } 張牌，但這副牌只有 { $deck } 張。
too-many-in-seat = 一手牌只有五張，現在是 { $count } 張。
three-jokers = 一副牌只有兩張鬼牌。
not-in-forty = 40 張的玩法不含 J、Q、K，所以沒有 { $card }。
card-in-two-seats = { $card } 同時出現在{ $a }和 { $b }。
card-twice = { $card } 出現了兩次。
five-of-a-rank = { $card } 超過四張了，一副牌只有四張。

numbered-seat = { $number } 號位
banker-gets-and-best = 莊家 { $points } 分，{ $name }最大
seat-wins = { $name }贏
seat-draws = { $name }平手
seat-loses = { $name }輸
seat-is-best = { $name }最大
beats-banker = 贏莊家：{ $why }
draws-with-banker = 平手：{ $why }
loses-to-banker = 輸給莊家：{ $why }
change-suit = 不是 { $card }
simulate-table = 模擬這一桌
