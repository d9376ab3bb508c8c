### Whose rules are in force, in either game, and the person's own sets.

not-own-rules = 這些規則只用於本頁
not-saved-rules = 未儲存
keep-rules = 儲存
use-own-rules = 用我的
your-rule-sets = 我的規則
restore-set = 找回「{ $name }」
name-these-rules = 幫這套規則取名字
set-name-example = 阿嬤家
own-game = 自訂
rules-of-book = 這本記分簿：{ $brief }
book-rules-help = 這套規則屬於這本記分簿。改了以後從下一局算起，已經記下的分數不變。
link-has-other-rules = 連結裡是另一套規則：{ $name }。這本記分簿仍用自己的規則。
own-rules-differ = 這本記分簿沿用上一本的規則。你現在選的是：{ $name }。
which-deck = 你們的牌裡有 J、Q、K 嗎？
deck-with-faces = 有，整副牌
deck-with-faces-detail = 52 張，A 到 K
deck-without-faces = 沒有，拿掉了
deck-without-faces-detail = 40 張，A 到 10
deck-can-change = 以後可以隨時修改，其他規則也一樣。
hand-keeps-its-rules = 這手牌按它原來的規則：{ $rules }
