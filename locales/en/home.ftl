home-tab = Home
tagline = Two card games, and the odds behind them.
home-24 = The 24 game
about-24 = Use all four cards to make 24.
home-niu = Dou Niu
about-niu = Name your five cards, and keep the score.
home-odds = The odds, with lessons
about-odds = How often can four cards make 24?
# $share
exactly = Exactly { $share }
deal-and-see = Press Start to check it by dealing cards.
# $trials, $share
after-deals = { $trials } deals gave { $share }.
your-book = Your score book
share-the-app = Share this app
home-lessons = Lessons on chance
