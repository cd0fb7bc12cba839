history-search = Sök i historiken
history-count =
    { $count ->
        [one] 1 händelse
       *[other] { $count } händelser
    }
list-show-more = Visa fler ({ $count } kvar)
history-no-match = Inget i historiken stämmer med ”{ $search }”
search-try-again = Prova ett kortare eller ett annat ord.
