## The preview of a sign-up list

import-encoding = Encoding
import-encoding-found = Automatic
import-encoding-western = Western (Windows)
import-encoding-mac = Western (Mac)
import-encoding-central = Central European
import-encoding-baltic = Baltic
import-encoding-turkish = Turkish
import-encoding-cyrillic = Cyrillic
import-columns-right = The columns are right
import-questions =
    { $count ->
        [one] One row may be misread. Answer beside the row.
       *[other] { $count } rows may be misread. Answer beside each row.
    }
import-accept-all = All are right
import-accept = It is right
import-alone = No partner
import-skip = Leave out
import-again = Add again
import-anyway = Add anyway
import-take-back = Take the answer back
import-answer-row = { $answer }, row { $row }
import-row-alone = Read row { $row } as one player without a partner
import-category = Category: { $category }
import-three = Team of three
import-one = One player
import-row-one = Read row { $row } as a single player
import-cell = Cell { $cell }
