## Backups, and why each was made

backup-paired = Rond { $round } lottad
backup-imported =
    { $round ->
        [0] Före start
       *[other] Rond { $round }
    }, efter en import
backup-closed =
    { $round ->
        [0] Före start
       *[other] Rond { $round }
    }, när filen stängdes
backup-finished = Slutställning efter rond { $round }
backup-migration =
    { $round ->
        [0] Före start
       *[other] Rond { $round }
    }, innan filen uppgraderades
backup-restore =
    { $round ->
        [0] Före start
       *[other] Rond { $round }
    }, innan en säkerhetskopia återställdes
backup-failed =
    Turneringen är sparad, men ingen säkerhetskopia kunde läggas i { $path }. { $code ->
        [missing-folder] Mappen finns inte: sätt i USB-minnet eller välj en annan plats.
        [disk-full] Disken är full: frigör utrymme.
        [read-only] Mappen är skrivskyddad: ta bort skyddet.
       *[other] Kontrollera att mappen går att skriva i.
    }
backup-replaces-other =
    { $done ->
        [true] Filen innehöll en annan turnering, { $name }, som har ersatts.
       *[false] Filen innehåller nu en annan turnering, { $name }, som kommer att ersättas.
    }
history-restored =
    { $round ->
        [0] En säkerhetskopia från före start återställdes
       *[other] En säkerhetskopia från rond { $round } återställdes
    }{ $results ->
        [none] {""}
        [0] {""}
        [one] , och ett resultat försvann
       *[other] , och { $results } resultat försvann
    }
history-accepted = Filen hade ändrats utanför Chock och godtogs som den var
history-continued-in-copy = Turneringen fortsatte i en kopia, utan den tidigare historiken

## On the command line

backup-when = Tid
backup-what = Läge
backup-tournament = Turnering
backup-file = Fil
backup-none = Det finns inga säkerhetskopior. En görs efter en import, när en rond lottas och när en ändrad fil stängs.
backup-none-of-file = Det finns ingen säkerhetskopia av { $path }. Kommandot chock backups, utan fil, visar alla turneringars.
backup-none-of-round = Det finns ingen säkerhetskopia av { $path } från rond { $round }. Kommandot chock backups FIL visar vilka som finns.
backup-all-damaged = Alla säkerhetskopior av { $path } är skadade. Har du en kopia av filen kan du återställa den med --from.
backup-round-damaged = Alla säkerhetskopior av { $path } från rond { $round } är skadade. Välj en annan rond, eller utelämna --round.
backup-marked-damaged = { $what } (skadad)
backup-passed-over = En senare säkerhetskopia är skadad och hoppades över: { $what }, { $when }.
backup-places = Säkerhetskopior läggs i { $folders }.
backup-question = Återställa säkerhetskopian? (ja/nej)
backup-not-restored = Inget har återställts.
backup-restored = Säkerhetskopian { $backup } är återställd till { $path }.
backup-restored-round = { $path } är återställd: { $what }, { $when }.
backup-kept-aside = Filen som ersattes finns kvar som { $path }.
backup-accepted =
    { $accepted ->
        [true] { $path } är godtagen som den är och går att öppna igen.
       *[false] { $path } är som Chock sparade den, så det finns inget att godta.
    }
backup-copied = En kopia är sparad som { $path }.
backup-copy-exists = Filen { $path } finns redan. Välj ett annat namn, eller skriv över den med --replace.
backup-hint = Kommandot chock backups FIL visar säkerhetskopiorna, och chock restore FIL återställer den senaste som är hel.

## What a restore gives up

backup-lost =
    { $done ->
        [true] Det här fanns inte i säkerhetskopian och är borta:
       *[false] Det här finns inte i säkerhetskopian och försvinner:
    }
backup-lost-nothing = Inget försvann.
backup-lost-unknown = Resultat, betalningar och anmälningar från tiden efter den säkerhetskopian måste föras in igen.
lost-results =
    { $count ->
        [one] Ett resultat
       *[other] { $count } resultat
    }
lost-cleared-results =
    { $count ->
        [one] Borttagningen av ett resultat
       *[other] Borttagningen av { $count } resultat
    }
lost-rulings =
    { $count ->
        [one] Domsluten i en match
       *[other] Domsluten i { $count } matcher
    }
lost-pairings = Lottningen av rond { $rounds }
lost-taken-back = Att rond { $rounds } togs tillbaka
lost-payments =
    { $count ->
        [one] En betalning, { $sum }
       *[other] { $count } betalningar, sammanlagt { $sum }
    }
lost-removed-payments =
    { $count ->
        [one] Borttagningen av en betalning, { $sum }
       *[other] Borttagningen av { $count } betalningar, sammanlagt { $sum }
    }
lost-entries = Anmälan av { $names }
lost-check-ins = Incheckningen av { $names }
lost-attendance = Avhopp, återkomst eller frånvaro för { $names }
lost-edits = Ändrade namn eller uppgifter för { $names }
lost-removals = Borttagningen av { $names }
lost-playoff = Ett särspel
lost-settings = Ändrade inställningar
lost-other = De senaste ändringarna i historiken
lost-more = { $count } till
