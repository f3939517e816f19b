-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

ALTER TABLE servers ADD COLUMN roster TEXT; -- its roles, its owner and the bot's own roles, as JSON
ALTER TABLE servers ADD COLUMN referees BIGINT; -- a role, or 0 for none

-- Each channel's kind and overwrites, as JSON. A deleted channel keeps its row if anything was played in it.
CREATE TABLE overwrites (
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild, channel)
);
-- Discord reports the channels that still exist at the next start. Of the others, we know the audience only where it
-- was everyone. The rest get no row, so their games stay with their players.
INSERT INTO overwrites (guild, channel, state)
SELECT guild, channel, '{"version":3,"last_viewers":[' || CAST(guild AS TEXT) || ']}' FROM channels WHERE hidden = 0;
DROP TABLE channels;
CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL;
CREATE INDEX games_private ON games (guild, id) WHERE private = 1;

-- `private` used to mark games in any restricted channel. It now means a private thread, so a job looks at each again.
INSERT INTO jobs (kind, key, guild, due, created, attempts, revision, state)
SELECT 'review_privacy', CAST(guild AS TEXT), guild, 0, 0, 0, 0, '{"version":3,"job":{"review_privacy":null}}'
FROM (SELECT guild FROM games WHERE private = 1 UNION SELECT guild FROM tournaments UNION SELECT guild FROM rulings)
    AS affected;

ALTER TABLE jobs ADD COLUMN blocked_in BIGINT; -- the channel in which the job waits for a permission
