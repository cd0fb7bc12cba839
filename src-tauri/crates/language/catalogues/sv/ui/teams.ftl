## The list of teams

teams-list = Laglistan
teams-count = { $count } lag
teams-empty-title = Inga lag ännu
teams-empty-text = Skriv in namnen ovan, eller importera anmälningslistan. Du kan också släppa filen här eller klistra in listan.
teams-more = Fler val för lagen
teams-draw = Lotta startnummer
teams-redraw = Lotta om startnumren
teams-actions = Åtgärder
teams-actions-for = Åtgärder för { $name }
teams-edit = Ändra { $name }

## Typing a team

teams-new = Nytt lag
teams-name = Lagnamn
teams-name-optional = Valfritt
teams-player = Spelare { $number }
teams-no-partner = Tomt om partner saknas
teams-details = Lagnamn och uppgifter
teams-details-of = { $detail }, { $player }
teams-tag = Kategori
teams-birth-year = Född
teams-late = Ett nytt lag spelar från rond { $round }.

## One team

teams-menu-edit = Ändra eller byt spelare
teams-menu-absence = Frånvaro…
teams-menu-withdraw = Låt laget utgå
teams-menu-disqualify = Diskvalificera
teams-menu-withdraw-now = Utgå nu och förlora matchen vid bord { $table }
teams-menu-withdraw-after = Utgå efter matchen vid bord { $table }
teams-menu-return =
    { $awaited ->
        [true] Checka in och ta med
       *[false] Ta med igen
    }{ $round ->
        [none] { "" }
       *[other] { " " }från rond { $round }
    }
teams-menu-split = Dela upp laget
teams-absence-title = Frånvaro för { $name }
teams-absence-worth = Ronden räknas som
teams-absence-nothing = Inga poäng
teams-absence-draw = Oavgjord
teams-absence-lost = Förlust på walkover
teams-absence-walkover = Spelschemat är fast, så laget förlorar matchen på walkover.
teams-absence-submit = Anmäl frånvaro
teams-absence-cancel = Ta bort frånvaron i rond { $round }

## Check-in

teams-here = Här
teams-is-here = { $name } är här
teams-check-in-all = Checka in alla
door-search = Sök eller lägg till
teams-door-hint = Enter checkar in den som hittas. Lägg till genom att skriva ett namn, Åsa & Erik eller Tornen: Åsa & Erik.
players-door-hint = Skriv ett namn och tryck Enter för att checka in spelaren, eller lägga till en ny.
door-choose = Det kan vara mer än en. Välj med ↓ och tryck Enter.
door-nobody = Ingen passar sökningen.
door-missed = Inget gjordes för ”{ $search }”. { $why }
door-tell-apart = Olika personer
door-partner = Välj partner…
door-new-team = Nytt lag
door-who-plays-with = Vem spelar med { $name }?
door-somebody-else = Någon annan
door-no-substitute = Laget utgår, och { $name } väntar
door-when = När går { $name }?
door-before-match = Nu, före matchen i rond { $round }
door-after-match = Efter matchen i rond { $round }
teams-already-here = { $name } är redan här.

## Players without a partner

teams-player-name = Namn
teams-team-by-lot = Lotta ihop lag
teams-team-evenly = Starkast med svagast

## Importing

teams-import = Importera…
teams-import-file = Importera en lista
teams-paste = Klistra in en lista…
teams-pasted = Inklistrad lista
teams-paste-here = Klistra in rader ur ett kalkylblad eller ett mejl, eller skriv ett lag per rad: Åsa Öberg & Erik Lindqvist
teams-import-title = Importera { $name }
teams-import-sheet = Blad
teams-import-heading = Rubrikrad
teams-import-no-heading = Ingen
teams-import-row-n = Rad { $row }
teams-import-namesakes = Samma namn i olika lag är olika personer
teams-import-only-doubtful = Visa bara det som inte läggs till
teams-import-table = Så läses listan
teams-import-meaning = Betydelse för kolumn { $column }
teams-import-include = Ta med rad { $row }
teams-import-submit = Importera

## Shortcuts

teams-key-add = Checka in eller lägg till den markerade raden
teams-key-paste = Klistra in en lista
