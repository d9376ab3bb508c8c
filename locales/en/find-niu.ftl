### Dou Niu: practice in finding the niu.

find-the-niu = Find the niu
find-help = Tap three cards that make 10, 20 or 30, then name the hand. If none do, tap “No niu”.
pick-three-first = First tap the three cards that make the niu.
now-name-it = Do these three make 10, 20 or 30? Then add up the other two and name the hand.
name-the-hand = Name the hand
skip-hand = Other cards
# $right, $all
found-so-far = { $right } of { $all } right
# $name
found-it = ✓ Right: { $name }
# $name
it-is = ✗ Answer: { $name }
# $sum
no-valid-three = Your cards make { $sum }, not 10, 20 or 30.
# $called
right-three-wrong-name = You found the right three cards, but you called “{ $called }”.
# $name
can-do-better = Your three cards give only “{ $name }”.
# $name
you-called = You called “{ $name }”.
can-make-higher-pair = Another three would leave a higher pair.
higher-pair = a higher pair
