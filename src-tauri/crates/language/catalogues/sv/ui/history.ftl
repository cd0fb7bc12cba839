history-search = Sök i historiken
history-count =
    { $count ->
        [one] 1 händelse
       *[other] { $count } händelser
    }
history-more = Visa äldre
history-no-match = Inget i historiken stämmer med ”{ $search }”
search-try-again = Prova ett kortare eller ett annat ord.
rulebook-search = Sök i reglerna
rulebook-no-match = Ingen regel nämner ”{ $search }”
