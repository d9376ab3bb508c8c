settings-link = Settings and backup
worksheets-tab = Worksheets
cards-tab = Cards at the table
learn-tab = Learn
rounds-door = More to play
rounds-door-detail = Duel, class, races, mistakes, progress
see-every-hand = See a list of every hand
compare-cards = Just compare everyone’s cards
more-charts = More charts
run-settings-summary = Speed, length and seed
known-cards-title = If I already hold…
choose-a-game = Which game?
about-classic = Make 24 from four cards, A to K. A step may give a fraction.
about-school = Make 24 from four numbers up to 10, with no fractions.
about-first-sums = For young children. Add and take away three numbers to make 10.
about-make-ten = Make 10 from four digits, 0 to 9.
about-six-tiles = Reach a number from 100 to 999 with any of six numbers.
type-instead = Type it in
# $label
one-less = { $label }: one less
# $label
one-more = { $label }: one more
simulate-tab = Simulate
lessons-tab = Lessons
ask-tab = Ask
odds-of-24 = 24 odds
odds-of-niu = Dou Niu odds
about-signed-numbers = Red cards are negative: the six of hearts is −6.
