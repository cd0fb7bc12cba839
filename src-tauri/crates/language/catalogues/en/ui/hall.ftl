## The Hall screen: the projector

hall-projector = Projector
hall-open = Open
hall-closed = Closed
hall-preview = Preview of the projector’s picture
hall-where = Show on
hall-display =
    { $own ->
        [true] This display,
       *[false] Display { $number },
    } full screen ({ $width } × { $height })
hall-in-window = A window of its own
hall-open-projector = Open the projector
hall-close-projector = Close the projector
hall-one-display = Extend the desktop to the projector to choose it here. Esc closes full screen.
hall-scene = Content
hall-scene-following = Follow the tournament: pairings, standings, podium
hall-scene-pairings = Pairings and results
hall-scene-standings = Standings
hall-scene-podium = Podium
hall-scene-teams = Who has entered
hall-scene-address = Large QR code for phones
hall-scene-message = Only the message
hall-scene-waiting = There is nothing of that to show yet, so the projector follows the tournament meanwhile.
hall-message = Message to the room
hall-message-example = Break until 19:30
hall-show-message = Show the message
hall-remove-message = Remove the message

## The Hall screen: phones

hall-phones = Phones
hall-connected =
    { $phones ->
        [0] None connected
       *[other] { $phones } connected
    }
hall-serve = Serve the tournament to phones
hall-serve-hint = Those who have the QR code can see pairings and standings, and players can report from the table. No internet is needed, and no result counts until you accept it.
hall-firewall-first = The first time, Windows asks whether Chock may use the network. Allow it, on public networks too. That takes an administrator, and after Cancel, Windows never asks again.
hall-not-reached = No phone has got through yet. Try your own before you print slips.
hall-reached = A phone has got through, so the network works.
hall-qr-code = QR code for { $url }
hall-slips-hint = Result slips that you print now carry a QR code for reporting the match.
hall-print-slips = Print result slips
hall-helper = Helper
hall-helpers-text = Whoever scans this code can check people in, take fees and enter results and rulings from their phone. Do not show it to the players.
hall-helpers-none = No helpers yet.
hall-helper-end = Remove
hall-helper-end-label = Remove { $name }
undo-helpers-title = What do you want to undo?
undo-own = Undo my latest
undo-helpers = Undo the helper’s
undo-revert = Redo
hall-network = Network
hall-port = Port
hall-port-range = Choose 1–{ $highest }.
hall-loopback = This computer only
hall-loopback-chosen = No phone can reach this address. Choose the room’s network.
hall-no-network = This computer is on no network, so no phone can reach it. Join a Wi-Fi network or a phone’s hotspot.
hall-network-lost = This computer has lost the network or has a new address. Reconnect, or switch off and on to use the new address and print new slips.
hall-trouble = If phones cannot connect
hall-tip-network = The same network
hall-tip-network-text = The phone must be on the same Wi-Fi as this computer, with no VPN. If that has no internet, mobile data may have to be turned off. If the computer has several networks, switch off, choose another and switch on again.
hall-tip-firewall = The firewall
hall-tip-firewall-text = Allow Chock to accept connections. Windows asks only once. To change the answer, an administrator searches for “Allow an app” and ticks both private and public networks for Chock.
hall-tip-guest = Guest Wi-Fi
hall-tip-guest-text = In schools, hotels and libraries, devices often may not reach each other. You then need another network.
hall-tip-hotspot = A network of your own
hall-tip-hotspot-text = Turn on a phone’s hotspot, and have this computer and the players join it. It holds about ten devices; for more, any router will do, even without internet.

## On the projector

projector-page = Page { $page } of { $pages }
projector-follow = Follow on your phone
projector-walkover = w/o
projector-player-and-partner = Player and partner
projector-with = with { $partner }
projector-welcome = Welcome!
projector-time-left = Time left of the break
projector-winners = Prize winners
projector-leaders = Leading after round { $round }
projector-step-network = Join the same Wi-Fi as the arbiter.
projector-step-scan = Scan the code, or go to
projector-step-player = Choose your name to see your partner and your table.
projector-step-team = Choose your team to see your table.
