### Solving 24, its odds and its list of hands.

game-settings = Game settings
target = Target
# $target
target-of = Target { $target }
faces = J, Q, K count
steps = Steps
hand-size = Cards in a hand
highest-rank = Highest card
decks = Decks

try-it = Try it
see-answers = Answers

# $cards
cards-to-pick =
    { $cards ->
        [one] Pick { $cards } more card
       *[other] Pick { $cards } more cards
    }
# $cards
solve-these = Solve these { $cards }
solving = Solving…
finding-a-hint = Finding a hint…
hint-failed = The hint could not be loaded. Try again below.
finding-nearest = Finding the nearest…
searching = Searching…
# $target
solvable = Makes { $target }
# $target
unsolvable = Cannot make { $target }
undecided = Undecided
undecided-help = The search stopped before it found out. There may be a solution, or there may not.
negative-whole-target = These rules allow nothing below 0, not even at the last step.
nearest = The nearest is
# $solutions
solution-count =
    { $solutions ->
        [one] { $solutions } distinct solution
       *[other] { $solutions } distinct solutions
    }
looking-for-more = Looking for more solutions…
partial-list = There may be more solutions than these.
# $ways
same-idea = These { $ways } expressions are all the same solution:
# $ways
every-expression = All { $ways } expressions
hide-answers = Hide answers

# $cards, $target
odds-question = How often do { $cards } cards make { $target }?
# $solvable, $all, $share
why-not-hands = Of the { $all } different hands, { $solvable } can be solved ({ $share }). That is not the probability, because some hands are dealt much more often than others.
odds-undecided = Some hands were too hard for the search, so there is no exact count.
results = Results
solvable-row = Solvable
unsolvable-row = Unsolvable
by-size = Exact odds by hand size
by-decks = Does it matter how the cards are dealt?
# $target
why-target = Why { $target }?
# $target, $odds
none-easier = For this deal no target from 1 to 100 is easier than { $target } ({ $odds }).
# $target, $odds, $easier, $easiest, $best
some-easier =
    { $easier ->
        [one] { $target } ({ $odds }) is not the easiest target. From 1 to 100, { $easier } other is easier, and the easiest is { $easiest } ({ $best }).
       *[other] { $target } ({ $odds }) is not the easiest target. From 1 to 100, { $easier } others are easier, and the easiest is { $easiest } ({ $best }).
    }
# $next
none-above-easier = But it is easier than every target from { $next } to 100.

all-hands = All hands
unsolvable-hands = Unsolvable hands
need-fractions = Need fractions
one-solution-only = One solution only
show = Show
containing = Containing these cards
# $filter, $most
filter-needs-all = “{ $filter }” works for hands of up to { $most } cards. With more cards, only the hands with no solution are listed.
# $cards, $size
too-many-to-hold = That is { $cards } cards, but a hand has only { $size }.
# $all, $unsolvable
hands-summary = Different hands: { $all }. Unsolvable: { $unsolvable }.
# $listed
list-cut = Only the first { $listed } are listed.
# $hands
hands-shown =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
save-csv = Save as CSV
hand = Hand
weight = Deals
distinct = Solu{ "\u00AD" }tions
expressions = Expres{ "\u00AD" }sions
difficulty = Diffi{ "\u00AD" }culty
hands-help = “Deals” is the number of ways that the hand can be dealt.

faces-by-rank = 11, 12, 13
steps-any = Any number
steps-whole = Whole only
endless-decks = Endless decks
any-cards-in-brief = need not use all
whole-steps-in-brief = no fractions
# $cards
wrong-hand-size = A hand needs 2 to 10 cards, and this has { $cards }.
# $wanted, $available
pile-too-small = There are only { $available } cards, so { $wanted } cannot be dealt. Deal fewer, raise the highest card or add a deck.

# $solutions, $ways
# The solutions are counted by solution-count.
solutions-and-expressions =
    { $ways ->
        [one] { $solutions }, { $ways } expression
       *[other] { $solutions }, { $ways } expressions
    }
# $decks
deck-count =
    { $decks ->
        [one] One deck
       *[other] { $decks } decks
    }
powers = powers
roots = roots
factorials = factorials
# $operators
with-extra-ops = With { $operators }:
# $bound
no-way-within-bound = Every way with numbers up to { $bound } was tried.
# $bound
counted-within-bound = A hand counts as unsolvable if every way needs a number above { $bound }.
simplest-few = These are the simplest ways. With powers, roots or factorials, solutions are not counted.
solutions-not-counted = Under these rules the list does not count each hand’s solutions, so all hands are shown.
# $most
only-simulated = With these operators, exact odds go up to { $most } cards. This hand size is only simulated.
# $most, $cards
too-many-for-rules = With powers, roots, factorials or negative cards, this page takes up to { $most } cards, not { $cards }. Change the game or its settings.
