## Stages and rounds

stage-first = Grundomgång
stage-last = Slutspel
stage-n = Steg { $stage }
round-no-group = Utan grupp
round-ended = Färdigspelat: { $names }.
round-came-late = Kom efter lottningen
round-absent =
    Frånvarande{ $award ->
        [draw] , räknas som oavgjort
       *[nothing] { "" }
    }
word-straight-through = Direkt vidare
cell-bye = fri
attendance-played =
    { $outcome ->
        [win] Vinst
        [draw] Oavgjort
       *[loss] Förlust
    }
attendance-playing = Pågår
attendance-walkover =
    { $won ->
        [true] Vinst
       *[false] Förlust
    } på walkover
attendance-bye =
    Frirond{ $award ->
        [draw] , räknas som oavgjort
       *[win] { "" }
    }
attendance-free-round = Ingen match
attendance-absent =
    Spelade inte{ $award ->
        [draw] , räknas som oavgjort
       *[nothing] { "" }
    }
attendance-annulled = Struken

## How a match ended

ending-playing = Pågår
ending-needs-decider = Skiljematch väntar
ending-decider =
    { $winner ->
        [white] Vit
       *[black] Svart
    } vann skiljematchen
ending-walkover =
    { $winner ->
        [white] Walkover till vit
        [black] Walkover till svart
       *[none] Inget lag kom
    }
ending-flag =
    Tiden ute för { $winner ->
        [white] svart
       *[black] vit
    }
ending-two-flags = Tiden ute för båda
ending-draw = Oavgjort
ending-past-target = { $played } vid brädena

## A match in a sentence

sentence-not-started = { $team } sätter sig först och väljer färg.
sentence-playing = Matchen pågår och det står { $score }.
sentence-swap = Spelarna i { $team } får byta plats. Klockorna ställs inte om.
sentence-both-swap = Spelarna i båda lagen får byta plats. Klockorna ställs inte om.
sentence-flag = Tiden gick ut för { $team }.
sentence-two-flags = Tiden gick ut för båda lagen.
sentence-wins = { $team } vinner med { $score }.
sentence-wins-decider = { $team } vinner skiljematchen efter { $score }.
sentence-walkover = { $team } vinner på walkover, { $score }.
sentence-neither = Inget av lagen kom, och inget får poäng.
sentence-draw = Matchen slutar oavgjort, { $score }.
sentence-needs-decider = Oavgjort, { $score }. Spela en skiljematch till 1 poäng med nyställda klockor.
sentence-decider-drawn = Även skiljematchen slutade oavgjort. Spela en ny till 1 poäng med nyställda klockor.

## The terms of a match, and where partners rotate

terms-target = Först till { $target } partipoäng
terms-games =
    { $games ->
        [one] 1 parti
       *[other] { $games } partier
    }
terms-time =
    { $minutes ->
        [one] 1 minut
       *[other] { $minutes } minuter
    }{ $increment ->
        [0] { "" }
       *[other] { " " }+ { $increment } s per drag,
    } per spelare { $each ->
        [true] i varje parti
       *[false] för hela matchen
    }
terms-white-first = Vit sätter sig först
terms-final = Finalen: { $terms }
word-resting = Vilar
word-player = Spelare
word-partner = Partner
cell-rest =
    { $counts ->
        [true] vila
       *[false] (vila)
    }
round-sitting-out = { $player } står på tur att vila
