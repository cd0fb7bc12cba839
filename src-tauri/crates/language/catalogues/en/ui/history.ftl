history-search = Search the history
history-count =
    { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
history-more = Show older
history-no-match = Nothing in the history matches “{ $search }”
search-try-again = Try a shorter word, or another one.
rulebook-search = Search the rules
rulebook-no-match = No rule mentions “{ $search }”
