class-tab = 课堂
class-detail = 投屏出题，分组计分
class-help = 给全班出题，再一步步揭晓提示和解法。用翻页笔或方向键就能操作。
go-on-at-hand = 从第 { $number } 题继续
start-afresh = 从头开始，分数清零
teams = 分几组
numbered-team = 第 { $number } 组
countdown-label = 倒计时
countdown =
    { $seconds ->
        [0] 不计时
       *[other] { $seconds } 秒
    }
same-class-hands = 本页的链接每次都出同样的题，可以提前备课、打印，或发给学生回家做。
as-worksheet = 做成练习卷
send-home = 发给学生
other-hands = 换一批题
class-keys = → 或 Page Down 下一步，← 后退。N 跳过，O 换一种解法，A 输入答案。
team-keys = 1、2、3… 给各组加分，Q、W、E… 减分。
show-a-step = 看下一步
another-way = 另一种解法
pupils-answer = 学生的答案
way-of = 第 { $number } 种，共 { $count } 种
class-is-over = 题目做完了
most-points = 得分最高：{ $teams }
see-final-score = 查看结果
