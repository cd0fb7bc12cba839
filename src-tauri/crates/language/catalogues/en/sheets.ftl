## Sheets and exports by name

sheet-pairings = Pairings
sheet-by-name = Pairings by name
sheet-slips = Result slips
sheet-standings = Standings
sheet-crosstable = Crosstable
sheet-teams = Check-in list
sheet-schedule = Schedule
sheet-bracket = Bracket
sheet-prizes = Prize list
sheet-diplomas = Diplomas
sheet-rules = Rules
sheet-invitation = Invitation
sheet-fees = Entry fees
export-teams = Teams
export-results = Results
export-standings = Standings
export-crosstable = Crosstable
export-round = { $name }, round { $round }
export-private = Teams with birth years and payments

## On every page

sheet-page = Page { $page } of { $pages }
sheet-printed = Printed { $date } at { $time }
site-updated = Updated { $date } at { $time }

## Column headings

column-points = Points
column-points-short = Pts
column-colour = Colour
column-category = Category
column-remark = Note
column-won = W
column-drawn = D
column-lost = L
column-rested = Rested
column-player-n = Player { $number }
column-club-n = Club { $number }
column-rating-n = Rating { $number }
column-birth-year-n = Birth year { $number }

## Pairings and slips

pairings-title = Pairings, round { $round }
pairings-points-match-points = Pts = match points before the round
pairings-points-game-points = Pts = game points before the round
by-name-title = Round { $round } by name
by-name-side = Team is
by-name-sits-first = sits down first
slips-title = Result slips, round { $round }
slips-blank = Blank result slips
slip-won-by = Winning team
slip-decider = Decider { $number }
slip-flag = Flag fell for
slip-score = Final score
slip-signature-white = White’s signature
slip-signature-black = Black’s signature
slip-hint = White and Black are the teams. On board 1, White has the white pieces.
slip-hint-games = A game gives 1 point, on time too. A cross for each team is a draw, ½–½.
slip-plain-target = Write each team’s points in its box. First to { $target } wins. If a team runs out of time, the other team gets { $target }.
slip-plain-games =
    Write each team’s points in its box. You play { $games ->
        [one] 1 game
       *[other] { $games } games
    }. A win is 1 point and a draw is ½.
slip-plain-first-to = Write each team’s points in its box. First to { $target } wins. A win is 1 point and a draw is ½.
slip-plain-decider = Level? The decider was won by
slip-scan = Report by phone

## Standings and crosstable

standings-title =
    { $state ->
        [before] Standings before round 1
        [live] Standings during round { $round }
        [final] Final standings
       *[after] Standings after round { $round }
    }
standings-legend = { $short } = { $name }: { $meaning }
standings-legend-record = W, D, L = matches won, drawn and lost
standings-annulled = Not counted
crosstable-title =
    { $state ->
        [before] Crosstable
        [live] Crosstable during round { $round }
        [final] Crosstable
       *[after] Crosstable after round { $round }
    }
crosstable-round = R{ $round }

## Teams, bracket, prizes and diplomas

teams-sheet-here = Here
teams-sheet-unteamed = Players without a partner
teams-sheet-count =
    { $teams ->
        [one] 1 team
       *[other] { $teams } teams
    }, { $players ->
        [one] 1 player
       *[other] { $players } players
    }
teams-sheet-players =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }
bracket-part = Part { $part } of { $parts }
prizes-main = Main prizes
prizes-categories = Entries in each category
prizes-provisional = Provisional, after round { $round }.
diploma = Diploma
diploma-place =
    { $place ->
        [1] First place
        [2] Second place
        [3] Third place
        [4] Fourth place
        [5] Fifth place
       *[other] Place { $place }
    }
diploma-shared-place =
    { $place ->
        [1] Joint first place
        [2] Joint second place
        [3] Joint third place
        [4] Joint fourth place
        [5] Joint fifth place
       *[other] Joint place { $place }
    }
diploma-took-part = For taking part
diploma-with = together with { $partner }
diploma-signature = Arbiter

## Results game by game

games-game = Game
games-white = Game, White
games-black = Game, Black
games-flags = Flag fell for
games-match-white = Match, White
games-match-black = Match, Black
games-winner = Winner
games-winner-draw = Drawn
games-winner-none = Neither
games-notation = Notation
games-score-only = Score only
games-point =
    { $ending ->
        [mate] { $team }, mate
        [resignation] { $team }, by resignation
       *[none] { $team }
    }
games-flag =
    { $board ->
        [none] { $team }
       *[other] { $team } on board { $board }
    }

## Why a sheet cannot be made

sheet-error-refused = { $refusal }
sheet-error-no-teams = The tournament has no teams yet. Add teams first.
sheet-error-nothing-private = Only the teams, as CSV or XLSX, can have birth years and payments. Export those, or leave out --private.
sheet-error-no-round-robin = Only a round robin has a schedule. This tournament is paired one round at a time: print the pairings instead.
sheet-error-no-knockout = This tournament has no knockout, so there is no bracket. Print the standings or the crosstable instead.
sheet-error-lineup-unknown =
    { $first_stage ->
        [true] It is not yet known which teams meet. Add the teams, then draw their numbers or pair round 1.
       *[false] It is not yet known which teams go through. Pair the first round of the finals first.
    }
sheet-error-no-results = There are no prize winners until a round is complete. Enter the results first.
sheet-error-no-prizes = No team gets a prize. Set the number of prizes in the settings.
sheet-error-empty-category = No team belongs to the category “{ $name }”. Check its criterion and the teams’ details.
sheet-error-logo-too-large = The picture is too large for a logo. Choose one of at most { $megabytes } MB and { $pixels } pixels on its longest side.
sheet-error-logo-unreadable = The file is not a whole PNG or JPEG picture. Save the logo in one of those formats and try again.
sheet-error-unwritable = The table could not be made in that format ({ $detail }). Try another format.
sheet-warning-missing-characters = The font lacks { $characters } in “{ $name }”, so question marks are printed instead. Write the name in Latin, Greek or Cyrillic letters.
sheet-warning-missing-in-text = The font lacks { $characters } in your own texts, so question marks are printed instead. Remove or replace them in the settings.
sheet-warning-not-final = The tournament is not over. The places are those after round { $round } and may change.
sheet-warning-logo-left-out = The logo in the tournament file is damaged and was left out. Choose it again in the settings.
sheet-warning-overrun = { $text }

## The crosstable's squares

crosstable-line = Row
crosstable-opponent =
    { $colour ->
        [white] { $line }w
        [black] { $line }b
       *[none] { $line }
    }
crosstable-legend = A square gives the game points, the team’s own first. wo = walkover, – = did not play or not counted.
crosstable-legend-deciders = + or − after a drawn score means that the team won or lost the decider.
crosstable-legend-rounds = Under each score are the opponent’s row and the team’s own colour: 7w is White against the team in row 7.
column-won-full = Won
column-drawn-full = Drawn
column-lost-full = Lost
standings-legend-order =
    { $alone ->
        [true] Players
       *[false] Teams
    } are ranked by, in this order:
bracket-from-parts = The winners of parts { $upper } and { $lower }
