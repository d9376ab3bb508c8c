### Dou Niu: the score book.

players = 玩家設定
who-is-playing = 有誰要玩？
new-name = 照座位順序加入玩家
name-is-optional = 名字（可以不填）
add = 加入
rejoin = { $name }回來了
needs-two-players = 需要 2 到 10 個人。記分簿只記分數，不記錢。
settlement = 怎麼算分
succession = 誰當莊
use-stakes = 使用下注和搶莊倍數
start-scoring = 開始記分

round = 第 { $number } 局
correcting = 正在修改第 { $number } 局
whose-hand = { $name } 是妞幾？
correction-help = 點要修改的玩家
same-pair = 對子一樣大
stake-of = { $name }的下注倍數
bid-of = { $name }的搶莊倍數
total = 總分
not-playing = 休息或已離開：{ $totals }
other-book-is-in-use = 後來又開過另一本記分簿。
open-it = 去那一本
in-theory = 理論機率
save = 儲存
cancel = 取消
correct = 修改
correct-last = 改上一局
undo-round = 撤銷
restore = 找回
restore-round = 找回第 { $number } 局
round-removed = 原本的第 { $number } 局已經撤銷。
more-undone = 之後還可以再找回 { $count } 局。
rounds = 每局紀錄
rounds-played = 局數
under-earlier-rules = 照當時的規則

running-totals = 總分走勢
after-rounds = { $rounds } 局後
luck-title = 誰老是沒妞？
no-niu-hands = 沒妞局數
their-share = 比例
unusual-luck = 少見
luck-help = 局數少的時候，跟理論機率差很多很正常。「少見」是說，光靠運氣，大約 20 個人才有 1 個會這樣。

enter-cards = 輸入手牌
copy-text = 複製戰績
save-book = 匯出 CSV
copied = 複製好了，可以貼到聊天室。
copy-by-hand = 這個瀏覽器不能自動複製，請長按下面的文字來複製。
standings = { $name }，{ $date }，{ $rounds } 局
books = 記分簿
books-summary = 開一本新的，或看以前的
new-book = 開一本新的
delete = 刪除
books-help = 記分簿只儲存在這台裝置的這個瀏覽器裡。
book-not-here = 連結裡的記分簿不在這台裝置上。記分簿只會留在當初建立它的裝置裡。
unreadable-rounds = 有 { $count } 局的紀錄讀不出來，沒有算進總分。
books-out-of-reach = 暫時打不開這台裝置上的記分簿，裡面的內容沒有變。
book-is-newer = 有一本記分簿是新版本儲存的，沒有動過。請重新整理頁面，換成新版本。
book-is-damaged = 有一本記分簿讀不出來，沒有動過。
bin = 已刪除的記分簿
bin-help = 刪除的記分簿會在這裡保留 { $days } 天。

name-too-long = 名字最多 { $longest } 個字，現在有 { $length } 個。
name-taken = 已經有人叫這個名字了。
too-many-players = 最多只能 { $most } 個人同時玩，請先讓一位離開。
presence-playing = 在玩
presence-sitting-out = 休息
presence-left = 離開
settlement-banker = 每個人跟莊家比
settlement-every-pair = 兩兩互比
settlement-best = 最大的通吃
bank-stays = 固定莊家
bank-rotates = 輪流當莊
bank-goes-to-niu-ten = 拿到妞妞的當莊
whose-pair = 都是對子，誰的大？
whose-tie = 都是{ $name }，誰的牌大？

player-number = 玩家{ $number }
most-rounds = 一本最多記 { $most } 局
most-books = 這台裝置最多存 { $most } 本。請先在「記分簿」裡刪除一本。
other-stake = 其他倍數

bank-passes-on-no-niu = 沒妞下莊
book-name = 幫這本記分簿取個名字（可不填）
seat-of = { $name } 的座位
who-played = 這一局有誰參加？
ask-ties-again = 改同牌型時誰贏
ways-label = 這一局怎麼記
by-names = 報牌型
by-dealing = 手機發牌
suits-decide = { $name }：{ $hands }？
round-is-in-book = 已記入記分簿
next-round = 下一局

play-alone = 和電腦玩
add-computer = 加一個電腦玩家
computer-number = 電腦 { $number }
only-person = 我
no-cards-needed = 不用撲克牌，手機發給每人五張。
pass-the-phone = 把手機給 { $name }
others-look-away = 其他人不要看。
show-my-cards = 看我的牌
hide-my-cards = 蓋上我的牌
cards-of = { $name }的牌
bid-help = 要搶莊嗎？莊家和每個人比，輸贏都乘以喊的倍數。
bid-for-bank =
    { $bid ->
        [0] 不搶
       *[other] 搶 ×{ $bid }
    }
computers-are-bidding = 電腦正在搶莊……
all-have-looked = 大家都看過牌了
has-the-bank = 莊家：{ $name }。其他人各自和莊家比，牌大的贏分。
took-the-bank = 莊家：{ $name }，搶 ×{ $bid }。
nobody-bid = 沒人搶莊。莊家：{ $name }。
turn-over = 開牌：{ $name }
find-own-niu = 讓我先自己找妞
find-your-niu = 找三張湊成 10、20 或 30。另外兩張加起來，個位是幾？
call-was-right = 找對了！

settle-up = 結算
pays = { $from } 給 { $to }：{ $points } 分
nobody-owes = 誰也不欠誰。
best-hand-of-evening = 最大的牌：{ $name }，第 { $round } 局的{ $hand }。
longest-run = 最長連勝：{ $name }，連贏 { $wins } 局。
hand-over = 轉到別的手機
hand-over-title = 把記分簿交給另一支手機
hand-over-help = 對方打開的是一份副本，這裡的記分簿還在。
too-long-for-a-link = 這本記分簿太長，放不進連結。請傳送檔案，在另一支手機的「記分簿」裡打開。
save-book-file = 儲存成檔案
open-book-file = 從檔案打開記分簿
offer-help = 有人傳來這本記分簿。它會以副本打開，你自己的記分簿不受影響。
open-copy = 打開
link-is-cut-short = 連結裡的記分簿讀不出來。連結可能不完整，請對方再傳一次。
not-a-book-file = 這個檔案已損毀、太大，或者不是記分簿。備份要在「設定」裡還原。
handed-book-is-newer = 這本記分簿來自更新的版本。請重新整理頁面，換到新版本。
banker-twice = 現在 { $banker } 連當了兩局莊家。這一局是不是 { $due } 當莊？
give-bank-to = 是 { $name }
bid-for-the-bank = 看四張牌後搶莊
whose-suit-is-higher = 最大的牌一樣，比花色，誰大？♠ > ♥ > ♣ > ♦
staked = 下注 ×{ $stake }
deal-taken-back = 牌桌有變動，剛發的這一局不算。
players-mid-deal = 這一局已經發牌。新來的人下一局加入；現在有人離開，這一局就不算。
deal-stays-here = 正在進行的這一局不會帶過去。想一起帶走，請先打完。
