## Formats

list-and = { $rest } och { $last }
duration = { $hours } tim { $minutes } min
duration-hours = { $hours } tim
duration-minutes = { $minutes } min
month =
    { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }

## Words used everywhere

round-n = Rond { $round }
table-n = Bord { $table }
board-n = Bräde { $board }
game-n = Parti { $game }
group-n = Grupp { $group }
final-n = { $group }-final
colour-white = Vit
colour-black = Svart
word-round = Rond
word-table = Bord
word-team = Lag
word-number = Nr
word-players = Spelare
word-club = Klubb
word-rating = Rating
word-group = Grupp
word-result = Resultat
word-place = Plac.
word-bye = Frirond
word-free-round = Står över
word-absent = Frånvarande
word-withdrawn = Har utgått
word-disqualified = Diskvalificerad
word-not-arrived = Har inte kommit
word-standings = Ställning
word-crosstable = Korstabell

## Rule sets, systems and stages

rules-lucia = Uppsala Luciachock
rules-chock = Allmänna chockregler
system-swiss = Schweizer
system-monrad = Monrad
system-round-robin = Alla möter alla
system-double-round-robin = Alla möter alla två gånger
system-knockout = Cup
knockout-final = Final
knockout-bronze = Bronsmatch
knockout-semi-final = Semifinal
knockout-quarter-final = Kvartsfinal
knockout-last =
    { $teams ->
        [16] Åttondelsfinal
        [32] Sextondelsfinal
        [64] 32-delsfinal
        [128] 64-delsfinal
       *[other] Omgång med { $teams } lag
    }

## Tie-breaks: the name, a column heading and a line for the legend

tiebreak-buchholz = Buchholz
tiebreak-short-buchholz = BH
tiebreak-legend-buchholz = summan av motståndarnas poäng
tiebreak-buchholz-cut1 = Kvalitetspoäng
tiebreak-short-buchholz-cut1 = KP
tiebreak-legend-buchholz-cut1 = summan av motståndarnas poäng, utom den lägsta
tiebreak-buchholz-median = Median-Buchholz
tiebreak-short-buchholz-median = MB
tiebreak-legend-buchholz-median = summan av motståndarnas poäng, utom den lägsta och den högsta
tiebreak-sonneborn-berger = Sonneborn-Berger
tiebreak-short-sonneborn-berger = SB
tiebreak-legend-sonneborn-berger = summan av varje motståndares poäng gånger poängen som laget tog i matchen
tiebreak-direct = Inbördes möte
tiebreak-short-direct = IM
tiebreak-legend-direct = placering i matcherna mellan de lag som står lika
tiebreak-game-points = Partipoäng
tiebreak-short-game-points = PP
tiebreak-legend-game-points = summan av lagets poäng i matchresultaten
tiebreak-game-diff = Partiskillnad
tiebreak-short-game-diff = +/−
tiebreak-legend-game-diff = egna partipoäng minus motståndarnas
tiebreak-match-points = Matchpoäng
tiebreak-short-match-points = MP
tiebreak-legend-match-points = poäng för vunna och oavgjorda matcher
tiebreak-wins = Vinster
tiebreak-short-wins = V
tiebreak-legend-wins = antal ronder som gett vinstpoäng
tiebreak-progressive = Progressiv poäng
tiebreak-short-progressive = Prog
tiebreak-legend-progressive = summan av lagets poäng efter varje rond
tiebreak-playoff = Särspel
tiebreak-short-playoff = Sär
tiebreak-legend-playoff = placering i särspel
tiebreak-lot = Lottning
tiebreak-short-lot = Lott
tiebreak-legend-lot = ordning enligt lotten
