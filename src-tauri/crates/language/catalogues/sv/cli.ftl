## Output

cli-created = Skapade { $file } för { $name }.
cli-points = P
cli-status = Status
cli-checked-in = Incheckat
cli-no-teams = Inga lag än. Lägg till dem med chock add eller chock import.
cli-unteamed = Utan partner: { $names }
cli-initial-colour =
    Första färg: { $colour ->
        [white] vit
       *[black] svart
    }
cli-place-changed = { $name }: från plats { $from } till { $to }
cli-ruling = Rond { $round }, bord { $table }: { $text }
cli-no-rulings = Inga domslut är registrerade.
cli-rounds-ignored = --rounds används inte: i den här spelformen följer antalet ronder av antalet lag.
cli-bronze-ignored = --bronze används inte: den här spelformen har ingen cup.
cli-passed-over = { $name } checkas inte in. { $why }
cli-saved-unseen = Ändringen är sparad, men svaret gick inte att skriva ut: { $error }

## Refusals

cli-bad-entry = ”{ $text }” anger inte ett bord och ett resultat. Skriv BORD=RESULTAT, till exempel 3=2-1, med citattecken runt mellanslag.
cli-bad-manual = ”{ $text }” är varken en match eller en frirond. Skriv lagens nummer, som i 1-2,4-3,5.

## The command or flag that takes a refusal's way out, by the refusal's code

cli-hint-consent = Tillåt det med --allow-rematches.
cli-hint-misplaced = Ta tillbaka ronderna med: chock unpair FIL --round { $round }
cli-hint-all-rounds-paired = Se chock rounds --help och chock format --help.
cli-hint-remedy-not-offered = Kör samma kommando utan --remedy för att se vilka de är.
cli-hint-has-been-paired = Se chock withdraw --help.
cli-hint-altered = Kommandot chock restore FIL återställer den senaste hela säkerhetskopian, och chock accept-file FIL godtar filen.
