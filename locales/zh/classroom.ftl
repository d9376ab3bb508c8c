### What a class does with a simulation: guessing, comparing and presenting.

guess-first = 先猜一猜
reveal = 揭晓答案
hidden = 暂不公布
your-guess = 猜猜是百分之几（也可在图上点选）
guess-error = 请输入 0 到 100 的百分数，如 30% 就输入 30。
guess-of = 猜 { $percent }%
guess-too-low = 猜的是 { $percent }%，低了 { $gap }。
guess-too-high = 猜的是 { $percent }%，高了 { $gap }。
guess-right = 猜的是 { $percent }%，猜得真准！

pin = 固定来对比
unpin = 取消固定
pinned = 已固定
this-run = 本轮
pinned-help = 这一轮固定好了。改一改规则，就能对比。
compare-with = 对比：{ $rival }
pinned-lacks-outcome = 按固定的那一轮的规则，不会有这种结果。
pinned-figures = { $name }：估计 { $estimate }，精确 { $exact }
told-apart = 两轮确实不一样：相差 { $gap }，单凭运气一般不超过 { $luck }。
same-rules = 规则一样，相差的 { $gap }只是运气。
not-told-apart = 现在还分不出来：相差 { $gap }，可能只是运气。

present = 投屏演示
leave-presenting = 退出
presenting-keys = 空格 开始/暂停 · → 发一手 · N 再来一轮 · H 隐藏/揭晓 · ↑ ↓ 猜 · P 固定 · C 对比 · Esc 退出
asking-keys = 空格 开始/暂停 · → 试一次 · N 再来一轮 · H 隐藏/揭晓 · ↑ ↓ 猜 · Esc 退出
