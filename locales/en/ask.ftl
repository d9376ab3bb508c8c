### A question of one's own. In a question, each variable may be a list or a field that the person fills in.

# $game
ask-about = Ask about { $game }
ask-help = Choose a question, and then change any part of it. It is answered twice: by exact counting, and by dealing real cards.
more-questions = More to ask
kind-of-question = Kind of question
form-given = One hand
form-in-a-row = So many in a row
form-in-all = So many in all
form-total = Against the banker

# $outcome
ask-plainly = How likely is { $outcome }?
# $outcome, $condition
ask-given = How likely is { $outcome } if the hand has { $condition }?
# $outcome, $times
ask-after = How likely is { $outcome } just after a streak of { $times }?
# $outcome, $times, $deals
ask-in-a-row = How likely is { $outcome } at least { $times } times in a row, in { $deals } deals?
# $outcome, $times, $deals
ask-in-all = How likely is { $outcome } at least { $times } times in all, in { $deals } deals?
# $standing, $deals
ask-total = How likely is a player to be { $standing } after { $deals } rounds against the banker?
# $standing, $points, $deals
ask-down = How likely is a player to be { $standing } by { $points } points or more after { $deals } rounds?
# $words
quoted = “{ $words }”
a-solvable-hand = a solvable hand
an-unsolvable-hand = an unsolvable hand
a-repeated-rank = a repeated rank
no-repeated-rank = no repeated rank
a-ten-card = a 10, J, Q or K
these-cards = these cards:
standing-level = level
standing-ahead = ahead
standing-down = down

condition-label = What the hand has
standing-label = How the player stands
named-cards = The cards
named-cards-example = such as 3 8
streak-label = Times in a row
times-label = Times in all
deals-label = Number of deals
points-label = Points down
# $most
name-fewer-cards = Name at most { $most } cards. With more, nearly every deal would be thrown away.
expects-one-question = nothing beside another question, as a link asks only one
impossible-condition = That is impossible: no hand can be like that under these rules.

one-trial = Try once
thrown-away = thrown away
# $chance
any-deal = Any deal { $chance }
# $chance, $deals
without-condition = Any deal: { $chance } · Deals thrown away: { $deals }
# $times
longest-streak = Most in a row: { $times }
# $times
times-in-all = Times in all: { $times }
# $points
points-in-all = Points in all: { $points }
# $trials, $gap
trials-off-by = After { $trials } trials, the estimate is within { $gap } of the exact value.
# $trials
trials-ended = The run ended after { $trials } trials.
# $count
undecided-questions = Some trials had a hand that the search could not decide ({ $count }). The estimate may be too low by so many.

# $fraction, $percent
answer-as-fraction = The exact answer is { $fraction } ({ $percent }).
# $percent
answer-rounded = The answer is { $percent }, rounded from an exact fraction that is too long to show.
answer-never = That is impossible: the chance is exactly 0.
answer-is-hidden = The exact answer is hidden until you reveal it.
answer-not-counted = The exact answer has not been counted yet.
# $times
rarer-than = under 1 in { $times }
# $odds
fails-as-rarely = fails { $odds }
# $times
nearly-impossible = It can happen, but less than once in { $times } tries.
# $times
nearly-certain = It is not certain, but it fails less than once in { $times } tries.
# $share
how-given = Only { $share } of all deals meet the condition. The simulation throws the others away, and the exact count leaves them out too.
# $deals
how-series =
    { $deals ->
        [one] One trial is one deal.
       *[other] One trial is a whole series of { $deals } deals, each from a freshly shuffled deck.
    }
# $outcome, $deals
hits-chart-title = { $outcome }: how many in { $deals } deals
# $deals
totals-chart-title = A player’s points after { $deals } rounds
totals-summary = Each bar is the exact chance of one total. The green bars add up to the answer.
totals-asked-for = Asked for
other-totals = Others
times-axis = Times
points-axis = Points
answer-always = That is certain: the chance is exactly 100%.
name-no-suits = Suits mean nothing in 24. Name the ranks alone, such as 3 8.
let-me-guess = Let me guess first
