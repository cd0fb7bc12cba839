## Quitting with something that is not saved

quit-title = Avsluta utan att spara?
quit-text = Det här går förlorat om du avslutar nu:
quit-typed-result = ”{ $text }” på bord { $table }
quit-clicked-game = Partiet som du har klickat in på bord { $table }
quit-dialog = Det du har skrivit under ”{ $title }”
quit-draft = Lag eller spelare som du har börjat skriva in eller ändra
quit-held-change = Ändringen som inte gick att spara
quit-setting = Inställningen som inte godtogs
quit-anyway = Avsluta ändå
quit-stay = Gå tillbaka
