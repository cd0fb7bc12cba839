## Swiss: who meets whom

reason-same-score =
    Båda lagen har { $score } poäng vid lottningen. { $size ->
        [2] Bara de två återstod att lotta i den poänggruppen.
       *[other] I den poänggruppen återstod { $size } lag att lotta.
    }
reason-pulled-up = { $team } ({ $score } poäng) flyttades upp för att möta { $other } ({ $other_score } poäng).
reason-odd-group =
    { $size ->
        [1] Bara ett lag återstod i den högre poänggruppen.
       *[other] I den högre poänggruppen återstod { $size } lag, alltså ett udda antal.
    }
reason-group-has-met = I den högre poänggruppen blev { $count } lag utan motståndare, eftersom lag där redan har mötts eller ska hållas isär.
reason-pulled-for-the-rest = { $count } lag måste flyttas upp, annars hade lagen längre ned inte gått att lotta.
reason-first-to-pull-up = Av de lag som kunde flyttas upp stod { $team } på tur: högst poäng går först, sedan lägst nummer.
reason-not-pulled-met = { $team } stod före, men har redan mött { $teams }.
reason-not-pulled-has-met = { $team } stod före, men har redan mött eller hålls isär från alla i den högre poänggruppen.
reason-not-pulled-for-the-rest = { $team } stod före, men då hade övriga lag inte gått att lotta, eller bara med fler eller längre uppflyttningar.
reason-not-pulled-for-next-group = { $team } stod före, men behövdes i nästa poänggrupp, som annars hade fått flytta upp fler lag.
reason-not-pulled-for-floats = { $team } stod före, men då hade fler lag fått spela utanför sin poänggrupp två ronder i rad.
reason-not-pulled-with-others = { $team } stod före, men kunde inte flyttas upp tillsammans med de lag som redan var valda.
reason-by-number = Gruppens övre halva möter den nedre, i nummerordning. För { $team } var { $other } det första lediga lag som passade.
reason-skipped-same-colour = { $team } fick inte möta { $other }, eftersom båda står på tur för samma färg.
reason-skipped-floater = { $team } fick inte möta { $other }, eftersom laget med högre poäng spelade utanför sin poänggrupp redan förra ronden.
reason-skipped-for-the-group = { $team } fick inte möta { $other }, eftersom resten av gruppen då inte hade gått att lotta, eller blivit sämre lottad.

## Swiss: colours

reason-initial-colour =
    Inget av lagen har spelat. { $team } rankas först och får { $colour ->
        [white] vit
       *[black] svart
    } med nummer { $number }: udda nummer får den lottade startfärgen, jämna den andra.
reason-colour-due =
    { $team } får { $colour ->
        [white] vit efter att ha haft svart
       *[black] svart efter att ha haft vit
    } två gånger i rad eller minst två gånger för mycket.
reason-colours-both-due =
    Båda får färgen de står på tur för: { $team } { $colour ->
        [white] vit och { $other } svart
       *[black] svart och { $other } vit
    }.
reason-colour-difference = Vit går till laget med lägst färgskillnad (antal vita minus antal svarta): { $team } har { $difference } och { $other } har { $other_difference }.
reason-colours-alternate =
    Senast lagen hade olika färg var det { $other } som hade { $colour ->
        [white] vit
       *[black] svart
    }, så nu får { $team } den färgen.
reason-colour-due-first =
    Båda står på tur för { $colour ->
        [white] vit
       *[black] svart
    }. { $team } rankas först och får färgen.
reason-colour-changes =
    Lagens tidigare färger skiljer dem inte åt, så { $team } byter färg från sin senaste match och får { $colour ->
        [white] vit
       *[black] svart
    }.

## Swiss: the bye

reason-bye-lowest-score = Laget har lägst poäng ({ $score }) av de lag som kan få frirond.
reason-bye-most-matches = Vid lika poäng går frironden till det lag som har spelat flest matcher. Laget har spelat { $matches }.
reason-bye-highest-number = Vid lika poäng och lika många matcher går frironden till det högsta numret. Laget har nummer { $number }.
reason-no-bye-after-walkover = { $team } stod före, men har vunnit på walkover.

