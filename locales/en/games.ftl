### Named games, other rules and piles, and six tiles.

which-game = Game
operators = Signs to use
# $name
allow-op = Allow { $name }
needs-an-operator = Keep at least one of the signs.
cards-to-use = Cards to use
pile = Deal from
large-tiles = Large tiles (25–100)
draw-target = Pick a random target from 100 to 999
drawn = 100–999

near-miss-help = Hit the target for 10 points. Within 5 of it you get 7 points, and within 10 you get 5.
# $nearest, $gap
nearest-so-far = Your nearest is { $nearest }, which is { $gap } away.
# $nearest, $gap
near-result = { $nearest }, off by { $gap }
# $points
points-won =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
near-counts = You also score for getting close.
tile-points = Tile points

which-targets-are-hard = Which targets are hard?
# $selections, $targets, $pairs, $hardest, $share
tile-targets-summary = There are { $selections } sets of tiles and { $targets } targets. Of those puzzles, { $pairs } can be solved. The hardest target is { $hardest } ({ $share }).
# $tiles
only-hopeless = Only { $tiles } makes no target at all.
how-many-large = How many large tiles are best?

game-classic = Classic 24
game-school = School
game-first-sums = First sums
game-make-ten = Make 10
game-six-tiles = Six tiles
use-any = Any of them
use-every-one = Every one
pile-cards = Cards
pile-digits = Digits 0–9
any-large = Any large
# $count
large-count = { $count } large
# $target
make-24 = Make { $target }
# $target
make-other = Make { $target }
settle = Give up
# $points
take = Take { $points }
difficulty-by-times = Difficulty is about how many seconds a good player needs. It is estimated from people’s times at making 24 with four cards.
difficulty-by-operators = Difficulty depends on which signs the easiest solution uses, and on how big its numbers get. It does not come from players’ times.
levels-of-tiles = The more tiles you need, the higher the level. A puzzle that needs up to three is easy, and one that needs all six is for experts.
levels-by-times = The levels come from how long people take to make 24 with four cards.

# $ops
rules-use-any = Use { $ops }, and no number twice.
# $ops
rules-use-each = Use each number once, with { $ops }.
# $faces
faces-count = J, Q and K count { $faces }.
# $faces
faces-all-count = J, Q and K count { $faces }.
# $ops
# What a puzzle may be solved with, in the four messages below.
ops-and-brackets = { $ops } and brackets,
# $ops
ops-alone = { $ops }
# $tools, $target
task-with-any = Use any of the numbers, each at most once, with { $tools } to make { $target }.
# $tools, $target
task-with-each = Use each number exactly once, with { $tools } to make { $target }.
# $tools
drawn-task-with-any = Use any of the numbers, each at most once, with { $tools } to make the target.
# $tools
drawn-task-with-each = Use each number exactly once, with { $tools } to make the target.
no-fractions-or-negatives = No step may give a fraction or a negative number.
no-negatives = Never go below 0.
# $target
tiles-make = How often do six tiles make { $target }?
# $target
tiles-cannot-make = How often can’t six tiles make { $target }?
tiles-make-drawn = How often do six tiles make their target?
tiles-cannot-make-drawn = How often can’t six tiles make their target?
# $text
example = e.g. { $text }
# $answer
one-way = Here is one way: { $answer }
game-signed-numbers = Signed numbers
red-is-negative = Red cards are negative
red-cards-are-negative = Red cards are negative.
red-in-brief = red is negative
no-fractions = No step may give a fraction.
extra-operators = Power, root, factorial
flip-sign = Change the sign of the last card
negative-needs-rule = For negative cards, choose the game “Signed numbers”.
expects-playing-cards = the usual value, as only playing cards have this setting
