## Backups, and why each was made

backup-paired = Round { $round } paired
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
history-continued-in-copy = The tournament continued in a copy, without its earlier history
