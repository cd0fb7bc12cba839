// Written by scripts/bindings from the Rust types.

export type Answer = { "query": "overview", "value": Overview } | { "query": "roster", "value": Roster } | { "query": "list", "value": ListPreview } | { "query": "setup", "value": Setup } | { "query": "round", "value": RoundView } | { "query": "match", "value": MatchDetail } | { "query": "reading", "value": Reading } | { "query": "incidents", "value": Array<IncidentView> } | { "query": "rules", "value": Array<RuleSection> } | { "query": "history", "value": Array<HistoryLine> } | { "query": "standings", "value": StandingsView } | { "query": "place", "value": PlaceView } | { "query": "card", "value": TeamCard } | { "query": "crosstable", "value": CrosstableView } | { "query": "brackets", "value": Array<BracketShape> } | { "query": "places", "value": PlacesView } | { "query": "prizes", "value": PrizesView } | { "query": "formats", "value": FormatsView } | { "query": "plan", "value": PlanView } | { "query": "candidates", "value": Candidates } | { "query": "sheets", "value": SheetChoices } | { "query": "clipping", "value": Clipping } | { "query": "logo", "value": string | null };

/**
 * Which results the standings count.
 */
export type AsOf = "latest" | { "after": number } | "live";

/**
 * What a round without a match is worth.
 */
export type Award = "nothing" | "draw" | "win";

export type BackupView = {
/**
 * The backup's own file.
 */
path: string,
/**
 * How many rounds had been paired.
 */
round: number,
/**
 * `paired`, `finished`, `migration` or `restore`.
 */
occasion: string, at: string,
/**
 * The same moment on this computer's clock, in words.
 */
when: string,
/**
 * Such as "Round 3 paired".
 */
what: string,
/**
 * The tournament's name.
 */
name: string,
/**
 * The file that it is a backup of.
 */
original: string, };

/**
 * Where the number in a term comes from.
 */
export type Basis = "own" | "opponent" | "adjusted-opponent" | "dummy" | "capped-dummy";

/**
 * The White team has the white pieces on board 1.
 */
export type Board = "1" | "2";

/**
 * A run of games on one setting of the clocks: the match proper, or a decider.
 */
export type Bout = {
/**
 * Games known only by their score, played before those listed.
 */
opening: Score | null, games: Array<Game>, };

/**
 * The match proper, or a decider.
 */
export type BoutView = {
/**
 * Games known only by their score.
 */
opening: GameView | null, games: Array<GameView>, };

export type BracketShape = { title: string | null,
/**
 * Each has half the slots of the one before, down to one.
 */
columns: Array<ColumnShape>,
/**
 * A column of one slot.
 */
bronze: ColumnShape | null, };

export type Candidate = { team: TeamLabel, points: Points,
/**
 * "Grupp A".
 */
group: string | null,
/**
 * The teams that it has played in this stage.
 */
met: Array<TeamId>, };

export type Candidates = { round: number,
/**
 * The arbiter may choose who meets whom. A fixed schedule leaves no choice.
 */
free_choice: boolean,
/**
 * How many groups have an odd team out.
 */
byes: number,
/**
 * Best first.
 */
teams: Array<Candidate>, };

export type CardPlayer = { name: string, club: string | null, rating: number | null, };

export type CardRound = { round: number, table: number | null,
/**
 * The match's group, or its name in a knockout.
 */
title: string | null, colour: Colour | null, opponent: TeamLabel | null,
/**
 * What the round was worth the same as.
 */
outcome: "win" | "draw" | "loss" | null,
/**
 * "Vinst", "Frirond", "Förlust på walkover".
 */
what: string,
/**
 * Of a played match, the team's own points first: "2–1", "2–2 (0–1)".
 */
score: string | null,
/**
 * How a played match ended, unless plainly.
 */
ending: string | null,
/**
 * `None` in a knockout and for a match in play.
 */
match_points: Points | null, };

/**
 * Some of the teams, with standings and prizes of their own.
 */
export type Category = { name: string, criterion: Criterion, prizes: number, };

export type ChoiceView = { chooser: Chooser, remedy: Remedy, name: string,
/**
 * A clock loses a minute, which may empty it.
 */
docks_a_clock: boolean, };

export type Chooser = "offenders" | "opponents" | "arbiter";

/**
 * A table for the clipboard, in both the forms that programs paste.
 */
export type Clipping = { html: string,
/**
 * With tabs between the columns.
 */
text: string, };

/**
 * A team's lot in a match: White sits down first.
 */
export type Colour = "white" | "black";

