## Sheets and exports by name

sheet-pairings = Lottning
sheet-by-name = Lottning i namnordning
sheet-slips = Resultatlappar
sheet-standings = Ställning
sheet-crosstable = Korstabell
sheet-teams = Deltagarlista
sheet-schedule = Spelschema
sheet-bracket = Cupträd
sheet-prizes = Prislista
sheet-diplomas = Diplom
sheet-rules = Regler
sheet-invitation = Inbjudan
sheet-fees = Startavgifter
export-teams = Lag
export-results = Resultat
export-standings = Ställning
export-crosstable = Korstabell
export-round = { $name }, rond { $round }
export-private = Lag med födelseår och betalningar

## On every page

sheet-page = Sida { $page } av { $pages }
sheet-printed = Utskrivet { $date } kl. { $time }
site-updated = Uppdaterad { $date } kl. { $time }

## Column headings

column-points = Poäng
column-points-short = P
column-colour = Färg
column-category = Kategori
column-remark = Anm.
column-won = V
column-drawn = O
column-lost = F
column-rested = Vilat
column-player-n = Spelare { $number }
column-club-n = Klubb { $number }
column-rating-n = Rating { $number }
column-birth-year-n = Födelseår { $number }

## Pairings and slips

pairings-title = Lottning rond { $round }
pairings-points-match-points = P = matchpoäng före ronden
pairings-points-game-points = P = partipoäng före ronden
by-name-title = Rond { $round } i namnordning
by-name-side = Laget är
by-name-sits-first = sätter sig först
slips-title = Resultatlappar rond { $round }
slips-blank = Tomma resultatlappar
slip-won-by = Vinnande lag
slip-decider = Skiljematch { $number }
slip-flag = Tiden gick ut för
slip-score = Slutresultat
slip-signature-white = Underskrift vit
slip-signature-black = Underskrift svart
slip-hint = Vit och svart är lagen. På bräde 1 har vitt lag de vita pjäserna.
slip-hint-games = Ett parti ger 1 poäng, också på tid. Ett kryss för varje lag är remi, ½–½.
slip-plain-target = Skriv lagens poäng i rutorna. Först till { $target } vinner. Tar tiden slut för ett lag får det andra laget { $target }.
slip-plain-games =
    Skriv lagens poäng i rutorna. Ni spelar { $games ->
        [one] 1 parti
       *[other] { $games } partier
    }. Vinst ger 1 poäng och remi ger ½.
slip-plain-first-to = Skriv lagens poäng i rutorna. Först till { $target } vinner. Vinst ger 1 poäng och remi ger ½.
slip-plain-decider = Lika? Skiljematchen vanns av
slip-scan = Rapportera här

## Standings and crosstable

standings-title =
    { $state ->
        [before] Ställning före rond 1
        [live] Ställning under rond { $round }
        [final] Slutställning
       *[after] Ställning efter rond { $round }
    }
standings-legend = { $short } = { $name }: { $meaning }
standings-legend-record = V, O, F = vunna, oavgjorda och förlorade matcher
standings-annulled = Räknas inte
crosstable-title =
    { $state ->
        [before] Korstabell
        [live] Korstabell under rond { $round }
        [final] Korstabell
       *[after] Korstabell efter rond { $round }
    }
crosstable-round = R{ $round }

## Teams, bracket, prizes and diplomas

teams-sheet-here = Här
teams-sheet-unteamed = Spelare utan partner
teams-sheet-count = { $teams } lag, { $players } spelare
teams-sheet-players = { $players } spelare
bracket-part = Del { $part } av { $parts }
prizes-main = Huvudpriser
prizes-categories = Deltagare i varje kategori
prizes-provisional = Preliminär lista, efter rond { $round }.
diploma = Diplom
diploma-place =
    { $place ->
        [1] Första plats
        [2] Andra plats
        [3] Tredje plats
        [4] Fjärde plats
        [5] Femte plats
       *[other] Plats { $place }
    }
diploma-shared-place =
    { $place ->
        [1] Delad förstaplats
        [2] Delad andraplats
        [3] Delad tredjeplats
        [4] Delad fjärdeplats
        [5] Delad femteplats
       *[other] Delad plats { $place }
    }
