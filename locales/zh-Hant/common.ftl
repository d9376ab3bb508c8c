### The frame, links, lists and jobs.

game-24 = 24 點
game-niu = 妞妞
games = 遊戲
pages = 頁面
skip-to-content = 跳到主要內容
update-ready = 有新版本了。
not-saved = 這台裝置暫時無法儲存成績、記分簿和設定。關掉這個頁面，它們就不見了。
in-web-view = 如果沒有反應，是因為 LINE 這類 App 裡不能儲存或列印。請點它的選單（···），改用瀏覽器開啟。瀏覽器裡沒有你的紀錄，請先到「設定」複製備份。
done = 完成
close = 關閉
reload = 重新整理
labelled = { $label }：{ $value }
one-in = { $count } 分之一

first-page = 第一頁
previous-page = 上一頁
next-page = 下一頁
last-page = 最後一頁
showing = { $from }–{ $to } / { $all }

counting = 計算中…
stop = 停止
counted-share = 已算完 { $share }
not-counted = 還沒算完
start-over = 重新計算
stopped = 還沒算完就停下來了。
takes-a-while = 這個要多算一下子。
work-it-out = 開始計算
try-again = 再試一次
worker-failed = 負責計算的程式沒有載入成功，或是記憶體不夠了。請再試一次；如果還是不行，就重新整理頁面。
set-aside = 這台裝置上有一筆紀錄讀不出來，已經另外收好了。其他內容都還在。
newer-records = 這裡有新版本儲存的紀錄，沒有動過。請重新整理頁面，換成新版本。
save-a-copy = 匯出副本
solve-tab = 解題
play-tab = 練習
rounds-tab = 挑戰
odds-tab = 機率
every-hand-tab = 所有牌組
hand-tab = 看牌
table-tab = 牌桌

field-takes = 「{ $label }」要填{ $expected }。
expects-integer = { " " }{ $low } 到 { $high } 的整數
expects-one-of = { " " }{ $names } 其中之一
expects-any-of = { " " }{ $names } 其中幾項，而且不能重複
expects-numbers = 用逗號分開的 0 到 { $most } 的整數
expects-whole-hand = 這副牌裡的五張，會影響牌型的花色要寫出來
expects-operators = { " " }{ $names } 中的至少一種運算
expects-fixed-target = 整數，因為只有「六個數」（pile=tiles）可以隨機抽目標數
expects-no-large-tiles = { " " }any，因為只有「六個數」（pile=tiles）才有大數
expects-pattern = { " " }sum、difference、quotient、fraction，或 3x8 這樣的乘積
expects-past-day = 已經出題的日期，例如 2026-02-17
expects-round-score = 得分和毫秒數，例如 9,83400
expects-percentage = { " " }0 到 100 的百分比
expects-pinned-run = 一輪模擬的規則、種子和次數
expects-multipliers = 牌型和 0 到 255 的倍數，例如 niu10:4,niu9:3

sentences = { $first }{ $second }
comma = 、
last-of-list = { $others }、{ $last }
language = 語言
language-not-loaded = 這個語言沒有載入成功。請檢查網路，再選一次。
link-too-long = 這個連結超過 { $limit } 個字元，所以沒有採用裡面的設定。
unknown-page = 沒有「{ $path }」這個頁面，先帶你到首頁。
bad-field-in-link = 「{ $field }」不能是「{ $value }」，要填{ $expected }。先用平常的設定。
bad-parameter-in-link = 連結裡的 { $name } 不能是「{ $value }」，要填{ $expected }。先用平常的設定。
expects-only = { " " }{ $number }
seconds-left = 還要約 { $seconds } 秒
minutes-left = 還要約 { $minutes } 分鐘
over-an-hour-left = 還要一個多小時
