### The players of 24 on a device, and their progress.

first-name = First, the name of whoever has been playing. They keep the scores so far.
another-name = Now another player’s name
change-name = Change your name
players-help = Tap a name to play as them. Each player has their own game, level, scores and mistake book.
someone-elses-turn = Someone else’s turn
progress-tab = Progress
progress-detail = Your weeks, what to practise, and scores for each child
# $name
progress-of = { $name }: progress
practise-next = Practise this next
# $count
advise-mistakes =
    { $count ->
        [one] One hand from an earlier day is waiting in your mistake book.
       *[other] { $count } hands from earlier days are waiting in your mistake book.
    }
# $pattern
advise-pattern = Hands of the pattern “{ $pattern }” take you longest.
advise-round = Play ten hands against the clock. That shows what takes you longest.
by-week = Week by week
no-weeks-yet = The hands that you play from now on are counted here.
week-from = Week from
this-week = This week
hands-played = Hands
solved-unaided = Solved by yourself
# $hands
no-patterns-yet = This shows once you have played { $hands } timed hands each of two patterns.
change-player = Players
