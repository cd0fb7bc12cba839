## A new tournament like an earlier one

again-choose = Välj turneringen att utgå från
again-copied = { $parts } följer med, men inga ronder eller resultat.
again-rules = Regler
again-format = spelform
again-categories = kategorier
again-times = tider
again-fee = avgiften { $fee }
again-texts = texter
again-logo = logotyp
again-players =
    { $teams ->
        [0] Ta med spelarna ({ $players })
       *[other] Ta med lagen ({ $teams } lag, { $players } spelare)
    }
again-birth-year = { $name }: födda { $now } eller senare, i stället för { $was }.
again-check-series = Turneringen räknas till serien { $series }. Ge serien ett annat namn om en ny har börjat.
again-new-series = Turneringen inleder serien { $series }, eftersom { $was } verkar vara slut. Ange det gamla namnet om den fortsätter.
again-check-invitation = Inbjudan har samma text som förra gången. Läs igenom den innan den skickas ut.
again-years-kept = Det är ett annat år, men kategoriernas födelseår är oförändrade. Ändra dem med chock category, eller skapa filen med --move-birth-years, som ger detta. { $moved }
again-no-years = Inga födelseår flyttades. Det kräver en kategori efter födelseår, och att den förra turneringen har ett datum under ett annat år.
