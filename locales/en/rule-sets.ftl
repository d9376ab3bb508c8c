### Whose rules are in force, in either game, and the person's own sets.

not-own-rules = Rules for this page only
not-saved-rules = Not saved
keep-rules = Keep
use-own-rules = Use mine
your-rule-sets = Your rules
# $name
restore-set = Bring back { $name }
name-these-rules = Name these rules
set-name-example = At Grandma’s
own-game = Custom
# $brief
rules-of-book = This book: { $brief }
book-rules-help = These rules belong to this book. If you change them, the change starts with the next round. Earlier rounds keep their points.
# $name
link-has-other-rules = The link has other rules: { $name }. This book keeps its own.
# $name
own-rules-differ = This book has the same rules as the last one. Your own rules are now: { $name }.
which-deck = Does your deck have J, Q and K?
deck-with-faces = Yes, the whole deck
deck-with-faces-detail = 52 cards, A to K
deck-without-faces = No, we take them out
deck-without-faces-detail = 40 cards, A to 10
deck-can-change = You can change this, and every other rule, later.
# $rules
hand-keeps-its-rules = This hand keeps its own rules: { $rules }
