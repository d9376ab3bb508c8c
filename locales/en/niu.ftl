### Dou Niu: the names of hands, why a hand is what it is, and its odds.

ranking = The hands in order, and how often each comes
# $name, $place, $all, $how_often
standing = { $name } is number { $place } of the { $all } kinds of hand. It comes up in { $how_often } of deals.
# $share, $ratio
beats-share = If you are not the banker, these cards beat { $share } of the banker’s hands ({ $ratio }).
# $share
draws-share = They draw with { $share } of them.
counts-every-suit = A card with no suit is counted in every suit that it could be. Tap a card to choose its suit.
known-cards = Cards that you already know, if any
niu-or-better = Any niu or better
niu-ten-or-better = Niu ten or better
last-card = What the last card can bring
every-category = Every kind of hand
usual-groups = The usual groups
niu-eight-or-nine = Niu eight or nine
niu-one-to-seven = Niu one to seven

tap-your-cards = Tap your five cards below.
# $count
more-cards =
    { $count ->
        [one] Tap { $count } more card. After three, you see whether to take the bank.
       *[other] Tap { $count } more cards. After three, you see whether to take the bank.
    }
enter-mine = Enter my cards
hand-back = Last hand
next-hand = Next hand
# $names
or-else = or { $names }?
# $rank
which-suit = Which suit is the { $rank }?

bank-question = Should you take the bank?
opponents = Opponents
# $count
opponent-count =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
# $share
wins-share = It wins { $share } of the time
# $player, $banker
points-each-way =
    As banker { $banker } points
    As player { $player } points
as-player = As a player
as-banker = As banker
win = Win
draw = Draw
lose = Lose
expected-points = Average points
# $count
bank-assumptions =
    { $count ->
        [one] These are your chances against one hand that you cannot see. A player meets only the banker, and the banker meets { $count } opponent. The figures assume that every stake and bid is ×1, and that someone else takes the bank if you pass. They do not guess at other people’s cards from their bids.
       *[other] These are your chances against one hand that you cannot see. A player meets only the banker, and the banker meets { $count } opponents. The figures assume that every stake and bid is ×1, and that someone else takes the bank if you pass. They do not guess at other people’s cards from their bids.
    }
# $ratio
wins-in = As a player you win exactly { $ratio } of the time.
take-the-bank = Take the bank
pass-the-bank = Pass the bank
either-way = Either is fine

explain-straight = The five cards are in a row.
explain-flush = All five cards have the same suit.
explain-straight-flush = The five cards are in a row, and all have the same suit.
# $rank
explain-three-kind = There are three { $rank }.
# $rank
explain-full-house = There are three { $rank } and a pair.
# $rank
explain-four-kind = There are four { $rank }.
explain-four-face = One card is a 10, and the other four are J, Q or K. It is also called silver niu (银牛).
explain-five-face = All five are J, Q or K. It is also called gold niu (金牛).
explain-all-small = All five are from A to 4.
explain-all-big = All five are from 10 to K.
explain-no-niu = No three of these cards add up to 10, 20 or 30.
# $total
every-deal = All { $total } hands
all-five-known = All five cards are known
# $total, $known
possible-endings = The hand can end in { $total } ways

# $count
joker-counts = The joker counts { $count }.
# $rank, $count
card-counts-as = The { $rank } counts as { $count }.
# $sum
# This or the next is $niu in the three messages after them.
niu-by-sum = { $sum } makes the niu
# $rank
niu-by-triple = Three { $rank } make the niu
# $niu, $rank
explain-pair = { $niu }, beside a pair of { $rank }.
# $niu
explain-tonku = { $niu }, beside A♠ and a face card.
# $niu, $sum, $name
explain-niu = { $niu }, and { $sum }, so it is { $name }.
# $cards
niu-by-row = { $cards } in a row make the niu
