### What a class does with a simulation: guessing, comparing and presenting.

guess-first = 先猜一猜
reveal = 公布答案
hidden = 先不公布
your-guess = 猜猜看是百分之幾（也可以點圖）
guess-error = 請輸入 0 到 100 的百分比，如 30% 就輸入 30。
guess-of = 猜 { $percent }%
guess-too-low = 猜的是 { $percent }%，低了 { $gap }。
guess-too-high = 猜的是 { $percent }%，高了 { $gap }。
guess-right = 猜的是 { $percent }%，猜得真準！

pin = 釘選來比較
unpin = 取消釘選
pinned = 已釘選
this-run = 這一輪
pinned-help = 這一輪釘選好了。改一下規則，就能比較。
compare-with = 比較：{ $rival }
pinned-lacks-outcome = 照釘選那一輪的規則，不會有這種結果。
pinned-figures = { $name }：估計 { $estimate }，精確 { $exact }
told-apart = 兩輪真的不一樣：相差 { $gap }，光靠運氣通常不會超過 { $luck }。
same-rules = 規則一樣，相差的 { $gap }只是運氣。
not-told-apart = 現在還分不出來：相差 { $gap }，可能只是運氣。

present = 投影模式
leave-presenting = 離開
presenting-keys = 空白鍵 開始/暫停 · → 發一手 · N 再來一輪 · H 隱藏/公布 · ↑ ↓ 猜 · P 釘選 · C 比較 · Esc 離開
asking-keys = 空白鍵 開始/暫停 · → 試一次 · N 再來一輪 · H 隱藏/揭曉 · ↑ ↓ 猜 · Esc 離開