export type ColumnShape = {
/**
 * "Semifinal · Rond 6".
 */
name: string, slots: Array<SlotShape>, };

/**
 * Each is one line of history and one step to undo. The methods of
 * [`Tournament`](tournament::Tournament) with the same names say what they do.
 */
export type Command = { "command": "add-team", form: TeamForm, } | { "command": "edit-team", team: TeamId, form: TeamForm, } | { "command": "remove-team", team: TeamId, } | { "command": "split-team", team: TeamId, } | { "command": "add-player", form: PlayerForm, } | { "command": "edit-player", player: PlayerId, form: PlayerForm, } | { "command": "remove-player", player: PlayerId, } | { "command": "team-up", players: [PlayerId, PlayerId], name: string, } | { "command": "team-up-all", partnering: Partnering, } | { "command": "import", list: List, choices: ListChoices, } | { "command": "check-in", teams: Array<TeamId>, here: boolean, } | { "command": "set-absence", team: TeamId, round: number, award: Award | null, } | { "command": "withdraw", team: TeamId, at_once: boolean, } | { "command": "bring-back", team: TeamId, } | { "command": "set-settings", settings: Settings, } | { "command": "set-stages", stages: Array<StagePlan>, } | { "command": "set-rounds", rounds: number, } | { "command": "set-categories", categories: Array<Category>, } | { "command": "keep-apart", teams: [TeamId, TeamId], apart: boolean, } | { "command": "place-in-group", team: TeamId, group: Group | null, } | { "command": "record-playoff", order: Array<TeamId>, } | { "command": "draw" } | { "command": "pair",
/**
 * The round that the user means to pair; it is refused if that is not the next.
 */
round: number | null,
/**
 * A format to set in the same step.
 */
stages: Array<StagePlan> | null, request: PairRequest, } | { "command": "take-back", from: number, } | { "command": "swap-teams", round: number, teams: [TeamId, TeamId], allow_rematches: boolean, } | { "command": "swap-colours", key: MatchKey, } | { "command": "swap-tables", keys: [MatchKey, MatchKey], } | { "command": "add-match", round: number, teams: [TeamId, TeamId], allow_rematches: boolean, } | { "command": "set-results", entries: Array<ResultEntry>, } | { "command": "record-ruling", key: MatchKey, ruling: Ruling, } | { "command": "remove-ruling", key: MatchKey, index: number, } | { "command": "accept-reports", reports: Array<number>, } | { "command": "dismiss-reports", reports: Array<number>, } | { "command": "undo" } | { "command": "redo" };

/**
 * Which teams a category is for.
 */
export type Criterion = { "code": "tag", tag: string, } | { "code": "born-from", year: number, } | { "code": "rating-below", rating: number, };

export type CrossTable = { standings: StandingsTable,
/**
 * The squares' columns are the teams, in the order of the rows, and not the rounds.
 */
by_opponent: boolean, headings: Array<string>,
/**
 * A line for each row of the standings.
 */
squares: Array<Array<Square>>, };

export type CrosstableView = { title: string, tables: Array<CrossTable>,
/**
 * How to read the squares.
 */
notes: Array<string>, legend: Array<Heading>, };

/**
 * Why a term is left out of its sum.
 */
export type Cut = "lowest" | "voluntary" | "highest";

/**
 * Where a sheet went, and what to know about it, in words.
 */
export type Delivery = { summary: string, warnings: Array<string>, };

export type Display = { width: number, height: number,
/**
 * The main window is on it.
 */
has_desk: boolean, };

/**
 * A command's outcome, and the revision from which views show it.
 */
export type Done = { outcome: Outcome, revision: number, };

/**
 * How a game point was won.
 */
export type Ending = "mate" | "resignation";

/**
 * A table that can be exported or copied. Each is named by the message `export-CODE`.
 */
export type Export = "teams" | "results" | "standings" | "crosstable";

/**
 * The code is the file name's extension.
 */
export type ExportFormat = "csv" | "xlsx" | "html";

/**
 * An error in the user's language.
 */
export type Failure = {
/**
 * Stable, and the same in every language.
 */
code: string,
/**
 * The cause and the way out.
 */
message: string,
/**
 * The change was sound but could not be written: retry, or continue in a copy.
 */
unsaved: boolean,
/**
 * The file cannot be read, and its backups are the way out.
 */
damaged: boolean,
/**
 * The same change goes through with a yes to rematches.
 */
needs_consent: boolean, };

export type Fate = "new" | "known" | "repeated" | "heading" | "skipped" | "refused";

/**
 * What ended the match proper, or a decider.
 */
