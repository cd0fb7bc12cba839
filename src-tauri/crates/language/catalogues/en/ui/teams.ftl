## The list of teams

teams-list = The list of teams
teams-count =
    { $count ->
        [one] 1 team
       *[other] { $count } teams
    }
teams-empty-title = No teams yet
teams-empty-text = Type the names in above, or import the sign-up list. You can also drop its file here or paste the list.
teams-more = More for the teams
teams-draw = Draw the numbers
teams-redraw = Draw the numbers again
teams-actions = Actions
teams-actions-for = Actions for { $name }
teams-edit = Edit { $name }

## Typing a team

teams-new = New team
teams-name = Team name
teams-name-optional = Optional
teams-player = Player { $number }
teams-no-partner = Blank if no partner
teams-details = Team name and details
teams-details-of = { $detail }, { $player }
teams-tag = Category
teams-birth-year = Born
teams-late = A new team plays from round { $round }.

## One team

teams-menu-edit = Edit or replace a player
teams-menu-absence = Absence…
teams-menu-withdraw = Withdraw
teams-menu-disqualify = Disqualify
teams-menu-withdraw-now = Withdraw now and lose the match at table { $table }
teams-menu-withdraw-after = Withdraw after the match at table { $table }
teams-menu-return =
    { $awaited ->
        [true] Check in
       *[false] Bring back
    }{ $round ->
        [none] { "" }
       *[other] { " " }from round { $round }
    }
teams-menu-split = Split the team
teams-absence-title = Absence of { $name }
teams-absence-worth = The round counts as
teams-absence-nothing = No points
teams-absence-draw = A draw
teams-absence-lost = A loss by walkover
teams-absence-walkover = The schedule is fixed, so the team loses its match by walkover.
teams-absence-submit = Record the absence
teams-absence-cancel = Remove the absence in round { $round }

## Check-in

teams-here = Here
teams-is-here = { $name } is here
teams-check-in-all = Check in all
door-search = Find or add
teams-door-hint = Enter checks in whoever is found. To add, type a name, Åsa & Erik, or Rooks: Åsa & Erik.
players-door-hint = Type a name and press Enter to check the player in, or to add a new one.
door-choose = That can be more than one. Choose with ↓, and press Enter.
door-nobody = Nobody matches the search.
door-missed = Nothing was done for “{ $search }”. { $why }
door-tell-apart = Different people
door-partner = Choose a partner…
door-new-team = New team
door-who-plays-with = Who plays with { $name }?
door-somebody-else = Somebody else
door-no-substitute = The team withdraws, and { $name } waits
door-when = When does { $name } leave?
door-before-match = Now, before the match in round { $round }
door-after-match = After the match in round { $round }
teams-already-here = { $name } is already here.

## Players without a partner

teams-player-name = Name
teams-team-by-lot = Draw partners by lot
teams-team-evenly = Strongest with weakest

## Importing

teams-import = Import…
teams-import-file = Import a list
teams-paste = Paste a list…
teams-pasted = Pasted list
teams-paste-here = Paste rows from a spreadsheet or an e-mail, or type a team on each line: Åsa Öberg & Erik Lindqvist
teams-import-title = Import { $name }
teams-import-sheet = Sheet
teams-import-heading = Heading row
teams-import-no-heading = None
teams-import-row-n = Row { $row }
teams-import-namesakes = The same name in different teams means different people
teams-import-only-doubtful = Show only what is not added
teams-import-table = How the list is read
teams-import-meaning = Meaning of column { $column }
teams-import-include = Include row { $row }
teams-import-submit = Import

## Shortcuts

teams-key-add = Check in or add the marked row
teams-key-paste = Paste a list
