-- Format version 3.

-- The digest of the facts and the identity, which the program works out after this migration.
CREATE TABLE digest (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  sum      INTEGER NOT NULL
) STRICT;

-- The CRC-32 of the patch. It is NULL for one that an earlier format stored.
ALTER TABLE undo ADD COLUMN checksum INTEGER;
ALTER TABLE redo ADD COLUMN checksum INTEGER;

-- This migration leaves the people as earlier formats have them, since the undo patches of those are
-- made for such rows. The first change rewrites them, and adds this row; undoing it does the reverse.
CREATE TABLE row_format (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    version  INTEGER NOT NULL
) STRICT;

-- With that row, each person has one row of `players`, and the columns and the table below replace
-- `teams.checked_in`, `substitutions` and `payments`.
ALTER TABLE players ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN partner TEXT NOT NULL DEFAULT 'wanted';
ALTER TABLE players ADD COLUMN level TEXT;

-- For a player whose name is erased: which categories their teams are in, as JSON.
ALTER TABLE players ADD COLUMN settled TEXT NOT NULL DEFAULT '[]';

-- The ids of the people on each side, White first, as JSON.
ALTER TABLE matches ADD COLUMN lineups TEXT NOT NULL DEFAULT '[[],[]]';

-- The parts of each person's entry fee, in the order that they came.
CREATE TABLE instalments (
    player     INTEGER NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    position   INTEGER NOT NULL,
    paid_by    TEXT NOT NULL,
    amount_ore INTEGER NOT NULL,
    PRIMARY KEY (player, position)
) STRICT, WITHOUT ROWID;

-- The payments that have been removed, so that a list does not bring them back.
CREATE TABLE removed_payments (
  position   INTEGER PRIMARY KEY,
  name       TEXT NOT NULL,
  amount_ore INTEGER NOT NULL
) STRICT;

-- What the user said of a list's row or question, so that a newer copy is read the same way.
CREATE TABLE imported_answers (
  position    INTEGER PRIMARY KEY,
  fingerprint INTEGER NOT NULL,
  answer      TEXT NOT NULL
) STRICT;

-- A prize that a jury gives has a row for each winner, which is a team or a player.
CREATE TABLE jury_prizes (
  position INTEGER PRIMARY KEY,
  name     TEXT NOT NULL,
  team     INTEGER,
  player   INTEGER
) STRICT;

-- One of the jury's prizes has no place, and its name as the category.
CREATE TEMP TABLE old AS SELECT * FROM revealed_prizes;
DROP TABLE revealed_prizes;
CREATE TABLE revealed_prizes (
  position INTEGER PRIMARY KEY,
  category TEXT,
  place    INTEGER,
  team     INTEGER,
  player   INTEGER
) STRICT;
INSERT INTO revealed_prizes (position, category, place, team) SELECT * FROM old;
DROP TABLE old;

-- The group, class or final of each match and bye. A team's own can change.
ALTER TABLE matches ADD COLUMN group_index INTEGER NOT NULL DEFAULT 0;
ALTER TABLE byes ADD COLUMN group_index INTEGER NOT NULL DEFAULT 0;
ALTER TABLE byes ADD COLUMN by_choice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN round_robin INTEGER NOT NULL DEFAULT 0;

-- With no id, a category goes by its position. With no `own_prizes`, it has the usual number.
ALTER TABLE categories ADD COLUMN id INTEGER;
ALTER TABLE categories ADD COLUMN own_prizes INTEGER NOT NULL DEFAULT 1;

ALTER TABLE settings ADD COLUMN typed_target INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stages ADD COLUMN cut_from INTEGER;
ALTER TABLE stages ADD COLUMN final_target INTEGER;
ALTER TABLE stages ADD COLUMN final_games INTEGER;
ALTER TABLE stages ADD COLUMN final_minutes INTEGER;
ALTER TABLE teams ADD COLUMN exit TEXT NOT NULL DEFAULT 'early';
ALTER TABLE rulings ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE rulings ADD COLUMN games_before INTEGER NOT NULL DEFAULT 0;

-- The colour of the team from whose page a report was sent. It is NULL for one from a slip.
ALTER TABLE reports ADD COLUMN side TEXT;
