-- Format version 2. It only adds, and every new column has a default that means what a row without
-- it meant, so the undo and redo patches of format 1 still apply.
--
-- A table that gains several columns is rebuilt with them last. That gives the same table as ADD
-- COLUMN does, but that reads the whole schema again each time, which made a club's folder of old
-- files slow to read.

-- The draw, tables, matches of a number of games, the evening's plan, the fee, the series, the
-- organiser's texts, and what the public sees.
CREATE TEMP TABLE old AS SELECT * FROM settings;
DROP TABLE settings;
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
  one_prize_a_team    INTEGER NOT NULL,
  redraws             INTEGER NOT NULL DEFAULT 0,
  table_count         INTEGER,
  games               INTEGER,
  increment           INTEGER NOT NULL DEFAULT 0,
  start_time          TEXT,
  end_time            TEXT,
  breaks              TEXT NOT NULL DEFAULT '[]',
  fee_ore             INTEGER,
  swish               TEXT NOT NULL DEFAULT '',
  series              TEXT NOT NULL DEFAULT '',
  series_points       TEXT NOT NULL DEFAULT '[10,8,6,5,4,3,2,1]',
  series_best         INTEGER,
  contact             TEXT NOT NULL DEFAULT '',
  invitation          TEXT NOT NULL DEFAULT '',
  house_rule          TEXT NOT NULL DEFAULT '',
  short_names         INTEGER NOT NULL DEFAULT 0,
  prize_giving        INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO settings (only_row, edition, seed, name, date, place, preset, target, minutes,
  two_flags, illegal_move, win_hundredths, draw_hundredths, loss_hundredths, bye, rank_by,
  numbering, initial_colour, lookahead, keep_clubs_apart, annul_early_leavers, prizes,
  one_prize_a_team)
SELECT only_row, edition, seed, name, date, place, preset, target, minutes, two_flags, illegal_move,
  win_hundredths, draw_hundredths, loss_hundredths, bye, rank_by, numbering, initial_colour,
  lookahead, keep_clubs_apart, annul_early_leavers, prizes, one_prize_a_team FROM old;
DROP TABLE old;

-- The format, the aim where partners rotate, and matches of a number of games.
CREATE TEMP TABLE old AS SELECT * FROM stages;
DROP TABLE stages;
CREATE TABLE stages (
  position        INTEGER PRIMARY KEY,
  system          TEXT NOT NULL,
  rounds          INTEGER,
  group_count     INTEGER NOT NULL,
  target          INTEGER,
  own_tiebreaks   INTEGER NOT NULL,
  bronze          INTEGER NOT NULL,
  rounds_by_field INTEGER NOT NULL DEFAULT 0,
  aim             TEXT NOT NULL DEFAULT 'mix',
  games           INTEGER
) STRICT;
INSERT INTO stages (position, system, rounds, group_count, target, own_tiebreaks, bronze)
SELECT position, system, rounds, group_count, target, own_tiebreaks, bronze FROM old;
DROP TABLE old;

-- `awaited` is whether the tournament goes on without the team until it checks in. It is NULL
-- before round 1, and in a row of format 1, which has such a team as withdrawn from round 1. Where
-- partners rotate, each player has a row here, as both its first and its second player.
CREATE TEMP TABLE old AS SELECT * FROM teams;
DROP TABLE teams;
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
  withdrawn_from INTEGER,
  awaited        INTEGER,
  third_player   INTEGER REFERENCES players DEFERRABLE INITIALLY DEFERRED
) STRICT;
INSERT INTO teams (id, first_player, second_player, number, name, tag, checked_in, group_wish,
  first_round, withdrawn_from)
SELECT id, first_player, second_player, number, name, tag, checked_in, group_wish, first_round,
  withdrawn_from FROM old;
DROP TABLE old;

-- Play-offs: which of its stage's a place is from, and how many rounds were then paired.
CREATE TEMP TABLE old AS SELECT * FROM entries;
DROP TABLE entries;
CREATE TABLE entries (
  stage          INTEGER NOT NULL REFERENCES stages DEFERRABLE INITIALLY DEFERRED,
  position       INTEGER NOT NULL,
  team           INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  group_index    INTEGER NOT NULL,
  playoff_place  INTEGER,
  playoff_number INTEGER,
  playoff_after  INTEGER,
  PRIMARY KEY (stage, position)
) STRICT, WITHOUT ROWID;
INSERT INTO entries (stage, position, team, group_index, playoff_place)
SELECT stage, position, team, group_index, playoff_place FROM old;
DROP TABLE old;

-- When a round was paired, when its last result came, and when the break after it was cut short.
CREATE TEMP TABLE old AS SELECT * FROM rounds;
DROP TABLE rounds;
CREATE TABLE rounds (
  number      INTEGER PRIMARY KEY,
  stage       INTEGER NOT NULL REFERENCES stages DEFERRABLE INITIALLY DEFERRED,
  notices     TEXT NOT NULL,
  completion  TEXT NOT NULL,
  paired_at   TEXT,
  finished_at TEXT,
  resumed_at  TEXT
) STRICT;
INSERT INTO rounds (number, stage, notices, completion)
SELECT number, stage, notices, completion FROM old;
DROP TABLE old;

