## A year's report

year-title = Året { $year }
year-winners = Pristagare
year-series =
    Serie, { $count ->
        [one] 1 turnering
       *[other] { $count } turneringar
    }{ $goes_on ->
        [true] , ställningen vid årets slut
       *[false] {""}
    }
year-totals =
    { $events }, { $entries } starter, { $people ->
        [one] 1 person
       *[other] { $people } olika personer
    }
missing-undated = { $name } saknar datum
club-error-no-such-year =
    Ingen färdigspelad turnering har ett datum under { $year }. { $years_count ->
        [0] Ange datum i turneringarnas inställningar.
       *[other] Det finns turneringar från { $years }.
    }

## Winners from before the club's files

earlier-changed =
    { $removed ->
        [0] { $added ->
                [0] Inget lades till: segrarna finns redan.
                [one] 1 tidigare segrare lades till.
               *[other] { $added } tidigare segrare lades till.
            }
       *[other] { $added ->
                [0] Den tidigare segraren togs bort.
               *[other] Den tidigare segraren rättades.
            }
    }
earlier-none = Ingen rad kunde läggas till. Skriv en för varje år, till exempel 2015 Lars Bly & Ulf Sten.
earlier-unread = Rad { $line }, ”{ $text }”, läggs inte till. { $why }
unread-line-no-year = Den saknar årtal. Börja raden med ett, till exempel 2015.
unread-line-two-years = Den har mer än ett årtal. Skriv ett år på varje rad.
unread-line-odd-year = Ingen kan ha vunnit år { $year }. Kontrollera årtalet.
unread-line-no-name = Den nämner ingen segrare.
unread-line-unclear = Det är oklart vem som vann. Skriv den som 2015 Lagnamn: Lars Bly & Ulf Sten.
unread-line-other-prize = Den verkar gälla en annan placering, en klass eller en termin. Bara segrare noteras, och en klass läggs till under ett eget namn, till exempel Luciachock juniorer.
unread-line-team-or-person = Är det ett lag eller en person? Skriv ”{ $name }:” för ett lag, eller ”Spelare: { $name }”.
unread-line-taken = Det året vann { $winners }. Rätta eller ta bort det, eller ta med alla som delade segern.
club-error-no-event-name = Turneringen saknar namn. Ange vad de vann, till exempel Luciachock.
club-error-no-earlier-win = Det finns ingen tidigare segrare i { $event } för { $year }.
club-error-too-many-wins = En mapp kan ha högst { $most } tidigare segrare. Ta bort några först.
club-error-notes-unread = Inget ändrades i { $path }. { $left-out }
club-error-notes-unsaved = { $path } gick inte att spara ({ $cause }). Kontrollera disken och försök igen.
club-error-notes-read-only = { $path } är skrivskyddad. Ta bort skyddet och försök igen.
left-out-bad-notes = Rad { $line } går inte att läsa. Rätta den i en textredigerare och spara som UTF-8, eller lägg tillbaka en kopia av filen.
left-out-bad-winner = En av de tidigare segrarna går inte att använda. Rätta den i en textredigerare. { $refusal }
cli-one-folder = Tidigare segrare sparas i klubbens mapp. Ange bara den mappen.

## Who is who

club-joined =
    { $same ->
        [true] De två som heter { $to } är nu en person.
       *[false] { $from } är rättat till { $to } i { $count ->
            [one] en turnering
           *[other] { $count } turneringar
        }.
    }
club-told-apart =
    { $apart ->
        [true] { $names } räknas som två personer.
       *[false] { $names } är inte längre noterade som olika personer.
    }
club-error-no-such-person = Ingen i de här turneringarna heter ”{ $name }”. Se efter i listan över personer.
club-error-namesakes = Flera heter { $name }. Ange vem du menar genom att skriva namnet med sitt nummer: { $choices }.
club-error-same-person = { $name } är redan en och samma person.
club-error-played-at-once = { $names } spelade samtidigt, så de kan inte vara samma person.
club-error-years-differ = Födelseåren visar att { $names } är två personer. Är ett år fel rättar du det först i den turneringen.
cli-not-told-apart = { $names } är inte noterade som olika personer.

## Erasing a name

erased-label = Anonym { $number }
erase-summary =
    { $name } { $done ->
        [true] har ersatts
       *[false] ersätts
    } med { $label } i { $files ->
        [one] 1 fil
       *[other] { $files } filer
    } och { $backups ->
        [one] 1 säkerhetskopia
       *[other] { $backups } säkerhetskopior
    }.
erase-final = Klubb, rating och födelseår tas också bort, liksom ångrasteg med namnet. Resultat och summor står kvar. Det går inte att ångra.
erase-nowhere =
    { $all ->
        [true] { $name } finns inte i någon turnering eller säkerhetskopia. Kontrollera stavningen om du väntade dig det.
       *[false] { $name } finns inte i något som går att ändra nu.
    }
erase-nobody-fits = Ingen som heter { $name } har det födelseåret eller den klubben, så inget ändras.
erase-deleted = { $file } (raderas, eftersom den inte går att skriva om)
erase-exports = Utskrifter, exporter och kopior som du har sparat eller skickat på annat håll ändras inte.
history-name-erased = Ett namn togs bort och ersattes med { $label }
club-error-namesakes-unclear = Flera heter { $name }, och det går inte att avgöra vem som är med i { $files }. Ange födelseår eller klubb där och försök igen.
cli-erase-namesakes = Flera heter { $name }, så inget ändrades. Ange vem med --born eller --club. Om inget av det skiljer dem åt ger du först en av dem ett födelseår i en turnering.
unreached-gone = Finns inte. Sätt i USB-minnet och ta bort namnet igen.
unreached-locked = Är låst av ett annat program. Stäng det och ta bort namnet igen.
unreached-read-only = Är skrivskyddad. Ta bort skyddet och ta bort namnet igen.
unreached-damaged = Är skadad och innehåller namnet. Återställ eller laga den och ta bort namnet igen, eller radera den.
unreached-newer = Är sparad av en nyare version av Chock. Uppdatera Chock och ta bort namnet igen.
unreached-unavailable = Går inte att ändra ({ $cause }). Kontrollera disken och ta bort namnet igen.
unreached-outside = Innehåller namnet, men är inte med bland turneringarna som lästes. Ta med den och ta bort namnet igen, eller radera den.
unreached-unsure = Namnet där kan vara en namnes, så det står kvar.
unreached-namesake = En namne spelar också där, så rader i historiken som kan gälla vem som helst av dem står kvar.
unreached-export = Namnet finns i den här filen, som inte är en turnering. Ändra eller radera den själv.
unreached-file-name = Namnet finns i filnamnet. Byt namn på filen själv.

## Deleting a tournament

delete-summary =
    { $path } { $done ->
        [true] har tagits
       *[false] tas
    } bort, med { $backups ->
        [one] 1 säkerhetskopia
       *[other] { $backups } säkerhetskopior
    }{ $aside ->
        [0] {""}
        [one] {" "}och 1 fil som lades undan vid en återställning
       *[other] {" "}och { $aside } filer som lades undan vid återställningar
    }.
delete-second-place = Säkerhetskopior i { $path } blir kvar, eftersom platsen saknas. Sätt i USB-minnet för att ta bort dem också.
cli-for-good = Vill du fortsätta? Det går inte att ångra. [j/N]
cli-nothing-done = Inget ändrades.
cli-needs-yes = Inget ändrades. Lägg till --yes för att fortsätta.
