## The invitation

invitation-heading = Invitation to a bughouse tournament
invitation-lead = Bughouse is chess, two against two. Your partner gets to play the pieces that you take.
invitation-date = Date
invitation-day =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $date }
invitation-time = Time
invitation-from = Starts at { $time }
invitation-until = Ends by { $time }
invitation-place = Venue
invitation-format = Format
invitation-entrants =
    { $alone ->
        [true] Enter by yourself, and get a new partner each round.
       *[false] Enter as a team.
    }
invitation-format-open = The number of rounds depends on how many come.
invitation-rounds = Schedule
invitation-rounds-open = Provisionally:
invitation-prizes = Prizes
invitation-main-prizes =
    { $alone ->
        [true]
            { $places ->
                [one] A prize for the winner.
               *[other] Prizes for the top { $places } players.
            }
       *[false]
            { $places ->
                [one] A prize for the winning team.
               *[other] Prizes for the top { $places } teams.
            }
    }
invitation-category-prizes =
    { $category }: { $places ->
        [one] 1 prize
       *[other] { $places } prizes
    }.
invitation-born-from = born in { $year } or later
invitation-rating-below =
    { $alone ->
        [true] rated
       *[false] average rating
    } under { $rating }
invitation-fee = Entry fee
invitation-fee-each = { $amount } a player.
invitation-swish = Swish: { $number }
invitation-scan = Scan the code to pay.
invitation-contact = Contact

## The result picture

picture-title = Result picture
picture-points = { $points } pts
picture-shared =
    { $teams } { $alone ->
        [true] players
       *[false] teams
    } share this place
picture-save = Save the picture
picture-save-text = Save the text
file-kind-png = PNG picture
file-kind-txt = Text file
paper-error-unknown-picture-format = The name { $path } does not say what you want. End it with .png for the picture or .txt for the text.
