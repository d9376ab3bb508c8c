### Dou Niu: the score book.

players = 玩家与计分
who-is-playing = 都有谁在玩？
new-name = 按座位顺序添加玩家
name-is-optional = 名字（可以不填）
add = 添加
rejoin = { $name }回来了
needs-two-players = 需要 2 到 10 个人。记分本只记分数，不记钱。
settlement = 怎么算分
succession = 谁坐庄
use-stakes = 使用下注和抢庄倍数
start-scoring = 开始记分

round = 第 { $number } 局
correcting = 正在修改第 { $number } 局
whose-hand = { $name }牛几？
correction-help = 点要改的玩家
same-pair = 对子一样大
stake-of = { $name }的下注倍数
bid-of = { $name }的抢庄倍数
total = 总分
not-playing = 休息或已离开：{ $totals }
other-book-is-in-use = 后来又打开过另一本记分本。
open-it = 去那一本
in-theory = 理论概率
save = 保存
cancel = 取消
correct = 修改
correct-last = 改上一局
undo-round = 撤销
restore = 恢复
restore-round = 恢复第 { $number } 局
round-removed = 原来的第 { $number } 局已经撤销。
more-undone = 之后还可以再恢复 { $count } 局。
rounds = 每局记录
rounds-played = 局数
under-earlier-rules = 按当时的规则

running-totals = 总分走势
after-rounds = { $rounds } 局后
luck-title = 谁老是没牛？
no-niu-hands = 没牛局数
their-share = 占比
unusual-luck = 少见
luck-help = 局数少的时候，和理论概率差得多很正常。“少见”是说，单凭运气，大约 20 个人里才有 1 个会这样。

enter-cards = 输入牌面
copy-text = 复制战绩
save-book = 导出 CSV
copied = 已复制，可以粘贴到聊天里。
copy-by-hand = 浏览器不允许自动复制，请长按下面的文字复制。
standings = { $name }，{ $date }，{ $rounds } 局
books = 记分本
books-summary = 新开一本，或查看以前的
new-book = 新开一本
delete = 删除
books-help = 记分本只保存在这台设备的这个浏览器里。
book-not-here = 链接里的记分本不在这台设备上。记分本只保存在创建它的设备里。
unreadable-rounds = 有 { $count } 局的记录无法读取，没有计入总分。
books-out-of-reach = 暂时打不开本机的记分本，里面的内容没有改动。
book-is-newer = 有一本记分本是新版本保存的，没有动过。请刷新页面，换成新版本。
book-is-damaged = 有一本记分本读不出来，没有动过。
bin = 已删除的记分本
bin-help = 删除的记分本会在这里保留 { $days } 天。

name-too-long = 名字最多 { $longest } 个字，现在是 { $length } 个。
name-taken = 已经有人叫这个名字了。
too-many-players = 同时最多 { $most } 位玩家，请先让一位离开。
presence-playing = 在玩
presence-sitting-out = 休息
presence-left = 离开
settlement-banker = 每人和庄家比
settlement-every-pair = 两两互比
settlement-best = 通比：最大的通吃
bank-stays = 固定庄家
bank-rotates = 轮流坐庄
bank-goes-to-niu-ten = 牛牛上庄
whose-pair = 都是对子，谁的大？
whose-tie = 都是{ $name }，谁的牌大？

player-number = 玩家{ $number }
most-rounds = 一本最多记 { $most } 局
most-books = 这台设备最多保存 { $most } 本。请先在“记分本”里删除一本。
other-stake = 其他倍数

bank-passes-on-no-niu = 无牛下庄
book-name = 给这本记分本起个名字（可不填）
seat-of = { $name } 的座位
who-played = 这一局有谁参加？
ask-ties-again = 改同牌型时谁赢
ways-label = 这一局怎么记
by-names = 报牌型
by-dealing = 手机发牌
suits-decide = { $name }：{ $hands }？
round-is-in-book = 已记入记分本
next-round = 下一局

play-alone = 和电脑玩
add-computer = 加一个电脑玩家
computer-number = 电脑 { $number }
only-person = 我
no-cards-needed = 不用扑克牌，手机给每人发五张。
pass-the-phone = 把手机给 { $name }
others-look-away = 其他人不要看。
show-my-cards = 看我的牌
hide-my-cards = 盖上我的牌
cards-of = { $name }的牌
bid-help = 要抢庄吗？庄家和每个人比，输赢都乘以叫的倍数。
bid-for-bank =
    { $bid ->
        [0] 不抢
       *[other] 抢 ×{ $bid }
    }
computers-are-bidding = 电脑正在抢庄……
all-have-looked = 大家都看过牌了
has-the-bank = 庄家：{ $name }。其他人各自和庄家比，牌大的赢分。
took-the-bank = 庄家：{ $name }，抢 ×{ $bid }。
nobody-bid = 没人抢庄。庄家：{ $name }。
turn-over = 开牌：{ $name }
find-own-niu = 让我先自己找牛
find-your-niu = 找三张凑成 10、20 或 30。另外两张加起来，个位是几？
call-was-right = 找对了！

settle-up = 结算
pays = { $from } 给 { $to }：{ $points } 分
nobody-owes = 谁也不欠谁。
best-hand-of-evening = 最大的牌：{ $name }，第 { $round } 局的{ $hand }。
longest-run = 最长连胜：{ $name }，连赢 { $wins } 局。
hand-over = 转到别的手机
hand-over-title = 把记分本交给另一部手机
hand-over-help = 对方打开的是一份副本，这里的记分本还在。
too-long-for-a-link = 这本记分本太长，放不进链接。请发送文件，在另一部手机的“记分本”里打开。
save-book-file = 保存为文件
open-book-file = 从文件打开记分本
offer-help = 有人发来这本记分本。它会作为副本打开，你自己的记分本不受影响。
open-copy = 打开
link-is-cut-short = 链接里的记分本读不出来。链接可能不完整，请对方再发一次。
not-a-book-file = 这个文件已损坏、太大，或者不是记分本。备份要在“设置”里恢复。
handed-book-is-newer = 这本记分本来自更新的版本。请刷新页面，换到新版本。
banker-twice = 现在 { $banker } 连坐了两局庄。这一局是不是 { $due } 坐庄？
give-bank-to = 是 { $name }
bid-for-the-bank = 看四张牌后抢庄
whose-suit-is-higher = 最大的牌一样，比花色，谁大？♠ > ♥ > ♣ > ♦
staked = 下注 ×{ $stake }
deal-taken-back = 牌桌有变动，刚发的这一局不算。
players-mid-deal = 这一局已经发牌。新来的人下一局加入；现在有人离开，这一局就不算。
deal-stays-here = 正在进行的这一局不会带过去。想一起带走，请先打完。
