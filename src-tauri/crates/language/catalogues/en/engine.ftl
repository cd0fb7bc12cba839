## Swiss: who meets whom

reason-same-score =
    Both teams were on { $score } when the round was paired. { $size ->
        [2] They were the only two left to pair in that score group.
       *[other] There were { $size } teams left to pair in that score group.
    }
reason-pulled-up = { $team } (on { $score }) was pulled up to meet { $other } (on { $other_score }).
reason-odd-group =
    { $size ->
        [1] Only one team was left in the higher score group.
       *[other] The higher score group had { $size } teams left, an odd number.
    }
reason-group-has-met = In the higher score group { $count } teams were left without an opponent, because teams there have already met or are kept apart.
reason-pulled-for-the-rest = { $count } teams had to be pulled up, or the teams further down could not have been paired.
reason-first-to-pull-up = Of the teams that could be pulled up, { $team } was next in line: highest score first, then lowest number.
reason-not-pulled-met = { $team } stood ahead, but has already met { $teams }.
reason-not-pulled-has-met = { $team } stood ahead, but has already met or is kept apart from everyone in the higher score group.
reason-not-pulled-for-the-rest = { $team } stood ahead, but then the other teams could not have been paired, or only by pulling up more teams or from further down.
reason-not-pulled-for-next-group = { $team } stood ahead, but was needed in the next score group, which would otherwise have had to pull up more teams.
reason-not-pulled-for-floats = { $team } stood ahead, but then more teams would have played outside their score group two rounds running.
reason-not-pulled-with-others = { $team } stood ahead, but could not be pulled up along with the teams already chosen.
reason-by-number = The group's upper half meets its lower half, in order of number. For { $team }, the first free team that fitted was { $other }.
reason-skipped-same-colour = { $team } did not get { $other }, because both are due the same colour.
reason-skipped-floater = { $team } did not get { $other }, because the one with the higher score played outside its score group in the last round too.
reason-skipped-for-the-group = { $team } did not get { $other }, because the rest of the group could then not have been paired, or not as well.

## Swiss: colours

reason-initial-colour =
    Neither team has played. { $team } ranks first and gets { $colour ->
        [white] White
       *[black] Black
    } as number { $number }: odd numbers get the initial colour that was drawn, even numbers the other.
reason-colour-due =
    { $team } gets { $colour ->
        [white] White, having had Black
       *[black] Black, having had White
    } twice running or at least twice too often.
reason-colours-both-due =
    Each gets the colour that it is due: { $team } { $colour ->
        [white] White and { $other } Black
       *[black] Black and { $other } White
    }.
reason-colour-difference = White goes to the lower colour difference (Whites less Blacks): { $team } has { $difference } and { $other } has { $other_difference }.
reason-colours-alternate =
    The last time their colours differed, { $other } had { $colour ->
        [white] White
       *[black] Black
    }, so now { $team } gets it.
reason-colour-due-first =
    Both are due { $colour ->
        [white] White
       *[black] Black
    }. { $team } ranks first and gets it.
reason-colour-changes =
    Their earlier colours do not tell the teams apart, so { $team } changes colour from its last match and gets { $colour ->
        [white] White
       *[black] Black
    }.

## Swiss: the bye

reason-bye-lowest-score = The team has the lowest score ({ $score }) of those that can have the bye.
reason-bye-most-matches = On equal scores, the bye goes to the team that has played the most matches. This team has played { $matches }.
reason-bye-highest-number = On equal scores and matches played, the bye goes to the highest number. This team is number { $number }.
reason-no-bye-after-walkover = { $team } stood ahead, but has won by walkover.

## Monrad

reason-nearest-in-list = { $team } (place { $position } in the list) was the top unpaired team, and meets the nearest possible team below it: { $other } (place { $other_position }).
reason-skipped-for-the-rest = { $team } did not get { $other }, because the other teams could then not have been paired.
reason-fewer-whites = { $team } gets White, having had it less often than { $other } ({ $whites } against { $other_whites }). A bye counts as White.
reason-white-lower-in-list = The teams have had White equally often, so it goes to { $team }, lower in the list.
reason-bye-lowest-in-list = The team is the lowest in the list (place { $position }) of those that can have the bye.
reason-no-bye-just-entered = { $team } stood ahead, but has only just entered.

## Both systems

reason-skipped-met = { $team } has already met { $other }.
reason-skipped-apart = { $team } and { $other } are kept apart.
reason-no-bye-twice = { $team } stood ahead, but has already had a bye.
reason-no-bye-for-the-rest = { $team } stood ahead, but then the other teams could not have been paired.
reason-more-passed-over =
    { $count ->
        [one] One more team was
       *[other] { $count } more teams were
    } passed over.
reason-look-ahead =
    The usual pairing gave { $team } against { $other }, but after it no way was found to pair the later rounds without { $wishes ->
        [true] a rematch, a second bye or a meeting of teams kept apart
       *[false] a rematch or a second bye
    }. Of the pairings found to allow that, the closest in scores was taken instead.
reason-wish-dropped = These teams were to be kept apart, but not every such wish could be met.
reason-rematch = These teams have met before. The round could not be paired without repeats, and this pairing has as few as possible.
reason-second-bye = The team has already had a bye or won by walkover. The round could not be paired without repeats, and this pairing has as few as possible.
reason-no-new-opponent = No team that it has not met was free, and a class plays no rematches.

## Notices

notice-look-ahead =
    { $tables ->
        [one] One table differs
       *[other] { $tables } tables differ
    } from the usual pairing, so that the later rounds can be paired without { $wishes ->
        [true] a rematch, a second bye or a meeting of teams kept apart
       *[false] a rematch or a second bye
    }.
notice-rounds-run-out =
    The remaining rounds cannot all be paired without a rematch or a second bye. { $rounds ->
        [0] This may be the last that can.
        [one] One more round can.
       *[other] { $rounds } more rounds can.
    } Play fewer rounds, or allow rematches when the time comes.
notice-wish-dropped = { $team } and { $other } meet although they were to be kept apart: not every such wish could be met.
notice-wishes-dropped = Teams that were to be kept apart meet at { $count } tables: not every such wish could be met.
notice-rematches =
    The round has { $count ->
        [one] one rematch
       *[other] { $count } rematches
    }. No pairing has fewer repeats.
notice-second-bye = { $team } has the bye despite an earlier bye or walkover win. No pairing has fewer repeats.
notice-no-new-opponents = No new opponent was free for { $teams }, who have a bye.
notice-not-arrived = Left out until checked in: { $teams }.
notice-shared-group = { $team } and { $other } were to be kept apart, but are in the same group: not every such wish could be met.
notice-shared-groups = { $count } pairs of teams that were to be kept apart are in the same group: not every such wish could be met.
notice-cannot-keep-apart = Teams cannot be kept apart in a round robin or a knockout. That takes Swiss, Monrad or several groups.
notice-in-group =
    { $class ->
        [none] { $finals ->
            [true] { $group } final
           *[false] Group { $group }
        }
       *[other] { $class }
    }: { $notice }
