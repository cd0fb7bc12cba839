## A fixed number of games

problem-not-halves = ”{ $text }” har en poäng som inget parti ger. Använd hela och halva poäng, som i 2,5-1,5.
problem-half-a-game = { $score } är inte ett helt antal partier. Ett oavgjort parti ger båda lagen en halv poäng.
problem-too-many-games =
    { $score } är mer än matchens { $games ->
        [one] enda parti
       *[other] { $games } partier
    }. Kontrollera siffrorna.
refusal-games-and-target = Ett steg spelas antingen till ett antal poäng eller över ett antal partier. Ta bort det ena.

## Classes

refusal-no-such-category = Det finns ingen kategori som heter ”{ $name }”. Välj bland { $categories }.
refusal-no-categories = Turneringen har inga kategorier, så ingen heter ”{ $name }”. Lägg till kategorin först.
refusal-unplaced = { $name } finns inte med i den ställningen. Välj en senare rond eller en annan kategori.
refusal-class-twice = Klassen { $name } står med två gånger. Ange varje klass en gång.
refusal-class-in-use = { $name } är en av spelformens klasser och kan inte tas bort. Ändra spelformen först.
refusal-no-class =
    Ingen klass passar för { $names }. Ge { $names_count ->
        [one] laget
       *[other] varje lag
    } en kategori, eller placera det i en klass för hand.
refusal-entry-without-class = Ingen klass passar för { $name }. Anmäl laget med den kategori, de födelseår eller den rating som klassen kräver.
refusal-class-too-small =
    Klassen { $name } skulle { $teams ->
        [0] inte få något lag
       *[other] bara få ett lag
    }. Flytta lag dit, checka in dem som har kommit, eller ta bort klassen.
refusal-classes-stand-alone = En spelform med klasser har bara ett steg, så att varje klass får sin egen vinnare. Ta bort de senare stegen eller klasserna.
refusal-classes-played-out = I alla klasser har alla mött alla efter { $rounds } ronder. Antalet ronder går bara att göra mindre än så.
refusal-classes-fixed = I den här spelformen har varje klass ett fast spelschema, så ett lag kan inte byta klass. Ta tillbaka ronderna, eller låt laget vara kvar.
refusal-class-ended = { $name } har ingen rond kvar att lotta, så inget lag kan komma in i eller flyttas från klassen nu. Ett sent lag kan placeras i en annan klass, och ett lag kan diskvalificeras.
caution-classes-gone = Spelformen har inte längre några klasser, så alla lag spelar och placeras tillsammans.

## A lone final

format-swiss-final = Schweizer och final
format-text-swiss-final = Först schweizer. Sedan spelar de två bästa en final.
reason-third-and-fourth = Trean och fyran från föregående steg spelar om bronset.
