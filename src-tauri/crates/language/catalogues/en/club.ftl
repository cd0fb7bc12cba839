## The club's tables

screen-club = Club
club-series-table = Series table
club-winners = Winners
club-people = People
club-event = Tournament
club-events = Tournaments
club-date = Date
club-class = Class
club-winner = Winner
club-shared-win = Shared win
club-wins = Won
club-birth-year = Born
club-born = b. { $year }
club-undated = no date
club-place = Place { $place } of { $field }
club-with = With { $names }
club-event-count =
    { $count ->
        [one] { $count } tournament
       *[other] { $count } tournaments
    }
club-people-count =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
club-nothing-finished = No tournament is finished yet.
club-choose-folder = Choose a folder of tournaments

## A series

series-total = Total
series-by-place =
    { $within ->
        [category] The place in the category
        [class] The place in the class
       *[all] The place
    } gives each player { $points } points, and everyone below gets { $last }.
series-by-score = Each player gets the points scored in the tournament.
series-best =
    { $best ->
        [one] Each person's best result counts.
       *[other] Each person's { $best } best results count.
    }
series-all-count = Every tournament counts.
series-bracketed = Results in brackets are struck out.
series-rules-from = The rules changed during the series. Those of { $event } hold.
series-nothing-finished = None of the series' tournaments is finished yet.
series-undated = { $event } has no date, and counts as the oldest. Give it one in its settings.
series-namesakes = More than one is called { $name }, and nothing tells which of them played { $events }. Give a birth year or a club there.
series-two-clubs = { $name } counts as two people, of { $clubs }. If they are one, give the same club or a birth year.
series-twins = { $one } and { $other } are copies that ended alike. Both count, since their dates differ, so move one away if it was one tournament.
series-near-miss = Is { $rare } ({ $rare_seen }) the same person as { $usual } ({ $usual_seen })?
history-respelt = Spelling of { $from } corrected to { $to }
history-joined = { $name } joined with a namesake in the club

## Files that are left out

left-out-gone = It is not there. Plug in the stick, or check whether it has been moved.
left-out-forbidden = You do not have permission to read it.
left-out-damaged = It is damaged, or no tournament file. Open it to see its backups.
left-out-newer = It was saved by a newer version of Chock. Update Chock.
left-out-locked = Another program has locked it. Try again in a moment.
left-out-interrupted = A save was cut short. Open it once, which mends it.
left-out-unavailable = It cannot be read ({ $cause }). Check the disk.
left-out-unfinished = It is not finished. Enter the last results, or end the evening.
left-out-copy = It is a copy of { $of }, which counts instead.
left-out-put-aside = It was put aside when a backup was restored. The restored file counts instead.
left-out-other-series = It belongs to the series { $series }.
left-out-no-series = It belongs to no series.
cli-left-out = { $file } is left out: { $reason }
missing-all = Not counted: { $items }.
missing-unread = { $name } cannot be read
missing-unfinished = { $name } is not finished
missing-no-series = { $name } has no series name
missing-other-series = { $name } is in the series { $series }
missing-round = round { $round } of { $name } lacks results
missing-more = and { $count } more
cli-other-series = There is also { $series }. Choose a series with --name.

## Refusals

club-error-no-events = There is no tournament to read. Name tournament files, or the folder that they are in.
club-error-no-series = None of the tournaments belongs to a series. Give them the same series name in their settings.
club-error-no-such-series = There is no series called “{ $name }”. Choose among { $series }.
club-error-no-categories = The tournaments of { $series } have no categories. Add one to the latest.
club-error-series-too-large = { $series } has { $people } people and { $events } tournaments, and a table can have at most { $most } squares. Give each term's tournaments a series name of their own.
club-error-refused = { $refusal }
club-error-unknown-output = The file name { $path } does not say which format you want. End it in .pdf, .xlsx, .csv or .html.
club-error-person-gone = This person is no longer in the club's tournaments.
club-error-spelling-gone = { $name } is no longer in { $path }, so nothing was corrected.
club-error-changed-since = { $path } has changed since the correction. Open the tournament and change the name there.
