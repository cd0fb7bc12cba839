## A new tournament like an earlier one

again-choose = Choose the tournament to start from
again-copied = { $parts } are copied, but no rounds or results.
again-rules = Rules
again-format = format
again-categories = categories
again-times = times
again-fee = the fee of { $fee }
again-texts = texts
again-logo = logo
again-players =
    { $teams ->
        [0] Bring the players ({ $players })
        [one] Bring the teams (1 team, { $players } players)
       *[other] Bring the teams ({ $teams } teams, { $players } players)
    }
again-birth-year = { $name }: born in { $now } or later, instead of { $was }.
again-check-series = The tournament counts in the series { $series }. Give the series another name if a new one has begun.
again-new-series = The tournament starts the series { $series }, since { $was } seems to be over. Give it the old name if that goes on.
again-check-invitation = The invitation has the same text as last time. Read it through before it goes out.
again-years-kept = It is another year, but the categories' birth years are unchanged. Change them with chock category, or create the file with --move-birth-years, which gives this. { $moved }
again-no-years = No birth years were moved. That takes a category by birth year, and an earlier tournament that is dated in another year.
