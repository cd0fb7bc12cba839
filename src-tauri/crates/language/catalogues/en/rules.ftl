## The match

rules-section-match = The match
rule-seats = The White team sits down first, which settles its players’ colours. The Black team then chooses who faces whom.
rule-target =
    The first team to reach { $target } game { $target ->
        [one] point
       *[other] points
    } wins. If both get there in the same game, the match is drawn.
rule-point = A team scores a game point when it mates on either board, or when the opponents resign.
rule-both-boards = If both boards are decided in one game, both count, so a game can end 1–1 or 2–0.
rule-last-move = A game is over when the players on move have stopped their clocks. They may make their move first, even if the other team has resigned.
rule-swap = The players of a team that has lost a game may swap seats.

## The clocks

rules-section-clocks = The clocks
rule-time =
    Each player has { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } for the whole match. The clocks are not reset between games.
rule-clock-place = The clocks stand on the outer edges, where all four players can see them.
rule-flag = If a team’s flag falls, the opponents go to { $target } and win the match.
rule-two-flags =
    If a flag falls in each team{ $two_flags ->
        [draw] , the match is drawn, whatever the score.
       *[leader-wins] { " " }before either is pointed out, the team that leads wins. At a level score the match is drawn.
    }
rule-mate-first = Mate comes before time: the point is scored first, and the flag decides only if the match is not then over.

## Play

rules-section-play = Play
rule-talk = Partners may talk to each other.
rule-drops = A dropped piece may give mate. Pawns may not be dropped on the first or eighth rank.
rule-block = A check that a dropped piece could block is not mate, even with nothing in hand.
rule-promotion = A promoted pawn stays on the board and moves as the piece that the player names. If none is named, it is a queen.
rule-declare = The piece must be named before the clock is pressed.
rule-captured-promotion = A promoted pawn that is captured is a pawn again.
rule-castling = Castling is as in chess.
rule-hands = Both hands may be used.
rule-touch = There is no touch-move. A move is made when the clock is pressed.
rule-repetition = Repetition is no draw.

## Irregularities

rules-section-incidents = If something goes wrong
incident-illegal-move = Illegal move
incident-false-mate-claim = False mate claim
incident-move-while-mated = Move while mated
incident-move-on-partners-board = Move on the partner’s board
incident-partners-clock-pressed = Partner’s clock pressed
incident-hidden-pieces = Hidden pieces
incident-other = Other
clause-resign-or-own-minute = The clocks stop. The offending team either resigns the game or takes a minute off one of its own clocks.
clause-resign-or-opponents-choose = The clocks stop. The offending team may resign the game. If not, the opponents choose, on that board, a minute more for their player or a minute less for the offender.
clause-always-a-minute = This always costs a minute. The opponents choose a minute more for their player or a minute less for the offender.
clause-show-on-request = Pieces in hand must be shown when the opponent asks. A player on move may move first.
clause-show-or-clock-pressed = Pieces in hand must be in view. If they stay hidden after a request, the opponent may press the clock.
clause-allowed = The clock may be stopped for the partner, as after a mate.
clause-forbidden = This is not allowed, but the rules name no penalty. The arbiter lets play go on or treats it as an illegal move.
clause-not-covered = The rules do not cover this. The arbiter lets play go on or treats it as an illegal move.
clause-elsewhere = The other sheet, { $sheet }, is not in force here but says: { $clause }
rules-section-other-sheet = Only in { $sheet }
remedy-resign = Resigns the game
remedy-minute-off-offender = A minute off the offender’s clock
remedy-minute-off-partner = A minute off the partner’s clock
remedy-minute-to-opponent = A minute more for the opponent
remedy-show-pieces = Shows the pieces
remedy-opponent-presses-clock = The opponent presses the clock
remedy-play-on = Play goes on with no penalty
remedy-warning = A warning

## Standings

rules-section-standings = Points and places
rule-points = A win gives { $win }, a draw { $draw } and a loss { $loss } match points. A team that loses by walkover gets none.
rule-bye =
    A bye counts as a { $award ->
        [draw] draw
       *[win] win
    }.
rule-stage-target = Matches are played to { $target }.
rule-decider = A drawn match is followed by deciders to 1 point, on fresh clocks.
rule-tiebreaks =
    { $alone ->
        [true] Players
       *[false] Teams
    } level on { $rank_by ->
        [game-points] game points
       *[match-points] match points
    } are separated by, in order: { $tiebreaks }.
chooser-offenders = the offending team chooses
chooser-opponents = the opponents choose
chooser-arbiter = the arbiter decides

## Games on fresh clocks, rotating partners and classes

games-rule-games =
    A match is { $games ->
        [one] one game
       *[other] { $games } games
    }. The team with more game points wins, and a level match is drawn.
games-rule-first-to = The match goes on until a team has at least { $target }.
games-rule-point = A game is worth one point. It goes to the team that wins on one board or on both.
games-rule-drawn = A game is drawn, for half a point each, when the teams win a board each, when a flag has fallen in each team, or when the arbiter says so.
games-rule-time =
    Each player has { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } in each game. The clocks are reset between games.
games-rule-increment =
    Each move adds { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
games-rule-flag = A team whose flag falls loses that game only.
games-rule-mate-first = Mate comes before time.
games-rule-decider = A match ends once it is decided. If it is level, single games are played until one is won.
rotating-rule = Everyone gets a new partner each round and collects their own points. Those left over rest, in turns. A rest is worth the player’s own mean per match, as often as the turns would have given it. Further rests and missed rounds give nothing.
classes-rule = { $classes } play separately, and have their own places and prizes.
classes-rule-round-robin = A class that has time for it plays a round robin, with no points for a round without a match. There:

## The organiser's own

rules-house =
    { $count ->
        [one] House rule
       *[other] House rules
    }

## The search of the rules

rulebook-search = Search the rules
# A line for each thing: how the words that people search for begin, then the rules' own words.
rulebook-synonyms =
    timeout, forfeit: flag, walkover
    irregular, unlawful, invalid: illegal
    promot, queening, underpromot: promoted
    castle: castling
    placing, drops, dropping: drop
    penalty, penalis, punish: a minute, penalty
    teammate, team-mate: partner
    resignation: resign
    tiebreak, tie-break: separated, decider
rulebook-no-match = No rule mentions “{ $search }”

## Recording rulings and walkovers, at the desk and on a phone

match-walkover = Walkover to { $team }
match-neither-came = Neither team came
ruling-incident = What happened?
ruling-offender = Which team was at fault?
ruling-note = Note
ruling-chooses = { $team } to choose
ruling-arbiter-decides = The arbiter decides
ruling-emptied = …and flag falls
ruling-recorded = Recorded rulings