diploma-took-part = För deltagande
diploma-with = tillsammans med { $partner }
diploma-signature = Domare

## Results game by game

games-game = Parti
games-white = Partipoäng vit
games-black = Partipoäng svart
games-flags = Tiden gick ut för
games-match-white = Match vit
games-match-black = Match svart
games-winner = Vinnare
games-winner-draw = Oavgjord
games-winner-none = Ingen
games-notation = Notation
games-score-only = Bara siffror
games-point =
    { $ending ->
        [mate] { $team }, matt
        [resignation] { $team }, motståndarna gav upp
       *[none] { $team }
    }
games-flag =
    { $board ->
        [none] { $team }
       *[other] { $team } på bräde { $board }
    }

## Why a sheet cannot be made

sheet-error-refused = { $refusal }
sheet-error-no-teams = Turneringen har inga lag än. Lägg till lag först.
sheet-error-nothing-private = Bara lagen, som CSV eller XLSX, kan ha födelseår och betalningar. Exportera dem, eller utelämna --private.
sheet-error-no-round-robin = Spelschema finns bara när alla möter alla. I den här turneringen lottas en rond i taget: skriv ut lottningen i stället.
sheet-error-no-knockout = Turneringen har ingen cup och därför inget cupträd. Skriv ut ställningen eller korstabellen i stället.
sheet-error-lineup-unknown =
    { $first_stage ->
        [true] Det är inte klart vilka lag som möts. Lägg till lagen och lotta startnumren eller rond 1 först.
       *[false] Det är inte klart vilka lag som går vidare. Lotta slutspelets första rond först.
    }
sheet-error-no-results = Det finns inga pristagare förrän en rond är färdigspelad. Fyll i resultaten först.
sheet-error-no-prizes = Inget lag får pris. Ange antalet priser i inställningarna.
sheet-error-empty-category = Inget lag hör till kategorin ”{ $name }”. Kontrollera kategorins villkor och lagens uppgifter.
sheet-error-logo-too-large = Bilden är för stor för en logotyp. Välj en på högst { $megabytes } MB och { $pixels } bildpunkter på längsta sidan.
sheet-error-logo-unreadable = Filen är ingen hel PNG- eller JPEG-bild. Spara logotypen i något av de formaten och försök igen.
sheet-error-unwritable = Tabellen gick inte att göra i det formatet ({ $detail }). Prova ett annat format.
sheet-warning-missing-characters = Typsnittet saknar { $characters } i ”{ $name }”, så det blir frågetecken på papperet. Skriv namnet med latinska, grekiska eller kyrilliska bokstäver.
sheet-warning-missing-in-text = Typsnittet saknar { $characters } i dina egna texter, så det blir frågetecken på papperet. Ta bort eller byt ut tecknen i inställningarna.
sheet-warning-not-final = Turneringen är inte slut. Placeringarna gäller efter rond { $round } och kan ändras.
sheet-warning-logo-left-out = Logotypen i turneringsfilen är skadad och kom inte med. Välj den på nytt i inställningarna.
sheet-warning-overrun = { $text }

## The crosstable's squares

crosstable-line = Rad
crosstable-opponent =
    { $colour ->
        [white] { $line }v
        [black] { $line }s
       *[none] { $line }
    }
crosstable-legend = Rutorna visar partipoängen med lagets egna först. wo = walkover, fri = frirond, – = spelade inte eller räknas inte.
crosstable-legend-deciders = + eller − efter ett oavgjort resultat betyder att laget vann eller förlorade skiljematchen.
crosstable-legend-rounds = Under resultatet står motståndarens rad och lagets egen färg: 7v är vit mot laget på rad 7.
column-won-full = Vunna
column-drawn-full = Oavgjorda
column-lost-full = Förlorade
standings-legend-order =
    { $alone ->
        [true] Spelarna
       *[false] Lagen
    } rangordnas efter, i tur och ordning:
bracket-from-parts = Vinnarna i del { $upper } och { $lower }
