### A duel of 24.

duel-tab = Duel
duel-detail = Two to four on one phone
duel-help = Lay the phone flat between you. Hit your buzzer, then tap out the answer in time. If you fail, the others may try.
new-duel = New duel
points-to-win = Points to win
computer = Computer
handicap-label = Handicap
# $seconds
handicap =
    { $seconds ->
        [0] No wait
       *[other] Waits { $seconds } s
    }
handicap-help = A stronger player can wait a few seconds before their buzzer works. To play alone, make the second player the computer.
duel-keys = Buzz with your key, then type the numbers and + − * /. N says “No solution”, and Enter brings the next hand.
leave-duel = Leave
# $seconds
wait-seconds = Wait { $seconds }
got-it = I’ve got it!
get-ready = Get ready…
# $name
was-too-slow = { $name } ran out of time.
# $name
made-another-number = { $name } missed.
# $name
claimed-wrongly = { $name }, there is a solution.
# $name
wins-the-duel = { $name } wins the duel!
# $name
gets-the-point = { $name } gets the point.
nobody-scores = Nobody scores.
nobody-knows = We all give up
how-many-players = Players
# $target
others-may-make = Who else can make { $target }?
another-duel = Play again
