## Joining

helper-title = Funktionär
helper-join-text = Vad heter du i förnamn? Det står i historiken vid allt du registrerar.
helper-join = Börja
helper-name-needed = Skriv ditt förnamn, med högst { $most } tecken.
helper-no-access = Bara för funktionärer
helper-no-access-text = Den här mobilen är inte inbjuden, eller är det inte längre. Be domaren visa QR-koden under Spellokal › Funktionär, och skanna den.
store-too-many-helpers = Turneringen har redan { $most } funktionärer. Be domaren ta bort någon först.

## What came of a form

helper-saved = Sparat.
helper-not-saved = Inte sparat.
helper-unconfirmed = Inget svar från datorn, så det är inte säkert att det sparades. Stanna på sidan: den försöker igen, och inget sparas två gånger.
helper-stale = Någon annan hann före. Se hur det ser ut nu, och gör om det om det behövs.
helper-result-changed = Någon annan har just registrerat ett resultat för matchen.
helper-unsaved =
    { $full ->
        [true] Datorns disk är full.
       *[false] Datorn kan inte skriva till turneringens fil.
    } Säg till domaren, och försök sedan igen.
helper-busy-text = Datorn är upptagen, och inget har ändrats. Försök igen om en stund.
helper-unreadable-text = Formuläret var för långt eller ofullständigt, och inget har ändrats. Ladda om sidan och försök igen.
helper-gone-text = Ronden kan ha lottats om. Matcherna som pågår står under Borden.
helper-revert = Ångra:
error-cannot-revert = Ändringen går inte att ångra för sig: en senare ändring bygger på den, eller så är den redan ångrad. Den kan rättas vid datorn.
error-for-the-desk = Det här måste göras vid datorn. Hänvisa till domaren.
error-already-paid = { $name } har redan betalat.
error-undone = Det här sparades, men har ångrats sedan dess: { $what }.
error-helpers-change = Inget ångrades, eftersom en funktionär också gör ändringar. Den senaste är: { $what }.
history-by-helper = { $what } (av { $name })
history-reverted = Ångrat: { $what }

## The door

helper-door = Dörren
helper-search = Sök eller skriv ett nytt namn
helper-nobody =
    { $alone ->
        [true] Ingen att visa. Skriv ett namn för att lägga till en spelare.
       *[false] Ingen att visa. Skriv ett namn för att lägga till en spelare, eller två med & emellan för ett lag.
    }
helper-unlisted = { $count } till. Sök för att hitta dem.
helper-check-in =
    { $gone ->
        [true] Ta med igen
       *[false] Checka in
    }
helper-here = Här
helper-take-fee = Ta betalt
helper-all-pay =
    { $count ->
        [2] Båda
       *[other] Alla { $count }
    }
helper-swish = Skanna för att swisha { $sum } till

## The tables

helper-tables = Borden
helper-no-tables =
    { $paired ->
        [0] Matcherna visas här när rond 1 är lottad.
       *[other] Ingen match pågår. Nästa rond visas här när den är lottad.
    }
helper-so-far = { $score } hittills
helper-all-played = Turneringen är färdigspelad.
helper-more = Mer…
helper-save =
    { $finished ->
        [true] Spara resultatet
       *[false] Spara ställningen hittills
    }
helper-finished = Matchen har redan det här resultatet. Om det är fel rättar domaren det vid datorn.
helper-to-tables = Till borden

## Rulings

helper-rulings = Domslut
helper-which-table = Vid vilket bord?
helper-rules = Reglerna
helper-offender = { $team } gjorde fel, på bräde { $board }.

## On the command line

cli-helpers-invited = Den andra adressen är för funktionärer. Den som har den kan ändra i turneringen, så visa den inte för spelarna.
cli-no-helpers = Turneringen har inga funktionärer. Bjud in dem med chock serve --helpers.
cli-no-such-helper = Ingen funktionär har nummer { $number }. Se listan med chock helpers.
cli-helper-ended = { $name } är inte längre funktionär. Inbjudan gäller inte heller: chock serve --helpers ger en ny.
cli-hint-helpers-change = För att ångra den ändå: chock undo FIL --force
