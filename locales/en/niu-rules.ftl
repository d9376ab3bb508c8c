### Dou Niu: house rules, and how to play by them.

house-rules = House rules
deck-has-grown = Switched to 52 cards
switch-to-52 = Switch to 52 cards
add-jokers = Add wild jokers
more-rules = Change single rules and points
deck = Deck
jokers = Jokers
ties = When two hands have the same name
swap-rule = 3 and 6 may count as each other
triple-rule = Three of a kind also make a niu
five-small = Five small means
pair-order = When both have a pair
special-hands = Special hands, and their order
multipliers = Multipliers: the points that each hand wins
# $place
place = #{ $place }
# $name
rank-of = Rank of { $name }
never-comes = These rules never give it

how-to-play-niu = How to play
how-niu-is-made = Find three cards that add up to 10, 20 or 30. Now you have a niu. Add up the other two cards: the last digit tells you which niu it is.
how-niu-ten-is-made = If the other two make 10 or 20 as well, it is niu ten.
how-no-niu = If no three cards make 10, 20 or 30, you have no niu.
how-swap = Any 3 may count as 6, and any 6 as 3, whichever is better.
how-triple = Three of a kind make a niu too, whatever they add up to.
how-specials = These special hands beat niu ten. The highest comes first.

variant-standard = Standard
variant-plain = No special hands
variant-gnau = Gnau
variant-cantonese = Cantonese
variant-forty = Forty cards
variant-standard-help = Most tables in China play this. It has 52 cards, with five small, four of a kind and five faces.
variant-plain-help = This is the easiest to learn. It has 52 cards, and nothing beats niu ten.
variant-gnau-help = Malaysia and Singapore play this. 3 and 6 can swap, and a pair or tonku beats niu ten.
variant-cantonese-help = Three of a kind make a niu. All big, all small and a pair beat niu ten.
variant-forty-help = J, Q and K are taken out. Four of a kind and three of a kind beat niu ten.
# $name
variant-changed = { $name }, changed
swap-in-brief = 3 and 6 swap
triple-in-brief = Triples make a niu
deck-of-forty = 40 cards, no J Q K
jokers-ten = Jokers as 10
jokers-wild = Wild jokers
jokers-none = No jokers
ties-highest-card = Highest card, then suit
ties-banker = The banker wins
ties-draw = It is a draw
pairs-aces-high = Aces high
pairs-aces-low = Kings high, aces low
pairs-equal = All pairs are equal
five-small-below-five = All below 5, sum up to 10
five-small-strict = All below 5, sum below 10
five-small-up-to-five = All up to 5, sum up to 10
five-small-sum-only = Sum up to 10

how-cards-count-in-forty = Everyone gets five cards. An ace counts 1, and J, Q and K are taken out.
how-cards-count-in-fifty-two = Everyone gets five cards. An ace counts 1, and J, Q and K count 10.
how-wild-jokers-count = A joker counts as any number from 1 to 10, whichever is best.
how-plain-jokers-count = A joker counts 10.
how-jokers-rank = It only helps you add up. It cannot be part of a pair, three or four of a kind, or a special hand of five cards, and it never settles a tie.
how-hands-compare = Each player compares cards with the banker, and the higher hand wins.
# $order
how-pairs-compare = The higher pair wins ({ $order }).
how-highest-card-decides = If two hands have the same name, the one with the highest card wins, and an ace is the lowest. Where cards of one rank make the hand, compare those. If it is still a tie, the suit decides, from high to low: ♠ ♥ ♣ ♦.
how-banker-takes-ties = If two hands have the same name, the banker wins.
how-ties-draw = If two hands have the same name, it is a draw.
# $first, $last
range-of-hands = { $first } to { $last }
# $list
how-points-are-paid = The loser gives the winner points. The winning hand says how many: { $list }.
# $hand
# Stands beside the name of a special hand in a list.
special-described =
    { $hand ->
        [pair] a niu and a pair
        [tonku] a niu, A♠ and J, Q or K
        [straight] five in a row
        [flush] all of one suit
        [straight-flush] in a row, of one suit
        [three-kind] three the same
        [full-house] three and a pair
        [four-kind] four the same
        [all-small] all A to 4
        [all-big] all 10 to K
        [four-face] 10 and four of J, Q, K (silver niu)
        [five-face] all J, Q or K (gold niu)
       *[five-small] a very low sum
    }
row-rule = Three in a row also make a niu
row-in-brief = Rows make a niu
how-row = Three ranks in a row make a niu too, whatever they add up to: from A 2 3 up to Q K A.
how-the-bank-works = One player is the banker. Everyone else plays against the banker alone, so the banker can win or lose against each of them in one round.
how-bids-work = Some tables bid for the bank after four cards. The highest bid takes it, and multiplies all the points of that round.
pay-flat = every hand ×1
pay-own-number = each niu its own number, up to ×10
