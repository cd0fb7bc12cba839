history-search = Search the history
history-count =
    { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
list-show-more = Show more ({ $count } left)
history-no-match = Nothing in the history matches “{ $search }”
search-try-again = Try a shorter word, or another one.
