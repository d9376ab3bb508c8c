### Rounds of 24, the daily puzzle, the mistake book and the player's patterns.

daily = 每日挑戰
day-streak =
    { $days ->
        [1] 已挑戰 1 天
       *[other] 連續挑戰 { $days } 天
    }
todays-puzzle = 做今天的題目
go-on = 繼續上次的挑戰
timed-rounds-use = 競速和限時賽要出什麼題目
your-best = 最佳成績：{ $score }
start-round = 開始
resume-round = 繼續
hints-cost = 看了提示的題目不算分。
helped-is-not-counted = 看了提示，不算分
see-result = 看成績
time-up = 時間到
to-beat = 朋友的成績：{ $score }
share = 向朋友挑戰
same-hands = 一樣的題目，換你試試看：
another-round = 再來一輪
all-rounds = 返回

mistake-book = 錯題本
hand-count = { $hands } 題
book-help = 跳過的、看過提示的、算很久的題目都會收進來。點一下就能重做。改天自己答對了，它就會離開錯題本。
no-mistakes = 這台裝置上的錯題本是空的。
open-mistakes = 打開錯題本
replay-mistakes = 重做錯題
left-in-book = 錯題本還剩 { $hands } 題
mastered = 已從錯題本移除
take-out = 移除
put-back = 放回去
today = 今天
book-instructions = 除非題目另有說明，每個數都要用，而且只能用一次，可以用 + − × ÷ 和括號。

your-patterns = 哪一類題目算得比較慢？
slowest-pattern = 你最慢的一類是「{ $pattern }」。跳過的和看過提示的題目，每一步算 30 秒。
pace-of = 做了 { $hands } 題，通常要 { $time }
practise = 加強練習

race-aim = 看能答對幾題
sprint-aim = 看誰算得快
daily-task = 今天大家的三題都一樣，由簡單到困難。答對一題，今天就算完成。
race-task = 在 { $minutes } 分鐘內，答對越多題越好。
sprint-task = 一共 { $hands } 題，越快越好。
points-so-far = 共 { $points } 分
solved-so-far = 答對 { $points } 題
points-in-time = { $points } 分，用{ "\u2060" }時{ "\u00A0" }{ $time }
solved-in-time = 答對 { $points }/{ $hands }，用{ "\u2060" }時{ "\u00A0" }{ $time }
beat-rival = 你贏了！朋友的成績：{ $theirs }
lost-to-rival = 朋友贏了，成績是：{ $theirs }
level-with-rival = 你和朋友打成平手。
daily-invitation = 每天三題
daily-done = 今天已完成
new-daily = 今天有新題目了。
earlier-daily = 這是之前的題目，不算進連續挑戰的天數。
no-mistakes-yet = 還沒有錯題
hand-solved = 答對
hand-near = 接近
hand-unsolved = 沒算出來
trouble-skipped = 跳過
trouble-helped = 看了提示
trouble-slow = 算得慢

race-title = 限時 { $minutes } 分鐘
sprint-title = { $hands } 題競速
daily-waiting = 今天還沒做 · { $streak }
hand-helped = 有幫助
trouble-wrong-claim = 誤判無解