export type Finish = "target" | "flag" | "two-flags" | "walkover";

/**
 * A clock that ran out.
 */
export type Flag = { team: Colour, board: Board | null, };

export type Format = "swiss" | "monrad" | "round-robin" | "double-round-robin" | "knockout" | "swiss-knockout" | "swiss-finals" | "groups-knockout" | "groups-finals";

export type FormatView = { format: Format, name: string,
/**
 * What it is good for.
 */
text: string, recommended: boolean,
/**
 * Sized for the field, or as they were chosen.
 */
stages: Array<StagePlan>,
/**
 * One of `length` and `problem` is there.
 */
length: Length | null, problem: string | null, };

export type FormatsView = { teams: number, formats: Array<FormatView>,
/**
 * The tournament's own stages, unless they are still the default: Swiss, with nothing set.
 */
chosen: Array<StagePlan> | null,
/**
 * Empty also where nobody is checked in, since check-in is then not in use.
 */
not_checked_in: Array<TeamLabel>,
/**
 * The players without a partner.
 */
unteamed: Array<string>, };

/**
 * One game on both boards.
 */
export type Game = { points: Array<Point>, flags: Array<Flag>, };

export type GameView = {
/**
 * A line for each point and flag.
 */
events: Array<string>,
/**
 * The score after it: as played, or as a flag has made it.
 */
score: string, };

/**
 * A result as typed, or as built board by board.
 */
export type Given = string | MatchResult | { game: Game, };

/**
 * A group of a stage, or one of its finals. It displays as a letter: 0 is A.
 */
export type Group = string;

export type GroupView = { group: Group, name: string,
/**
 * Each with whether the arbiter has placed it.
 */
teams: Array<[TeamLabel, boolean]>, };

/**
 * A column of points.
 */
export type Heading = { tiebreak: TieBreak, short: string, name: string, meaning: string, };

export type HistoryLine = { at: string,
/**
 * The same moment on this computer's clock, in words.
 */
date: string, time: string,
/**
 * `did`, `undid` or `redid`.
 */
kind: string,
/**
 * What kind of change it was, such as `paired`; the same in every language.
 */
code: string, text: string, };

/**
 * A team without an opponent.
 */
export type IdleView = { side: Side,
/**
 * "Frirond", "Står över" or "Direkt vidare".
 */
name: string, reasons: Array<string>, };

/**
 * Who decides on the clock penalty after an illegal move.
 */
export type IllegalMove = "offenders-choose" | "opponents-choose";

export type Incident = "illegal-move" | "false-mate-claim" | "move-while-mated" | "move-on-partners-board" | "partners-clock-pressed" | "hidden-pieces";

export type IncidentView = { incident: Incident, name: string,
/**
 * What this tournament's rule set says.
 */
rule: string, choices: Array<ChoiceView>, };

/**
 * A language that the program speaks.
 */
export type Language = "sv" | "en";

export type Length = {
/**
 * For each stage.
 */
rounds: Array<number>,
/**
 * For the rounds that are not complete.
 */
minutes: number,
/**
 * "5 + 2 ronder".
 */
rounds_text: string,
/**
 * "1 tim 45 min".
 */
time_text: string, };

/**
 * Where a list comes from.
 */
export type List = { "file": string } | { "text": string };

/**
 * Where the user overrules the reader's own judgement.
 */
export type ListChoices = {
/**
 * A workbook's sheet, by its name or its number.
 */
sheet: string | null,
/**
 * The number of the row with the headings, or 0 for none.
 */
heading: number | null,
/**
 * Meanings by a column's letter, number or heading.
 */
columns: { [key in string]: Meaning },
/**
 * The numbers of rows to leave out.
 */
skip: Array<number>,
/**
 * Players of the same name in different teams are different people, whatever their clubs.
 */
namesakes: boolean, };

export type ListColumn = {
/**
 * As a spreadsheet names it: A, B and so on.
 */
letter: string, heading: string, meaning: Meaning, };

/**
 * How a list is read, with every row and column accounted for.
 */
export type ListPreview = { sheets: Array<string>, sheet: string | null,
/**
 * The number of the row with the headings.
 */
heading: number | null, columns: Array<ListColumn>,
/**
 * What a column can be said to mean.
 */
meanings: Array<Meaning>, rows: Array<ListRow>,
/**
 * What importing adds.
 */
teams: Array<TeamForm>, unteamed: Array<PlayerForm>, summary: string,
/**
 * The sheets and the columns that are not read.
 */
notices: Array<string>,
/**
 * Why nothing can be added as the list is now read.
 */
refusal: Failure | null, };

