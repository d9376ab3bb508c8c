### What a class does with a simulation: guessing, comparing and presenting.

guess-first = Guess first
reveal = Reveal
hidden = hidden
your-guess = Type your guess in %, or tap the chart
guess-error = Give a percentage from 0 to 100, such as 30 for 30%.
# $percent
guess-of = Guess { $percent }%
# $percent, $gap
guess-too-low = The guess of { $percent }% was { $gap } too low.
# $percent, $gap
guess-too-high = The guess of { $percent }% was { $gap } too high.
# $percent
guess-right = The guess of { $percent }% was spot on.

pin = Pin to compare
unpin = Unpin
pinned = Pinned
this-run = This run
pinned-help = This run is pinned. Change the rules to compare.
# $rival
compare-with = Compare: { $rival }
pinned-lacks-outcome = This cannot happen under the rules of the pinned run.
# $name, $estimate, $exact
pinned-figures = { $name }: { $estimate }, exactly { $exact }
# $gap, $luck
told-apart = They differ by { $gap }. Luck alone seldom gives more than { $luck }.
# $gap
same-rules = The rules are the same, so the gap of { $gap } is only luck.
# $gap
not-told-apart = It is too soon to tell them apart: { $gap } may be only luck.

present = Present
leave-presenting = Exit
presenting-keys = Space: start or pause · →: one hand · N: try again · H: hide or reveal · ↑ ↓: guess · P: pin · C: compare · Esc: exit
asking-keys = Space: start or pause · →: one trial · N: try again · H: hide or reveal · ↑ ↓: guess · Esc: exit
