## The timetable

timetable-break = Break
timetable-end = End
timetable-waiting =
    { $time } · { $count } { $count ->
        [one] match waits
       *[other] matches wait
    } for a table
timetable-unknown =
    { $open ->
        [true] Give a start and an end, or a number of rounds, and the times are worked out.
       *[false] The times are worked out once the teams have entered or the number of rounds is chosen.
    }
timetable-planned =
    { $start ->
        [true] Reckoned with all the time on the clocks used, and five minutes between rounds.
       *[false] Give a start time to see when each round begins.
    }
timetable-live =
    { $timed ->
        [true] Reckoned from the pace so far.
       *[false] Reckoned with all the time on the clocks used, until a round has been played.
    }
timetable-overrun = The plan runs { $over } past the end at { $end }. Choose fewer rounds or less time on the clocks.
timetable-undecided = No format has been chosen, and this many rounds do not fit. Choose one that does, now or when round 1 is paired.
timetable-more-tables =
    Matches have to wait for a table. With { $count ->
        [one] one more table
       *[other] { $count } more tables
    }, the evening is { $time } shorter.
timetable-idle-break = There will be no break after round { $round }, since round { $last } is the last.
format-too-long = Does not fit
format-nothing-fits = No format fits into { $allowed }. The shortest is { $name }, at { $time }. Choose fewer rounds, or change the clocks, the end or the tables under Settings. You can pair all the same.

## During play

forecast-finish = Done at about { $time }
forecast-drop =
    { $count ->
        [one] One round
       *[other] { $count } rounds
    } must go to finish by { $end }
forecast-add = One more round fits before { $end }
forecast-room =
    { $count ->
        [0] No further round fits
        [one] One more round fits
       *[other] { $count } more rounds fit
    } before { $end }
forecast-late = That is past the end at { $end }
forecast-do-drop =
    Drop { $count ->
        [one] a round
       *[other] { $count } rounds
    }
forecast-do-add = Add a round
forecast-command = To do so: chock rounds FILE { $rounds }
break-text = Round { $round } starts at { $time }
refusal-no-break = No break is running.
history-break-ended = Break after round { $round } ended

## Waiting for a table

match-n = Match { $number }
seat-waits = Waiting for a table
seat-turn =
    { $place ->
        [1] Gets the next free table
       *[other] Number { $place } in the queue
    }
call-title = To table { $table }
call-text = Table { $table } is free for match { $number }: { $white } – { $black }
caution-other-match-at-table = The change was made to match { $corrected }. Table { $table } now has match { $number }, whose result is entered under number { $number }.
caution-called-back = Table { $table } is no longer free, so match { $number } is not to go there.
caution-tables-still-in-use =
    The round has begun, so play goes on at { $tables_count ->
        [one] table
       *[other] tables
    } { $tables }. No new match is sent there.
seat-waits-short = Waits
seat-match = Match
seat-note =
    { $tables ->
        [one] There is one table
       *[other] There are { $tables } tables
    }. Matches with a higher number wait, and take their turn as tables become free.
next-matches-open =
    { $count ->
        [one] Match { $tables } has
       *[other] { $count } matches have
    } no result
phone-report-match = Report match { $number }
