-- Format version 1. See docs/file-format.md. A released migration is never edited.
--
-- Every `position`, `stage`, `bout` and `game` counts from 0; rounds and tables count from 1.
-- References are deferred, because a change writes its rows in no particular order.

-- The facts.

CREATE TABLE settings (
  only_row            INTEGER PRIMARY KEY CHECK (only_row = 1),
  edition             TEXT NOT NULL,
  seed                TEXT NOT NULL,
  name                TEXT NOT NULL,
  date                TEXT,
  place               TEXT NOT NULL,
  preset              TEXT NOT NULL,
  target              INTEGER NOT NULL,
  minutes             INTEGER NOT NULL,
  two_flags           TEXT NOT NULL,
  illegal_move        TEXT NOT NULL,
  win_hundredths      INTEGER NOT NULL,
  draw_hundredths     INTEGER NOT NULL,
  loss_hundredths     INTEGER NOT NULL,
  bye                 TEXT NOT NULL,
  rank_by             TEXT NOT NULL,
  numbering           TEXT,
  initial_colour      TEXT,
  lookahead           INTEGER NOT NULL,
  keep_clubs_apart    INTEGER NOT NULL,
  annul_early_leavers INTEGER NOT NULL,
  prizes              INTEGER NOT NULL,
  one_prize_a_team    INTEGER NOT NULL
) STRICT;

CREATE TABLE logo (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  image    BLOB NOT NULL
) STRICT;

CREATE TABLE categories (
  position     INTEGER PRIMARY KEY,
  name         TEXT NOT NULL,
  prizes       INTEGER NOT NULL,
  tag          TEXT,
  born_from    INTEGER,
  rating_below INTEGER,
  CHECK ((tag NOT NULL) + (born_from NOT NULL) + (rating_below NOT NULL) = 1)
) STRICT;

-- A player who is in no team is waiting for a partner.
CREATE TABLE players (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL,
  club       TEXT,
  rating     INTEGER,
  birth_year INTEGER
) STRICT;

CREATE TABLE teams (
  id             INTEGER PRIMARY KEY,
  first_player   INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
  second_player  INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
  number         INTEGER,
  name           TEXT,
  tag            TEXT,
  checked_in     INTEGER NOT NULL,
  group_wish     INTEGER,
  first_round    INTEGER NOT NULL,
  withdrawn_from INTEGER
) STRICT;

