## The door's list

door-count =
    { $alone ->
        [true] { $here } of { $count } here
       *[false] { $teams_here } of { $teams } { $teams ->
            [one] team
           *[other] teams
        } here · { $here } of { $count } players
    }
door-add = Add { $names }
door-namesake = somebody else with that name
door-member-of = the one in { $team }
door-entered = already entered
door-born = b. { $year }
door-unteamed = Seeks a partner
door-new-teams = New teams
door-unteamed-count =
    { $count } without a partner{ $all_here ->
        [true] { "" }
       *[false] , of whom { $here } here
    }.{ $odd ->
        [true] { " " }One will be left over.
       *[false] { "" }
    }
door-gone = Has left
door-from-round = From round { $round }
door-absent-in = Absent round { $rounds }
door-round-as-draw = { $round } (draw)
door-also-in = { $name } is in { $team } too.
door-wrong-class = Does not fit { $name }
door-move-to = Move to { $name }
cli-is-here = { $name } (here)
cli-has-left = { $name } has left. To let them in again, use chock return.
notice-no-room-later =
    Left out, since not checked in: { $teams }. { $places ->
        [0] The schedule has no room for them later.
       *[other] The schedule has room for only { $places } of them later.
    }

## Who is who

refusal-namesakes = More than one player is called { $name }. Say which, by typing the name with its number: { $choices }. A new one is { $name }#new.
refusal-duplicate-player = { $name } is already entered. If this is somebody else, give a club or a birth year that tells them apart, or type { $name }#new.
refusal-no-such-player = No player there is called “{ $name }”. Check the list.
refusal-no-seat-to-fill = { $name } is in no team, so there is no place for a substitute to take.
refusal-team-needs-two = A team needs two players. Fill in both, or clear the team’s name to add a player without a partner.
refusal-too-many-values = There are { $values } values for { $players ->
        [one] one player
       *[other] { $players } players
    }. Give one value for all, or one for each.
refusal-no-third = { $name } has no third player to take out.
refusal-in-two-teams = { $name } is in both { $teams }, and cannot sit at two tables. Change or withdraw one of the teams, or say in the list of teams that they are different people.
cli-hint-in-two-teams = For different people: chock edit FILE TEAM --replace NAME "NAME#new"
refusal-at-another-table = { $name } has a match at table { $table } in round { $round }, and cannot play another. Let the change apply after that round, or choose somebody else.
caution-in-two-teams = { $name } is now in both { $other } and { $team }. No round is paired with both until that is changed, or you say that they are different people.
caution-left-category = With this change, { $teams } no longer counts in { $name }.
caution-plays-from =
    { $round ->
        [none] { $team } has no match left for { $names } to play.
       *[other] From round { $round }, { $team } plays with { $names }.
    }
notice-merged = Somebody was already entered under that name, so the two are now one person. Undo if they are two.

## Somebody goes home

history-went-home = { $name } goes home
notice-waits-for-partner = The team withdraws, and { $name } waits for a new partner.
door-third-in = Third in { $team }
door-partner-left = Their partner has left
door-seat-goes-to = { $name } takes the seat.
door-match-is-lost = The match is lost by walkover.
cli-who-plays-with = Who plays with { $name }? Add --substitute NAME, with a new name or any that is listed here, or --no-substitute to withdraw the team.
cli-name-who-leaves = A substitute takes one player’s place in a team. Give the name of the player who leaves.
