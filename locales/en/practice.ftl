### Playing 24, and worksheets.

tap-help = Tap a number, then a sign, then another number.
one-number-left = One number is left. Try a root or a factorial of it.
keys-help = With a keyboard, just type the numbers and + − * /. R picks your last result, Backspace undoes a step, and H gives a hint.
# $digits
number-goes-on = { $digits }… Type the next digit or a sign, or press Enter.
skip = Skip
next-puzzle = Next hand
new-best = New best!
type-answer = Or type your answer
check = Check
undo = Undo
hint = Hint
no-solution = No solution
right = Right!
unreadable = Can’t read that
wrong = Not yet
rightly-impossible = This hand has no solution.
wrongly-impossible = This hand does have a solution.
cannot-judge-yet = Your answer is being checked. Wait a moment.
all-solutions = All the solutions
yours = yours

still-possible = It can be done.
dead-end = It cannot be done from here. Undo a step.

level = Level
grading = Choosing the hands…
deal-unsolvable = Also deal hands with no solution
no-hand-fits = No hand fits these rules and this level.
all-played = You have played every hand at this level, so some will come again.
streak = Streak
best-streak = Best streak
best-time = Best time
pattern-label = Pattern
any-pattern = Any pattern
streak-help = Your streak grows by one each time you solve a hand by yourself. A hint or a skip ends it. The clock starts when you tap “Next hand”. Each level and each set of rules has its own best time.
# $streak
streak-of = Streak { $streak }
restore-scores = Restore scores
show-timer = Show the timer
clear-scores = Clear scores

puzzle-count = Puzzles
print = Print
new-sheet = New sheet
# $found, $wanted
too-few-hands =
    { $found ->
        [one] You asked for { $wanted } puzzles, but these rules and this level have only { $found } hand.
       *[other] You asked for { $wanted } puzzles, but these rules and this level have only { $found } hands.
    }
name-and-date = Name ______________  Date __________
answers = Answers
answers-help = Here is one solution for each puzzle. Many have others too.
# $hands, $seed
sheet-source = Niu24 · { $hands } · sheet { $seed }

pattern-sum = Sum
pattern-difference = Difference
pattern-quotient = Division
pattern-fraction = Fraction
clue-zero = Make 0, and multiply by it.
# $a, $b
clue-product = Aim for { $a } × { $b }.
clue-sum = The last step is to add.
clue-difference = The last step is to take away.
clue-quotient = The last step is to divide.
clue-fraction = You need a fraction along the way.

# $answer
skipped-hand = The hand you skipped: { $answer }
# $left, $right
last-step-joins = The last step joins { $left } and { $right }
# $step
next-step = Next, work out { $step }
# $answer
the-answer = The answer: { $answer }
# $seconds
seconds = { $seconds } s
any-level = Any level
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
op-add = plus
op-subtract = minus
op-multiply = times
op-divide = divided by
with-answers = With answers: a page, and a QR code
line-name = Name
line-class = Class
line-date = Date
line-score = Score
scan-for-answers = A QR code that leads to the answers
sets-label = Different sets
# $count
set-count =
    { $count ->
        [1] One
        [2] A and B
       *[other] A, B and C
    }
# $letter
set-named = Set { $letter }
save-as-picture = Save as a picture
see-the-sheet = See the puzzles
op-power = to the power of
op-root = square root
op-factorial = factorial
# $step
last-step-is = The last step is { $step }
