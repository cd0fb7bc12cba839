## The invitation

invitation-heading = Inbjudan till chockturnering
invitation-lead = Chock är schack två mot två. Pjäserna du slår får din partner sätta in på sitt bräde.
invitation-date = Datum
invitation-day =
    { $weekday ->
        [1] Måndag
        [2] Tisdag
        [3] Onsdag
        [4] Torsdag
        [5] Fredag
        [6] Lördag
       *[7] Söndag
    } { $date }
invitation-time = Tid
invitation-from = Start kl. { $time }
invitation-until = Slut senast kl. { $time }
invitation-place = Plats
invitation-format = Spelform
invitation-entrants =
    { $alone ->
        [true] Du anmäler dig själv och får en ny partner varje rond.
       *[false] Ni anmäler er som lag.
    }
invitation-format-open = Antalet ronder beror på hur många som kommer.
invitation-rounds = Rondtider
invitation-rounds-open = Preliminärt:
invitation-prizes = Priser
invitation-main-prizes =
    { $alone ->
        [true]
            { $places ->
                [one] Pris till vinnaren.
               *[other] Pris till de { $places } bästa spelarna.
            }
       *[false]
            { $places ->
                [one] Pris till det vinnande laget.
               *[other] Pris till de { $places } bästa lagen.
            }
    }
invitation-category-prizes =
    { $category }: { $places ->
        [one] 1 pris
       *[other] { $places } priser
    }.
invitation-born-from = födda { $year } eller senare
invitation-rating-below =
    { $alone ->
        [true] rating
       *[false] snittrating
    } under { $rating }
invitation-fee = Avgift
invitation-fee-each = { $amount } per spelare.
invitation-swish = Swish: { $number }
invitation-scan = Skanna koden för att betala.
invitation-contact = Kontakt

## The result picture

picture-title = Resultatbild
picture-points = { $points } p
picture-shared =
    { $teams } { $alone ->
        [true] spelare
       *[false] lag
    } delar platsen
picture-save = Spara bilden
picture-save-text = Spara texten
file-kind-png = PNG-bild
file-kind-txt = Textfil
paper-error-unknown-picture-format = Filnamnet { $path } säger inte vad du vill ha. Låt det sluta på .png för bilden eller .txt för texten.
