## Saving a backup

settings-title = 設定
backup-heading = 備份
backup-help = 記分簿、成績和規則只儲存在這個瀏覽器裡。備份會把它們全部存成一個檔案。
backup-help-in-web-view = 這個頁面是在 LINE 等 App 裡開啟的，可能無法儲存檔案。請把備份複製成文字，用瀏覽器開啟本頁，再到「設定」裡貼上。
save-backup = 儲存備份
backup-saved = 請到「下載項目」裡找備份檔。
no-backup-yet = 你還沒有儲存過備份。
last-backup = 上次備份是在 { $date }。
last-backup-is-behind = 上次備份是在 { $date }，之後又有了新紀錄。
backup-lacks-books = 有些記分簿暫時打不開，備份裡可能沒有它們。

## Restoring a backup

restore-heading = 還原備份
restore-help = 備份的內容會加到現有的紀錄裡，較新的紀錄不會被覆蓋。
choose-backup = 選擇備份檔
backup-as-text = 不用檔案，改用文字
copy-backup = 把備份複製成文字
backup-copied = 備份已複製。可以貼到另一個瀏覽器裡，也可以貼到備忘錄裡保存。
copy-backup-by-hand = 請全選下面的文字並複製。
paste-backup = 請把備份的文字貼到這裡。
restore-pasted = 用這段文字還原
restoring = 正在還原…
restored = 備份已還原。
restored-nothing = 沒有加入任何內容。
restored-nothing-new = 這份備份裡的內容這裡都已經有了。
restored-new-books = 加入了 { $count } 本記分簿。
restored-updated-books = 更新了 { $count } 本記分簿。
restored-copied-books = 有 { $count } 本記分簿和備份裡的不一樣，兩份都保留了。
restored-books-in-bin = 有 { $count } 本記分簿已在這裡刪除，可以到記分簿清單裡找回。
no-room-for-books = 這台裝置最多儲存 { $most } 本記分簿，還有 { $count } 本放不下。請先刪除幾本，再還原一次。
no-room-for-items = 24 點的紀錄已滿，有 { $count } 筆較早的題目和成績放不下。

## Why a backup is refused

backup-too-large = 這個檔案太大了，備份最大為 { $megabytes } MB。現有的紀錄沒有更動。
backup-unreadable = 瀏覽器打不開這個檔案。現有的紀錄沒有更動。
backup-empty = 裡面是空的，沒有可以還原的內容。
backup-foreign = 這不是 Niu24 的備份。請找名稱以「niu24-backup」開頭的檔案。現有的紀錄沒有更動。
backup-damaged = 這份備份已損毀：內容不完整，或是被改過。請換一份試試。現有的紀錄沒有更動。
backup-newer = 這份備份來自較新版本的 Niu24。請連上網路、重新整理頁面後再試。現有的紀錄沒有更動。

## What is kept

on-this-device = 這台裝置上的紀錄
kept-books = 記分簿
kept-book-rounds = 記分簿裡的局數
kept-rounds-of-24 = 完成的 24 點挑戰
kept-best-streak = 24 點最高連對
kept-mistakes = 錯題本裡的題目
kept-rule-sets = 自己的規則
storage-is-promised = 只要你不清除瀏覽器資料，這些紀錄就會一直保留。
storage-is-not-promised = 空間不夠時，瀏覽器可能會刪除這些紀錄，建議偶爾備份一次。
storage-in-safari = 七天沒來，瀏覽器就可能刪除這些紀錄，建議先備份。

## The offer of a backup on other screens

offer-in-safari = 七天沒來，這個瀏覽器就可能刪除你的紀錄。存一份備份就不怕了。
offer-in-web-view = 你的紀錄只儲存在目前這個 App 裡。想帶到瀏覽器裡，請先備份。
offer-on-home-screen = 以前在瀏覽器裡玩過嗎？請在瀏覽器裡開啟 Niu24，到「設定」裡儲存備份，再回這裡還原。
offer-to-back-up = 去備份
offer-not-now = 以後再說
restored-records = 備份裡的規則、成績和錯題也都在了。
own-rules-stay = 你在這台裝置上選過別的規則，現在仍照它們來玩。
use-its-rules = 改用備份裡的規則
no-room-for-players = 有 { $count } 位玩家放不下，這台裝置最多 { $most } 位。請移除幾位，再還原一次。
