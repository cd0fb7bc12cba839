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
cli-no-knockout = --{ $flag } would have no effect, as this format has no knockout. Add one, as with --then knockout:2.
cli-idle-rounds = A number of rounds would have no effect here: in a round robin or a knockout it follows from the number of teams. Leave it out.
cli-idle = --{ $flag } would have no effect here. Leave it out; --help says what it is for.
cli-passed-over = { $name } is not checked in. { $why }
cli-saved-unseen = The change is saved, but the answer could not be written: { $error }

## Refusals

cli-bad-entry = “{ $text }” does not give a table and a result. Type TABLE=RESULT, such as 3=2-1, with quotes around any spaces.
cli-bad-manual = “{ $text }” is neither a match nor a bye. Give the teams’ numbers, as in 1-2,4-3,5.
cli-remedy-needed = Nothing is recorded without --remedy. Run the command without --by to see the choices.
cli-name-the-team = A whole team is disqualified, not one of its players. Give the team’s number or name.
cli-only-round-one = --checked-in-only and --everyone are for round 1, and would have no effect now. Leave them out, and use chock absent or chock withdraw.

## The command or flag that takes a refusal's way out, by the refusal's code

cli-hint-consent = To allow it, add --allow-rematches.
cli-hint-leavers-playing = Forfeit it and pair with --forfeit.
cli-hint-misplaced = To take the rounds back: chock unpair FILE --round { $round }
cli-hint-all-rounds-paired = See chock rounds --help and chock format --help.
cli-hint-remedy-not-offered = Run the same command without --remedy to see them.
cli-hint-has-been-paired = See chock withdraw --help.
cli-hint-altered = The command chock restore FILE restores the latest sound backup, and chock accept-file FILE accepts the file.
