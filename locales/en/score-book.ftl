### Dou Niu: the score book.

players = Players
who-is-playing = Who is playing?
new-name = Add players in the order they sit
name-is-optional = A name, if you like
add = Add
# $name
rejoin = { $name } is back
needs-two-players = You need two to ten players. The book keeps points, never money.
settlement = Who pays whom
succession = Who is the banker
use-stakes = Stakes and bids for the bank
start-scoring = Start scoring

# $number
round = Round { $number }
# $number
correcting = Correcting round { $number }
# $name
whose-hand = { $name }’s hand?
correction-help = Tap a player
same-pair = The same pair
# $name
stake-of = { $name }’s stake
# $name
bid-of = { $name }’s bid
total = total
# $totals
not-playing = Not playing now: { $totals }
other-book-is-in-use = Another book was opened after this one.
open-it = Go to it
in-theory = Exact odds
save = Save
cancel = Cancel
correct = Correct
correct-last = Correct last
undo-round = Undo
restore = Bring back
# $number
restore-round = Bring back { $number }
# $number
round-removed = The old round { $number } has been taken out.
# $count
more-undone = After this one, you can bring back { $count } more.
rounds = Rounds
rounds-played = Rounds
under-earlier-rules = under other rules

running-totals = Running totals
# $rounds
after-rounds =
    { $rounds ->
        [one] After { $rounds } round
       *[other] After { $rounds } rounds
    }
luck-title = Who gets no niu too often?
no-niu-hands = No niu
their-share = Share
unusual-luck = unusual
luck-help = In a few rounds, anyone can be far from the exact odds. “Unusual” means that luck does this to only about one player in twenty.

enter-cards = Enter cards
copy-text = Copy as text
save-book = Save CSV
copied = Copied. Paste it into a chat.
copy-by-hand = This browser would not copy it. Select the text and copy it yourself.
# $rounds, $name, $date
standings =
    { $rounds ->
        [one] { $name }, { $date }, { $rounds } round
       *[other] { $name }, { $date }, { $rounds } rounds
    }
books = Books
books-summary = Begin a new one, or open an earlier one
new-book = New book
delete = Delete
books-help = Books are kept in this browser, on this device only.
book-not-here = The book in this link is not on this device. A book stays on the device where it was begun.
# $count
unreadable-rounds =
    { $count ->
        [one] { $count } saved round could not be read, and is not in the totals.
       *[other] { $count } saved rounds could not be read, and are not in the totals.
    }
books-out-of-reach = The books on this device cannot be opened just now. Nothing in them has been changed.
book-is-newer = One book was saved by a newer version of this app, and has not been touched. Reload the page to get that version.
book-is-damaged = One book could not be read. It has not been touched.
bin = Deleted books
# $days
bin-help =
    { $days ->
        [one] A deleted book waits here for { $days } day.
       *[other] A deleted book waits here for { $days } days.
    }

# $longest, $length
name-too-long = A name can have up to { $longest } characters, and this has { $length }.
name-taken = Another player has this name.
# $most
too-many-players = Only { $most } can play at a time. Someone must leave first.
presence-playing = Playing
presence-sitting-out = Sits out
presence-left = Leaves
settlement-banker = Each against the banker
settlement-every-pair = Everyone against everyone
settlement-best = The best hand takes all
bank-stays = Stays with one player
bank-rotates = Moves on each round
bank-goes-to-niu-ten = Goes to niu ten or better
whose-pair = A pair each. Whose is higher?
# $name
whose-tie = { $name } each. Who wins?

# $number
player-number = Player { $number }
# $most
most-rounds = A book holds { $most } rounds
# $most
most-books = This device keeps { $most } books. Delete one under “Books” to begin another.
other-stake = Another number

bank-passes-on-no-niu = Moves on if the banker has no niu
book-name = A name for this book, if you like
# $name
seat-of = Seat of { $name }
who-played = Who played this round?
ask-ties-again = Change who won a tie
ways-label = How to fill in the round
by-names = Name the hands
by-dealing = The app deals
# $name, $hands
suits-decide = { $name }: { $hands }?
round-is-in-book = It is in the book
next-round = Next round

play-alone = Play against the computer
add-computer = Add a computer player
# $number
computer-number = Robot { $number }
only-person = Me
no-cards-needed = The app deals five cards to each player.
# $name
pass-the-phone = Pass the phone to { $name }
others-look-away = Nobody else should look.
show-my-cards = Show my cards
hide-my-cards = Hide my cards
# $name
cards-of = { $name }: your cards
bid-help = Do you want the bank? The banker plays against everyone, and the bid multiplies all wins and losses.
# $bid
bid-for-bank =
    { $bid ->
        [0] Pass
       *[other] Bid ×{ $bid }
    }
computers-are-bidding = The robots are bidding…
all-have-looked = Everyone has their cards
# $name
has-the-bank = Banker: { $name }. Each other hand plays against the banker’s, and the higher wins points.
# $name, $bid
took-the-bank = Banker: { $name }, with a bid of ×{ $bid }.
# $name
nobody-bid = Nobody bid. Banker: { $name }.
# $name
turn-over = Turn over: { $name }
find-own-niu = Let me find my own niu first
find-your-niu = Find three that make 10, 20 or 30. What do the other two end in?
call-was-right = You found it!

settle-up = Settle up
# $points, $from, $to
pays =
    { $points ->
        [one] { $from } pays { $to }: { $points } point
       *[other] { $from } pays { $to }: { $points } points
    }
nobody-owes = Nobody owes anything.
# $name, $hand, $round
best-hand-of-evening = Best hand: { $name }, { $hand }, in round { $round }.
# $name, $wins
longest-run = Longest run: { $name }, { $wins } wins in a row.
hand-over = Hand over
hand-over-title = Hand this book to another phone
hand-over-help = It opens there as a copy. This book stays here.
too-long-for-a-link = This book is too long for a link. Send it as a file, and open that under “Books” on the other phone.
save-book-file = Save as a file
open-book-file = Open a book from a file
offer-help = Someone has sent you this score book. It opens as a copy, and your own books stay as they are.
open-copy = Open it
link-is-cut-short = The book in this link cannot be read. The link may have been cut short, so ask for it again.
not-a-book-file = This file is damaged, too large, or not a score book. A backup is restored in Settings.
handed-book-is-newer = This book comes from a newer version of the app. Reload the page to get that version.
# $banker, $due
banker-twice = { $banker } is now banker twice running. Did { $due } have the bank in this round?
# $name
give-bank-to = Yes, { $name }
bid-for-the-bank = Bid for the bank after four cards
whose-suit-is-higher = The top cards tie. Whose has the higher suit? ♠ > ♥ > ♣ > ♦
# $stake
staked = Stake ×{ $stake }
deal-taken-back = The table has changed, so the cards just dealt do not count.
players-mid-deal = The cards are out. A newcomer joins the next round; if a player leaves now, this one does not count.
deal-stays-here = The round that is being dealt stays on this phone. Finish it first to hand it over too.
