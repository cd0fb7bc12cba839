## What is wrong with a list as a whole

list-empty = The list is empty. Check that it is the right file and that it has been saved.
list-too-large = The list is larger than { $megabytes } MB. Save only the sign-ups, as CSV or XLSX.
list-unpacks-too-large = The workbook unpacks to more than { $megabytes } MB. Save the sheet with the sign-ups as CSV.
list-too-many-rows = The list has more than { $most } rows. Remove whatever is not a sign-up.
list-too-many-columns = The list has more than { $most } columns. Remove those that are not needed.
list-too-many-cells = The list has more than { $most } cells. Save the sign-ups in a file of their own.
list-not-a-list = The file is neither a spreadsheet nor text in a known encoding. Save the list as CSV UTF-8, XLSX or ODS, or copy its text and paste it. If it is text in UTF-16, choose that encoding.
list-old-or-locked-workbook = The file is in an older Office format or has a password. Save it as XLSX without a password, or as CSV.
list-damaged-workbook = The workbook is damaged or incomplete. Download or save it again.
list-unclosed-quote = Row { $row } has a quotation mark that is never closed. Remove it or add the missing one.
list-no-such-sheet = There is no sheet “{ $sheet }”. Choose among { $sheets }.
list-no-such-column = The list has no column “{ $column }”. Give the column’s letter, number or heading.
list-no-such-row = Row { $row } is empty or does not exist. Give the number of a row in the list.
list-same-meaning = Columns { $columns } have the same meaning. Change one of them.
list-no-player-column = It is not clear which column has the players’ names. Say what the columns mean.
list-names-or-players = Columns { $columns } may be a first name and a surname, or two players. Say what they mean.
list-no-entries = The list has no players in it. Check that it is the right file, and what the columns mean.
list-row =
    Row { $row }: { $problem }{ $more ->
        [0] { "" }
        [one] { " " }One more row needs correcting.
       *[other] { " " }Another { $more } rows need correcting.
    }
list-refused = { $refusal }
list-too-much-text = The list’s cells hold more than { $megabytes } MB of text. Save the sign-ups in a file of their own.
list-page-source = This is the source code of a web page. Open the page in a browser, copy the list from there and paste it.
list-several-lists = The zip file holds several lists: { $files }. Unpack it and import one at a time.
list-no-such-encoding = “{ $encoding }” is not a known encoding. Choose one such as utf-8, windows-1252 or macintosh.
list-unclear-columns = It is not clear where the players’ names are in columns { $columns }. Say what they mean.
list-unread-names = Column { $column } seems to hold people’s names, but is not used. Say whether they are players.
list-team-or-club = Column { $column } may be the players’ teams or their clubs. Say what it means.

## What is asked once for the whole list

list-unanswered =
    { $topic ->
        [figures] Is { $text } a birth year or a rating?
        [joined] Is “{ $text }” one person or two?
        [subheadings] What does “{ $text }” say about the rows below?
       *[repeats] { $text } is in the list more than once. Is that one person or two?
    }
list-answer-born = Birth year
list-answer-rating = Rating
list-answer-one = One person
list-answer-two = Two people
list-answer-category = Their category
list-answer-club = Their club
list-answer-team = Their team
list-answer-absent = They are not coming
list-answer-ignore = None of these

## What is wrong with a row

problem-too-many-players =
    This row has { $players }. { $players_count ->
        [3] Correct the row, leave it out or accept a team of three.
       *[other] A team has three players at most: correct the row or leave it out.
    }
problem-team-is-full = { $players } all name the team { $team }. Change the team’s name or leave one of them out, unless they are to be a team of three.
problem-name-taken =
    The team { $team } is already { $row ->
        [none] in the tournament
       *[other] on row { $row }
    }, with other players. Rename one of the teams or leave a row out.
problem-in-two-teams =
    { $player } already plays in { $team } ({ $row ->
        [none] in the tournament
       *[other] row { $row }
    }). Leave a row out, or say that they are namesakes.
problem-namesakes = More than one player who is entered is called { $player }. Give a birth year or a club in the list, or leave the row out and make the team by hand.
problem-own-partner = { $player } is given as their own partner. Correct the row, or say that they are namesakes.
problem-several-singles = The row lists several players without a partner. Write one on each row.
problem-bad-rating = “{ $text }” cannot be read as a rating. Correct the value or do not use the column.
problem-bad-birth-year = It cannot be told what birth year “{ $text }” means. Write the year in four digits or do not use the column.
problem-not-yet-born = “{ $text }” gives a birth year in the future. Correct the value or do not use the column.
problem-extra-cells = “{ $text }” comes after the last heading. Put quotes round text that contains the separator, or say what the column means.
problem-second-heading = A new table with other headings begins here. Import the tables one at a time, or leave the row out if the columns are the same.
problem-invalid = { $refusal }
problem-doubted = { $doubt }

## Why a row may be misread

doubt-number = “{ $text }” looks like a number or an address rather than a name.
doubt-sentence = “{ $text }” looks like a comment rather than a name.
doubt-label = “{ $text }” looks like a heading or a label rather than a sign-up.
doubt-markup = “{ $text }” has characters that look like code and not like part of a name.
doubt-several-names = “{ $text }” is read as one player, but looks like two.
doubt-encoding = “{ $text }” has characters that no name has, so the encoding is probably wrong. Choose another Encoding in the preview or with --encoding, or save the list as CSV UTF-8.
doubt-misfit = “{ $text }” does not fit the list’s pattern, and may be misread.
doubt-note = “{ $text }” is not kept, but may change who plays.
doubt-unread = “{ $text }” looks like a sign-up, but the row gives no player.
doubt-respelt = “{ $text }” is read as a new player, but may be a corrected “{ $earlier }”, who is no longer in the list.

