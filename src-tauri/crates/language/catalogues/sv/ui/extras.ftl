## Settings that a plain evening does without

settings-time = Tid och bord
settings-time-text = Chock föreslår en spelform som ryms, och säger när kvällen blir klar.
settings-start-label = Starttid
settings-start-hint = När rond 1 börjar, till exempel 18.00
settings-end-label = Sluttid
settings-end-hint = När sista ronden måste vara klar

settings-public = Det som publiken ser
settings-public-text = Det du själv ser och skriver ut ändras inte.
settings-prize-giving-label = Prisutdelning
settings-prize-giving-hint = Projektorn och mobilerna håller slutplaceringarna hemliga tills du visar dem under Spellokal, ett pris i taget.

settings-texts = Egna texter
settings-texts-text = Står i inbjudan och på regelbladet.
settings-contact-label = Kontakt
settings-contact-hint = Den som tar emot anmälningar och frågor
settings-invitation-label = Text i inbjudan
settings-invitation-hint = Till exempel om anmälan, fika och vägen till lokalen
settings-house-rule-label = Husregel
settings-house-rule-hint = Står sist bland reglerna. Skriv en regel per rad.
settings-show-invitation = Visa inbjudan

settings-fee = Avgift
settings-fee-text = Med en avgift kan du pricka av betalningar vid incheckningen.
settings-fee-label = Avgift i kronor
settings-fee-hint = Per spelare
settings-swish-label = Swishnummer
settings-swish-hint = Visas med QR-kod i inbjudan och på projektorn

settings-series = Serie
settings-series-text = Turneringar med samma serienamn räknas ihop under Klubben. Den senastes regler gäller.
settings-series-label = Seriens namn
settings-series-hint = Till exempel Hösten 2026
settings-series-points-label = Poäng per placering
settings-series-points-hint = Alla längre ned får det sista värdet
settings-series-best-label = Antal turneringar som räknas
settings-series-best-hint = Var och ens bästa. Lämna tomt för alla.
settings-series-score-label = Räkna kvällens egna poäng
settings-series-score-hint = I stället för poäng per placering.
