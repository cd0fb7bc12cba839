-- Format version 3.

-- The digest of the facts and the identity, which the program works out after this migration.
CREATE TABLE digest (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  sum      INTEGER NOT NULL
) STRICT;

-- The CRC-32 of the patch. It is NULL for one that an earlier format stored.
ALTER TABLE undo ADD COLUMN checksum INTEGER;
ALTER TABLE redo ADD COLUMN checksum INTEGER;

-- The parts of a payment after its first, which is in `payments`.
CREATE TABLE later_payments (
  player     INTEGER NOT NULL REFERENCES payments DEFERRABLE INITIALLY DEFERRED,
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