export type ListRow = { number: number, cells: Array<string>, team: string, players: Array<PlayerForm>, fate: Fate,
/**
 * The verdict in words.
 */
verdict: string, remarks: Array<string>,
/**
 * The row would go through if namesakes were taken to be different people.
 */
namesake: boolean, };

export type MatchDetail = { key: MatchKey, reading: Reading,
/**
 * The answer to "Why this pairing?".
 */
reasons: Array<string>, rulings: Array<string>, };

/**
 * Names a match by what it is rather than by its table, so that an entry made on a stale view
 * cannot land on another match.
 */
export type MatchKey = { round: number, white: TeamId, black: TeamId, };

/**
 * Match points for a win, a draw and a loss.
 */
export type MatchPoints = { win: Points, draw: Points, loss: Points, };

/**
 * What happened in a match. It parses from, and displays as, the result notation.
 *
 * ```
 * use tournament::{MatchResult, MatchRules, RuleSet, Score};
 *
 * let result: MatchResult = "v1, s2, fv".parse().unwrap();
 * assert_eq!(result.to_string(), "w1 b2 fw");
 * let verdict = result.score(MatchRules::league(RuleSet::LUCIA)).unwrap();
 * assert_eq!(verdict.counted, Score::new(1, 2));
 * ```
 */
export type MatchResult = { "kind": "not-started" } | { "kind": "walkover", winner: Colour | null, } | { "kind": "played", bouts: Array<Bout>, };

export type MatchView = { key: MatchKey, table: number,
/**
 * Its group, or its name in a knockout.
 */
title: string | null, white: Side, black: Side, verdict: Verdict,
/**
 * A knockout match stands drawn, so the next game opens a decider.
 */
needs_decider: boolean, score: string, ending: string, notation: string, rulings: number,
/**
 * What phones have reported. More than one is a dispute.
 */
reports: Array<ReportView>, };

/**
 * What a column holds. A club, rating or birth year without a number is both players'.
 */
export type Meaning = "ignore" | "team" | "category" | "club" | "rating" | "born" | "player1" | "first-name1" | "surname1" | "club1" | "rating1" | "born1" | "player2" | "first-name2" | "surname2" | "club2" | "rating2" | "born2";

/**
 * An item in the native menus that the UI carries out.
 */
export type MenuAction = "new" | "open" | "save-copy" | "print" | "settings" | "close" | "undo" | "redo" | "guide" | "shortcuts" | "about";

/**
 * The arbiter lets the rounds stand, or takes them back from `round` and pairs again.
 */
export type Misplacement = { round: number, message: string, };

/**
 * One line of text, tidied and known to be neither empty nor too long.
 *
 * ```
 * let name = tournament::Name::new("  A\u{30a}sa \n Öberg ").unwrap();
 * assert_eq!(&*name, "Åsa Öberg");
 * assert!(name.matches("ÅSA ÖBERG"));
 * ```
 */
export type Name = string;

export type NetworkChoice = { name: string, address: string,
/**
 * It reaches only this computer.
 */
loopback: boolean, };

export type NewTournament = { name: string, date: string | null, place: string, preset: Preset, folder: string, };

/**
 * The one prominent button.
 */
export type Next = { step: Step,
/**
 * "Lotta rond 3". While results are missing, it is what comes after them.
 */
label: string,
/**
 * Why it cannot be pressed: "Bord 4 och 9 saknar resultat".
 */
blocked: string | null,
/**
 * The latest round has just been paired and no match has started: it is time to print.
 */
fresh_round: boolean, };

export type OpenTie = { message: string, teams: Array<TeamLabel>, };

/**
 * How teams get their numbers.
 */
export type Order = "rating" | "lot" | "entry";

export type Outcome = {
/**
 * What was done, as in the history.
 */
summary: string,
/**
 * What the user should also know.
 */
notices: Array<string>,
/**
 * The team that was added.
 */
team: TeamId | null,
/**
 * The round that was paired.
 */
paired: number | null,
/**
 * Whose place a corrected result changed.
 */
places: Array<PlaceChange>,
/**
 * The correction changes who should have gone through.
 */
misplaced: Misplacement | null, };

export type Overview = { path: string, name: string,
/**
 * The date and the place, as far as they are given.
 */
subtitle: string, teams: number, paired_rounds: number, complete_rounds: number, planned_rounds: number, next: Next,
/**
 * What undo would take back, and redo put back.
 */
undo: string | null, redo: string | null,
/**
 * How many reports from phones are waiting.
 */
reports: number, };

