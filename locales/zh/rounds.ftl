### Rounds of 24, the daily puzzle, the mistake book and the player's patterns.

daily = 每日挑战
day-streak =
    { $days ->
        [1] 已打卡 1 天
       *[other] 连续打卡 { $days } 天
    }
todays-puzzle = 做今天的题
go-on = 继续上次的挑战
timed-rounds-use = 竞速和限时赛出什么题
your-best = 最好成绩：{ $score }
start-round = 开始
resume-round = 继续
hints-cost = 看了提示的题不计分。
helped-is-not-counted = 看了提示，不计分
see-result = 看成绩
time-up = 时间到
to-beat = 朋友的成绩：{ $score }
share = 挑战好友
same-hands = 同样的题，你来试试：
another-round = 再来一轮
all-rounds = 返回

mistake-book = 错题本
hand-count = { $hands } 题
book-help = 跳过的、看过提示的、算得很慢的题都会收进来。点一下就能重做。换一天自己做对了，它就会离开错题本。
no-mistakes = 这台设备上的错题本是空的。
open-mistakes = 打开错题本
replay-mistakes = 重做错题
left-in-book = 错题本还剩 { $hands } 题
mastered = 已移出错题本
take-out = 移出
put-back = 放回去
today = 今天
book-instructions = 除另有说明外，每个数都要用，只能用一次，可以用 + − × ÷ 和括号。

your-patterns = 哪类题算得慢？
slowest-pattern = 你最慢的一类是“{ $pattern }”。跳过的和看过提示的题按每步 30 秒计。
pace-of = 做了 { $hands } 题，通常用{ "\u2060" }时 { $time }
practise = 专项练习

race-aim = 看能做对几题
sprint-aim = 看谁算得快
daily-task = 三道题，由易到难，大家的题都一样，做对一题就算打卡。
race-task = { $minutes } 分钟内，做对的越多越好。
sprint-task = 共 { $hands } 题，越快越好。
points-so-far = 共 { $points } 分
solved-so-far = 做对 { $points } 题
points-in-time = { $points } 分，用{ "\u2060" }时{ "\u00A0" }{ $time }
solved-in-time = 做对 { $points }/{ $hands }，用{ "\u2060" }时{ "\u00A0" }{ $time }
beat-rival = 你赢了！朋友的成绩：{ $theirs }
lost-to-rival = 朋友赢了，成绩是：{ $theirs }
level-with-rival = 你和朋友打成平手。
daily-invitation = 每天三道题
daily-done = 今天已完成
new-daily = 今天有新题了。
earlier-daily = 这是以前的题，不算连续打卡。
no-mistakes-yet = 还没有错题
hand-solved = 做对
hand-near = 接近
hand-unsolved = 没做出
trouble-skipped = 跳过
trouble-helped = 看了提示
trouble-slow = 算得慢

race-title = 限时 { $minutes } 分钟
sprint-title = { $hands } 题竞速
daily-waiting = 今天还没做 · { $streak }
hand-helped = 有帮助
trouble-wrong-claim = 误判无解
