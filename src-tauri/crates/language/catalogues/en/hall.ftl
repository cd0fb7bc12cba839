## Why the hall cannot be served

hall-port-in-use = Port { $port } is in use by another program, perhaps another Chock. Close that program or choose another port.
hall-port-forbidden = The system does not let Chock use port { $port }. Choose another port, above 1023.
hall-no-such-address = This computer does not have the address { $address }. Check that it is connected to the network, or choose another address.
hall-cannot-serve = The pages for phones could not be started ({ $cause }). Try again, or choose another address or port.
error-report-unfinished = The match is not over. Add all of its games before you send the report.
error-report-walkover = A walkover cannot be reported by phone. Tell the arbiter.
report-one-sided = From { $team } only
report-lacks-ruling = The report lacks a point or a flag that a ruling gave.

## Pages for phones

phone-pairings = Pairings
phone-my-team =
    { $rotating ->
        [true] My page
       *[false] My team
    }
phone-offline = No contact with the arbiter’s computer. Trying again…
phone-not-paired = The first round has not been paired yet. It will appear here as soon as it has.
phone-no-teams =
    { $rotating ->
        [true] No players have been entered yet.
       *[false] No teams have been entered yet.
    }
phone-no-standings = The standings will appear here when the first round is over.
phone-white-sits-first = White sits down first
phone-rounds = All rounds
phone-open-tables =
    { $tables ->
        [0] All matches are over
        [one] One table to go
       *[other] { $tables } tables to go
    }
phone-how-to-report = Report the result from your team’s page, or with the QR code on the result slip.
phone-follow-team =
    { $rotating ->
        [true] Which one are you?
       *[false] Follow your team
    }
phone-choose-team =
    { $rotating ->
        [true] Choose your name
       *[false] Choose your team
    }
phone-choose-team-why =
    { $rotating ->
        [true] You will see your table and partner as soon as a round is paired.
       *[false] You will see your table as soon as a round is paired.
    }
phone-make-mine =
    { $rotating ->
        [true] This is me
       *[false] This is my team
    }
phone-other-team =
    { $rotating ->
        [true] Choose another name
       *[false] Choose another team
    }
phone-partner = Your partner
phone-with = with { $partner }
phone-maybe-round = If another round is played, it will appear here.
phone-against = You play
phone-seat =
    { $colour ->
        [white] You are White: sit down first and choose your colours.
       *[black] You are Black: your opponents sit down first, then you choose who faces whom.
    }
phone-await-round = The next round will appear here as soon as it is paired.
phone-later-round =
    { $rotating ->
        [true] You play again in round { $round }.
       *[false] You play again in round { $round }.
    }
phone-if-through = If you go through, your next match will appear here as soon as it is paired.
phone-no-more-matches =
    { $rotating ->
        [true] You have played your last match. The final standings follow when the evening is over.
       *[false] You have played your last match. The final standings follow when the tournament is over.
    }
phone-last-round = This is the last round. The final standings follow when all matches are over.
phone-over = The tournament is over. Thank you for playing!
phone-results = Results
phone-place = Place
phone-record = W–D–L

## Reporting from the table

phone-report-title = Report table { $table }
phone-report-who-won = { $game }: who won?
phone-report-pieces = { $team } has the white pieces
phone-report-nobody = Neither won this board
phone-report-flag = Did a flag fall?
phone-report-flag-on = Out of time on board { $board }
phone-report-game-of = Game { $game } of { $games }
phone-report-one-point = The game is worth one point. If each team wins a board, they get a half each.
phone-report-drawn = The game was drawn
phone-report-add = Add the game
phone-report-empty = Tap the team that won a board, or say whose flag fell.
phone-report-undo =
    { $games ->
        [true] Undo the last game
       *[false] Change
    }
phone-report-open = Report the result
phone-report-score =
    { $decider ->
        [true] How did the decider end?
       *[false] Who won, and by what score?
    }
phone-wins = { $team } won
phone-draw = Drawn
phone-report-by-game = Game by game, or on time
phone-reported = Reported: { $what }
phone-reports-ask-opponents = It goes quicker if your opponents report too, from their own page.
phone-report-send = Send to the arbiter
phone-report-check = Show your opponents the result first.
phone-reports-title =
    { $reports ->
        [one] The report has arrived
       *[other] The reports differ
    }
phone-reports-text =
    { $reports ->
        [one] The result counts once the arbiter has accepted it. If it is wrong, report again.
       *[other] Go and tell the arbiter which one is right.
    }
phone-dismissed = The arbiter did not accept this report
phone-dismissed-text = Report again, or give the result to the arbiter.

## What a phone is told when there is nothing to show

phone-closed = No tournament is open
phone-closed-text = This page will show the tournament as soon as the arbiter opens it.
phone-gone = There is no such page
phone-gone-text = The round may have been paired anew. You will find your table under Pairings.
phone-code = Room code
phone-code-text = Scan the QR code in the room, or type the six characters at the end of the address beside it.
phone-code-send = Show the tournament
phone-code-wrong = That is not the code of this tournament.
phone-code-wait = Too many wrong codes have been tried. Wait a minute, and try again.
phone-spent = This link is not valid
phone-spent-text = The match already has a result, or has been paired anew. See the arbiter if something is wrong.
phone-unreadable = Not saved
phone-unreadable-text = Go back and enter the result again, or give it to the arbiter.
phone-too-many = Too many reports
phone-too-many-text = The match already has several different reports. Give the result to the arbiter.
phone-not-saved = Not saved
phone-not-saved-text = Go back and send the report again in a moment, or give the result to the arbiter.
phone-too-fast-text = Too many forms have been sent in a short time. Wait a minute, and try again.
phone-foreign-text = The form did not come from Chock’s page on this phone, and nothing has changed. Open the page again, and do it there.

## The projector's window

hall-projector-window = Projector – Chock
hall-no-projector = The projector window does not respond ({ $cause }). Try again, or choose another display.

## On the command line

cli-serving = Stop with Ctrl+C. For result slips with QR codes: chock print "{ $file }" slips --qr { $address } -o slips.pdf
cli-link = Link
cli-no-links = Every match in the round is over, so there is nothing to report.
cli-report-id = ID
cli-report-games = Games
cli-report-remark = Remark
cli-report-disputed = Reports differ
cli-no-reports = No reports are waiting.
cli-no-such-report = No waiting report has the ID { $id }. See the list with chock reports.
cli-reports-disputed = The reports differ at table { $tables }. See them with chock reports, and accept the right one by its ID.
cli-reports-lack-ruling = The report from table { $tables } lacks a point or a flag that a ruling gave. See it with chock reports, and accept or dismiss it by its ID.
cli-reports-one-sided = The report from table { $tables } is from one of the teams only. See it with chock reports, and accept it by its ID.