CREATE TABLE absences (
  team  INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  round INTEGER NOT NULL,
  award TEXT NOT NULL,
  PRIMARY KEY (team, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE kept_apart (
  team  INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  other INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  PRIMARY KEY (team, other),
  CHECK (team < other)
) STRICT, WITHOUT ROWID;

CREATE TABLE stages (
  position      INTEGER PRIMARY KEY,
  system        TEXT NOT NULL,
  rounds        INTEGER,
  group_count   INTEGER NOT NULL,
  target        INTEGER,
  own_tiebreaks INTEGER NOT NULL,
  bronze        INTEGER NOT NULL
) STRICT;

CREATE TABLE finals (
  stage    INTEGER NOT NULL REFERENCES stages DEFERRABLE INITIALLY DEFERRED,
  position INTEGER NOT NULL,
  size     INTEGER NOT NULL,
  PRIMARY KEY (stage, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE tiebreaks (
  stage    INTEGER NOT NULL REFERENCES stages DEFERRABLE INITIALLY DEFERRED,
  position INTEGER NOT NULL,
  tiebreak TEXT NOT NULL,
  PRIMARY KEY (stage, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
  stage         INTEGER NOT NULL REFERENCES stages DEFERRABLE INITIALLY DEFERRED,
  position      INTEGER NOT NULL,
  team          INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  group_index   INTEGER NOT NULL,
  playoff_place INTEGER,
  PRIMARY KEY (stage, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
  number     INTEGER PRIMARY KEY,
  stage      INTEGER NOT NULL REFERENCES stages DEFERRABLE INITIALLY DEFERRED,
  notices    TEXT NOT NULL,
  completion TEXT NOT NULL
) STRICT;

CREATE TABLE byes (
  round    INTEGER NOT NULL REFERENCES rounds DEFERRABLE INITIALLY DEFERRED,
  position INTEGER NOT NULL,
  team     INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  slot     INTEGER,
  reasons  TEXT NOT NULL,
  PRIMARY KEY (round, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
  round    INTEGER NOT NULL REFERENCES rounds DEFERRABLE INITIALLY DEFERRED,
  table_no INTEGER NOT NULL,
  white    INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  black    INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  slot     INTEGER,
  reasons  TEXT NOT NULL,
  PRIMARY KEY (round, table_no)
) STRICT, WITHOUT ROWID;

-- A match that has not started has no row here.
CREATE TABLE results (
  round           INTEGER NOT NULL,
  table_no        INTEGER NOT NULL,
  kind            TEXT NOT NULL,
  walkover_winner TEXT,
  PRIMARY KEY (round, table_no),
  FOREIGN KEY (round, table_no) REFERENCES matches DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- Bout 0 is the match proper, and the others are deciders.
CREATE TABLE bouts (
  round         INTEGER NOT NULL,
  table_no      INTEGER NOT NULL,
  bout          INTEGER NOT NULL,
  opening_white INTEGER,
  opening_black INTEGER,
  games         INTEGER NOT NULL,
  PRIMARY KEY (round, table_no, bout),
  FOREIGN KEY (round, table_no) REFERENCES results DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE game_points (
  round    INTEGER NOT NULL,
  table_no INTEGER NOT NULL,
  bout     INTEGER NOT NULL,
  game     INTEGER NOT NULL,
  position INTEGER NOT NULL,
  winner   TEXT NOT NULL,
  board    INTEGER,
  ending   TEXT,
  PRIMARY KEY (round, table_no, bout, game, position),
  FOREIGN KEY (round, table_no, bout) REFERENCES bouts DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE flags (
  round    INTEGER NOT NULL,
  table_no INTEGER NOT NULL,
  bout     INTEGER NOT NULL,
  game     INTEGER NOT NULL,
  position INTEGER NOT NULL,
  team     TEXT NOT NULL,
  board    INTEGER,
  PRIMARY KEY (round, table_no, bout, game, position),
  FOREIGN KEY (round, table_no, bout) REFERENCES bouts DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE rulings (
  round         INTEGER NOT NULL,
  table_no      INTEGER NOT NULL,
  position      INTEGER NOT NULL,
  incident      TEXT NOT NULL,
  offender      TEXT NOT NULL,
  board         INTEGER NOT NULL,
  remedy        TEXT NOT NULL,
  clock_emptied INTEGER NOT NULL,
  PRIMARY KEY (round, table_no, position),
  FOREIGN KEY (round, table_no) REFERENCES matches DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- What undo leaves alone.

CREATE TABLE identity (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  id       TEXT NOT NULL
) STRICT;

CREATE TABLE history (
  line INTEGER PRIMARY KEY,
  at   TEXT NOT NULL,
  kind TEXT NOT NULL,
  note TEXT NOT NULL
) STRICT;

CREATE TABLE undo (
  position INTEGER PRIMARY KEY,
  line     INTEGER NOT NULL REFERENCES history,
  patch    TEXT NOT NULL
) STRICT;

CREATE TABLE redo (
  position INTEGER PRIMARY KEY,
  line     INTEGER NOT NULL REFERENCES history,
  patch    TEXT NOT NULL
) STRICT;

CREATE TABLE slips (
  token TEXT PRIMARY KEY,
  round INTEGER NOT NULL,
  white INTEGER NOT NULL,
  black INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
  id     INTEGER PRIMARY KEY AUTOINCREMENT,
  token  TEXT NOT NULL REFERENCES slips ON DELETE CASCADE,
  at     TEXT NOT NULL,
  result TEXT NOT NULL
) STRICT;
