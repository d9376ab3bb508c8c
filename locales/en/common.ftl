### The frame, links, lists and jobs.

game-24 = 24
game-niu = Dou Niu
games = Games
pages = Pages
skip-to-content = Skip to content
update-ready = A new version is ready.
not-saved = Your scores, books and settings cannot be saved on this device just now. They will be lost if you close this page.
in-web-view = If nothing happened, the app that you are in cannot save or print. Use its ··· menu to open this page in a browser. The browser starts without your scores, so first copy a backup in Settings.
done = Done
close = Close
reload = Reload
# $label, $value
labelled = { $label }: { $value }
# $count
one-in = 1 in { $count }

first-page = First page
previous-page = Previous page
next-page = Next page
last-page = Last page
# $from, $to, $all
showing = { $from }–{ $to } of { $all }

counting = Counting…
stop = Stop
# $share
counted-share = { $share } counted
not-counted = Not counted
start-over = Start over
stopped = The work was stopped before it finished.
takes-a-while = This one takes a while.
work-it-out = Work it out
try-again = Try again
worker-failed = The part of the app that does the sums could not be loaded, or ran out of memory. Try again. If that does not help, reload the page.
set-aside = Something that was saved on this device could not be read. It has been set aside, and everything else is safe.
newer-records = A newer version of this app has saved something here, and it has not been touched. Reload the page to get that version.
save-a-copy = Save a copy
solve-tab = Solve
play-tab = Play
rounds-tab = Rounds
odds-tab = Odds
every-hand-tab = Every hand
hand-tab = Hand
table-tab = Table

# $label, $expected
field-takes = “{ $label }” takes { $expected }.
# $low, $high
expects-integer = a whole number from { $low } to { $high }
# $names
expects-one-of = one of { $names }
# $names
expects-any-of = any of { $names }, each at most once
# $most
expects-numbers = numbers from 0 to { $most }, with commas between
expects-whole-hand = five cards from this deck, with their suits where those matter
# $names
expects-operators = at least one operator of { $names }
expects-fixed-target = a number, as only tiles (pile=tiles) have a random target
expects-no-large-tiles = “any”, as only tiles (pile=tiles) can be large
expects-pattern = sum, difference, quotient, fraction or a product such as 3x8
expects-past-day = a date such as 2026-02-17 whose puzzle is out
expects-round-score = points and milliseconds, such as 9,83400
expects-percentage = a percentage from 0 to 100
expects-pinned-run = the rules, seed and trials of a run
expects-multipliers = names of hands with multipliers from 0 to 255, such as niu10:4,niu9:3

# $first, $second
# Joins two whole sentences.
sentences = { $first } { $second }
# Stands between the items of a list.
comma = ,{ " " }
# $others, $last
last-of-list = { $others } and { $last }
language = Language
language-not-loaded = That language could not be loaded. Check the connection, and choose it again.
# $limit
link-too-long = This link is longer than { $limit } characters, so its settings were left out.
# $path
unknown-page = There is no page “{ $path }”, so here is the home page.
# $field, $value, $expected
# The field is a label such as “Target”. What is expected is one of the messages below.
bad-field-in-link = “{ $value }” will not do for “{ $field }”: it takes { $expected }. The usual setting is used instead.
# $name, $value, $expected
# The name is as the link spells it, such as “decks”.
bad-parameter-in-link = “{ $value }” will not do for “{ $name }”: it takes { $expected }. The usual setting is used instead.
# $number
expects-only = only { $number }
# $seconds
seconds-left = about { $seconds } s left
# $minutes
minutes-left = about { $minutes } min left
over-an-hour-left = over an hour left