/**
 * One page as a picture.
 */
export type PagePicture = { svg: string, landscape: boolean,
/**
 * The page's words, for those who cannot see it.
 */
text: string, };

/**
 * What the arbiter asks of a round. The default leaves everything to the system.
 */
export type PairRequest = {
/**
 * Pairs fixed by hand, White first.
 */
fixed: Array<[TeamId, TeamId]>,
/**
 * Byes fixed by hand: at most one in each group.
 */
byes: Array<TeamId>,
/**
 * The explicit yes to a rematch or a second bye: by hand, or where no round is without one.
 */
allow_rematches: boolean,
/**
 * For round 1: teams that are not checked in stay out until they are.
 */
checked_in_only: boolean, };

/**
 * How players without a partner are made into teams.
 */
export type Partnering = "lot" | "even";

export type PhonesState = {
/**
 * The likeliest to reach phones first.
 */
networks: Array<NetworkChoice>, default_port: number, serving: Serving | null, };

export type PlaceChange = { name: string, from: number, to: number, };

export type PlaceView = { team: TeamLabel,
/**
 * Which standings this is about.
 */
title: string, rank: number,
/**
 * "Delad plats 3 av 6 · Grupp A".
 */
place: string,
/**
 * Why it is behind the team above, level with others, and ahead of the team below.
 */
reasons: Array<string>,
/**
 * The score and then each tie-break, in the latest stage that the team has played.
 */
sums: Array<SumView>,
/**
 * The teams that a play-off could put in order, this one among them. Otherwise empty.
 */
playoff: Array<TeamLabel>, };

export type PlacesLine = { team: TeamLabel,
/**
 * Among all teams, also where they play in groups. `None` before a late entry came.
 */
places: Array<number | null>, };

export type PlacesView = { rounds: number,
/**
 * In the order of the last of those rounds.
 */
lines: Array<PlacesLine>, };

/**
 * What these stages would mean. Nothing is changed by asking.
 */
export type PlanView = {
/**
 * The named format that they are, if any.
 */
format: Format | null, length: Length | null,
/**
 * Why the tournament cannot be given these stages.
 */
refusal: string | null,
/**
 * Why the field, as it is reckoned, cannot play them.
 */
problem: string | null,
/**
 * Before round 1, of a first stage with several: the teams that each would get.
 */
groups: Array<GroupView>, };

export type Player = { id: PlayerId, name: Name, club: Name | null, rating: number | null, birth_year: number | null, };

/**
 * A player as typed or imported, not yet checked.
 */
export type PlayerForm = { name: string,
/**
 * Blank for none.
 */
club: string, rating: number | null, birth_year: number | null, };

export type PlayerId = number;

/**
 * A game point, with as much detail as is known.
 */
export type Point = { winner: Colour, board: Board | null, ending: Ending | null, };

/**
 * A fixed-point figure with two decimals, so that halves and their products are exact.
 *
 * ```
 * let half: tournament::Points = "½".parse().unwrap();
 * assert_eq!((half + half + half).to_string(), "1.5");
 * ```
 */
export type Points = number;

/**
 * The user's choices that hold for every tournament.
 */
export type Preferences = {
/**
 * `None` follows the system.
 */
language: Language | null, theme: Theme,
/**
 * `None` is the system's default.
 */
printer: string | null,
/**
 * The pairing sheet and the slips are printed whenever a round is paired.
 */
print_when_paired: boolean,
/**
 * Where phones are served. It is remembered, since it is in the slips' QR codes.
 */
phones_address: string | null, phones_port: number | null, };

/**
 * The rule sheet that a rule set starts from, and that settles what its values do not.
 */
export type Preset = "lucia" | "chock";

/**
 * Some of a sheet's pages, as they will print.
 */
export type Preview = { page_count: number,
/**
 * The index of the first of `pages`, from 0.
 */
first: number, pages: Array<PagePicture>, warnings: Array<string>, };

/**
 * What the system offers for printing.
 */
export type Printers = {
/**
 * Whether sheets can go straight to a printer. If not, they open in the PDF viewer.
 */
direct: boolean, names: Array<string>,
/**
 * The system's default, if it has one.
 */
usual: string | null, };

export type PrizeList = { title: string,
/**
 * `None` for the main prizes.
 */
category: string | null, rows: Array<PrizeRow>, };

export type PrizeRow = { place: number, shared: boolean, team: TeamLabel,
/**
 * `None` where the teams' points do not compare.
 */
score: Points | null, };

