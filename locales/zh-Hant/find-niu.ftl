### Dou Niu: practice in finding the niu.

find-the-niu = 找找看有沒有妞
find-help = 點出加起來是 10、20 或 30 的三張牌，再選妞幾。湊不出來就選「沒妞」。
pick-three-first = 請先點出湊成妞的那三張牌。
now-name-it = 這三張加起來是 10、20 或 30 嗎？是的話，算算剩下兩張是妞幾。
name-the-hand = 選擇牌型
skip-hand = 換一手
found-so-far = 答對 { $right } / { $all }
found-it = ✓ 答對了，{ $name }
it-is = ✗ 答案是{ $name }
no-valid-three = 你選的是 { $sum }，不是 10、20 或 30。
right-three-wrong-name = 三張選對了，不過不是{ $called }。
can-do-better = 你選的三張只能湊出{ $name }。
you-called = 你選的是{ $name }。
can-make-higher-pair = 換三張牌，能留下更大的對子。
higher-pair = 更大的對子
