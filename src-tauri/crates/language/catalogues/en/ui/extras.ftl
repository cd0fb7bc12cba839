## Settings that a plain evening does without

settings-time = Time and tables
settings-time-text = Chock suggests a format that fits, and says when the evening will be over.
settings-start-label = Start
settings-start-hint = When round 1 begins, such as 18:00
settings-end-label = End
settings-end-hint = When the last round must be over

settings-public = What the public sees
settings-public-text = What you see and print yourself does not change.
settings-prize-giving-label = Prize-giving
settings-prize-giving-hint = The projector and the phones keep the final places secret until you reveal them on the Hall screen, one prize at a time.

settings-texts = Your own texts
settings-texts-text = For the invitation and the rules sheet.
settings-contact-label = Contact
settings-contact-hint = Who takes sign-ups and questions
settings-invitation-label = Text in the invitation
settings-invitation-hint = About signing up, refreshments or the way to the hall, for example
settings-house-rule-label = House rule
settings-house-rule-hint = Comes last among the rules. Write one rule a line.
settings-show-invitation = Show the invitation

settings-fee = Fee
settings-fee-text = With a fee, you can tick off payments at check-in.
settings-fee-label = Fee in kronor
settings-fee-hint = For each player
settings-swish-label = Swish number
settings-swish-hint = Shown with a QR code in the invitation and on the projector

settings-series = Series
settings-series-text = Tournaments with the same series name are added up under Club. The rules of the latest hold.
settings-series-label = Name of the series
settings-series-hint = Such as Autumn 2026
settings-series-points-label = Points for each place
settings-series-points-hint = Everyone further down gets the last value
settings-series-best-label = Tournaments that count
settings-series-best-hint = Each player's best. Leave it blank for all.
settings-series-score-label = Count each evening's own score
settings-series-score-hint = Instead of points for places.
