## A year's report

year-title = The year { $year }
year-winners = Prize winners
year-series =
    Series, { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }{ $goes_on ->
        [true] , as it stood at the end of the year
       *[false] {""}
    }
year-totals =
    { $events }, { $entries } entries, { $people ->
        [one] 1 person
       *[other] { $people } different people
    }
missing-undated = { $name } has no date
club-error-no-such-year =
    No finished tournament is dated in { $year }. { $years_count ->
        [0] Give the tournaments their dates in their settings.
       *[other] There are tournaments from { $years }.
    }

## Winners from before the club's files

earlier-changed =
    { $removed ->
        [0] { $added ->
                [0] Nothing was added: the winners are there already.
                [one] 1 earlier winner was added.
               *[other] { $added } earlier winners were added.
            }
       *[other] { $added ->
                [0] The earlier winner was removed.
               *[other] The earlier winner was corrected.
            }
    }
earlier-none = No line could be added. Write one for each year, such as 2015 Lars Bly & Ulf Sten.
earlier-unread = Line { $line }, “{ $text }”, is not added. { $why }
unread-line-no-year = It has no year. Begin the line with one, such as 2015.
unread-line-two-years = It has more than one year. Write one year on each line.
unread-line-odd-year = Nobody can have won in { $year }. Check the year.
unread-line-no-name = It names no winner.
unread-line-unclear = It is not clear who won. Write it as 2015 Team name: Lars Bly & Ulf Sten.
unread-line-other-prize = It seems to be about another place, a class or a term. Only winners are noted, and a class is added under a name of its own, such as Luciachock juniors.
unread-line-team-or-person = Is it a team or a person? Write “{ $name }:” for a team, or “Player: { $name }”.
unread-line-taken = That year was won by { $winners }. Correct or remove that, or list all who shared the win.
club-error-no-event-name = The event has no name. Say which tournament they won, such as Luciachock.
club-error-no-earlier-win = No earlier winner of { $event } is noted for { $year }.
club-error-too-many-wins = A folder can have at most { $most } earlier winners. Remove some first.
club-error-notes-unread = Nothing was changed in { $path }. { $left-out }
club-error-notes-unsaved = { $path } could not be saved ({ $cause }). Check the disk, and try again.
club-error-notes-read-only = { $path } may not be written to. Allow that, and try again.
left-out-bad-notes = Its line { $line } cannot be read. Mend it in a text editor and save it as UTF-8, or put back a copy of the file.
left-out-bad-winner = One of its earlier winners cannot be used. Mend it in a text editor. { $refusal }
cli-one-folder = Earlier winners are kept in the club's folder. Name that one folder.

## Who is who

club-joined =
    { $same ->
        [true] The two called { $to } are now one person.
       *[false] { $from } is corrected to { $to } in { $count ->
            [one] one tournament
           *[other] { $count } tournaments
        }.
    }
club-told-apart =
    { $apart ->
        [true] { $names } count as two people.
       *[false] { $names } are no longer noted as different people.
    }
club-error-no-such-person = Nobody in these tournaments is called “{ $name }”. Check the list of people.
club-error-namesakes = More than one is called { $name }. Say which, by typing the name with its number: { $choices }.
club-error-same-person = { $name } is one person already.
club-error-played-at-once = { $names } played at the same time, so they cannot be one person.
club-error-years-differ = The birth years show that { $names } are two people. If a year is wrong, correct it in its tournament first.
cli-not-told-apart = { $names } are not noted as different people.

## Erasing a name

erased-label = Anonymous { $number }
erase-summary =
    { $name } { $done ->
        [true] has been
       *[false] will be
    } replaced by { $label } in { $files ->
        [one] 1 file
       *[other] { $files } files
    } and { $backups ->
        [one] 1 backup
       *[other] { $backups } backups
    }.
erase-final = The club, rating and birth year go too, as do undo steps with the name. Results and sums stand. This cannot be undone.
erase-nowhere =
    { $all ->
        [true] { $name } is in none of the tournaments or backups. If you expected it there, check the spelling.
       *[false] { $name } is in nothing that can be changed now.
    }
erase-nobody-fits = Nobody called { $name } has that birth year or club, so nothing is changed.
erase-deleted = { $file } (deleted, since it cannot be rewritten)
erase-exports = Sheets, exports and copies that you have saved or sent elsewhere are not changed.
history-name-erased = A name was erased, and replaced by { $label }
club-error-namesakes-unclear = More than one is called { $name }, and nothing tells which of them is in { $files }. Give a birth year or a club there, and try again.
cli-erase-namesakes = More than one is called { $name }, so nothing was changed. Say which with --born or --club. If neither tells them apart, first give one of them a birth year in a tournament.
unreached-gone = It is not there. Plug in the stick and erase the name again.
unreached-locked = Another program has locked it. Close that program and erase the name again.
unreached-read-only = It may not be written to. Allow that and erase the name again.
unreached-damaged = It is damaged, and has the name. Restore or mend it and erase the name again, or delete it.
unreached-newer = It was saved by a newer version of Chock. Update Chock and erase the name again.
unreached-unavailable = It cannot be changed ({ $cause }). Check the disk and erase the name again.
unreached-outside = It has the name, but is not among the tournaments that were read. Include it and erase the name again, or delete it.
unreached-unsure = The name there may be a namesake's, so it stays.
unreached-namesake = A namesake plays there too, so lines of its history that can be about either stay as they are.
unreached-export = The name is in this file, which is no tournament. Edit or delete it yourself.
unreached-file-name = The name is in this file's name. Rename it yourself.

## Deleting a tournament

delete-summary =
    { $path } { $done ->
        [true] has been
       *[false] will be
    } deleted, with { $backups ->
        [one] 1 backup
       *[other] { $backups } backups
    }{ $aside ->
        [0] {""}
        [one] {" "}and 1 file that a restore put aside
       *[other] {" "}and { $aside } files that restores put aside
    }.
delete-second-place = Any backups in { $path } stay, since it is not there. Plug in the stick to delete them too.
cli-for-good = Go ahead, for good? [y/N]
cli-nothing-done = Nothing was changed.
cli-needs-yes = Nothing was changed. Add --yes to go ahead.
