## Backups, and why each was made

backup-paired = Rond { $round } lottad
backup-finished = Slutställning efter rond { $round }
backup-migration =
    { $round ->
        [0] Före start
       *[other] Rond { $round }
    }, innan filen uppgraderades
backup-restore =
    { $round ->
        [0] Före start
       *[other] Rond { $round }
    }, innan en säkerhetskopia återställdes
backup-failed =
    Turneringen är sparad, men ingen säkerhetskopia kunde läggas i { $path }. { $code ->
        [missing-folder] Mappen finns inte: sätt i USB-minnet eller välj en annan plats.
        [disk-full] Disken är full: frigör utrymme.
        [read-only] Mappen är skrivskyddad: ta bort skyddet.
       *[other] Kontrollera att mappen går att skriva i.
    }
history-continued-in-copy = Turneringen fortsatte i en kopia, utan den tidigare historiken
