class-tab = 課堂
class-detail = 投影出題，分組計分
class-help = 給全班出題，再一步步揭曉提示和解法。用簡報筆或方向鍵就能操作。
go-on-at-hand = 從第 { $number } 題繼續
start-afresh = 從頭開始，分數歸零
teams = 分幾組
numbered-team = 第 { $number } 組
countdown-label = 倒數計時
countdown =
    { $seconds ->
        [0] 不計時
       *[other] { $seconds } 秒
    }
same-class-hands = 本頁的連結每次都出同樣的題，可以事先備課、列印，或傳給學生回家做。
as-worksheet = 做成學習單
send-home = 傳給學生
other-hands = 換一批題
class-keys = → 或 Page Down 下一步，← 後退。N 跳過，O 換一種解法，A 輸入答案。
team-keys = 1、2、3… 給各組加分，Q、W、E… 扣分。
show-a-step = 看下一步
another-way = 另一種解法
pupils-answer = 學生的答案
way-of = 第 { $number } 種，共 { $count } 種
class-is-over = 題目做完了
most-points = 得分最高：{ $teams }
see-final-score = 查看結果
