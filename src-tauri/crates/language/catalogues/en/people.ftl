## Rotating partners, as the engine tells of them

system-rotating = Rotating partners
format-rotating = Rotating partners
format-text-rotating = Players enter by themselves and get a new partner each round. They can come and go, and one of them wins.
attendance-rest =
    { $counts ->
        [true] Resting
       *[false] Extra rest, beyond the turns: no points
    }
tiebreak-game-diff-per-match = Game difference per match
tiebreak-short-game-diff-per-match = +/−
tiebreak-legend-game-diff-per-match = own game points less the opponents’, divided by the matches played
reason-new-partners = Nobody at the table has had this partner before.
reason-partners-again =
    { $team } and { $other } have been partners { $times ->
        [one] once
       *[other] { $times } times
    } before. No plan with fewer repeats was found.
reason-new-opponents = None of the opponents have faced each other before.
reason-opponents-again =
    { $team } and { $other } have faced each other { $times ->
        [one] once
       *[other] { $times } times
    } before.
reason-whites-behind = White goes to the two who have had it least.
reason-whites-level = The sides have had White equally often, so the lot decided.
reason-turn-to-rest =
    It is this player’s turn, having { $rests ->
        [0] not rested before
        [one] rested once
       *[other] rested { $rests } times
    }. Those who have rested least take turns in the order that mixes everyone best.
reason-volunteer = Volunteered to rest.
notice-partners-again =
    { $count ->
        [one] One pair has
       *[other] { $count } pairs have
    } been partners before. No plan with fewer repeats was found.
refusal-no-teams-here = With rotating partners there are no teams. Enter each player alone, or change to fixed teams before round 1.
refusal-too-many-players = An event with rotating partners can have at most { $most } players. Split it in two, or play with fixed teams.
refusal-too-few-players =
    A table takes four players, and there { $players ->
        [one] is 1
       *[other] are { $players }
    }. Add players, or bring someone back.
refusal-too-many-rests =
    { $resting ->
        [0] Nobody needs to
        [one] Only one player needs to
       *[other] Only { $resting } players need to
    } rest in this round. Mark any others absent instead.
refusal-sides-not-fixed = With rotating partners, only who rests can be chosen beforehand. Pair the round, and then let players trade places.
refusal-players-to-a-match =
    { $alone ->
        [true] A match takes four players. Name White’s two, and then Black’s.
       *[false] A match takes two teams. Name White, and then Black.
    }
refusal-rotation-stands-alone = Rotating partners is one stage, with no groups. Drop the other stages and the groups, or choose another system.
refusal-partners-locked = Fixed teams and rotating partners cannot be exchanged once round 1 is paired. Take the rounds back first.
caution-teams-dissolved =
    { $count ->
        [one] The team is
       *[other] The { $count } teams are
    } dissolved, and everyone now plays by themselves. Undo brings the teams and their names back.
caution-partners-needed = Waiting for a partner: { $count }. Make teams of them before round 1.
caution-seat-taken = { $other } had no match, and takes the place of { $team } at table { $table }.
history-player-entered = { $name } entered

## A third player, and substitutes

refusal-team-full = A team has at most three players. Make two teams of four, or put in a substitute for one of the three.