-- Rotating partners. `waited` marks a match that had no table at first, and `sent_to` is the one
-- that it was sent to.
CREATE TEMP TABLE old AS SELECT * FROM matches;
DROP TABLE matches;
CREATE TABLE matches (
  round         INTEGER NOT NULL REFERENCES rounds DEFERRABLE INITIALLY DEFERRED,
  table_no      INTEGER NOT NULL,
  white         INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  black         INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  slot          INTEGER,
  reasons       TEXT NOT NULL,
  white_partner INTEGER REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  black_partner INTEGER REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  waited        INTEGER NOT NULL DEFAULT 0,
  sent_to       INTEGER,
  sent_at       TEXT,
  PRIMARY KEY (round, table_no)
) STRICT, WITHOUT ROWID;
INSERT INTO matches (round, table_no, white, black, slot, reasons)
SELECT round, table_no, white, black, slot, reasons FROM old;
DROP TABLE old;

-- Phones. A slip or a report whose match is finished or gone is kept, with the line of history that
-- closed it, so that undo brings it back. `phone` is a random name that the sender's browser keeps.
CREATE TEMP TABLE old AS SELECT * FROM reports;
CREATE TEMP TABLE last_id AS SELECT * FROM sqlite_sequence WHERE name = 'reports';
DROP TABLE reports;
CREATE TABLE reports (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  token     TEXT NOT NULL REFERENCES slips ON DELETE CASCADE,
  at        TEXT NOT NULL,
  result    TEXT NOT NULL,
  closed_by INTEGER REFERENCES history,
  phone     TEXT,
  dismissed INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO reports (id, token, at, result)
SELECT id, token, at, result FROM old;
DELETE FROM sqlite_sequence WHERE name = 'reports';
INSERT INTO sqlite_sequence SELECT * FROM last_id;
DROP TABLE last_id;
DROP TABLE old;

ALTER TABLE slips ADD COLUMN closed_by INTEGER REFERENCES history;

-- The tag that a player without a partner brings to a team.
ALTER TABLE players ADD COLUMN tag TEXT;

-- The paired rounds that a team was away for before it came, or came back.
CREATE TABLE missed_rounds (
  team  INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  round INTEGER NOT NULL,
  away  TEXT NOT NULL,
  PRIMARY KEY (team, round)
) STRICT, WITHOUT ROWID;

-- Format 1 tells of presence and play-offs only in its history, among the changes not undone.

CREATE TEMP TABLE done AS
SELECT position, note ->> 'code' AS code, note,
       iif(json_valid(patch) AND note ->> 'code' = 'playoff', patch, '{}') AS patch
FROM (SELECT position, patch, iif(json_valid(note), note, '{}') AS note
      FROM undo JOIN history USING (line));

CREATE TEMP TABLE team_names AS
SELECT teams.id, coalesce(teams.name, one.name || ' & ' || other.name) AS name
FROM teams JOIN players AS one ON one.id = first_player
           JOIN players AS other ON other.id = second_player;

UPDATE teams SET awaited = 0
WHERE withdrawn_from = 1 AND id IN (
  SELECT id FROM team_names JOIN done ON code = 'withdrew' AND note ->> 'name' = team_names.name
);

-- A play-off's patch has the entries whose place it changed, and its note names them all.
UPDATE entries SET playoff_number = (
  SELECT max(done.position) FROM done, json_each(patch, '$.entries.put') AS put
  WHERE put.value ->> 0 = entries.stage AND (put.value ->> 2 = entries.team OR entries.team IN (
    SELECT team_names.id FROM json_each(note, '$.names') AS named
    JOIN team_names ON team_names.name = named.value
  ))
) WHERE playoff_place NOT NULL;

UPDATE entries SET playoff_after = (
  SELECT CAST(note ->> 'round' AS INTEGER) FROM done
  WHERE code = 'paired' AND done.position < playoff_number ORDER BY done.position DESC LIMIT 1
) WHERE playoff_number NOT NULL;

DROP TABLE done;
DROP TABLE team_names;

-- Imported lists: who each sign-up named, and the meanings that the user chose for columns.

CREATE TABLE imported_players (
  sign_up    INTEGER NOT NULL,
  seat       INTEGER NOT NULL,
  name       TEXT NOT NULL,
  club       TEXT NOT NULL,
  birth_year INTEGER,
  PRIMARY KEY (sign_up, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE imported_columns (
  list        INTEGER NOT NULL,
  position    INTEGER NOT NULL,
  fingerprint INTEGER NOT NULL,
  meaning     TEXT,
  PRIMARY KEY (list, position)
) STRICT, WITHOUT ROWID;

-- A substitution has the player who had the seat until its round.

CREATE TABLE substitutions (
  team          INTEGER NOT NULL REFERENCES teams DEFERRABLE INITIALLY DEFERRED,
  position      INTEGER NOT NULL,
  round         INTEGER NOT NULL,
  seat          INTEGER NOT NULL,
  player_before INTEGER REFERENCES players DEFERRABLE INITIALLY DEFERRED,
  PRIMARY KEY (team, position)
) STRICT, WITHOUT ROWID;

-- The categories that are the first stage's groups, by name.
CREATE TABLE classes (
  position INTEGER PRIMARY KEY,
  category TEXT NOT NULL
) STRICT;

-- The prizes that the prize-giving has shown. One that is no longer its team's counts for nothing.

CREATE TABLE revealed_prizes (
  position INTEGER PRIMARY KEY,
  category TEXT,
  place    INTEGER NOT NULL,
  team     INTEGER NOT NULL
) STRICT;

-- Entry fees. A payment says who made it, and stays if the player is removed: it is then no longer
-- `entered`, and its `player` is an id that nobody has.
CREATE TABLE payments (
  player     INTEGER PRIMARY KEY,
  name       TEXT NOT NULL,
  club       TEXT,
  birth_year INTEGER,
  entered    INTEGER NOT NULL,
  paid_by    TEXT NOT NULL,
  amount_ore INTEGER NOT NULL
) STRICT;
