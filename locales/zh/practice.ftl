### Playing 24, and worksheets.

tap-help = 先点一个数，再点运算符号，再点另一个数。
one-number-left = 只剩一个数了，试试给它开方或求阶乘。
keys-help = 用键盘可以直接按数字和 + − * /，R 键选上一步的得数，退格键撤销，H 键提示。
number-goes-on = { $digits }…… 请接着按数字、运算符或回车。
skip = 跳过
next-puzzle = 下一题
new-best = 新纪录！
type-answer = 或输入算式
check = 提交
undo = 撤销
hint = 提示
no-solution = 无解
right = 答对了！
unreadable = 没看懂
wrong = 还不对
rightly-impossible = 这手牌确实无解。
wrongly-impossible = 这手牌其实有解。
cannot-judge-yet = 正在核对，请稍等。
all-solutions = 所有解法
yours = 你的解法

still-possible = 这道题有解。
dead-end = 这样算不出来，退一步试试。

level = 难度
grading = 正在出题…
deal-unsolvable = 也出无解的题
no-hand-fits = 没有符合这些规则和难度的牌。
all-played = 符合条件的牌都练过了，接下来会有重复的题。
streak = 连对
best-streak = 最高连对
best-time = 最快用{ "\u2060" }时
pattern-label = 解法类型
any-pattern = 不限类型
streak-help = 自己做对一题，连对就加一；看了提示或者跳过，就要从头数。点“下一题”后开始计时。每种难度和规则都有自己的最快用{ "\u2060" }时。
streak-of = 连对 { $streak }
restore-scores = 恢复成绩
show-timer = 显示计时
clear-scores = 清除成绩

puzzle-count = 题数
print = 打印
new-sheet = 换一份
too-few-hands = 符合条件的题只有 { $found } 道，不够 { $wanted } 道，已全部列出。
name-and-date = 姓名 ______________  日期 __________
answers = 参考答案
answers-help = 每题只给出一种解法，答案可能不止一种。
sheet-source = Niu24 · { $hands } · 第 { $seed } 号卷

pattern-sum = 最后加
pattern-difference = 最后减
pattern-quotient = 最后除
pattern-fraction = 用分数
clue-zero = 先凑出 0，再相乘。
clue-product = 试试凑成 { $a } × { $b }。
clue-sum = 最后一步是加法。
clue-difference = 最后一步是减法。
clue-quotient = 最后一步是除法。
clue-fraction = 中间要用到分数。

skipped-hand = 上一题的答案：{ $answer }
last-step-joins = 先分别凑出 { $left } 和 { $right }
next-step = 先算 { $step }
the-answer = 答案：{ $answer }
seconds = { $seconds } 秒
any-level = 不限难度
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 高手
op-add = 加
op-subtract = 减
op-multiply = 乘
op-divide = 除以
with-answers = 附答案：答案页和二维码
line-name = 姓名
line-class = 班级
line-date = 日期
line-score = 得分
scan-for-answers = 扫码看答案
sets-label = 分卷
set-count =
    { $count ->
        [1] 不分卷
        [2] A、B 卷
       *[other] A、B、C 卷
    }
set-named = { $letter } 卷
save-as-picture = 存为图片
see-the-sheet = 看题目
op-power = 乘方
op-root = 开平方
op-factorial = 阶乘
last-step-is = 最后一步是 { $step }
