### Playing 24, and worksheets.

tap-help = 先點一個數，再點運算符號，再點另一個數。
one-number-left = 只剩一個數了，試試幫它開根號或算階乘。
keys-help = 用鍵盤可以直接按數字和 + − * /。R 鍵選上一步算出的數，退格鍵復原，H 鍵看提示。
number-goes-on = { $digits }…… 請接著按數字、運算符號或 Enter。
skip = 跳過
next-puzzle = 下一題
new-best = 新紀錄！
type-answer = 或輸入算式
check = 送出
undo = 復原
hint = 提示
no-solution = 無解
right = 答對了！
unreadable = 看不懂
wrong = 還不對喔
rightly-impossible = 這手牌真的無解。
wrongly-impossible = 這手牌其實有解。
cannot-judge-yet = 正在檢查，請等一下。
all-solutions = 所有解法
yours = 你的解法

still-possible = 這題有解。
dead-end = 這樣算不出來，退一步試試看。

level = 難度
grading = 出題中…
deal-unsolvable = 也出無解的題目
no-hand-fits = 沒有符合這些規則和難度的牌。
all-played = 符合條件的牌都練過了，接下來會有重複的題目。
streak = 連對
best-streak = 最高連對
best-time = 最快時間
pattern-label = 解法類型
any-pattern = 不限類型
streak-help = 自己答對一題，連對就加一；看了提示或跳過，就要從頭算。點「下一題」後開始計時。每種難度和規則都有自己的最快時間。
streak-of = 連對 { $streak }
restore-scores = 找回成績
show-timer = 顯示計時
clear-scores = 清除成績

puzzle-count = 題數
print = 列印
new-sheet = 換一份
too-few-hands = 符合條件的只有 { $found } 題，不到 { $wanted } 題，已經全部列出來了。
name-and-date = 姓名 ______________  日期 __________
answers = 參考答案
answers-help = 每題只列出一種解法，答案可能不只一種。
sheet-source = Niu24 · { $hands } · 第 { $seed } 號卷

pattern-sum = 最後加
pattern-difference = 最後減
pattern-quotient = 最後除
pattern-fraction = 用分數
clue-zero = 先湊出 0，再相乘。
clue-product = 試著湊成 { $a } × { $b }。
clue-sum = 最後一步是加法。
clue-difference = 最後一步是減法。
clue-quotient = 最後一步是除法。
clue-fraction = 中間會用到分數。

skipped-hand = 上一題的答案：{ $answer }
last-step-joins = 先分別湊出 { $left } 和 { $right }
next-step = 先算 { $step }
the-answer = 答案：{ $answer }
seconds = { $seconds } 秒
any-level = 不限難度
level-easy = 簡單
level-medium = 普通
level-hard = 困難
level-expert = 高手
op-add = 加
op-subtract = 減
op-multiply = 乘
op-divide = 除以
with-answers = 附答案：答案頁和 QR 碼
line-name = 姓名
line-class = 班級
line-date = 日期
line-score = 得分
scan-for-answers = 掃碼看答案
sets-label = 分卷
set-count =
    { $count ->
        [1] 不分卷
        [2] A、B 卷
       *[other] A、B、C 卷
    }
set-named = { $letter } 卷
save-as-picture = 存成圖片
see-the-sheet = 看題目
op-power = 次方
op-root = 開根號
op-factorial = 階乘
last-step-is = 最後一步是 { $step }
