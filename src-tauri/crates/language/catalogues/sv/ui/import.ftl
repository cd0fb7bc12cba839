## The preview of a sign-up list

import-encoding = Teckenkodning
import-encoding-found = Automatisk
import-encoding-western = Västeuropeisk (Windows)
import-encoding-mac = Västeuropeisk (Mac)
import-encoding-central = Centraleuropeisk
import-encoding-baltic = Baltisk
import-encoding-turkish = Turkisk
import-encoding-cyrillic = Kyrillisk
import-columns-right = Kolumnerna stämmer
import-questions =
    { $count ->
        [one] En rad kan vara felläst. Svara vid raden.
       *[other] { $count } rader kan vara fellästa. Svara vid varje rad.
    }
import-accept-all = Alla stämmer
import-accept = Stämmer
import-alone = Utan partner
import-skip = Hoppa över
import-again = Lägg till igen
import-anyway = Lägg till ändå
import-take-back = Ta tillbaka svaret
import-answer-row = { $answer }, rad { $row }
import-row-alone = Läs rad { $row } som en spelare utan partner
import-category = Kategori: { $category }
import-three = Lag med tre spelare
import-one = En spelare
import-row-one = Läs rad { $row } som en enda spelare
import-cell = Cell { $cell }
