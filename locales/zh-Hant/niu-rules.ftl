### Dou Niu: house rules, and how to play by them.

house-rules = 玩法規則
deck-has-grown = 有 J、Q、K，已改用 52 張
switch-to-52 = 改用 52 張
add-jokers = 加入鬼牌（百搭）
more-rules = 逐條調整規則和倍數
deck = 用牌
jokers = 鬼牌
ties = 牌型相同時
swap-rule = 3 和 6 可以互換
triple-rule = 三張一樣的牌也算有妞
five-small = 怎樣算五小妞
pair-order = 都是對子時
special-hands = 特殊牌型和它們的大小順序
multipliers = 各種牌型的倍數
place = 第 { $place }
rank-of = { $name }的順序
never-comes = 這套規則不會出現

how-to-play-niu = 怎麼玩
how-niu-is-made = 找出三張加起來是 10、20 或 30 的牌，就是「有妞」。剩下兩張加起來，個位數是幾，就是妞幾。
how-niu-ten-is-made = 剩下兩張也正好是 10 或 20，就是妞妞。
how-no-niu = 任三張都湊不成，就是沒妞，也叫「烏龍」。
how-swap = 3 可以當 6，6 也可以當 3，哪樣比較大就怎麼算。
how-triple = 三張一樣的牌，不管加起來是多少，也算有妞。
how-specials = 下面這些特殊牌型比妞妞還大，由大到小排列。

variant-standard = 標準玩法
variant-plain = 沒有特殊牌型
variant-gnau = 星馬玩法（Gnau）
variant-cantonese = 廣東玩法
variant-forty = 40 張玩法
variant-standard-help = 中國大陸最常見的玩法。用 52 張牌，有五小妞、鐵支和五公。
variant-plain-help = 最好學。用 52 張牌，妞妞最大。
variant-gnau-help = 新加坡和馬來西亞的玩法。3 和 6 可以互換，對子、妞冬菇比妞妞大。
variant-cantonese-help = 廣東、香港一帶的玩法。三張一樣也算有妞，全大、全小、對子比妞妞大。
variant-forty-help = 拿掉 J、Q、K 的玩法。鐵支、三條比妞妞大。
variant-changed = { $name }（已調整）
swap-in-brief = 3、6 互換
triple-in-brief = 三張一樣算有妞
deck-of-forty = 40 張，不含 J Q K
jokers-ten = 鬼牌當 10 點
jokers-wild = 鬼牌百搭
jokers-none = 不用鬼牌
ties-highest-card = 比最大的牌，再比花色
ties-banker = 莊家贏
ties-draw = 算平手
pairs-aces-high = 比點數，一對 A 最大
pairs-aces-low = 比點數，一對 K 最大
pairs-equal = 不比點數
five-small-below-five = 每張小於 5，總和不超過 10
five-small-strict = 每張小於 5，總和小於 10
five-small-up-to-five = 每張不超過 5，總和不超過 10
five-small-sum-only = 總和不超過 10

how-cards-count-in-forty = 每人發五張牌。A 算 1 點，J、Q、K 不用。
how-cards-count-in-fifty-two = 每人發五張牌。A 算 1 點，J、Q、K 都算 10 點。
how-wild-jokers-count = 鬼牌可以當 1 到 10 的任何點數。
how-plain-jokers-count = 鬼牌當 10 點。
how-jokers-rank = 鬼牌只能用來湊點數，不能湊對子、三條、鐵支或五張一組的特殊牌型，牌型相同時也不拿來比大小。
how-hands-compare = 每個閒家各自跟莊家比，牌型大的贏。
how-pairs-compare = 都是對子時，{ $order }。
how-highest-card-decides = 牌型相同時，比最大的一張牌，A 最小。鐵支、三條這樣的牌，比相同的那幾張。還是一樣大，就比花色，由大到小是 ♠ ♥ ♣ ♦。
how-banker-takes-ties = 牌型相同時，算莊家贏。
how-ties-draw = 牌型相同時，算平手。
range-of-hands = { $first }到{ $last }
how-points-are-paid = 輸的人把分數給贏的人，給多少要看贏家的牌型：{ $list }。
special-described =
    { $hand ->
        [pair] 有妞，另外兩張成對
        [tonku] 有妞，黑桃 A 配人頭
        [straight] 五張連號
        [flush] 五張同花色
        [straight-flush] 連號又同花色
        [three-kind] 三張一樣
        [full-house] 三張加一對
        [four-kind] 四張一樣
        [all-small] 都是 A 到 4
        [all-big] 都是 10 到 K
        [four-face] 10 加四張人頭（銀牛）
        [five-face] 都是 J、Q、K（金牛）
       *[five-small] 五張加起來很小
    }
row-rule = 三張順子也算有妞（順鬥）
row-in-brief = 順鬥
how-row = 三張點數相連，不管加起來是多少，也算有妞：從 A 2 3 到 Q K A 都可以。
how-the-bank-works = 有一個人當莊家。其他人叫閒家，都只和莊家比，所以莊家一局裡要和每個人分輸贏。
how-bids-work = 有的牌桌發完四張先搶莊。喊得最高的人當莊，這一局的輸贏都要乘以他喊的倍數。
pay-flat = 一律 ×1
pay-own-number = 妞幾就是幾倍，最多 ×10
