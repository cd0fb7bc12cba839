## The club's tables

screen-club = Klubben
club-series-table = Serietabell
club-winners = Segrare
club-people = Personer
club-event = Turnering
club-events = Turneringar
club-date = Datum
club-class = Klass
club-winner = Segrare
club-shared-win = Delad seger
club-wins = Segrar
club-birth-year = Född
club-born = f. { $year }
club-undated = utan datum
club-place = Plats { $place } av { $field }
club-with = Med { $names }
club-event-count =
    { $count ->
        [one] { $count } turnering
       *[other] { $count } turneringar
    }
club-people-count =
    { $count ->
        [one] { $count } person
       *[other] { $count } personer
    }
club-nothing-finished = Ingen turnering är färdigspelad än.
club-choose-folder = Välj en mapp med turneringar

## A series

series-total = Summa
series-by-place =
    { $within ->
        [category] Placeringen i kategorin
        [class] Placeringen i klassen
       *[all] Placeringen
    } ger varje spelare { $points } poäng, och alla längre ned får { $last }.
series-by-score = Varje spelare får sina poäng från turneringen.
series-best =
    { $best ->
        [one] Vars och ens bästa resultat räknas.
       *[other] Vars och ens { $best } bästa resultat räknas.
    }
series-all-count = Alla turneringar räknas.
series-bracketed = Resultat inom parentes är strukna.
series-rules-from = Reglerna har ändrats under serien. De från { $event } gäller.
series-nothing-finished = Ingen av seriens turneringar är färdigspelad än.
series-undated = { $event } saknar datum och räknas som den äldsta. Ange datum i turneringens inställningar.
series-namesakes = Flera heter { $name }, och det går inte att avgöra vem som spelade { $events }. Ange födelseår eller klubb där.
series-two-clubs = { $name } räknas som två personer, från { $clubs }. Är det samma person anger du samma klubb eller ett födelseår.
series-twins = { $one } och { $other } är kopior som slutade likadant. Båda räknas, eftersom datumen skiljer sig. Flytta bort den ena om det var samma turnering.
series-near-miss = Är { $rare } ({ $rare_seen }) samma person som { $usual } ({ $usual_seen })?
history-respelt = Stavningen { $from } rättad till { $to }
history-joined = { $name } sammanslagen med en namne i klubben

## Files that are left out

left-out-gone = Finns inte. Sätt i USB-minnet, eller kontrollera om den har flyttats.
left-out-forbidden = Du har inte behörighet att läsa den.
left-out-damaged = Är skadad, eller ingen turneringsfil. Öppna den för att se säkerhetskopiorna.
left-out-newer = Är sparad av en nyare version av Chock. Uppdatera Chock.
left-out-locked = Är låst av ett annat program. Försök igen om en stund.
left-out-interrupted = Blev avbruten när den sparades. Öppna den en gång, så lagas den.
left-out-unavailable = Går inte att läsa ({ $cause }). Kontrollera disken.
left-out-unfinished = Är inte färdigspelad. Fyll i de sista resultaten, eller avsluta kvällen.
left-out-copy = Är en kopia av { $of }, som räknas i stället.
left-out-put-aside = Lades undan när en säkerhetskopia återställdes. Den återställda filen räknas i stället.
left-out-other-series = Hör till serien { $series }.
left-out-no-series = Hör inte till någon serie.
cli-left-out = { $file } räknas inte: { $reason }
missing-all = Räknas inte: { $items }.
missing-unread = { $name } går inte att läsa
missing-unfinished = { $name } är inte färdigspelad
missing-no-series = { $name } saknar serienamn
missing-other-series = { $name } hör till serien { $series }
missing-round = rond { $round } i { $name } saknar resultat
missing-more = och { $count } till
cli-other-series = Här finns också { $series }. Välj serie med --name.

## Refusals

club-error-no-events = Det finns ingen turnering att läsa. Ange turneringsfiler, eller mappen där de ligger.
club-error-no-series = Ingen av turneringarna hör till en serie. Ge dem samma serienamn i inställningarna.
club-error-no-such-series = Det finns ingen serie som heter ”{ $name }”. Välj bland { $series }.
club-error-no-categories = Turneringarna i { $series } har inga kategorier. Lägg till en i den senaste.
club-error-series-too-large = { $series } har { $people } personer och { $events } turneringar, och en tabell kan ha högst { $most } rutor. Ge varje termins turneringar ett eget serienamn.
club-error-refused = { $refusal }
club-error-unknown-output = Filnamnet { $path } säger inte vilket format du vill ha. Låt det sluta på .pdf, .xlsx, .csv eller .html.
club-error-person-gone = Personen finns inte längre i klubbens turneringar.
club-error-spelling-gone = { $name } finns inte längre i { $path }, så inget har rättats.
club-error-changed-since = { $path } har ändrats efter rättelsen. Öppna turneringen och ändra namnet där.
