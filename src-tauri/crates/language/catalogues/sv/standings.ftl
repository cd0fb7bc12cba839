## The table

standings-goes-on = Går vidare
standings-to-final = Till { $group }-final
standings-tie-onward = { $teams } står helt lika, och det avgör vem som går vidare. Utan särspel får lotten bestämma.
standings-tie-prize = { $teams } delar plats { $place }.
standings-more-teams =
    { $teams } { $alone ->
        [true] spelare
       *[false] lag
    } till
standings-unplayed = Har inte spelat
standings-figures-from =
    Slutspelet avgör placeringen. Siffrorna är från { $stage ->
        [1] grundomgången
       *[other] steg { $stage }
    }.
standings-qualified-with = { $stage }: { $points } poäng
category-count =
    { $teams ->
        [0] Inga
       *[other] { $teams }
    } { $alone ->
        [true] spelare
       *[false] lag
    }
category-unjudged = { $count }. Går inte att bedöma, eftersom födelseår saknas: { $teams }.
prizes-one-each = Inget lag får mer än ett pris.
bracket-decider = Skiljematch
bracket-walkover = Walkover
bracket-on-time = På tid

## Why this place: the teams above and below

explain-place =
    { $shared ->
        [true] Delad plats
       *[false] Plats
    } { $place } av { $of }
explain-ahead-on = { $team } står före { $other } på { $first }, { $second }.
explain-against = { $ours } mot { $theirs }
explain-level-on =
    { $alone ->
        [true] De
       *[false] Lagen
    } står lika på { $what }.
explain-never-met = De har inte mötts.
explain-not-all-met = Inbördes möte avgör inte, eftersom alla lag som står lika inte har mötts.
explain-direct = { $team } står före { $other } på inbördes möte, alltså i matcherna mellan de lag som står lika.
explain-playoff = { $team } står före { $other } efter särspel.
explain-lot = Lotten satte { $team } före { $other }.
explain-beat = { $team } står före { $other } efter att ha vunnit deras match i rond { $first }.
explain-came-further = { $team } kom längre i cupen än { $other }.
explain-went-on = { $team } gick vidare ({ $first }), men det gjorde inte { $other }.
explain-higher-final = { $team } spelar { $first } och står därför före { $other }, som spelar { $second }.
explain-place-in = plats { $place } i { $group }
explain-better-place = { $team } står före { $other } tack vare en bättre placering i sin grupp: { $first } mot { $second }.
explain-per-match = { $team } och { $other } har samma placering i sina grupper: { $first } och { $second }. Då jämförs poäng, partiskillnad och partipoäng per match, och där är { $team } bäst.
explain-annulled = { $team } står före { $other }, som utgick innan hälften av matcherna var spelade och därför inte räknas.
explain-unplayed = { $team } står före { $other }, som inte har spelat.
explain-level-disqualified = { $team } står sist tillsammans med { $teams }, eftersom de har diskvalificerats.
explain-disqualified = { $team } står före { $other }, som har diskvalificerats.
explain-level-never-came = { $team } står sist tillsammans med { $teams }, eftersom ingen av dem har spelat.
explain-level = { $team } delar platsen med { $teams }, eftersom varken poängen eller särskiljningen skiljer dem åt.
explain-level-knockout = { $team } delar platsen med { $teams }, eftersom de har kommit lika långt i cupen.
explain-level-unplayed = Ingen rond är färdigspelad, så { $team } står lika med { $teams }.

## The tie-breaks in the middle of a sentence

explain-by-match-points = matchpoäng
explain-by-game-points = partipoäng
explain-by-game-diff = partiskillnad
explain-by-game-diff-per-match = partiskillnad per match
explain-by-buchholz = Buchholz
explain-by-buchholz-cut1 = kvalitetspoäng
explain-by-buchholz-median = median-Buchholz
explain-by-sonneborn-berger = Sonneborn-Berger
explain-by-direct = inbördes möte
explain-by-wins = antal vinster
explain-by-progressive = progressiv poäng
explain-by-playoff = särspel
explain-by-lot = lottning

## The terms of a sum

explain-adjusted = Motståndaren har { $theirs } poäng, men ronderna som de missat på slutet räknas här som oavgjorda.
explain-dummy = En ospelad rond räknas som en match mot ett tänkt lag med lagets egen poäng.
explain-dummy-walkover = En walkover räknas som en match mot ett tänkt lag med lagets egen poäng ({ $ours }), dock högst så mycket som den uteblivna matchens motståndare räknas för.
explain-dummy-draws =
    En ospelad rond räknas som en match mot ett tänkt lag med lagets egen poäng ({ $ours }), dock högst vad { $rounds ->
        [one] en oavgjord match
       *[other] { $rounds } oavgjorda matcher
    } ger.
explain-cut-lowest = Det lägsta värdet stryks.
explain-cut-highest = Det högsta värdet stryks.
explain-cut-voluntary = Stryks, eftersom en rond som laget självt avstod från stryks i första hand.
explain-not-needed = Behövdes inte: ingen annan stod längre lika.
explain-place-among = Plats { $place } bland de lag som stod lika: { $teams }.
explain-direct-level = Skiljer inte lagen åt, eftersom de tog lika många poäng mot varandra. Det gäller { $teams }.
explain-direct-open = Skiljer inte lagen åt: alla har inte mötts, och inget lag är säkert etta hur de ospelade matcherna än skulle gå. Det gäller { $teams }.
explain-no-playoff = Inget särspel är registrerat mellan { $teams }.

## Card, bracket and prizes

card-opponent = Motståndare
bracket-none = Det finns inget cupträd att visa: turneringen har ingen cup, eller så är dess lag inte klara än. Se ställningen eller korstabellen.
prizes-unawarded = Kategorier utan pristagare: { $categories }.

## Where partners rotate

standings-with-rests = { $points }, där varje vila i tur är värd spelarens eget snitt per match
explain-with-rests = poäng
explain-rest = En vila är värd spelarens eget snitt per match, så den varken hjälper eller stjälper.
crosstable-legend-partners = Rutorna visar partipoängen med de egna först. Under står partnerns rad och den egna färgen: 7v är vit ihop med spelaren på rad 7.