## What becomes of a row

row-status-new-team = New team
row-status-new-player = New player without a partner
row-status-new-players =
    { $count ->
        [one] New player
       *[other] { $count } new players
    }
row-status-partner = Partner of row { $row }
row-status-known = Already entered
row-status-imported-before = Imported before, since changed or removed
row-status-repeated = Same as row { $row }
row-status-teamed = In the team on row { $row }
row-status-heading = Headings
row-status-sign-up = A sign-up
row-status-subheading =
    { $gives ->
        [category] Category of the rows below
        [club] Club of the rows below
        [team] Team of the rows below
        [absent] The rows below are not coming
       *[other] Subheading
    }
row-status-text = Skipped: not a sign-up
row-status-total = Skipped: a total
row-status-no-players = Skipped: no players
row-status-left-out = Left out at your request
row-status-left-out-before = Left out of an earlier import
row-status-not-coming = Not entered: “{ $text }”
row-status-hidden = Not entered: the row is hidden in the sheet
row-status-refused = { $problem }
remark-not-a-rating = “{ $text }” is not a rating and is not kept.
remark-not-a-birth-year = “{ $text }” is not a birth year and is not kept.
remark-team-name-unused = No partner names { $team }, so the team’s name is not kept.
remark-other-team-name = The team keeps the name { $team }.
remark-not-kept = “{ $text }” is not kept.
remark-other-spelling = The name was spelt { $player } before, and is not changed.
remark-signed-up-before = { $player } has signed up before, and is not added again.
remark-still-entered = { $player } is in the tournament, and a list removes nobody.

## What a column means

meaning-ignore = Not used
meaning-team = Team name
meaning-category = Category
meaning-club = Club
meaning-rating = Rating
meaning-born = Birth year
meaning-player1 = Player 1
meaning-first-name1 = First name 1
meaning-surname1 = Surname 1
meaning-club1 = Club 1
meaning-rating1 = Rating 1
meaning-born1 = Birth year 1
meaning-player2 = Player 2
meaning-first-name2 = First name 2
meaning-surname2 = Surname 2
meaning-club2 = Club 2
meaning-rating2 = Rating 2
meaning-born2 = Birth year 2
meaning-player3 = Player 3
meaning-first-name3 = First name 3
meaning-surname3 = Surname 3
meaning-club3 = Club 3
meaning-rating3 = Rating 3
meaning-born3 = Birth year 3

## Importing

import-ignored-columns =
    { $count ->
        [one] Column that is not stored
       *[other] Columns that are not stored
    }: { $columns }.
import-other-sheets = The sheet { $sheet } is read, but not { $others }.
import-recalled = The columns are read as you chose when the list was last imported.
import-no-teams = Partners rotate, so each player is entered separately. Team names are not kept.
import-new-players =
    New in the list: { $players ->
        [one] 1 player
       *[other] { $players } players
    }.
import-row = Row
import-column = Column
import-heading = Heading
import-meaning = Read as
import-verdict = Outcome
import-dry-run = Nothing has been added: run without --dry-run to import.
import-refused = Nothing has been added. --dry-run shows how the list is read, and --column, --cell, --skip and --namesakes change that.
import-settle-row = Answer with --accept { $row } if the row is read right, --alone { $row } if it is one player without a partner, or --skip { $row }.
import-settle-question = Answer with one of: { $flags }
import-left-out =
    Nothing new. { $rows ->
        [one] The row that you leave out stays
       *[other] The { $rows } rows that you leave out stay
    } out of newer copies too.
history-rows-left-out =
    { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } of a list left out
import-settle-three = With --accept { $row } they become a team of three.
import-settle-columns = The list is now read as with { $flags }. Give that, or other meanings.
import-dialog-title = Import a sign-up list
file-kind-list = Lists
import-repeats =
    { $count ->
        [one] One row repeats
       *[other] { $count } rows repeat
    } a sign-up, which is added only once.
import-new =
    { $players ->
        [0]
            { $teams ->
                [0] The list has nothing new.
                [one] New in the list: 1 team.
               *[other] New in the list: { $teams } teams.
            }
       *[other]
            { $teams ->
                [0] New in the list:
                [one] New in the list: 1 team and
               *[other] New in the list: { $teams } teams and
            } { $players } { $players ->
                [one] player
               *[other] players
            } without a partner.
    }
history-imported =
    { $players ->
        [0]
            { $teams ->
                [one] 1 team
               *[other] { $teams } teams
            }
       *[other]
            { $teams ->
                [0] { $players }
                [one] 1 team and { $players }
               *[other] { $teams } teams and { $players }
            } { $players ->
                [one] player
               *[other] players
            }
    } imported
error-list-missing = The list { $path } does not exist. Check the path.
error-list-unreadable = The list { $path } cannot be read. Check that it is a file that you may read, and that no other program has locked it.
import-known =
    { $rows ->
        [one] 1 row was
       *[other] { $rows } rows were
    } already in the tournament.
