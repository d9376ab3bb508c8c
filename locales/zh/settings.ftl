## Saving a backup

settings-title = 设置
backup-heading = 备份
backup-help = 记分本、成绩和规则只保存在这个浏览器里。备份会把它们全部存成一个文件。
backup-help-in-web-view = 这个页面是在微信等应用里打开的，可能存不了文件。请把备份复制成文字，在浏览器中打开本页，再到“设置”里粘贴。
save-backup = 保存备份
backup-saved = 请到“下载”里找备份文件。
no-backup-yet = 你还没有保存过备份。
last-backup = 上次备份是在 { $date }。
last-backup-is-behind = 上次备份是在 { $date }，之后又有了新记录。
backup-lacks-books = 有些记分本暂时打不开，备份里可能没有它们。

## Restoring a backup

restore-heading = 恢复备份
restore-help = 备份的内容会加到现有的记录里，较新的记录不会被覆盖。
choose-backup = 选择备份文件
backup-as-text = 不用文件，改用文字
copy-backup = 把备份复制成文字
backup-copied = 备份已复制。可以粘贴到另一个浏览器里，也可以粘贴到备忘录里保存。
copy-backup-by-hand = 请全选下面的文字并复制。
paste-backup = 请把备份的文字粘贴到这里。
restore-pasted = 用这段文字恢复
restoring = 正在恢复…
restored = 备份已恢复。
restored-nothing = 没有添加任何内容。
restored-nothing-new = 这份备份里的内容这里都已经有了。
restored-new-books = 添加了 { $count } 本记分本。
restored-updated-books = 更新了 { $count } 本记分本。
restored-copied-books = 有 { $count } 本记分本和备份里的不一样，两份都保留了。
restored-books-in-bin = 有 { $count } 本记分本已在这里删除，可以到记分本列表里找回。
no-room-for-books = 本机最多保存 { $most } 本记分本，还有 { $count } 本放不下。请先删除几本，再恢复一次。
no-room-for-items = 24 点的记录已满，有 { $count } 条较早的题目和成绩放不下。

## Why a backup is refused

backup-too-large = 这个文件太大了，备份最大为 { $megabytes } MB。现有的记录没有改动。
backup-unreadable = 浏览器打不开这个文件。现有的记录没有改动。
backup-empty = 里面是空的，没有可以恢复的内容。
backup-foreign = 这不是 Niu24 的备份。请找名字以“niu24-backup”开头的文件。现有的记录没有改动。
backup-damaged = 这份备份已损坏：内容不完整，或者被改过。请换一份试试。现有的记录没有改动。
backup-newer = 这份备份来自更新版本的 Niu24。请联网刷新页面后再试。现有的记录没有改动。

## What is kept

on-this-device = 这台设备上的记录
kept-books = 记分本
kept-book-rounds = 记分本里的局数
kept-rounds-of-24 = 完成的 24 点挑战
kept-best-streak = 24 点最高连对
kept-mistakes = 错题本里的题
kept-rule-sets = 自己的规则
storage-is-promised = 只要你不清除浏览器数据，这些记录就会一直保留。
storage-is-not-promised = 空间不够时，浏览器可能会删除这些记录，建议不时备份一次。
storage-in-safari = 七天不来，浏览器就可能删除这些记录，建议先备份。

## The offer of a backup on other screens

offer-in-safari = 七天不来，这个浏览器就可能删除你的记录。存一份备份就不怕了。
offer-in-web-view = 你的记录只保存在当前这个应用里。想带到浏览器里，请先备份。
offer-on-home-screen = 以前在浏览器里玩过吗？请在浏览器里打开 Niu24，到“设置”里保存备份，再回这里恢复。
offer-to-back-up = 去备份
offer-not-now = 以后再说
restored-records = 备份里的规则、成绩和错题也都在了。
own-rules-stay = 你在这台设备上选过别的规则，现在仍按它们来玩。
use-its-rules = 改用备份里的规则
no-room-for-players = 有 { $count } 位玩家放不下，这台设备最多 { $most } 位。请移除几位，再恢复一次。
