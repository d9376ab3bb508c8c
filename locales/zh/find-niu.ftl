### Dou Niu: practice in finding the niu.

find-the-niu = 找找有没有牛
find-help = 点出加起来是 10、20 或 30 的三张牌，再选牛几。凑不成就选“没牛”。
pick-three-first = 请先点出凑成牛的那三张牌。
now-name-it = 这三张加起来是 10、20 或 30 吗？是的话，算算剩下两张是牛几。
name-the-hand = 选择牌型
skip-hand = 换一手
found-so-far = 答对 { $right } / { $all }
found-it = ✓ 答对了，{ $name }
it-is = ✗ 应该是{ $name }
no-valid-three = 你选的是 { $sum }，不是 10、20 或 30。
right-three-wrong-name = 三张选对了，但不是{ $called }。
can-do-better = 你选的三张只能得到{ $name }。
you-called = 你选的是{ $name }。
can-make-higher-pair = 换三张牌，能留下更大的对子。
higher-pair = 更大的对子