## Monrad

reason-nearest-in-list = { $team } (plats { $position } i listan) stod överst av de olottade lagen och möter närmaste möjliga lag under sig: { $other } (plats { $other_position }).
reason-skipped-for-the-rest = { $team } fick inte möta { $other }, eftersom övriga lag då inte hade gått att lotta.
reason-fewer-whites = { $team } får vit, efter att ha haft vit färre gånger än { $other } ({ $whites } mot { $other_whites }). En frirond räknas som vit.
reason-white-lower-in-list = Lagen har haft vit lika många gånger, så { $team }, som står lägre i listan, får vit.
reason-bye-lowest-in-list = Laget står lägst i listan (plats { $position }) av de lag som kan få frirond.
reason-no-bye-just-entered = { $team } stod före, men har just kommit in i turneringen.

## Both systems

reason-skipped-met = { $team } har redan mött { $other }.
reason-skipped-apart = { $team } och { $other } hålls isär.
reason-no-bye-twice = { $team } stod före, men har redan haft frirond.
reason-no-bye-for-the-rest = { $team } stod före, men då hade övriga lag inte gått att lotta.
reason-more-passed-over = Ytterligare { $count } lag hoppades över.
reason-look-ahead =
    Den vanliga lottningen gav { $team } mot { $other }, men efter den gick det inte att hitta en lottning av kommande ronder utan { $wishes ->
        [true] returmöten, dubbla frironder eller möten mellan lag som hålls isär
       *[false] returmöten eller dubbla frironder
    }. I stället valdes den lottning som ligger närmast i poäng av dem som visade sig hålla.
reason-wish-dropped = Lagen skulle hållas isär, men alla sådana önskemål gick inte att uppfylla.
reason-rematch = Lagen har mötts förut. Ronden gick inte att lotta utan upprepningar, och den här lottningen har så få som möjligt.
reason-second-bye = Laget har redan haft frirond eller vunnit på walkover. Ronden gick inte att lotta utan upprepningar, och den här lottningen har så få som möjligt.
reason-no-new-opponent = Inget lag som det inte har mött var ledigt, och i en klass spelas inga returmöten.

## Notices

notice-look-ahead =
    { $tables } bord avviker från den vanliga lottningen, så att kommande ronder kan lottas utan { $wishes ->
        [true] returmöten, dubbla frironder eller möten mellan lag som hålls isär
       *[false] returmöten eller dubbla frironder
    }.
notice-rounds-run-out =
    Alla återstående ronder går inte att lotta utan returmöten eller dubbla frironder. { $rounds ->
        [0] Det här kan vara den sista som går.
        [one] En rond till går.
       *[other] { $rounds } ronder till går.
    } Minska antalet ronder, eller tillåt returmöten när det behövs.
notice-wish-dropped = { $team } och { $other } möts fast de skulle hållas isär: alla sådana önskemål gick inte att uppfylla.
notice-wishes-dropped = Vid { $count } bord möts lag som skulle hållas isär: alla sådana önskemål gick inte att uppfylla.
notice-rematches =
    Ronden har { $count ->
        [one] ett returmöte
       *[other] { $count } returmöten
    }. Färre upprepningar gick inte att få.
notice-second-bye = { $team } får frirond trots en tidigare frirond eller walkovervinst. Färre upprepningar gick inte att få.
notice-no-new-opponents = Ingen ny motståndare var ledig för { $teams }, som får frirond.
notice-not-arrived = Lottas inte förrän efter incheckning: { $teams }.
notice-shared-group = { $team } och { $other } skulle hållas isär men är i samma grupp: alla sådana önskemål gick inte att uppfylla.
notice-shared-groups = { $count } par av lag som skulle hållas isär är i samma grupp: alla sådana önskemål gick inte att uppfylla.
notice-cannot-keep-apart = Lag går inte att hålla isär i alla möter alla eller i cup. Det kräver schweizer, Monrad eller flera grupper.
notice-in-group =
    { $class ->
        [none] { $finals ->
            [true] { $group }-finalen
           *[false] Grupp { $group }
        }
       *[other] { $class }
    }: { $notice }
