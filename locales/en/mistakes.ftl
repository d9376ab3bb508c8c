### Why a typed answer is wrong.

answer-empty = Type your answer first.
# $limit
answer-too-long = The answer is longer than { $limit } characters.
# $limit
brackets-too-deep = There are too many brackets inside brackets. The most is { $limit }.
# $found, $position
stray-character = “{ $found }” at position { $position } does not belong there.
# $position
number-missing = A number is missing at the end, at position { $position }.
# $position
bracket-unclosed = The bracket at position { $position } is never closed.
# $digits
not-in-hand = It uses { $digits }, which is not in the hand.
# $digits
joined-digits = You cannot put cards side by side to make { $digits }.
divides-by-zero = It divides by zero, which cannot be done.
# $left, $right
goes-below-zero = { $left } − { $right } goes below 0. Try another order.
# $op
op-not-allowed = { $op } is not allowed in this game.
# $value, $target
misses-target = It comes to { $value }, not { $target }.
# $value, $claimed
misses-claim = It comes to { $value }, not { $claimed }.
# $worked, $value, $claimed
false-step = { $worked } is { $value }, not { $claimed }.
# $value
used-up = There is no { $value } left. Each card and each result can be used only once.
# $value
left-over = { $value } is left over. Every card and every result must be used.
ambiguous-division = 除 alone can be read either way round. Write 除以 or ÷.
no-decimals = You can use a decimal only if it is exactly what one of your steps comes to.
no-negation = A minus sign needs a number before it, unless one of your steps comes to less than 0.

# $value, $used, $held
# Both counts come from the two messages below.
used-too-often = It uses { $value } { $used }, but the hand has only { $held }.
# $count
# In figures, the count would run into the card before it: “2 3 times”.
times-used =
    { $count ->
        [2] twice
        [3] three times
        [4] four times
        [5] five times
        [6] six times
        [7] seven times
        [8] eight times
        [9] nine times
        [10] ten times
       *[other] a total of { $count } times
    }
# $count
copies-held =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# $cards
leaves-out = It leaves out the { $cards }.
no-powers = These rules have no powers.
no-factorials = These rules have no factorials.
no-roots = These rules have no roots.
# $left, $op, $right, $result
step-gives = { $left } { $op } { $right } gives { $result }.
exponent-not-whole = An exponent must be a whole number.
power-of-zero = 0 can only be raised to a positive power.
inexact-root = A square root must come out exactly.
no-such-factorial = Only a whole number, 0 or more, has a factorial.
# $bound
past-the-bound = No number on the way may be above { $bound }.
too-many-steps = That is too many roots and factorials.
negative-needs-brackets = Put a negative number in brackets before a power or a factorial, as in (−2)^2.
# $word
stray-word = “{ $word }” is not understood here. Try numbers and signs, such as 4 − 1 = 3.
# $card
wrong-sign = Mind the sign: that card is { $card }.
steps-must-be-exact = Each step must be exact, with = and not ≈. Write a fraction such as 8/3.