export type PrizesView = { after: number, is_final: boolean,
/**
 * The main prizes, then each category's. Empty before any round has been played.
 */
lists: Array<PrizeList>,
/**
 * Why there are no lists, that they are provisional, or that no team gets two prizes.
 */
notes: Array<string>, };

/**
 * What the arbiter has told the projector to show.
 */
export type Projection = {
/**
 * `None` follows the tournament.
 */
pinned: Scene | null, message: string, };

export type ProjectorState = { displays: Array<Display>, open: boolean, projection: Projection, };

export type Query = { "query": "overview" } | { "query": "roster" } | { "query": "list", list: List, choices: ListChoices, } | { "query": "setup" } | { "query": "round", round: number | null, } | { "query": "match", key: MatchKey, } | { "query": "reading", key: MatchKey, result: Given, } | { "query": "incidents" } | { "query": "rules" } | { "query": "history" } | { "query": "standings", as_of: AsOf, category: string | null, } | { "query": "place", team: TeamId, as_of: AsOf, category: string | null, } | { "query": "card", team: TeamId, } | { "query": "crosstable", as_of: AsOf, } | { "query": "brackets", after: number | null, } | { "query": "places", as_of: AsOf, } | { "query": "prizes", as_of: AsOf, } | { "query": "formats", turnout: Turnout, } | { "query": "plan", stages: Array<StagePlan>, turnout: Turnout, } | { "query": "candidates", stages: Array<StagePlan> | null, checked_in_only: boolean, } | { "query": "sheets" } | { "query": "clipping", table: Export, selection: Selection, } | { "query": "logo" };

/**
 * The score that teams are paired and ranked by.
 */
export type RankBy = "match-points" | "game-points";

export type Reading = { result: MatchResult, notation: string, verdict: Verdict, score: string,
/**
 * Who has won, or what happens next.
 */
sentence: string, bouts: Array<BoutView>, };

export type RecentFile = { path: string, name: string, date: string | null, };

/**
 * A file that could not be opened.
 */
export type RefusedFile = { path: string, message: string, };

export type Remedy = "resign" | "minute-off-offender" | "minute-off-partner" | "minute-to-opponent" | "show-pieces" | "opponent-presses-clock" | "play-on";

export type ReportView = { id: number, time: string, reading: Reading, };

export type ResultEntry = { key: MatchKey, result: Given,
/**
 * The notation of the result that the user saw. If another has been entered since, the
 * entry is refused rather than have one of them lost.
 */
replaces: string | null, };

export type Roster = {
/**
 * By number, or in order of entry until the draw.
 */
teams: Array<TeamView>, unteamed: Array<Player>, drawn: boolean, paired_rounds: number, planned_rounds: number, };

export type RoundView = { number: number, title: string, system: System, target: number, minutes: number,
/**
 * Only the latest round can be changed by hand.
 */
latest: boolean, matches: Array<MatchView>, byes: Array<IdleView>,
/**
 * Teams that could still be given a match in this round, those with a bye among them.
 */
free: Array<TeamLabel>, notices: Array<string>, };

export type RuleSection = { title: string, rules: Array<string>, };

export type RuleSet = { preset: Preset,
/**
 * The game points that win a match.
 */
target: number,
/**
 * A player's time for the whole match.
 */
minutes: number, two_flags: TwoFlags, illegal_move: IllegalMove, };

/**
 * A decision at the table, kept with its match.
 */
export type Ruling = { incident: Incident, offender: Colour, board: Board, remedy: Remedy,
/**
 * The lost minute was more than the clock had left.
 */
clock_emptied: boolean, };

export type Scene = "teams" | "pairings" | "standings" | "podium" | "address" | "message";

/**
 * Game points, White's first.
 */
export type Score = [number, number];

export type Seat = { team: TeamId, name: string, seed: number | null,
/**
 * Of a finished match, with any deciders: "2 (1)".
 */
score: string, won: boolean, };

/**
 * Which part of the tournament a sheet or an export shows. What does not apply is ignored.
 */
export type Selection = {
/**
 * `None` is the latest round, or all of them for exported results.
 */
round?: number | null,
/**
 * Standings count the finished matches of the round in play.
 */
live?: boolean | null,
/**
 * Standings, prizes and diplomas are for this category alone.
 */
category?: string | null,
/**
 * One page of slips, with no teams on them.
 */
blank?: boolean | null,
/**
 * Those who won no prize get a diploma for taking part.
 */
everyone?: boolean | null, };

export type Serving = { address: string, port: number, url: string,
/**
 * The URL, as an SVG picture.
 */
qr_code: string,
/**
 * How many devices are connected.
 */
phones: number, };

