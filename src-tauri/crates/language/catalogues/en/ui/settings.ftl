settings-sections = Sections
settings-saved-at-once = Changes are saved at once
settings-tab-event = Tournament
settings-tab-format = Format
settings-tab-pairing = Pairing
settings-tab-ranking = Points
settings-tab-prizes = Prizes
settings-tab-backups = Backups
settings-tab-program = The program

## The event and its rules

settings-event = The event
settings-event-text = Stands at the top of every sheet.
settings-rules = Rules
settings-rules-text = Start from a rule set, and change what your club does differently.
settings-target = Target
settings-target-hint = Game points that win a match
settings-minutes = Time in minutes
settings-minutes-hint = For each player, for the whole match
settings-two-flags = With a flag in each team
settings-two-flags-leader-wins = The team that leads wins
settings-two-flags-draw = The match is drawn
settings-illegal-move = Time penalty for an illegal move
settings-illegal-move-offenders-choose = The offending team chooses
settings-illegal-move-opponents-choose = The opponents choose

## Pairing

settings-format = Format
settings-format-text = The system, the number of rounds and any finals.
settings-draw = The draw
settings-draw-text = The teams get their numbers before round 1.
settings-order = Numbering
settings-order-rating = By rating
settings-order-lot = By lot
settings-order-entry = In order of entry
settings-initial-colour = Initial colour
settings-initial-colour-hint = The colour of team 1 in round 1
settings-by-score = Swiss and Monrad
settings-by-score-text = Holds from the next round to be paired.
settings-lookahead = Look ahead when pairing
settings-lookahead-hint = Departs from the system only where a later round would otherwise need a rematch.
settings-clubs-apart = Keep teams from the same club apart
settings-clubs-apart-hint = As far as possible. The pairing says so when it is not.
settings-apart = Teams that should not meet
settings-apart-text = Siblings, for instance. Holds in Swiss and Monrad.
settings-apart-first = One team
settings-apart-second = The other team
settings-apart-choose = Choose a team
settings-apart-add = Keep apart
settings-apart-remove = Let { $first } and { $second } meet

## Points and tie-breaks

settings-points = Match points
settings-points-text = Whole or half points. The standings follow at once; paired rounds stay as drawn.
settings-points-win = Win
settings-points-draw = Draw
settings-points-loss = Loss
settings-bye = A bye counts as
settings-rank-by = Teams are ranked by
settings-annul = Strike out teams that leave a round robin early
settings-annul-hint = If a team has played under half its matches, they do not count for its opponents.
settings-tiebreaks = Tie-breaks
settings-tiebreaks-of = Tie-breaks: { $stage }
settings-tiebreaks-text = Tried from the top down, for as long as teams are tied.
settings-tiebreaks-none = Teams that are tied share the place.
settings-tiebreak-up = Move { $name } up
settings-tiebreak-down = Move { $name } down
settings-tiebreak-add = Add a tie-break
settings-tiebreaks-default = Back to the default
settings-remove = Remove { $name }
settings-edit = Edit { $name }

## Prizes

settings-prizes = Prizes
settings-prizes-text = Decides the prize list and the diplomas.
settings-prizes-count = Number of prizes
settings-one-prize = At most one prize a team
settings-one-prize-hint = A category’s prize then passes to the next team that has none.
settings-categories = Categories
settings-categories-text = Each category has standings and prizes of its own.
settings-category-add = New category
settings-category-edit = Edit the category
settings-category-prizes =
    { $count ->
        [0] No prizes
        [one] 1 prize
       *[other] { $count } prizes
    }
settings-criterion = Which teams take part?
settings-criterion-tag = Tagged teams
settings-criterion-born-from = By age
settings-criterion-rating-below = By rating
settings-value-tag = Tag
settings-value-born-from = Born in or after
settings-value-rating-below = Rating below
settings-hint-tag = What stands under Category in the list of teams. Leave it blank for the category’s name.
settings-hint-born-from = Goes by the team’s older player.
settings-hint-rating-below = Goes by the team’s mean rating. Unrated teams take part.
settings-admits-tag = Teams tagged “{ $value }”
settings-admits-born-from = Born in { $value } or later
settings-admits-rating-below = Mean rating below { $value }

## Backups and the program

settings-file = The tournament’s file
settings-file-text = Every change is saved here at once. A copy is one complete file, to mail or put on a USB stick.
settings-backups-text = Made when a round is paired. If you restore one, the present file is kept beside it.
settings-second-place = A second place
settings-second-place-text = Put every backup on a USB stick, say, as well. Holds for every tournament.
settings-second-place-none = No second place is chosen.
settings-second-place-choose = Choose a folder…
settings-all-tournaments = Holds for every tournament on this computer.
settings-language-text = Holds for the sheets too.
settings-printing = Printing
