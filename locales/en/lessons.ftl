### The lessons. A question and its answer must each fit in five lines on a phone.

lessons-help = Where do the odds come from? Each lesson takes about five minutes: you guess, and the cards answer.
# $number, $title
numbered = { $number }. { $title }
# $step, $steps
step-of = { $step } of { $steps }
all-lessons = All lessons
print-handout = Print handout
step-back = Back
deal-them = Deal
count-them = Count
show-them = Show them
faster = Faster
step-on = Next
next-lesson = Next lesson
# $guess
lesson-keys = Space, → or Page Down: go on · ← or Page Up: back · { $guess }: guess · Esc: exit
my-guess = My guess: ________ %
fold-here = Answers: fold them away until you have guessed

# $number
about =
    { $number ->
        [0] None
       *[other] About { $number }
    }
# $times
times-as-often =
    { $times ->
        [1] Just as often
       *[other] { $times } times as often
    }
# $times
times-as-many = { $times } times
# $points
within-points =
    { $points ->
        [1] 1 point
       *[other] { $points } points
    }
it-falls = It falls
it-stays = No change
it-rises = It rises
it-narrows = It narrows
it-widens = It widens
less = Less
# $hands
just-that = Exactly { $hands }
more = More
less-likely = Less likely
just-as-likely = Just as likely
more-likely = More likely
# $deals
deals-so-far =
    { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }

# $solvable, $hands
weights-title = Why not { $solvable } out of { $hands }?
weights-summary = Some sets of four cards are dealt far more often than others.
# $hands, $solvable, $share
weights-race = There are { $hands } different hands, and { $solvable } of them make 24. So is the chance { $share }? Only if all hands are equally likely. How often will 1 2 3 4 be dealt, compared with 6 6 6 6?
# $times
weights-race-answer = In the long run, 1 2 3 4 comes { $times } times as often as 6 6 6 6. Each is just one hand in the list, but they are not equally likely.
weights-orders = Cards come one after another, so 3 8 3 8 and 8 8 3 3 are two orders of the same hand. Only one order gives 6 6 6 6. How many orders give 3 3 8 8?
# $some, $most
weights-orders-answer = 3 3 8 8 has { $some } orders, and 1 2 3 4 has { $most }. All orders are equally likely, so a hand with more orders comes more often. Here we must count orders, not hands.
# $orders
order-count =
    { $orders ->
        [one] { $orders } order
       *[other] { $orders } orders
    }
# $share
weights-deals = Hands with the same number twice are dealt less often, and they are also worse at making 24. Counting each hand once gave { $share }. What share of real deals will make 24?
# $orders, $solvable, $right, $wrong
weights-deals-answer = There are 13 × 13 × 13 × 13 = { $orders } equally likely orders, and { $solvable } of them make 24. That is { $right }, not { $wrong }.
# $share
each-hand-once = Each hand once { $share }
weights-deck = Now take one real deck, which does run out. Once a 6 is dealt, only three are left, so repeats are rarer still. What happens to the chance of making 24?
# $before, $share, $solvable, $deals
weights-deck-answer = It rises from { $before } to { $share }: { $solvable } of { $deals } deals. With fewer repeats, more hands make 24. A chance depends on how the cards are dealt.

# $hands
counting-title = Counting { $hands } hands
counting-summary = See Dou Niu’s table of odds built, part by part.
counting-whole = With their suits, all 40 cards differ, and the order of your five does not matter. Before we count the hands, one question: in how many orders can the same five cards come?
# $orders, $hands
counting-whole-answer = Every hand has 5 × 4 × 3 × 2 × 1 = { $orders } orders. The first card is any of 40, the next any of 39, and so on. Multiplying those counts each hand { $orders } times, so divide by { $orders }. All { $hands } hands are equally likely.
counting-four = Now we sort these hands into groups, the best first. How many have four of a kind, such as 7 7 7 7 2?
# $others, $hands
counting-four-answer = Choose one of the 10 numbers. There is just 1 way to take all four of its suits. The fifth card is any of the other { $others }. Multiply the choices, and you get { $hands } hands.
counting-three = Three of a kind, such as 7 7 7 2 5, needs just one card less. How often does it come, compared with four of a kind?
# $pairs, $hands, $times
counting-three-answer = Choose the number, and which of its 4 suits to leave out. Then choose two other cards: 36 × 35, halved since each two have 2 orders, is { $pairs }. That makes { $hands } hands: { $times } times as many.
counting-nius = The hands that are left have a niu, or no niu. No short formula counts those, so the computer tries every set of five numbers. Out of any ten hands, how many have no niu?
# $suits, $hands, $share
counting-nius-answer = Five different numbers, such as 2 3 5 9 8, stand for { $suits } hands, since each can have any of 4 suits. The computer adds each set’s hands to its row. No niu gets { $hands }, which is { $share }.
# $hands
counting-sum = We counted all { $hands } hands in one way, and the parts in other ways. Every hand belongs to exactly one part. What should the parts add up to?
# $sum
counting-sum-answer = They add up to { $sum }, so our check works. A hand that we missed or counted twice would show here. Divide a part by the whole, and you have its chance.
factor-rank = number
factor-suits = suits
factor-fifth = fifth card
factor-others = other two
factor-one-set = for one set
all-hands-row = All hands
sum-row = Sum of the parts

