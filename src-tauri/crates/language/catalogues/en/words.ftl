## Stages and rounds

stage-first = First stage
stage-last = Finals
stage-n = Stage { $stage }
round-no-group = Not in a group
round-ended = Finished: { $names }.
round-came-late = Came after the pairing
round-absent =
    Absent{ $award ->
        [draw] , worth a draw
       *[nothing] { "" }
    }
word-straight-through = Straight through
cell-bye = bye
attendance-played =
    { $outcome ->
        [win] Win
        [draw] Draw
       *[loss] Loss
    }
attendance-playing = In play
attendance-walkover =
    { $won ->
        [true] Won
       *[false] Lost
    } by walkover
attendance-bye =
    Bye{ $award ->
        [draw] , worth a draw
       *[win] { "" }
    }
attendance-free-round = No match
attendance-absent =
    Did not play{ $award ->
        [draw] , worth a draw
       *[nothing] { "" }
    }
attendance-annulled = Annulled

## How a match ended

ending-playing = In play
ending-needs-decider = Decider to come
ending-decider =
    { $winner ->
        [white] White
       *[black] Black
    } won the decider
ending-walkover =
    { $winner ->
        [white] Walkover to White
        [black] Walkover to Black
       *[none] Neither team came
    }
ending-flag =
    { $winner ->
        [white] Black’s
       *[black] White’s
    } flag fell
ending-two-flags = Both flags fell
ending-draw = Drawn
ending-past-target = { $played } at the boards

## A match in a sentence

sentence-not-started = { $team } sit down first and choose colours.
sentence-playing = The match is in play at { $score }.
sentence-swap = The players of { $team } may swap seats. The clocks are not reset.
sentence-both-swap = The players of both teams may swap seats. The clocks are not reset.
sentence-flag = Time ran out for { $team }.
sentence-two-flags = Time ran out for both teams.
sentence-wins = { $team } win { $score }.
sentence-wins-decider = { $team } win the decider after { $score }.
sentence-walkover = { $team } win by walkover, { $score }.
sentence-neither = Neither team came, and neither scores.
sentence-draw = The match is drawn, { $score }.
sentence-needs-decider = Level at { $score }. Play a decider to 1 point on fresh clocks.
sentence-decider-drawn = The decider was drawn too. Play another to 1 point on fresh clocks.

## The terms of a match, and where partners rotate

terms-target =
    First to { $target ->
        [one] 1 game point
       *[other] { $target } game points
    }
terms-games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
terms-time =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }{ $increment ->
        [0] { "" }
       *[other] { " " }+ { $increment } s a move,
    } a player { $each ->
        [true] in each game
       *[false] for the whole match
    }
terms-white-first = White sits down first
terms-final = The final: { $terms }
word-resting = Resting
word-player = Player
word-partner = Partner
cell-rest =
    { $counts ->
        [true] rest
       *[false] (rest)
    }
round-sitting-out = { $player }’s turn to sit out
