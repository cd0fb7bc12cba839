## Output

cli-created = Created { $file } for { $name }.
cli-points = Pts
cli-status = Status
cli-checked-in = Checked in
cli-no-teams = No teams yet. Add them with chock add or chock import.
cli-unteamed = Without a partner: { $names }
cli-initial-colour =
    Initial colour: { $colour ->
        [white] White
       *[black] Black
    }
cli-place-changed = { $name }: from place { $from } to { $to }
cli-ruling = Round { $round }, table { $table }: { $text }
cli-no-rulings = No rulings have been recorded.
cli-rounds-ignored = --rounds is not used: in this format the number of rounds follows from the number of teams.
cli-bronze-ignored = --bronze is not used: this format has no knockout.
cli-passed-over = { $name } is not checked in. { $why }
cli-saved-unseen = The change is saved, but the answer could not be written: { $error }

## Refusals

cli-bad-entry = “{ $text }” does not give a table and a result. Type TABLE=RESULT, such as 3=2-1, with quotes around any spaces.
cli-bad-manual = “{ $text }” is neither a match nor a bye. Give the teams’ numbers, as in 1-2,4-3,5.

## The command or flag that takes a refusal's way out, by the refusal's code

cli-hint-consent = To allow it, add --allow-rematches.
cli-hint-misplaced = To take the rounds back: chock unpair FILE --round { $round }
cli-hint-all-rounds-paired = See chock rounds --help and chock format --help.
cli-hint-remedy-not-offered = Run the same command without --remedy to see them.
cli-hint-has-been-paired = See chock withdraw --help.
cli-hint-altered = The command chock restore FILE restores the latest sound backup, and chock accept-file FILE accepts the file.
