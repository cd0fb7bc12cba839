## The screen

standings-empty = No standings yet
standings-empty-text = Pair round 1 and enter its results, and the standings appear here.
standings-views = Show as
standings-view-standings = Table
standings-view-crosstable = Crosstable
standings-view-bracket = Bracket
standings-view-places = Chart
standings-view-prizes = Prizes
standings-moment = Point in time
standings-live = Live
standings-after = After round { $round }
standings-all-teams = All teams
standings-search = Find a team
standings-step = Go between the teams
standings-close-panel = Close the team’s card
standings-nobody = No team to show. Try another search or category.
standings-show-more = Show more ({ $teams } left)
standings-shared = Shared place
bracket-winner = Winner
bracket-undecided = To be decided
standings-places-hint = Place among all teams after each round. Point at a team to follow it.
standings-places-top = The top { $teams } teams are shown. Search to see others.
standings-places-read = Places round by round: { $places }
standings-no-prizes = No prize winners
standings-diplomas = Make diplomas

## A team

standings-panel-tabs = About the team
standings-matches = Matches
standings-why = Why this place?
standings-sum = Total

## A play-off

playoff-record = Record a play-off…
playoff-text = Play it off as you like, and put the teams in the order that they finished, the winner first. It gives no points.
playoff-up = Move { $team } up
playoff-down = Move { $team } down
playoff-save = Save the order
