### The frame, links, lists and jobs.

game-24 = 24 点
game-niu = 斗牛
games = 游戏
pages = 页面
skip-to-content = 跳到正文
update-ready = 有新版本了。
not-saved = 这台设备暂时不能保存成绩、记分本和设置。关掉这个页面，它们就没有了。
in-web-view = 如果没有反应，是因为微信等应用里不能保存或打印。请点右上角的“···”，选择在浏览器中打开。浏览器里没有你的记录，请先到“设置”里复制备份。
done = 完成
close = 关闭
reload = 刷新
labelled = { $label }：{ $value }
one-in = { $count } 分之一

first-page = 第一页
previous-page = 上一页
next-page = 下一页
last-page = 最后一页
showing = { $from }–{ $to } / { $all }

counting = 正在计算…
stop = 停止
counted-share = 已算 { $share }
not-counted = 还没算完
start-over = 重新计算
stopped = 还没算完就停下了。
takes-a-while = 这一项要多算一会儿。
work-it-out = 开始计算
try-again = 重试
worker-failed = 负责计算的程序没能加载，或者内存不够了。请重试；如果还不行，就刷新页面。
set-aside = 这台设备上有一项记录读不出来，已经另外收好了。其他内容都还在。
newer-records = 这里有新版本保存的记录，没有动过。请刷新页面，换成新版本。
save-a-copy = 导出副本
solve-tab = 求解
play-tab = 练习
rounds-tab = 挑战
odds-tab = 概率
every-hand-tab = 全部牌型
hand-tab = 看牌
table-tab = 牌桌

field-takes = { $label }应为{ $expected }。
expects-integer = { " " }{ $low } 到 { $high } 的整数
expects-one-of = { " " }{ $names } 之一
expects-any-of = { " " }{ $names } 中的若干项，且不能重复
expects-numbers = 用逗号分开的 0 到 { $most } 的整数
expects-whole-hand = 这副牌里的五张，影响牌型的花色要写明
expects-operators = { " " }{ $names } 中的至少一种运算
expects-fixed-target = 整数：仅“六个数”（pile=tiles）可随机抽目标
expects-no-large-tiles = { " " }any：只有六个数（pile=tiles）才有大数
expects-pattern = { " " }sum、difference、quotient、fraction，或 3x8 这样的乘积
expects-past-day = 已经出题的日期，如 2026-02-17
expects-round-score = 得分和毫秒数，如 9,83400
expects-percentage = { " " }0 到 100 的百分数
expects-pinned-run = 一轮模拟的规则、种子和次数
expects-multipliers = 牌型和 0 到 255 的倍数，如 niu10:4,niu9:3

sentences = { $first }{ $second }
comma = 、
last-of-list = { $others }、{ $last }
language = 语言
language-not-loaded = 这种语言没能加载。请检查网络，再选一次。
link-too-long = 链接超过 { $limit } 个字符，其中的设置已忽略。
unknown-page = 没有“{ $path }”这个页面，先带你到首页。
bad-field-in-link = { $field }不能是“{ $value }”，应为{ $expected }。先按平常的设置来。
bad-parameter-in-link = 链接中的 { $name } 不能是“{ $value }”，应为{ $expected }。先按平常的设置来。
expects-only = { " " }{ $number }
seconds-left = 还要约 { $seconds } 秒
minutes-left = 还要约 { $minutes } 分钟
over-an-hour-left = 还要一个多小时
