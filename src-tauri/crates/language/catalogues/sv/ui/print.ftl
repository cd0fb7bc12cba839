## The Print screen

print-title = Skriv ut
print-print = Skriv ut
print-save = Spara som PDF
print-sheets = Utskrifter
print-not-now = går inte att skriva ut nu
print-nothing = Inget att skriva ut här
print-after-round = Efter rond { $round }
print-during-round = Under rond { $round }
print-before-start = Före rond 1
print-all-teams = Alla lag
print-blank = Tomma lappar
print-slip-kind = Sorts lapp
print-slip-plain = Bara resultatet
print-slip-detailed = Parti för parti
print-everyone = Till alla deltagare
print-more-warnings = Och { $count } till.

## The preview

print-preview = Förhandsvisning
print-page-count =
    { $pages ->
        [one] 1 sida
       *[other] { $pages } sidor
    }
print-page-range = Sida { $first }–{ $last } av { $pages }
print-earlier = Föregående sidor
print-later = Följande sidor
print-zoom-in = Förstora
print-zoom-out = Visa hela sidor

## The printer

print-printer = Skrivare
print-usual-printer = Standard ({ $printer })
print-choose-printer = Välj skrivare
print-printer-gone = { $printer } (hittas inte)
print-by-viewer = Utskriften öppnas i din PDF-läsare, där du väljer skrivare.
print-view = Öppna i PDF-läsaren
print-when-paired = Skriv ut vid varje lottning
print-when-paired-hint = Lottningen och resultatlapparna

## Exports

print-export = Exportera
print-copy-table = { $name }: kopiera tabellen
print-export-xlsx = { $name } som Excel-fil…
print-export-csv = { $name } som CSV-fil…
print-export-html = Hela turneringen som webbsida…
print-export-private = Med födelseår och betalningar, som Excel-fil…
print-export-private-note = För eget bruk, inte att skicka vidare.
whole-names = Visa hela namn
whole-names-hint = Annars ser publiken Åsa Ö. i stället för Åsa Öberg.
print-copied = Tabellen är kopierad. Klistra in den i ett mejl eller dokument.
print-not-copied = Det gick inte att kopiera till urklipp. Exportera tabellen som fil i stället.

## The result picture

print-copy-picture = Kopiera bilden
print-text = Text till inlägget
print-copy-text = Kopiera texten
print-picture-copied = Bilden är kopierad. Klistra in den i ett inlägg eller mejl.
print-text-copied = Texten är kopierad. Klistra in den i ett inlägg eller mejl.
print-picture-not-copied = Det gick inte att kopiera till urklipp. Spara som fil i stället.

## The logo

print-logo = Klubbens logotyp
print-logo-choose = Välj logotyp…
print-logo-change = Byt logotyp…
print-logo-remove = Ta bort
