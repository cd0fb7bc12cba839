## The Print screen

print-title = Print
print-print = Print
print-save = Save as PDF
print-sheets = Sheets
print-not-now = cannot be printed now
print-nothing = Nothing to print here
print-after-round = After round { $round }
print-during-round = During round { $round }
print-before-start = Before round 1
print-all-teams = All teams
print-blank = Blank slips
print-slip-kind = Kind of slip
print-slip-plain = Just the score
print-slip-detailed = Game by game
print-everyone = For everyone who took part
print-more-warnings = And { $count } more.

## The preview

print-preview = Preview
print-page-count =
    { $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }
print-page-range = Pages { $first }–{ $last } of { $pages }
print-earlier = Earlier pages
print-later = Later pages
print-zoom-in = Enlarge
print-zoom-out = Show whole pages

## The printer

print-printer = Printer
print-usual-printer = Default ({ $printer })
print-choose-printer = Choose a printer
print-printer-gone = { $printer } (not found)
print-by-viewer = The sheet opens in your PDF viewer, where you choose the printer.
print-view = Open in the PDF viewer
print-when-paired = Print after each pairing
print-when-paired-hint = The pairings and the result slips

## Exports

print-export = Export
print-copy-table = { $name }: copy the table
print-export-xlsx = { $name } as an Excel file…
print-export-csv = { $name } as a CSV file…
print-export-html = The whole event as a web page…
print-export-private = With birth years and payments, as an Excel file…
print-export-private-note = For yourself, and not for passing on.
whole-names = Show whole names
whole-names-hint = Otherwise the public sees Åsa Ö. for Åsa Öberg.
print-copied = The table is copied. Paste it into a mail or a document.
print-not-copied = The clipboard could not be used. Export the table as a file instead.

## The result picture

print-copy-picture = Copy the picture
print-text = Text for the post
print-copy-text = Copy the text
print-picture-copied = The picture is copied. Paste it into a post or a mail.
print-text-copied = The text is copied. Paste it into a post or a mail.
print-picture-not-copied = It could not be copied to the clipboard. Save it as a file instead.

## The logo

print-logo = The club’s logo
print-logo-choose = Choose a logo…
print-logo-change = Change the logo…
print-logo-remove = Remove
