## The screen

standings-empty = Ingen ställning än
standings-empty-text = Lotta rond 1 och fyll i resultaten, så visas ställningen här.
standings-views = Visa som
standings-view-standings = Tabell
standings-view-crosstable = Korstabell
standings-view-bracket = Cupträd
standings-view-places = Diagram
standings-view-prizes = Priser
standings-moment = Tidpunkt
standings-live = Just nu
standings-after = Efter rond { $round }
standings-all-teams = Alla lag
standings-search = Sök lag
standings-step = Gå mellan lagen
standings-close-panel = Stäng lagets kort
standings-nobody = Inget lag att visa. Prova en annan sökning eller kategori.
standings-show-more = Visa fler ({ $teams } kvar)
standings-shared = Delad plats
bracket-winner = Vinnare
bracket-undecided = Inte klart
standings-places-hint = Placering bland alla lag efter varje rond. Peka på ett lag för att följa det.
standings-places-top = De { $teams } främsta lagen visas. Sök för att se andra.
standings-places-read = Placeringar rond för rond: { $places }
standings-no-prizes = Inga pristagare
standings-diplomas = Gör diplom

## A team

standings-panel-tabs = Om laget
standings-matches = Matcher
standings-why = Varför den platsen?
standings-sum = Summa

## A play-off

playoff-record = Registrera särspel…
playoff-text = Spela särspelet som ni vill, och sätt lagen i den ordning de slutade, med vinnaren överst. Det ger inga poäng.
playoff-up = Flytta upp { $team }
playoff-down = Flytta ned { $team }
playoff-save = Spara ordningen
