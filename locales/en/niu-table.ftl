### Dou Niu: the table.

seats = Seats
banker = Banker
bank-mark = B
# $name
make-banker = { $name } is the banker
deal-the-rest = Deal the rest
# $name
tap-cards-of = { $name }: tap five cards
# $name
type-seat = Or type the cards of { $name }
# $name, $rank
whose-suit = { $name }: which suit is the { $rank }?
# $share
wins-briefly = wins { $share }
# $points
banker-gets = Banker { $points }
dealt-at-random = Random cards. Tap in yours.
go-to-book = Open the score book
why = Why each won or lost
exact-odds = Exact odds
table-odds-help = Each player’s chances are against the banker. The banker’s points are against all the players together. A card with no suit is counted in every suit that it could be.
# $name
against-banker = { $name } against the banker
best-hand = The best hand at the table, counting ties (simulated only)
give-rules-to-book = Switch the book to these

# $high, $low
higher-hand = { $high } beats { $low }
# $high
equal-hands = both have { $high }
# $high
tie-to-banker = both have { $high }, and ties go to the banker
# $high, $best, $second
higher-card = both have { $high }, and { $best } beats { $second }
# $seats
wrong-seat-count = A table has 2 to 10 seats, and this has { $seats }.
# $seats, $needed, $deck
too-few-cards-for-seats = { $seats } seats need { $needed } cards, but the deck has { $deck }.
# $count
too-many-in-seat = A hand has five cards, and this has { $count }.
three-jokers = A deck has only two jokers.
# $card
not-in-forty = { $card } is not in the 40-card deck, which has no J, Q or K.
# $card, $a, $b
card-in-two-seats = { $card } is in two seats: { $a } and { $b }.
# $card
card-twice = { $card } is there twice.
# $card
five-of-a-rank = { $card } is there more than four times, but a deck has only four.

# $number
numbered-seat = Seat { $number }
# $points, $name
banker-gets-and-best = Banker { $points }, best { $name }
# $name
seat-wins = { $name } wins
# $name
seat-draws = { $name } draws
# $name
seat-loses = { $name } loses
# $name
seat-is-best = { $name } is best
# $why
# The reason is one of the four messages after these three.
beats-banker = beats the banker: { $why }
# $why
draws-with-banker = draws: { $why }
# $why
loses-to-banker = loses: { $why }
# $card
change-suit = Not { $card }
simulate-table = Simulate this table
