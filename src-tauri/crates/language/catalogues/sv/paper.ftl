## Saving sheets and exports

paper-saved = Sparat som { $path }
paper-error-no-output-folder = Mappen där { $path } skulle ligga finns inte. Skapa mappen eller välj en annan.
paper-error-output-is-folder = { $path } är en mapp. Ange ett filnamn också.
paper-error-output-is-tournament = { $path } är namnet på en turneringsfil, och en sådan skrivs aldrig över. Välj ett annat namn.
paper-error-output-locked = Det gick inte att spara { $path }. Filen är öppen i ett annat program, eller så är den eller mappen skrivskyddad. Stäng filen eller spara någon annanstans.
paper-error-output-disk-full = Disken är full, så { $path } sparades inte. Frigör utrymme eller spara någon annanstans.
paper-error-output-failed = Det gick inte att spara { $path } ({ $detail }). Prova ett annat namn eller en annan mapp.
paper-error-unknown-format = Filnamnet { $path } säger inte vilket format du vill ha. Låt det sluta på .csv, .xlsx eller .html.

## Printers

paper-sent = Skickat till { $printer }: { $title }
paper-opened = { $title } har öppnats i PDF-läsaren. Skriv ut därifrån.
paper-error-no-printer = Ingen skrivare hittades. Lägg till en i systemets inställningar, eller spara som PDF.
paper-error-unknown-printer = Det finns ingen skrivare som heter { $printer }. Välj bland { $printers }.
paper-error-choose-printer = Ingen skrivare är förvald. Välj bland { $printers }.
paper-error-print-failed = { $printer } tog inte emot utskriften ({ $detail }). Kontrollera skrivaren, eller spara som PDF.
paper-error-printer-offline = { $printer } är offline eller pausad, så inget skickades. Kontrollera strömmen, sladden eller nätverket och utskriftskön, eller spara som PDF.
paper-error-printer-silent = { $printer } svarar inte. Utskriften kan fortfarande komma, så kontrollera skrivaren och utskriftskön innan du skriver ut igen, eller spara som PDF.
paper-error-spooler-silent = Systemet svarar inte på vilka skrivare som finns. Försök igen om en stund, eller spara som PDF.
paper-error-no-viewer = Ingen PDF-läsare gick att öppna. Spara som PDF i stället.

## The logo

history-logo-set = Logotyp vald
history-logo-removed = Logotyp borttagen
paper-error-logo-not-opened = Det gick inte att läsa { $path }. Kontrollera att filen finns och att du får öppna den.

## File dialogs

paper-save-sheet = Spara som PDF
paper-save-export = Exportera
paper-choose-logo = Välj logotyp
file-kind-pdf = PDF-dokument
file-kind-csv = CSV-fil
file-kind-xlsx = Excel-arbetsbok
file-kind-html = Webbsida
file-kind-logo = PNG- eller JPEG-bild
