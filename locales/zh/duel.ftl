duel-tab = 抢答对战
duel-detail = 两到四人，一部手机
duel-help = 把手机平放在中间。先按抢答键，再在几秒内点出算法。答错了，别人可以接着抢。
new-duel = 重新开一局
points-to-win = 先得几分获胜
computer = 电脑
handicap-label = 让几秒
handicap =
    { $seconds ->
        [0] 不让
       *[other] 让 { $seconds } 秒
    }
handicap-help = 算得快的人可以让几秒，过后才能抢答。一个人玩，就把第二位选成电脑。
duel-keys = 按自己的键抢答，再输入数字和 + − * /。N 是“无解”，回车出下一题。
leave-duel = 退出
wait-seconds = 再等 { $seconds } 秒
got-it = 抢答！
get-ready = 准备……
was-too-slow = { $name } 超时了。
made-another-number = { $name } 没算对。
claimed-wrongly = { $name }，这题有解。
wins-the-duel = { $name } 赢了！
gets-the-point = { $name } 得一分。
nobody-scores = 这题没人得分。
nobody-knows = 都不会，看答案
how-many-players = 几个人
others-may-make = 还有谁能算出 { $target }？
another-duel = 再来一局
