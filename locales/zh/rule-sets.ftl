### Whose rules are in force, in either game, and the person's own sets.

not-own-rules = 这些规则只用于本页
not-saved-rules = 未保存
keep-rules = 保存
use-own-rules = 用我的
your-rule-sets = 我的规则
restore-set = 恢复“{ $name }”
name-these-rules = 给这套规则起名
set-name-example = 奶奶家
own-game = 自定义
rules-of-book = 这本记分本：{ $brief }
book-rules-help = 这套规则属于这本记分本。改了以后从下一局算起，已经记下的分数不变。
link-has-other-rules = 链接里是另一套规则：{ $name }。这本记分本仍用自己的规则。
own-rules-differ = 这本记分本沿用上一本的规则。你现在选的是：{ $name }。
which-deck = 你们的牌里有 J、Q、K 吗？
deck-with-faces = 有，整副牌
deck-with-faces-detail = 52 张，A 到 K
deck-without-faces = 没有，拿掉了
deck-without-faces-detail = 40 张，A 到 10
deck-can-change = 以后可以随时修改，其他规则也一样。
hand-keeps-its-rules = 这手牌按它原来的规则：{ $rules }
