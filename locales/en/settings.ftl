## Saving a backup

settings-title = Settings
backup-heading = Keep a backup
backup-help = Your score books, scores and rules are only in this browser. A backup puts them all in one file.
backup-help-in-web-view = This page is inside another app, which may not save files. Copy the backup as text, open the page in your browser, and paste the text in Settings there.
save-backup = Save a backup
backup-saved = Look for the backup in your downloads.
no-backup-yet = You have not saved a backup yet.
# $date
last-backup = Your last backup was on { $date }.
# $date
last-backup-is-behind = Your last backup was on { $date }. You have played since then.
backup-lacks-books = Some score books cannot be opened just now, so a backup may not have them.

## Restoring a backup

restore-heading = Restore a backup
restore-help = The backup is added to what is here. Your newer work stays.
choose-backup = Choose a backup file
backup-as-text = Use text instead of a file
copy-backup = Copy the backup as text
backup-copied = The backup is copied. Paste it in your other browser, or in a note to keep it.
copy-backup-by-hand = Select all of this text and copy it.
paste-backup = Paste the text of a backup here.
restore-pasted = Restore from this text
restoring = Restoring…
restored = The backup is restored.
restored-nothing = Nothing was added.
restored-nothing-new = Everything in this backup is here already.
# $count
restored-new-books =
    { $count ->
        [one] One score book was added.
       *[other] { $count } score books were added.
    }
# $count
restored-updated-books =
    { $count ->
        [one] One score book was brought up to date.
       *[other] { $count } score books were brought up to date.
    }
# $count
restored-copied-books =
    { $count ->
        [one] One score book was different in the backup, so you now have both versions.
       *[other] { $count } score books were different in the backup, so you now have both versions of each.
    }
# $count
restored-books-in-bin =
    { $count ->
        [one] One score book was deleted here. You can bring it back from your list of books.
       *[other] { $count } score books were deleted here. You can bring them back from your list of books.
    }
# $count, $most
no-room-for-books =
    { $count ->
        [one] One score book did not fit, because this device keeps { $most }. Delete one and restore the backup again.
       *[other] { $count } score books did not fit, because this device keeps { $most }. Delete some and restore the backup again.
    }
# $count
no-room-for-items =
    { $count ->
        [one] One older hand or result from 24 did not fit, because its list is full.
       *[other] { $count } older hands and results from 24 did not fit, because their lists are full.
    }

## Why a backup is refused

# $megabytes
backup-too-large = This file is too large. A backup is at most { $megabytes } MB. Nothing has been changed.
backup-unreadable = The browser could not open this file. Nothing has been changed.
backup-empty = This is empty, so there is nothing to restore.
backup-foreign = This is not a Niu24 backup. Look for a file whose name begins with “niu24-backup”. Nothing has been changed.
backup-damaged = This backup is damaged: part of it is missing or was changed. Try another copy. Nothing here has been changed.
backup-newer = This backup is from a newer version of Niu24. Reload the page while you are online, then try again. Nothing has been changed.

## What is kept

on-this-device = On this device
kept-books = Score books
kept-book-rounds = Rounds in those books
kept-rounds-of-24 = Finished rounds of 24
kept-best-streak = Best streak in 24
kept-mistakes = Hands in the mistake book
kept-rule-sets = Sets of your own rules
storage-is-promised = This browser has promised to keep these until you clear its data.
storage-is-not-promised = This browser may delete these if it runs out of space, so save a backup now and then.
storage-in-safari = This browser may delete these if you stay away for seven days, so save a backup.

## The offer of a backup on other screens

offer-in-safari = This browser may delete your scores if you stay away for seven days. A backup keeps them safe.
offer-in-web-view = Your scores are kept only inside this app. To take them to your browser, make a backup.
offer-on-home-screen = Did you play in your browser before? Open Niu24 there and save a backup in Settings. Then restore it here.
offer-to-back-up = Make a backup
offer-not-now = Not now
restored-records = Rules, scores and mistakes from the backup are here too.
own-rules-stay = You had chosen other rules on this device, and they still hold.
use-its-rules = Use the backup’s rules
# $count, $most
no-room-for-players = Players who did not fit: { $count }. This device keeps { $most }. Remove some and restore the backup again.
