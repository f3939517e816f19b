-- Portable between SQLite and PostgreSQL.

ALTER TABLE members ADD COLUMN dm BIGINT;

-- The direct message that tells the member of their turns. `dm_message` is NULL once they have acted on it.
ALTER TABLE members ADD COLUMN dm_channel BIGINT;
ALTER TABLE members ADD COLUMN dm_message BIGINT;
ALTER TABLE members ADD COLUMN dm_outdated BIGINT; -- an earlier one, which the next will delete
ALTER TABLE members ADD COLUMN dm_reminded BIGINT;
ALTER TABLE members ADD COLUMN dm_answers BIGINT NOT NULL DEFAULT 0;

-- What the member last chose in /play.
ALTER TABLE members ADD COLUMN last_variant TEXT;
ALTER TABLE members ADD COLUMN last_clock TEXT;
ALTER TABLE members ADD COLUMN last_level BIGINT;
