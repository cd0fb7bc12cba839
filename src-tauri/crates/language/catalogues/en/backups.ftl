## Backups, and why each was made

backup-paired = Round { $round } paired
backup-imported =
    { $round ->
        [0] Before the start
       *[other] Round { $round }
    }, after an import
backup-closed =
    { $round ->
        [0] Before the start
       *[other] Round { $round }
    }, when the file was closed
backup-finished = Final standings after round { $round }
backup-migration =
    { $round ->
        [0] Before the start
       *[other] Round { $round }
    }, before the file was upgraded
backup-restore =
    { $round ->
        [0] Before the start
       *[other] Round { $round }
    }, before a backup was restored
backup-failed =
    The tournament is saved, but no backup could be made in { $path }. { $code ->
        [missing-folder] The folder is not there: plug in the USB stick or choose another place.
        [disk-full] The disk is full: free some space.
        [read-only] The folder is read-only: remove the protection.
       *[other] Check that the folder can be written to.
    }
backup-replaces-other =
    { $done ->
        [true] The file held another tournament, { $name }, which has been replaced.
       *[false] The file now holds another tournament, { $name }, which will be replaced.
    }
history-restored =
    { $round ->
        [0] A backup from before the start was restored
       *[other] A backup from round { $round } was restored
    }{ $results ->
        [none] {""}
        [0] {""}
        [one] , and one result was lost
       *[other] , and { $results } results were lost
    }
history-accepted = The file had been changed outside Chock, and was accepted as it was
history-continued-in-copy = The tournament continued in a copy, without its earlier history

## On the command line

backup-when = Time
backup-what = State
backup-tournament = Tournament
backup-file = File
backup-none = There are no backups. One is made after an import, when a round is paired and when a changed file is closed.
backup-none-of-file = There is no backup of { $path }. The command chock backups, with no file, lists those of every tournament.
backup-none-of-round = There is no backup of { $path } from round { $round }. The command chock backups FILE lists those that exist.
backup-all-damaged = Every backup of { $path } is damaged. If you have a copy of the file, restore that with --from.
backup-round-damaged = Every backup of { $path } from round { $round } is damaged. Choose another round, or leave out --round.
backup-marked-damaged = { $what } (damaged)
backup-passed-over = A later backup is damaged and was passed over: { $what }, { $when }.
backup-places = Backups go to { $folders }.
backup-question = Restore the backup? (yes/no)
backup-not-restored = Nothing was restored.
backup-restored = Restored { $path } from the backup { $backup }.
backup-restored-round = Restored { $path }: { $what }, { $when }.
backup-kept-aside = The file that was replaced is kept as { $path }.
backup-accepted =
    { $accepted ->
        [true] { $path } is accepted as it is, and opens again.
       *[false] { $path } is as Chock saved it, so there is nothing to accept.
    }
backup-copied = Saved a copy as { $path }.
backup-copy-exists = The file { $path } already exists. Choose another name, or overwrite it with --replace.
backup-hint = The command chock backups FILE lists the backups, and chock restore FILE restores the latest sound one.

## What a restore gives up

backup-lost =
    { $done ->
        [true] This was not in the backup, and is gone:
       *[false] This is not in the backup, and will be lost:
    }
backup-lost-nothing = Nothing was lost.
backup-lost-unknown = Any results, payments and entries from after that backup must be entered again.
lost-results =
    { $count ->
        [one] One result
       *[other] { $count } results
    }
lost-cleared-results =
    { $count ->
        [one] The removal of one result
       *[other] The removal of { $count } results
    }
lost-rulings =
    { $count ->
        [one] The rulings in one match
       *[other] The rulings in { $count } matches
    }
lost-pairings =
    { $rounds_count ->
        [one] The pairing of round { $rounds }
       *[other] The pairings of rounds { $rounds }
    }
lost-taken-back =
    { $rounds_count ->
        [one] That round { $rounds } was taken back
       *[other] That rounds { $rounds } were taken back
    }
lost-payments =
    { $count ->
        [one] One payment, { $sum }
       *[other] { $count } payments, { $sum } in all
    }
lost-removed-payments =
    { $count ->
        [one] The removal of one payment, { $sum }
       *[other] The removal of { $count } payments, { $sum } in all
    }
lost-entries = The entry of { $names }
lost-check-ins = The check-in of { $names }
lost-attendance = The withdrawal, return or absence of { $names }
lost-edits = Changes to the names or details of { $names }
lost-removals = The removal of { $names }
lost-playoff = A play-off
lost-settings = Changes to the settings
lost-other = The latest changes in the history
lost-more = { $count } more
