## The timetable

timetable-break = Paus
timetable-end = Slut
timetable-waiting =
    { $time } · { $count } { $count ->
        [one] match
       *[other] matcher
    } väntar på bord
timetable-unknown =
    { $open ->
        [true] Ange start- och sluttid eller antal ronder, så räknas tiderna ut.
       *[false] Tiderna räknas ut när lagen är anmälda eller antalet ronder är valt.
    }
timetable-planned =
    { $start ->
        [true] Räknat på full betänketid och fem minuter mellan ronderna.
       *[false] Ange en starttid, så får ronderna klockslag.
    }
timetable-live =
    { $timed ->
        [true] Räknat på takten hittills.
       *[false] Räknat på full betänketid tills en rond är färdigspelad.
    }
timetable-overrun = Planen slutar { $over } efter sluttiden { $end }. Välj färre ronder eller kortare betänketid.
timetable-undecided = Spelformen är inte vald, och så här många ronder ryms inte. Välj en spelform som ryms, nu eller när rond 1 lottas.
timetable-more-tables =
    Matcher får vänta på bord. Med { $count ->
        [one] ett bord
       *[other] { $count } bord
    } till blir kvällen { $time } kortare.
timetable-idle-break = Pausen efter rond { $round } blir inte av, eftersom rond { $last } är den sista.
format-too-long = Ryms inte
format-nothing-fits = Ingen spelform ryms på { $allowed }. Kortast är { $name }, med { $time }. Välj färre ronder, eller ändra betänketid, sluttid eller antal bord under Inställningar. Det går ändå att lotta.

## During play

forecast-finish = Klart ca { $time }
forecast-drop =
    { $count ->
        [one] En rond
       *[other] { $count } ronder
    } måste strykas för att hinna till { $end }
forecast-add = En rond till ryms före { $end }
forecast-room =
    { $count ->
        [0] Ingen mer rond
        [one] En rond till
       *[other] { $count } ronder till
    } ryms före { $end }
forecast-late = Det blir senare än sluttiden { $end }
forecast-do-drop =
    Stryk { $count ->
        [one] en rond
       *[other] { $count } ronder
    }
forecast-do-add = Lägg till en rond
forecast-command = Ändra med: chock rounds FIL { $rounds }
break-text = Rond { $round } börjar { $time }
refusal-no-break = Ingen paus pågår.
history-break-ended = Pausen efter rond { $round } avslutad

## Waiting for a table

match-n = Match { $number }
seat-waits = Väntar på bord
seat-turn =
    { $place ->
        [1] Får nästa lediga bord
       *[other] Nummer { $place } i kön
    }
call-title = Till bord { $table }
call-text = Bord { $table } är ledigt för match { $number }: { $white } – { $black }
caution-other-match-at-table = Ändringen gäller match { $corrected }. Vid bord { $table } spelas nu match { $number }, och dess resultat skrivs in på nummer { $number }.
caution-called-back = Bord { $table } är inte ledigt längre, så match { $number } ska inte dit.
caution-tables-still-in-use = Ronden har börjat, så bord { $tables } spelar klart. Inga nya matcher skickas dit.
seat-waits-short = Väntar
seat-match = Match
seat-note = Det finns { $tables } bord. Matcher med högre nummer väntar, och får i tur och ordning de bord som blir lediga.
next-matches-open =
    { $count ->
        [one] Match { $tables }
       *[other] { $count } matcher
    } saknar resultat
phone-report-match = Rapportera match { $number }
