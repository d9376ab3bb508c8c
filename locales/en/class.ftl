### Hands of 24 for a class.

class-tab = Class
class-detail = Big cards for a projector
class-help = Show hands to the whole class, then reveal the hints and the solution bit by bit. A clicker or the arrow keys are all you need.
# $number
go-on-at-hand = Go on at hand { $number }
start-afresh = Start again, with no points
teams = Teams
# $number
numbered-team = Team { $number }
countdown-label = Countdown
# $seconds
countdown =
    { $seconds ->
        [0] None
       *[other] { $seconds } seconds
    }
same-class-hands = This page’s link always gives the same hands, so you can prepare them, print them or send them home.
as-worksheet = See them as a worksheet
send-home = Send them home
other-hands = Other hands
class-keys = → or Page Down goes on, and ← goes back. N skips, O shows another way, and A types an answer.
team-keys = 1, 2, 3… give a team a point, and Q, W, E… take one away.
show-a-step = Next step
another-way = Another way
pupils-answer = A pupil’s answer
# $number, $count
way-of = Way { $number } of { $count }
class-is-over = That was the last hand
# $teams
most-points = Most points: { $teams }
see-final-score = See the result
