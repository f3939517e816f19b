-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- These columns are derived from `games.state`, except for `request` and `damaged`.
ALTER TABLE games ADD COLUMN placed BIGINT NOT NULL DEFAULT 1; -- 0 while the game waits for its thread
ALTER TABLE games ADD COLUMN searching BIGINT NOT NULL DEFAULT 0; -- the computer is to move
ALTER TABLE games ADD COLUMN edit_due BIGINT;
ALTER TABLE games ADD COLUMN request TEXT; -- what opened it, so that asking twice opens one game
ALTER TABLE games ADD COLUMN damaged BIGINT NOT NULL DEFAULT 0; -- set aside, because it cannot be read
DROP INDEX games_one_per_channel;
CREATE UNIQUE INDEX games_one_per_channel ON games (channel) WHERE live = 1 AND placed = 1;
CREATE UNIQUE INDEX games_one_per_request ON games (request) WHERE live = 1;
CREATE INDEX games_searching ON games (id) WHERE searching = 1;
CREATE INDEX games_by_edit_due ON games (edit_due) WHERE edit_due IS NOT NULL;
CREATE INDEX games_damaged ON games (id) WHERE damaged = 1;
-- Release 0.1.0 marked the computer's turn with a due time of 0.
UPDATE games SET searching = 1 WHERE live = 1 AND due = 0;

CREATE TABLE jobs (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    guild BIGINT NOT NULL,
    due BIGINT, -- NULL if it is set aside, because it cannot be read
    created BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (kind, key)
);
CREATE INDEX jobs_by_due ON jobs (due) WHERE due IS NOT NULL;
CREATE INDEX jobs_by_guild ON jobs (guild);

-- What release 0.1.0 did by other means becomes jobs.
INSERT INTO jobs (kind, key, guild, due, created, attempts, revision, state)
SELECT 'purge_server', CAST(guild AS TEXT), guild, removed_at + 2592000000, removed_at, 0, 0,
       '{"version":2,"job":"purge_server"}'
FROM servers WHERE removed_at IS NOT NULL;
INSERT INTO jobs (kind, key, guild, due, created, attempts, revision, state)
SELECT 'expire_import', CAST(id AS TEXT), guild, due, 0, 0, 0,
       '{"version":2,"job":{"expire_import":' || CAST(id AS TEXT) || '}}'
FROM games WHERE due IS NOT NULL AND id IN (SELECT game FROM seats WHERE role = 'importer');
UPDATE games SET due = NULL WHERE id IN (SELECT game FROM seats WHERE role = 'importer');

-- Whether some members cannot see a channel. A deleted channel keeps its row.
CREATE TABLE channels (
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    hidden BIGINT NOT NULL,
    follows_server BIGINT NOT NULL, -- it has no rule of its own, so the @everyone role decides
    PRIMARY KEY (guild, channel)
);
