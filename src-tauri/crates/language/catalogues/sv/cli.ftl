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
cli-no-knockout = --{ $flag } skulle inte ha någon verkan, för spelformen har ingen cup. Lägg till en, till exempel med --then knockout:2.
cli-idle-rounds = Ett antal ronder skulle inte ha någon verkan här: i alla möter alla och i cup följer det av antalet lag. Ta bort det.
cli-idle = --{ $flag } skulle inte ha någon verkan här. Ta bort det; --help visar vad det gäller.
cli-passed-over = { $name } checkas inte in. { $why }
cli-saved-unseen = Ändringen är sparad, men svaret gick inte att skriva ut: { $error }

## Refusals

cli-bad-entry = ”{ $text }” anger inte ett bord och ett resultat. Skriv BORD=RESULTAT, till exempel 3=2-1, med citattecken runt mellanslag.
cli-bad-manual = ”{ $text }” är varken en match eller en frirond. Skriv lagens nummer, som i 1-2,4-3,5.
cli-remedy-needed = Inget registreras utan --remedy. Kör kommandot utan --by för att se vad som går att välja.
cli-name-the-team = Ett helt lag diskvalificeras, inte en av spelarna. Ange lagets nummer eller namn.
cli-only-round-one = --checked-in-only och --everyone gäller rond 1 och skulle inte ha någon verkan nu. Ta bort dem, och använd chock absent eller chock withdraw.

## The command or flag that takes a refusal's way out, by the refusal's code

cli-hint-consent = Tillåt det med --allow-rematches.
cli-hint-leavers-playing = Döm den förlorad och lotta med --forfeit.
cli-hint-misplaced = Ta tillbaka ronderna med: chock unpair FIL --round { $round }
cli-hint-all-rounds-paired = Se chock rounds --help och chock format --help.
cli-hint-remedy-not-offered = Kör samma kommando utan --remedy för att se vilka de är.
cli-hint-has-been-paired = Se chock withdraw --help.
cli-hint-altered = Kommandot chock restore FIL återställer den senaste hela säkerhetskopian, och chock accept-file FIL godtar filen.
