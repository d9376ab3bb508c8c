### Rounds of 24, the daily puzzle, the mistake book and the player's patterns.

daily = Daily puzzle
# $days
day-streak =
    { $days ->
        [one] One day so far
       *[other] { $days } days in a row
    }
todays-puzzle = Today’s puzzle
go-on = Go on with your round
timed-rounds-use = Choose the hands for timed rounds
# $score
your-best = Your best: { $score }
start-round = Start
resume-round = Go on
hints-cost = If you take a hint, that hand does not count.
helped-is-not-counted = You had a hint, so it does not count
see-result = See the result
time-up = Time is up
# $score
to-beat = Your friend’s score: { $score }
share = Challenge a friend
same-hands = Try the same hands:
another-round = Play again
all-rounds = Back

mistake-book = Mistake book
# $hands
hand-count =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
book-help = A hand comes here if you skip it, take a hint or need a long time. Tap one to play it again. It leaves the book when you solve it by yourself on another day.
no-mistakes = The mistake book on this device is empty.
open-mistakes = Open the mistake book
replay-mistakes = Try them again
# $hands
left-in-book =
    { $hands ->
        [one] { $hands } hand is left in the book
       *[other] { $hands } hands are left in the book
    }
mastered = It has left your mistake book
take-out = Remove
put-back = Put it back
today = today
book-instructions = Unless a puzzle says otherwise, use each number exactly once, with + − × ÷ and brackets.

your-patterns = Which puzzles take you longest?
# $pattern
slowest-pattern = Your slowest pattern is “{ $pattern }”. If you skip a hand or take a hint, each step counts as 30 seconds.
# $time, $hands
pace-of =
    { $hands ->
        [one] Usually { $time }, over { $hands } hand
       *[other] Usually { $time }, over { $hands } hands
    }
practise = Practise

race-aim = As many as you can
sprint-aim = Against the clock
daily-task = Everyone gets the same three hands today, from easy to hard. Solve at least one, and the day counts.
# $minutes
race-task =
    { $minutes ->
        [one] Solve as many hands as you can in { $minutes } minute.
       *[other] Solve as many hands as you can in { $minutes } minutes.
    }
# $hands
sprint-task =
    { $hands ->
        [one] Solve { $hands } hand as fast as you can.
       *[other] Solve { $hands } hands as fast as you can.
    }
# $points
points-so-far = Total { $points }
# $points
solved-so-far = { $points } solved
# $points, $time
points-in-time =
    { $points ->
        [one] { $points } point in { $time }
       *[other] { $points } points in { $time }
    }
# $points, $hands, $time
solved-in-time = { $points } of { $hands } in { $time }
# $theirs
beat-rival = You beat your friend, who got { $theirs }.
# $theirs
lost-to-rival = Your friend did better: { $theirs }.
level-with-rival = It is a tie between you and your friend.
daily-invitation = Three hands a day
daily-done = Done for today
new-daily = There is a new puzzle today.
earlier-daily = This puzzle is from an earlier day, so it does not count towards your days in a row.
no-mistakes-yet = Empty so far
hand-solved = Solved
hand-near = Near miss
hand-unsolved = Not solved
trouble-skipped = Skipped
trouble-helped = With a hint
trouble-slow = Slow

# $minutes
race-title =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
# $hands
sprint-title =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
# $streak
daily-waiting = Not done yet · { $streak }
hand-helped = With help
trouble-wrong-claim = Said “No solution”
