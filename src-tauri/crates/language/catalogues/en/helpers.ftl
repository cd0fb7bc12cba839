## Joining

helper-title = Helper
helper-join-text = What is your first name? The history shows it beside all that you enter.
helper-join = Start
helper-name-needed = Type your first name, in at most { $most } characters.
helper-no-access = For helpers only
helper-no-access-text = This phone has not been invited, or no longer is. Ask the arbiter to show the QR code under Hall › Helper, and scan it.
store-too-many-helpers = The tournament already has { $most } helpers. Ask the arbiter to remove one first.

## What came of a form

helper-saved = Saved.
helper-not-saved = Not saved.
helper-unconfirmed = The computer has not answered, so this may not be saved yet. Stay on the page: it keeps trying, and nothing is saved twice.
helper-stale = Somebody else got there first. See how things stand now, and do it again if it is still needed.
helper-result-changed = Somebody else has just entered a result for this match.
helper-unsaved =
    { $full ->
        [true] The computer’s disk is full.
       *[false] The computer cannot write to the tournament’s file.
    } Tell the arbiter, and then try again.
helper-busy-text = The computer is busy, and nothing has changed. Try again in a moment.
helper-unreadable-text = The form was too long or incomplete, and nothing has changed. Reload the page and try again.
helper-gone-text = The round may have been paired anew. The matches in play are under Tables.
helper-revert = Undo:
error-cannot-revert = This change cannot be undone on its own: a later change rests on it, or it has been undone already. It can be corrected at the computer.
error-for-the-desk = This has to be done at the computer. Send them to the arbiter.
error-already-paid = { $name } has already paid.
error-undone = This was saved, but has since been undone: { $what }.
error-helpers-change = Nothing was undone, since a helper is making changes too. The latest is: { $what }.
history-by-helper = { $what } (by { $name })
history-reverted = Undone: { $what }

## The door

helper-door = Door
helper-search = Search, or type a new name
helper-nobody =
    { $alone ->
        [true] Nobody to show. Type a name to add a player.
       *[false] Nobody to show. Type a name to add a player, or two with & between them for a team.
    }
helper-unlisted = { $count } more. Search to find them.
helper-check-in =
    { $gone ->
        [true] Bring back
       *[false] Check in
    }
helper-here = Here
helper-take-fee = Take fee
helper-all-pay =
    { $count ->
        [2] Both
       *[other] All { $count }
    }
helper-swish = Scan to Swish { $sum } to

## The tables

helper-tables = Tables
helper-no-tables =
    { $paired ->
        [0] The matches will appear here when round 1 is paired.
       *[other] No match is in play. The next round will appear here when it is paired.
    }
helper-so-far = { $score } so far
helper-all-played = The tournament is over.
helper-more = More…
helper-save =
    { $finished ->
        [true] Save the result
       *[false] Save the score so far
    }
helper-finished = The match already has this result. If it is wrong, the arbiter corrects it at the computer.
helper-to-tables = Back to the tables

## Rulings

helper-rulings = Rulings
helper-which-table = At which table?
helper-rules = The rules
helper-offender = { $team } was at fault, on board { $board }.

## On the command line

cli-helpers-invited = The second address is for helpers. Whoever has it can change the tournament, so do not show it to the players.
cli-no-helpers = The tournament has no helpers. Invite them with chock serve --helpers.
cli-no-such-helper = No helper has the number { $number }. See the list with chock helpers.
cli-helper-ended = { $name } is no longer a helper. The invitation has ended too: chock serve --helpers gives a new one.
cli-hint-helpers-change = To undo it all the same: chock undo FILE --force