export type Settings = { name: string, date: string | null,
/**
 * Blank for none.
 */
place: string, rules: RuleSet, points: MatchPoints,
/**
 * What a Swiss or Monrad bye is worth.
 */
bye: Award, rank_by: RankBy,
/**
 * `None` leaves it to the pairing system.
 */
order: Order | null,
/**
 * `None` until it is drawn by lot.
 */
initial_colour: Colour | null, lookahead: boolean, keep_clubs_apart: boolean,
/**
 * In a round robin, a team that withdraws having played under half its matches leaves the
 * standings of the others.
 */
annul_early_leavers: boolean,
/**
 * How many places get a prize.
 */
prizes: number, one_prize_a_team: boolean, };

export type Setup = { settings: Settings,
/**
 * Round 1 is paired, which fixes the rule set and the draw.
 */
started: boolean,
/**
 * The numbering in force, also where the settings leave it open.
 */
order: Order, presets: Array<RuleSet>, stages: Array<StageView>, categories: Array<Category>, apart: Array<[TeamLabel, TeamLabel]>, has_logo: boolean, };

/**
 * A sheet of paper. Each is named by the message `sheet-CODE`.
 */
export type Sheet = "pairings" | "by-name" | "slips" | "standings" | "crosstable" | "teams" | "schedule" | "bracket" | "prizes" | "diplomas" | "rules";

export type SheetChoice = { sheet: Sheet,
/**
 * Whether it can be made as the tournament now stands.
 */
applies: boolean, };

export type SheetChoices = { sheets: Array<SheetChoice>, paired_rounds: number, complete_rounds: number, categories: Array<string>, };

/**
 * A sheet, and the part of the tournament that it shows.
 */
export type SheetRequest = { sheet: Sheet, selection: Selection, };

export type ShellState = { preferences: Preferences,
/**
 * The language in force.
 */
language: Language,
/**
 * The open tournament's file.
 */
file: string | null,
/**
 * Counts the tournaments opened, so that the UI can tell a new one from a moved one.
 */
openings: number,
/**
 * Why the open file can no longer be read.
 */
trouble: Failure | null, refused: RefusedFile | null,
/**
 * The latest first.
 */
recent: Array<RecentFile>,
/**
 * Where a new tournament is put.
 */
folder: string, version: string, };

export type Side = { team: TeamLabel,
/**
 * Its score before the round.
 */
points: Points, };

/**
 * What the shell tells every window.
 */
export type Signal = { "signal": "changed", "value": number } | { "signal": "state", "value": ShellState } | { "signal": "menu", "value": MenuAction } | { "signal": "hall", "value": null } | { "signal": "dropped", "value": string } | { "signal": "fault", "value": string };

export type SlotShape = {
/**
 * The upper and the lower team, where known.
 */
seats: [Seat | null, Seat | null],
/**
 * The one seated team goes through without playing.
 */
bye: boolean,
/**
 * The table, and how the match ended.
 */
caption: string, };

export type Square = {
/**
 * "2–1", "+wo" or "fri"; empty for a match that is yet to come.
 */
text: string,
/**
 * In a table by round: the opponent's line and the team's colour, "7v".
 */
detail: string | null, opponent: TeamId | null,
/**
 * What it was worth, if the square holds one round.
 */
outcome: "win" | "draw" | "loss" | null,
/**
 * The team against itself.
 */
blocked: boolean, };

/**
 * How a stage is to be played. All its groups play the same system side by side.
 */
export type StagePlan = { system: System,
/**
 * For Swiss and Monrad. `None` becomes a number that suits the field when the stage starts.
 */
rounds: number | null,
/**
 * For the first stage: how many groups the teams are dealt into.
 */
groups: number,
/**
 * For a later stage: how many teams go to the A final, the B final and so on, best first.
 */
finals: Array<number>,
/**
 * `None` is the rule set's target.
 */
target: number | null,
/**
 * `None` is the system's default.
 */
tiebreaks: Array<TieBreak> | null,
/**
 * For a knockout: whether the losing semi-finalists play for third place.
 */
bronze: boolean, };

export type StageView = { plan: StagePlan,
/**
 * `None` in a tournament with one stage.
 */
name: string | null, rounds: number, paired_rounds: number,
/**
 * Those in force, in order.
 */
tiebreaks: Array<TieBreak>,
/**
 * All that the system can use.
 */
offered: Array<TieBreak>, };

