-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- These are derived from `games.state`, so that lists need not replay their games.
ALTER TABLE games ADD COLUMN variant TEXT; -- NULL until the next start has filled in all three
ALTER TABLE games ADD COLUMN waits_on BIGINT; -- the member who is to move
ALTER TABLE games ADD COLUMN deadline BIGINT; -- when that member's time runs out, while their clock runs
UPDATE games SET variant = (SELECT MIN(variant) FROM seats WHERE seats.game = games.id) WHERE live = 0;
CREATE INDEX games_unindexed ON games (id) WHERE variant IS NULL AND damaged = 0;
CREATE INDEX games_by_variant ON games (guild, variant, ended_at) WHERE ended_at > 0;

CREATE INDEX seats_rated ON seats (guild, variant, ended_at, game, member, role, rating) WHERE rating IS NOT NULL;
-- An annulment used to return only the points of its own two players.
INSERT INTO jobs (kind, key, guild, due, created, attempts, revision, state)
SELECT 'recount_ratings', CAST(guild AS TEXT) || ':' || variant, guild, 0, 0, 0, 0,
       '{"version":3,"job":{"recount_ratings":"' || variant || '"}}'
FROM (SELECT DISTINCT guild, variant FROM ratings
      WHERE guild IN (SELECT guild FROM rulings WHERE confirmed = 1 AND state LIKE '%{"annul":%')) AS affected;

-- Each use of forget-me, so that a restore can repeat it.
CREATE TABLE erasures (
    digest TEXT NOT NULL, -- a hash of the member's id, keyed by `salt`
    erased_at BIGINT NOT NULL,
    salt TEXT NOT NULL,
    member BIGINT, -- these two are set only until the erasure is complete
    alias BIGINT,
    PRIMARY KEY (digest, erased_at)
);
