## The Hall screen: the projector

hall-projector = Projektor
hall-open = Öppen
hall-closed = Stängd
hall-preview = Förhandsvisning av projektorbilden
hall-where = Visa på
hall-display =
    { $own ->
        [true] Den här skärmen,
       *[false] Skärm { $number },
    } helskärm ({ $width } × { $height })
hall-in-window = Ett eget fönster
hall-open-projector = Öppna projektorn
hall-close-projector = Stäng projektorn
hall-one-display = Utöka skrivbordet till projektorn, så kan du välja den här. Esc stänger helskärm.
hall-scene = Innehåll
hall-scene-following = Följ turneringen: lottning, ställning, prispall
hall-scene-pairings = Lottning och resultat
hall-scene-standings = Ställning
hall-scene-podium = Prispall
hall-scene-teams = De anmälda
hall-scene-address = Stor QR-kod för mobiler
hall-scene-message = Bara meddelandet
hall-scene-waiting = Det finns inget sådant att visa än, så projektorn följer turneringen så länge.
hall-message = Meddelande till salen
hall-message-example = Fika till 19.30
hall-show-message = Visa meddelandet
hall-remove-message = Ta bort meddelandet

## The Hall screen: phones

hall-phones = Mobiler
hall-connected =
    { $phones ->
        [0] Ingen ansluten
        [one] En ansluten
       *[other] { $phones } anslutna
    }
hall-serve = Visa turneringen i mobilen
hall-serve-hint = De som har QR-koden kan se lottning och ställning, och spelarna kan rapportera från bordet. Inget internet behövs, och inget resultat gäller förrän du har godkänt det.
hall-firewall-first = Första gången frågar Windows om Chock får använda nätverket. Tillåt det, även på offentliga nätverk. Det kräver en administratör, och efter Avbryt frågar Windows aldrig igen.
hall-not-reached = Ingen mobil har kommit in än. Prova med din egen innan du skriver ut lappar.
hall-reached = En mobil har kommit in, så nätverket fungerar.
hall-qr-code = QR-kod för { $url }
hall-slips-hint = Resultatlappar som du skriver ut nu får en QR-kod för att rapportera matchen.
hall-print-slips = Skriv ut resultatlappar
hall-helper = Funktionär
hall-helpers-text = Den som skannar koden kan checka in, ta betalt och registrera resultat och domslut från sin mobil. Visa den inte för spelarna.
hall-helpers-none = Ingen funktionär än.
hall-helper-end = Ta bort
hall-helper-end-label = Ta bort { $name }
undo-helpers-title = Vad vill du ångra?
undo-own = Ångra min senaste
undo-helpers = Ångra funktionärens
undo-revert = Gör om
hall-network = Nätverk
hall-port = Port
hall-port-range = Välj 1–{ $highest }.
hall-loopback = Bara den här datorn
hall-loopback-chosen = Inga mobiler når den här adressen. Välj salens nätverk.
hall-no-network = Datorn är inte ansluten till något nätverk, så inga mobiler når den. Anslut till wifi eller till en mobils internetdelning.
hall-network-lost = Datorn har tappat nätverket eller fått en ny adress. Anslut igen, eller slå av och på för att använda den nya adressen och skriv ut nya resultatlappar.
hall-trouble = Om mobilerna inte kommer in
hall-tip-network = Samma nätverk
hall-tip-network-text = Mobilen måste vara på samma wifi som datorn, utan VPN. Saknar nätet internet kan mobildata behöva stängas av. Har datorn flera nätverk: slå av, välj ett annat och slå på igen.
hall-tip-firewall = Brandväggen
hall-tip-firewall-text = Tillåt Chock att ta emot anslutningar. Windows frågar bara en gång. För att ändra svaret söker en administratör på ”Tillåt en app” och kryssar i både privata och offentliga nätverk för Chock.
hall-tip-guest = Gästnät
hall-tip-guest-text = På skolor, hotell och bibliotek får enheterna ofta inte nå varandra. Då behövs ett annat nät.
hall-tip-hotspot = Ett eget nät
hall-tip-hotspot-text = Starta internetdelning i en mobil och anslut datorn och spelarna till den. Den rymmer runt tio enheter; till fler räcker en vanlig router, även utan internet.

## On the projector

projector-page = Sida { $page } av { $pages }
projector-follow = Följ turneringen i mobilen
projector-walkover = w.o.
projector-player-and-partner = Spelare och partner
projector-with = med { $partner }
projector-welcome = Välkomna!
projector-time-left = Tid kvar av pausen
projector-winners = Pristagare
projector-leaders = I topp efter rond { $round }
projector-step-network = Anslut till samma wifi som domaren.
projector-step-scan = Skanna koden, eller gå till
projector-step-player = Välj ditt namn, så ser du din partner och ditt bord.
projector-step-team = Välj ditt lag, så ser du ert bord.