settling-title = Does it settle?
settling-summary = Luck is wild in a few deals, and steady in many.
settling-one = We deal hand after hand. A line shows what share of them so far had no niu. Where will the line end up?
# $exact
settling-one-answer = At first the line jumps about, since each deal changes the share a lot. Later one deal hardly matters, and the line settles near the exact chance, { $exact }.
# $deals
settling-many = Now a hundred people each deal { $deals } hands with their own cards, and each gets such a line. What will the lines do?
lines-alike = Be all alike
lines-apart = Drift apart
lines-together = Get closer
# $exact
settling-many-answer = No two lines are alike, yet all close in on { $exact }. Luck decides the path, but not where it leads.
# $deals
settling-spread = Stop everyone after { $deals } deals. Each person’s share is their estimate, and a bar shows how many got it. How far off will nearly all of them be, at most? From 30% to 31% is one point.
# $deals, $points, $exact
settling-spread-answer = After { $deals } deals, about 95 people in 100 are within { $points } percentage points of { $exact }. Most are near the middle, but one person can be far off.
# $more, $most
settling-narrowing = Now let them go on to { $more } deals, and then to { $most }. What happens to the spread of their estimates?
# $middling, $more, $narrow, $most
settling-narrowing-answer = It narrows: to { $middling } points either way after { $more } deals, and { $narrow } after { $most }. The more deals, the closer an estimate is likely to be. This is the law of large numbers.
hundred-runs = 100 people
runs-by-estimate = Estimate (a bar’s height counts people)

enough-title = How many deals are enough?
enough-summary = What a closer estimate costs, and what “95%” means.
# $deals, $points
enough-digit = We estimate the chance of no niu by dealing. After { $deals } deals we may be off by { $points } percentage points. We want a tenth of that error, which gives one more correct digit. How many times as many deals do we need?
# $times, $first, $second, $third
enough-digit-answer = It takes { $times } times the deals to get a tenth of the error: about { $first } points, then { $second }, then { $third }. Every further digit costs { $times } times the work.
# $estimate, $points
give-or-take = { $estimate } ± { $points }
# $deals, $points
enough-intervals = After { $deals } deals, an estimate is usually within { $points } percentage points. So each of 100 people marks a range, from that far below their estimate to that far above. How many ranges will miss the exact chance?
# $misses, $hits
enough-intervals-answer = About { $hits } of 100 such ranges hold the exact chance, so each is called a 95% interval. About { $misses } miss by bad luck. In real life you do not know the exact chance, so you cannot tell if yours missed.
# $misses
runs-that-missed = This time, { $misses } of 100 missed
# $once_in, $deals
enough-rare = Four of a kind is rare: it comes once in { $once_in } deals. Again a hundred people each deal { $deals } hands. How many of them will never see it?
# $people, $once, $exact
enough-rare-answer = On average, { $people } in 100 never see it, and would estimate 0%. Whoever sees it once gets { $once }. Nobody comes near the exact chance, { $exact }.
runs-by-sightings = Times seen (a bar’s height counts people)
# $deals
enough-tenth = Say we want to be within a tenth of the chance: for 30%, between 27% and 33%. For no niu that takes about { $deals } deals. How many does four of a kind need?
# $deals
enough-tenth-answer = About { $deals }. You need to see a hand a few hundred times to know its chance so well. The rarer the hand, the more deals that takes.

streaks-title = Am I due a good hand?
streaks-summary = After a streak of bad luck, is it my turn to be lucky?
# $share, $times, $deals
streaks-short = No niu is the worst hand, and comes in { $share } of deals. Getting it { $times } times in a row feels like very bad luck. How likely is that, at some time in an evening of { $deals } deals?
# $share, $times, $at_once, $places
streaks-short-answer = Any { $times } given deals are all no niu only { $at_once } of the time. But a streak can start at any of { $places } deals. Those streaks overlap, so we cannot just add: it happens on { $share } of evenings.
# $times, $deals
streaks-long = No niu { $times } times in a row is worse still. On how many evenings of { $deals } deals does that happen to you?
# $share, $once_in
streaks-long-answer = On { $share } of evenings, or about 1 in { $once_in }. If your family plays often, someone is bound to have such a streak. Streaks are what plain luck looks like.
# $times
streaks-next = You have just had no niu { $times } times in a row. Surely it is time for a change? We deal until such a streak comes, and count only the very next hand. How likely is no niu again?
# $share
streaks-next-answer = It is { $share }, just as for any other deal. The cards are shuffled each time, and they do not remember your bad luck.
# $share, $times
streaks-due = Then perhaps it is your turn for a really good hand. Niu ten comes in { $share } of all deals. How likely is it just after { $times } hands with no niu?
# $share
streaks-due-answer = It is still { $share }. You are never due a good hand, however long you have waited. To believe that you are is called the gambler’s fallacy.
# $deals
deal-your-own = Try it with real cards. Deal { $deals } hands, shuffling all 40 cards each time, and cross the box for each that has no niu. How long is your longest streak?

game-of-24-told = In the 24 game you get four cards, each a number from 1 to 13. Use all four with + − × ÷ to make 24. How likely is it that this can be done? For now, imagine a deck that never runs out.
game-of-niu-told = In Dou Niu you get five of 40 cards: A (1) to 10, in four suits. If three add up to 10, 20 or 30, add the other two: the last digit is your “niu”, and 0 is niu ten. With no such three, and no three alike, you have “no niu”.
the-point = What to remember:
weights-point = To find a chance by counting, count things that are equally likely.
counting-point = Multiply the choices to count a kind of hand, and divide by all hands for its chance. Then check that the parts add up to the whole.
settling-point = A few deals can be far off. Many deals settle near the exact chance, whoever deals them.
enough-point = A hundred times the deals give a tenth of the error. A 95% interval holds the exact chance 95 times in 100. A rare hand needs many more deals.
streaks-point = Streaks of bad luck are normal, and they change nothing about the next hand.

deals-axis = Deals
evenings-axis = Evenings
streaks-axis = Hands just after a streak
more-deals = More deals
ladder-help = Each bar covers the estimate, give or take its error.
usual-band = 95 in 100 are in here
