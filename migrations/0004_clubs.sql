-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- In both, 0 is no channel.
ALTER TABLE servers ADD COLUMN games_channel BIGINT;
ALTER TABLE servers ADD COLUMN news_channel BIGINT;

ALTER TABLE ratings ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN established BIGINT NOT NULL DEFAULT 0; -- has met three opponents in rated games
UPDATE ratings SET
    rated_at = COALESCE((SELECT MAX(ended_at) FROM seats
        WHERE seats.member = ratings.member AND seats.guild = ratings.guild AND seats.variant = ratings.variant
          AND seats.rating IS NOT NULL), 0),
    established = (SELECT CASE WHEN COUNT(DISTINCT other.member) > 3 THEN 1 ELSE 0 END
        FROM seats own JOIN seats other ON other.game = own.game
        WHERE own.member = ratings.member AND own.guild = ratings.guild AND own.variant = ratings.variant
          AND own.rating IS NOT NULL);
DROP INDEX ratings_by_rank;
CREATE INDEX ratings_by_rank ON ratings (guild, variant, established DESC, rating DESC, member);

-- `state` is the whole tournament as JSON. The other columns, and `tournament_members`, are derived from it.
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    created BIGINT NOT NULL,
    live BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild, created);

CREATE TABLE tournament_members (
    tournament BIGINT NOT NULL,
    member BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    PRIMARY KEY (tournament, member)
);
CREATE INDEX tournament_members_by_member ON tournament_members (member);

-- The referees' log. A ruling waits here, unconfirmed, for its Confirm button.
CREATE TABLE rulings (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    created BIGINT NOT NULL,
    confirmed BIGINT NOT NULL,
    referee BIGINT,
    subject BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX rulings_by_guild ON rulings (guild, created);

CREATE TABLE bans (
    guild BIGINT NOT NULL,
    digest TEXT NOT NULL, -- a keyed hash of the server's id and the member's
    member BIGINT, -- NULL once they have asked to be forgotten
    PRIMARY KEY (guild, digest)
);

CREATE TABLE secrets (
    name TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
