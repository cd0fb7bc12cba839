## Why the hall cannot be served

hall-port-in-use = Port { $port } används redan av ett annat program, kanske ett annat Chock. Stäng det programmet eller välj en annan port.
hall-port-forbidden = Systemet låter inte Chock använda port { $port }. Välj en annan port, över 1023.
hall-no-such-address = Datorn har inte adressen { $address }. Kontrollera att den är ansluten till nätverket, eller välj en annan adress.
hall-cannot-serve = Sidorna för mobiler kunde inte startas ({ $cause }). Försök igen, eller välj en annan adress eller port.
error-report-unfinished = Matchen är inte färdigspelad. Lägg till alla partier innan du skickar rapporten.
error-report-walkover = Walkover kan inte rapporteras från telefonen. Säg till domaren.
report-one-sided = Bara från { $team }
report-lacks-ruling = Rapporten saknar en poäng eller en fallen flagga från ett domslut.

## Pages for phones

phone-pairings = Lottning
phone-my-team =
    { $rotating ->
        [true] Min sida
       *[false] Mitt lag
    }
phone-offline = Ingen kontakt med domarens dator. Försöker igen…
phone-not-paired = Första ronden är inte lottad än. Den visas här så snart den är klar.
phone-no-teams =
    { $rotating ->
        [true] Inga spelare är anmälda än.
       *[false] Inga lag är anmälda än.
    }
phone-no-standings = Ställningen visas här när första ronden är färdigspelad.
phone-white-sits-first = Vit sätter sig först
phone-rounds = Alla ronder
phone-open-tables =
    { $tables ->
        [0] Alla matcher är klara
        [one] Ett bord kvar
       *[other] { $tables } bord kvar
    }
phone-how-to-report = Rapportera resultatet från ert lags sida, eller med resultatlappens QR-kod.
phone-follow-team =
    { $rotating ->
        [true] Vem är du?
       *[false] Följ ditt lag
    }
phone-choose-team =
    { $rotating ->
        [true] Välj ditt namn
       *[false] Välj ditt lag
    }
phone-choose-team-why =
    { $rotating ->
        [true] Då ser du ditt bord och din partner så snart en rond är lottad.
       *[false] Då ser du ert bord så snart en rond är lottad.
    }
phone-make-mine =
    { $rotating ->
        [true] Det här är jag
       *[false] Det här är mitt lag
    }
phone-other-team =
    { $rotating ->
        [true] Välj ett annat namn
       *[false] Välj ett annat lag
    }
phone-partner = Din partner
phone-with = med { $partner }
phone-maybe-round = Blir det en rond till visas den här.
phone-against = Ni möter
phone-seat =
    { $colour ->
        [white] Ni har vit: sätt er först och välj färg.
       *[black] Ni har svart: motståndarna sätter sig först, sedan väljer ni vem som möter vem.
    }
phone-await-round = Nästa rond visas här så snart den är lottad.
phone-later-round =
    { $rotating ->
        [true] Du spelar igen i rond { $round }.
       *[false] Ni spelar igen i rond { $round }.
    }
phone-if-through = Går ni vidare visas nästa match här så snart den är lottad.
phone-no-more-matches =
    { $rotating ->
        [true] Du har spelat din sista match. Slutställningen kommer när kvällen är slut.
       *[false] Ni har spelat er sista match. Slutställningen kommer när turneringen är slut.
    }
phone-last-round = Det här är sista ronden. Slutställningen kommer när alla matcher är klara.
phone-over = Turneringen är slut. Tack för i dag!
phone-results = Resultat
phone-place = Placering
phone-record = V–O–F

## Reporting from the table

phone-report-title = Rapportera bord { $table }
phone-report-who-won = { $game }: vem vann?
phone-report-pieces = { $team } har vita pjäser
phone-report-nobody = Ingen vann brädet
phone-report-flag = Gick tiden ut?
phone-report-flag-on = Tiden gick ut på bräde { $board } för
phone-report-game-of = Parti { $game } av { $games }
phone-report-one-point = Partiet ger en poäng. Vinner lagen var sitt bräde får de en halv var.
phone-report-drawn = Partiet blev remi
phone-report-add = Lägg till partiet
phone-report-empty = Tryck på laget som vann ett bräde, eller ange att tiden gick ut.
phone-report-undo =
    { $games ->
        [true] Ångra senaste partiet
       *[false] Ändra
    }