export type StandingsRow = { rank: number,
/**
 * Another team in the table has the same place.
 */
shared: boolean, team: TeamLabel,
/**
 * Matches won, drawn and lost.
 */
record: [number, number, number],
/**
 * One for each of the table's columns.
 */
values: Array<Points | null>,
/**
 * "Har utgått".
 */
remark: string | null,
/**
 * Where it is going, how far it came or where it played: "Till A-final", "Final · Vinst",
 * or in a table of several groups, "Grupp B".
 */
progress: string | null,
/**
 * The stage is over, and the team is in the next.
 */
goes_on: boolean, };

export type StandingsTable = { title: string | null,
/**
 * The score, then the tie-breaks that any row has a value in. Empty where the places do
 * not go by points.
 */
columns: Array<Heading>, rows: Array<StandingsRow>, };

export type StandingsView = {
/**
 * "Ställning efter rond 3", "Slutställning".
 */
title: string,
/**
 * The last round that is counted, in whole or in part; 0 before any.
 */
after: number, live: boolean, is_final: boolean, tables: Array<StandingsTable>,
/**
 * Every heading that the tables have, once.
 */
legend: Array<Heading>,
/**
 * The names of all categories, whichever is shown.
 */
categories: Array<string>, has_bracket: boolean,
/**
 * Ties that something hangs on, and that a play-off could still settle.
 */
ties: Array<OpenTie>, };

export type Status = "not-started" | "playing" | "finished";

/**
 * What the arbiter should do next.
 */
export type Step = { "code": "add-teams" } | { "code": "pair", round: number, } | { "code": "enter-results", round: number, tables: Array<number>, } | { "code": "finished" };

export type SumView = { heading: Heading,
/**
 * `None` for a place among tied teams that did not come into it or did not part them.
 */
value: Points | null, terms: Array<TermView>,
/**
 * For a place among tied teams: which they were, and what came of it.
 */
note: string | null, };

export type System = "swiss" | "monrad" | "round-robin" | "double-round-robin" | "knockout";

export type TeamCard = { team: TeamLabel, players: [CardPlayer, CardPlayer], categories: Array<string>, rounds: Array<CardRound>, };

/**
 * A team as typed or imported, not yet checked.
 */
export type TeamForm = {
/**
 * Blank for a team called after its players.
 */
name: string, players: [PlayerForm, PlayerForm],
/**
 * Blank for none.
 */
tag: string, };

/**
 * Identifies a team within its tournament. It is not the team's number.
 */
export type TeamId = number;

/**
 * A team wherever it is named.
 */
export type TeamLabel = { id: TeamId, number: number | null, name: string,
/**
 * Empty for a team that is called after its players.
 */
players: string, withdrawn: boolean, };

export type TeamView = { label: TeamLabel,
/**
 * To be changed and sent back with `edit-team`.
 */
form: TeamForm, rating: number | null, checked_in: boolean,
/**
 * The tournament started without it. Checking it in brings it back.
 */
awaited: boolean,
/**
 * In the first stage: where it is, or where the arbiter has placed it.
 */
group: Group | null, first_round: number, withdrawn_from: number | null, absences: Array<[number, Award]>,
/**
 * It can be removed or split, and not just withdrawn.
 */
removable: boolean,
/**
 * The table of its unfinished match in the latest round.
 */
open_table: number | null, };

export type TermView = { round: number, opponent: TeamLabel | null,
/**
 * "Vinst 2–1", "Frirond".
 */
what: string, basis: Basis,
/**
 * For Sonneborn-Berger: the opponent's score, and the points taken against it.
 */
factors: [Points, Points] | null, value: Points,
/**
 * Why the term is left out of the sum, if it is.
 */
cut: Cut | null,
/**
 * Where the number comes from when that is not plain, and why it is cut.
 */
notes: Array<string>, };

export type Theme = "system" | "light" | "dark";

export type TieBreak = "buchholz" | "buchholz-cut1" | "buchholz-median" | "sonneborn-berger" | "direct" | "game-points" | "game-diff" | "match-points" | "wins" | "progressive" | "playoff" | "lot";

/**
 * Which teams to reckon with.
 */
export type Turnout = "entered" | "checked-in" | { "expected": number };

/**
 * What a flag in each team means.
 */
export type TwoFlags = "leader-wins" | "draw";

/**
 * Everything that follows from a result.
 */
export type Verdict = { status: Status,
/**
 * Known when the match is finished; deciders set it.
 */
winner: Winner | null,
/**
 * The game points that go into the standings.
 */
counted: Score,
/**
 * The game points won at the boards.
 */
played: Score, finish: Finish | null, deciders: Array<Verdict>, };

export type Winner = "white" | "black" | "draw" | "none";
