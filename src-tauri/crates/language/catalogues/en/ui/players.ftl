## Players by themselves, a third player and substitutes

players-title = Players
players-one = Player
players-count =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
players-empty-title = No players yet
players-empty-text = Type the names in above, or import a list. It takes at least four.
players-more = More for the players
players-details = Details
players-level = Level of { $name }
players-menu-level = Level: { $level }
players-criterion = Which players take part?
players-leaves = Goes home
players-back = Is here
players-button-for = { $action }: { $name }
players-leave-now = Leaves now, before or during the match at table { $table }
players-choose-rest = Choose who rests…
players-rest-title = Who rests in round { $round }?
players-rests = Rests
players-in-turn = Whoever’s turn it is
players-nobody-rests = There is a seat for everyone, so nobody needs to rest.
players-first-title = Rotating partners for { $count } players
players-not-checked-in = Not checked in: { $names }
players-paired-anyway = They get a seat even if they do not come.
players-left-out = Whoever checks in later plays from the next round.
players-third-text = The team gets three players, who take turns to rest.
players-add-third = A third player
players-no-third = Blank for a team of two
players-renamed = Is { $to } a substitute for { $from }?
players-substitute = A substitute
players-spelling = The same person
players-say-which = Choose whether this is a substitute, or the same person with a corrected name.
players-from-when = From which round does the change hold?
players-say-when = Choose the round. If the match is already on the boards, choose the next.
