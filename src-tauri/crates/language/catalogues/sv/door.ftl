## The door's list

door-count =
    { $alone ->
        [true] { $here } av { $count } spelare är här
       *[false] { $teams_here } av { $teams } lag är här · { $here } av { $count } spelare
    }
door-add = Lägg till { $names }
door-namesake = en annan med samma namn
door-member-of = den som står i { $team }
door-entered = redan anmäld
door-born = f. { $year }
door-unteamed = Söker partner
door-new-teams = Nya lag
door-unteamed-count =
    { $count } utan partner{ $all_here ->
        [true] { "" }
       *[false] , varav { $here } här
    }.{ $odd ->
        [true] { " " }En blir över.
       *[false] { "" }
    }
door-gone = Har gått hem
door-from-round = Från rond { $round }
door-absent-in = Borta rond { $rounds }
door-round-as-draw = { $round } (oavgjort)
door-also-in = { $name } står också i { $team }.
door-wrong-class = Passar inte i { $name }
door-move-to = Flytta till { $name }
cli-is-here = { $name } (här)
cli-has-left = { $name } har gått hem. Använd chock return för att ta med spelaren igen.
notice-no-room-later =
    Lottas inte, eftersom incheckning saknas: { $teams }. { $places ->
        [0] Spelschemat har ingen plats för dem senare.
       *[other] Spelschemat har bara plats för { $places } av dem senare.
    }

## Who is who

refusal-namesakes = Flera spelare heter { $name }. Ange vem du menar genom att skriva namnet med sitt nummer: { $choices }. En ny skrivs { $name }#ny.
refusal-duplicate-player = { $name } är redan anmäld. Om det är en annan person: ange en klubb eller ett födelseår som skiljer dem åt, eller skriv { $name }#ny.
refusal-no-such-player = Där finns ingen spelare som heter ”{ $name }”. Se efter i listan.
refusal-no-seat-to-fill = { $name } är inte med i något lag, så det finns ingen plats för en ersättare.
refusal-team-needs-two = Ett lag behöver två spelare. Fyll i båda, eller töm lagnamnet för att lägga till en spelare utan partner.
refusal-too-many-values = Det står { $values } värden för { $players ->
        [one] en spelare
       *[other] { $players } spelare
    }. Ange ett värde för alla, eller ett för varje.
refusal-no-third = { $name } har ingen tredje spelare att ta bort.
refusal-in-two-teams = { $name } står i både { $teams }, och kan inte sitta vid två bord. Ändra ett av lagen eller låt det utgå, eller ange i laglistan att det är olika personer.
cli-hint-in-two-teams = För olika personer: chock edit FIL LAG --replace NAMN "NAMN#ny"
refusal-at-another-table = { $name } har en match vid bord { $table } i rond { $round } och kan inte spela en till. Låt ändringen gälla efter den ronden, eller välj någon annan.
caution-in-two-teams = { $name } står nu i både { $other } och { $team }. Ingen rond lottas med båda lagen förrän du har ändrat det, eller angett att det är olika personer.
caution-left-category = Med den här ändringen räknas { $teams } inte längre i { $name }.
caution-plays-from =
    { $round ->
        [none] { $team } har ingen match kvar som { $names } kan spela.
       *[other] { $names } spelar för { $team } från och med rond { $round }.
    }
notice-merged = Någon var redan anmäld med det namnet, så de två är nu en person. Ångra om de är två.

## Somebody goes home

history-went-home = { $name } går hem
notice-waits-for-partner = Laget utgår, och { $name } väntar på en ny partner.
door-third-in = Tredje spelare i { $team }
door-partner-left = Partnern har gått hem
door-seat-goes-to = { $name } tar över platsen.
door-match-is-lost = Matchen förloras på walkover.
cli-who-plays-with = Vem spelar med { $name }? Lägg till --substitute NAMN, med ett nytt namn eller något som står här, eller --no-substitute för att låta laget utgå.
cli-name-who-leaves = En ersättare tar en spelares plats i ett lag. Ange namnet på den spelare som går hem.
