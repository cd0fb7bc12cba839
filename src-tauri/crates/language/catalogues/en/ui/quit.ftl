## Quitting with something that is not saved

quit-title = Quit without saving?
quit-text = This will be lost if you quit now:
quit-typed-result = “{ $text }” at table { $table }
quit-clicked-game = The game that you have clicked in at table { $table }
quit-dialog = What you have typed under “{ $title }”
quit-draft = Teams or players that you have begun to type or change
quit-held-change = The change that could not be saved
quit-setting = The setting that was not accepted
quit-anyway = Quit anyway
quit-stay = Go back
