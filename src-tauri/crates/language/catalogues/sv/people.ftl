## Rotating partners, as the engine tells of them

system-rotating = Växlande partner
format-rotating = Växlande partner
format-text-rotating = Spelarna anmäls en och en och får ny partner varje rond. Det går att komma och gå, och en spelare vinner.
attendance-rest =
    { $counts ->
        [true] Vilar
       *[false] Extra vila utöver turordningen: inga poäng
    }
tiebreak-game-diff-per-match = Partiskillnad per match
tiebreak-short-game-diff-per-match = +/−
tiebreak-legend-game-diff-per-match = egna partipoäng minus motståndarnas, delat med antalet spelade matcher
reason-new-partners = Ingen vid bordet har haft sin partner förut.
reason-partners-again =
    { $team } och { $other } har spelat ihop { $times ->
        [one] en gång
       *[other] { $times } gånger
    } förut. Det gick inte att hitta ett schema med färre upprepningar.
reason-new-opponents = Inga av motståndarna har mött varandra förut.
reason-opponents-again =
    { $team } och { $other } har mött varandra { $times ->
        [one] en gång
       *[other] { $times } gånger
    } förut.
reason-whites-behind = Vit går till de två som har haft vit minst.
reason-whites-level = Sidorna har haft vit lika ofta, så lotten avgjorde.
reason-turn-to-rest =
    Står på tur, och har { $rests ->
        [0] inte vilat förut
        [one] vilat en gång
       *[other] vilat { $rests } gånger
    }. De som har vilat minst turas om i den ordning som blandar alla bäst.
reason-volunteer = Vilar frivilligt.
notice-partners-again = { $count } par har spelat ihop förut. Det gick inte att hitta ett schema med färre upprepningar.
refusal-no-teams-here = Med växlande partner finns inga lag. Anmäl spelarna en och en, eller byt till fasta lag före rond 1.
refusal-too-many-players = En turnering med växlande partner kan ha högst { $most } spelare. Dela upp den, eller spela med fasta lag.
refusal-too-few-players = Det behövs fyra spelare till ett bord, och det finns { $players }. Lägg till spelare, eller ta med någon igen.
refusal-too-many-rests =
    { $resting ->
        [0] Ingen
       *[other] Bara { $resting } spelare
    } behöver vila i den här ronden. Markera övriga som frånvarande i stället.
refusal-sides-not-fixed = Med växlande partner går det bara att välja i förväg vem som vilar. Lotta ronden och låt sedan spelare byta plats.
refusal-players-to-a-match =
    { $alone ->
        [true] En match kräver fyra spelare. Ange först vits två och sedan svarts.
       *[false] En match kräver två lag. Ange först vit och sedan svart.
    }
refusal-rotation-stands-alone = Växlande partner spelas i ett enda steg, utan grupper. Ta bort övriga steg och grupperna, eller välj ett annat system.
refusal-partners-locked = Det går inte att byta mellan fasta lag och växlande partner när rond 1 är lottad. Ta tillbaka ronderna först.
caution-teams-dissolved = { $count } lag har lösts upp, och alla spelar nu för sig själva. Ångra ger tillbaka lagen och lagnamnen.
caution-partners-needed = { $count } spelare saknar nu partner. Bilda lag av dem före rond 1.
caution-seat-taken = { $other } hade ingen match, och spelar nu i stället för { $team } vid bord { $table }.
history-player-entered = { $name } anmäld

## A third player, and substitutes

refusal-team-full = Ett lag har högst tre spelare. Bilda två lag av fyra, eller sätt in en ersättare för någon av de tre.
