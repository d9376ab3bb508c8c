duel-tab = 搶答對戰
duel-detail = 兩到四人，一支手機
duel-help = 把手機平放在中間。先按搶答鍵，再在幾秒內點出算法。答錯了，別人可以接著搶。
new-duel = 重新開一局
points-to-win = 先得幾分獲勝
computer = 電腦
handicap-label = 讓幾秒
handicap =
    { $seconds ->
        [0] 不讓
       *[other] 讓 { $seconds } 秒
    }
handicap-help = 算得快的人可以讓幾秒，過後才能搶答。一個人玩，就把第二位選成電腦。
duel-keys = 按自己的鍵搶答，再輸入數字和 + − * /。N 是「無解」，Enter 出下一題。
leave-duel = 離開
wait-seconds = 再等 { $seconds } 秒
got-it = 搶答！
get-ready = 準備……
was-too-slow = { $name } 超時了。
made-another-number = { $name } 沒算對。
claimed-wrongly = { $name }，這題有解。
wins-the-duel = { $name } 贏了！
gets-the-point = { $name } 得一分。
nobody-scores = 這題沒人得分。
nobody-knows = 都不會，看答案
how-many-players = 幾個人
others-may-make = 還有誰能算出 { $target }？
another-duel = 再來一局