phone-report-open = Rapportera resultatet
phone-report-score =
    { $decider ->
        [true] Hur slutade skiljematchen?
       *[false] Vem vann, och med vad?
    }
phone-wins = { $team } vann med
phone-draw = Oavgjort
phone-report-by-game = Parti för parti, eller på tid
phone-reported = Rapporterat: { $what }
phone-reports-ask-opponents = Det går fortare om motståndarna också rapporterar, från sin sida.
phone-report-send = Skicka till domaren
phone-report-check = Visa gärna resultatet för motståndarna först.
phone-reports-title =
    { $reports ->
        [one] Rapporten har kommit fram
       *[other] Rapporterna stämmer inte överens
    }
phone-reports-text =
    { $reports ->
        [one] Resultatet gäller när domaren har godkänt det. Blev det fel? Rapportera igen.
       *[other] Gå till domaren och berätta vilken som gäller.
    }
phone-dismissed = Domaren godkände inte rapporten
phone-dismissed-text = Rapportera igen, eller lämna resultatet till domaren.

## What a phone is told when there is nothing to show

phone-closed = Ingen turnering är öppen
phone-closed-text = Sidan visar turneringen så snart domaren har öppnat den.
phone-gone = Sidan finns inte
phone-gone-text = Ronden kan ha lottats om. Du hittar ditt bord under Lottning.
phone-code = Rumskod
phone-code-text = Skanna QR-koden i lokalen, eller skriv de sex tecknen sist i adressen bredvid den.
phone-code-send = Visa turneringen
phone-code-wrong = Det är inte koden till den här turneringen.
phone-code-wait = För många felaktiga koder har provats. Vänta en minut och försök igen.
phone-spent = Länken gäller inte
phone-spent-text = Matchen har redan ett resultat eller har lottats om. Vänd dig till domaren om något är fel.
phone-unreadable = Inte sparat
phone-unreadable-text = Gå tillbaka och fyll i resultatet igen, eller lämna det till domaren.
phone-too-many = För många rapporter
phone-too-many-text = Matchen har redan flera olika rapporter. Lämna resultatet till domaren.
phone-not-saved = Inte sparat
phone-not-saved-text = Gå tillbaka och skicka rapporten igen om en stund, eller lämna resultatet till domaren.
phone-too-fast-text = För många formulär har skickats på kort tid. Vänta en minut och försök igen.
phone-foreign-text = Formuläret kom inte från den här mobilens Chock-sida, och inget har ändrats. Öppna sidan igen och gör om det där.

## The projector's window

hall-projector-window = Projektor – Chock
hall-no-projector = Projektorfönstret svarar inte ({ $cause }). Försök igen, eller välj en annan skärm.

## On the command line

cli-serving = Stoppa med Ctrl+C. Resultatlappar med QR-koder: chock print "{ $file }" slips --qr { $address } -o lappar.pdf
cli-link = Länk
cli-no-links = Alla matcher i ronden är klara, så det finns inget att rapportera.
cli-report-id = ID
cli-report-games = Partier
cli-report-remark = Anmärkning
cli-report-disputed = Olika rapporter
cli-no-reports = Inga rapporter väntar.
cli-no-such-report = Ingen väntande rapport har ID { $id }. Se listan med chock reports.
cli-reports-disputed = Rapporterna skiljer sig åt på bord { $tables }. Se dem med chock reports och godkänn den rätta med dess ID.
cli-reports-lack-ruling = Rapporten från bord { $tables } saknar en poäng eller en fallen flagga från ett domslut. Se den med chock reports, och godkänn eller avvisa den med dess ID.
cli-reports-one-sided = Rapporten från bord { $tables } kommer bara från det ena laget. Se den med chock reports, och godkänn den med dess ID.
