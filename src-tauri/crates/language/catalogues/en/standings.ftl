## The table

standings-goes-on = Goes through
standings-to-final = To the { $group } final
standings-tie-onward = { $teams } are level on everything, and it decides who goes through. Without a play-off, the lot decides.
standings-tie-prize = { $teams } share place { $place }.
standings-more-teams =
    { $teams } other { $alone ->
        [true] players
       *[false] teams
    }
standings-unplayed = Has not played
standings-figures-from =
    The finals decide the places. The figures are from { $stage ->
        [1] the first stage
       *[other] stage { $stage }
    }.
standings-qualified-with = { $stage }: { $points } pts
category-count =
    { $alone ->
        [true] { $teams ->
            [0] No players
            [one] 1 player
           *[other] { $teams } players
        }
       *[false] { $teams ->
            [0] No teams
            [one] 1 team
           *[other] { $teams } teams
        }
    }
category-unjudged = { $count }. Cannot be judged, for want of a birth year: { $teams }.
prizes-one-each = No team gets more than one prize.
bracket-decider = Decider
bracket-walkover = Walkover
bracket-on-time = On time

## Why this place: the teams above and below

explain-place =
    { $shared ->
        [true] Shared place
       *[false] Place
    } { $place } of { $of }
explain-ahead-on =
    { $team } { $alone ->
        [true] is
       *[false] are
    } ahead of { $other } on { $first }, { $second }.
explain-against = { $ours } against { $theirs }
explain-level-on =
    { $alone ->
        [true] The two
       *[false] They
    } are level on { $what }.
explain-never-met = They have not met.
explain-not-all-met = Direct encounter does not decide, since the tied teams have not all met.
explain-direct = { $team } are ahead of { $other } on direct encounter, that is, in the matches among the tied teams.
explain-playoff =
    { $team } { $alone ->
        [true] is
       *[false] are
    } ahead of { $other } after a play-off.
explain-lot = The lot put { $team } ahead of { $other }.
explain-beat = { $team } are ahead of { $other } after beating them in round { $first }.
explain-came-further = { $team } came further in the knockout than { $other }.
explain-went-on = { $team } went through ({ $first }), and { $other } did not.
explain-higher-final = { $team } play the { $first }, which puts them ahead of { $other } in the { $second }.
explain-place-in = place { $place } in { $group }
explain-better-place = { $team } are ahead of { $other } with a better place in their group: { $first } against { $second }.
explain-per-match = { $team } and { $other } have the same place in their groups: { $first } and { $second }. Score, game difference and game points per match are then compared, and { $team } did better.
explain-annulled = { $team } are ahead of { $other }, who left with under half their matches played and so do not count.
explain-unplayed =
    { $team } { $alone ->
        [true] is
       *[false] are
    } ahead of { $other }, who { $alone ->
        [true] has
       *[false] have
    } not played.
explain-level-disqualified = { $team } and { $teams } share the last place, being disqualified.
explain-disqualified = The disqualification of { $other } puts { $team } ahead.
explain-level-never-came =
    { $team } { $alone ->
        [true] stands
       *[false] stand
    } last with { $teams }, since none of them has played.
explain-level =
    { $team } { $alone ->
        [true] shares
       *[false] share
    } the place with { $teams }, since neither the score nor any tie-break parts them.
explain-level-knockout = { $team } share the place with { $teams }, having come equally far in the knockout.
explain-level-unplayed =
    No round is complete, so { $team } { $alone ->
        [true] is
       *[false] are
    } level with { $teams }.

## The tie-breaks in the middle of a sentence

explain-by-match-points = match points
explain-by-game-points = game points
explain-by-game-diff = game difference
explain-by-game-diff-per-match = game difference per match
explain-by-buchholz = Buchholz
explain-by-buchholz-cut1 = Buchholz cut 1
explain-by-buchholz-median = median Buchholz
explain-by-sonneborn-berger = Sonneborn-Berger
explain-by-direct = direct encounter
explain-by-wins = wins
explain-by-progressive = progressive score
explain-by-playoff = play-off
explain-by-lot = lot

## The terms of a sum

explain-adjusted = The opponents have a score of { $theirs }, but the rounds that they missed at the end count here as draws.
explain-dummy = An unplayed round counts as a match against a dummy with the team’s own score.
explain-dummy-walkover = A walkover counts as a match against a dummy with the team’s own score ({ $ours }), but at most what the intended opponents count for.
explain-dummy-draws =
    An unplayed round counts as a match against a dummy with the team’s own score ({ $ours }), but at most what { $rounds ->
        [one] one draw gives
       *[other] { $rounds } draws give
    }.
explain-cut-lowest = The lowest value is left out.
explain-cut-highest = The highest value is left out.
explain-cut-voluntary = Left out, since a round that the team chose not to play is the first to go.
explain-not-needed = Not needed: nobody else was still level.
explain-place-among = Place { $place } among the teams that were level: { $teams }.
explain-direct-level = Does not part { $teams }, since they took equally many points from each other.
explain-direct-open = Does not part { $teams }: they have not all met, and none is sure to come first however the missing matches would go.
explain-no-playoff = No play-off has been recorded between { $teams }.

## Card, bracket and prizes

card-opponent = Opponent
bracket-none = There is no bracket to show: the tournament has no knockout, or its teams are not known yet. See the standings or the crosstable.
prizes-unawarded = Categories with no winner: { $categories }.

## Where partners rotate

standings-with-rests = { $points }, with each rest in turn worth the player’s own mean per match
explain-with-rests = points
explain-rest = A rest is worth the player’s own mean per match, so it neither helps nor hurts.
crosstable-legend-partners = A square gives the game points, the player’s own first. Under them are the partner’s row and the colour: 7w is White together with the player in row 7.
