## Formats

list-and = { $rest } and { $last }
duration = { $hours } h { $minutes } min
duration-hours = { $hours } h
duration-minutes = { $minutes } min
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Words used everywhere

round-n = Round { $round }
table-n = Table { $table }
board-n = Board { $board }
game-n = Game { $game }
group-n = Group { $group }
final-n = { $group } final
colour-white = White
colour-black = Black
word-round = Round
word-table = Table
word-team = Team
word-number = No.
word-players = Players
word-club = Club
word-rating = Rating
word-group = Group
word-result = Result
word-place = Place
word-bye = Bye
word-free-round = Sits out
word-absent = Absent
word-withdrawn = Withdrawn
word-disqualified = Disqualified
word-not-arrived = Not arrived
word-standings = Standings
word-crosstable = Crosstable

## Rule sets, systems and stages

rules-lucia = Uppsala Luciachock
rules-chock = General chock rules
system-swiss = Swiss
system-monrad = Monrad
system-round-robin = Round robin
system-double-round-robin = Double round robin
system-knockout = Knockout
knockout-final = Final
knockout-bronze = Bronze match
knockout-semi-final = Semi-final
knockout-quarter-final = Quarter-final
knockout-last = Round of { $teams }

## Tie-breaks: the name, a column heading and a line for the legend

tiebreak-buchholz = Buchholz
tiebreak-short-buchholz = BH
tiebreak-legend-buchholz = the sum of the opponents’ scores
tiebreak-buchholz-cut1 = Buchholz cut 1
tiebreak-short-buchholz-cut1 = BH-1
tiebreak-legend-buchholz-cut1 = the sum of the opponents’ scores, less the lowest
tiebreak-buchholz-median = Median Buchholz
tiebreak-short-buchholz-median = BH-M
tiebreak-legend-buchholz-median = the sum of the opponents’ scores, less the lowest and the highest
tiebreak-sonneborn-berger = Sonneborn-Berger
tiebreak-short-sonneborn-berger = SB
tiebreak-legend-sonneborn-berger = the sum of each opponent’s score times the points taken against it
tiebreak-direct = Direct encounter
tiebreak-short-direct = DE
tiebreak-legend-direct = place in the matches among the tied teams
tiebreak-game-points = Game points
tiebreak-short-game-points = GP
tiebreak-legend-game-points = the team’s points in the match scores, added up
tiebreak-game-diff = Game difference
tiebreak-short-game-diff = +/−
tiebreak-legend-game-diff = own game points less the opponents’
tiebreak-match-points = Match points
tiebreak-short-match-points = MP
tiebreak-legend-match-points = points for matches won and drawn
tiebreak-wins = Wins
tiebreak-short-wins = W
tiebreak-legend-wins = the number of rounds worth a win
tiebreak-progressive = Progressive score
tiebreak-short-progressive = Prog
tiebreak-legend-progressive = the sum of the team’s score after each round
tiebreak-playoff = Play-off
tiebreak-short-playoff = PO
tiebreak-legend-playoff = place in a play-off
tiebreak-lot = Lot
tiebreak-short-lot = Lot
tiebreak-legend-lot = order by lot
