-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- `state` is the whole game as JSON. The other columns are derived from it, to find it by.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT,
    private BIGINT NOT NULL,
    live BIGINT NOT NULL,
    ended_at BIGINT NOT NULL, -- 0 until there is a last board
    due BIGINT,
    owed BIGINT NOT NULL,
    stalled BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX games_one_per_channel ON games (channel) WHERE live = 1;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_owing ON games (guild, owed) WHERE owed > 0;
CREATE INDEX games_by_guild ON games (guild, ended_at);
CREATE INDEX games_by_channel ON games (channel, ended_at);

-- Who is in which game, also derived from `games.state`.
CREATE TABLE seats (
    game BIGINT NOT NULL,
    member BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    variant TEXT NOT NULL,
    role TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    rating BIGINT, -- after the game, if it was rated
    PRIMARY KEY (game, member)
);
CREATE INDEX seats_by_member ON seats (member, guild, ended_at, role, variant, rating, game);

CREATE TABLE ratings (
    member BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    variant TEXT NOT NULL,
    name TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (member, guild, variant)
);
CREATE INDEX ratings_by_rank ON ratings (guild, variant, rating DESC, member);

-- In both settings tables, NULL is a setting that was never chosen.
CREATE TABLE members (
    member BIGINT PRIMARY KEY,
    language TEXT,
    pings BIGINT,
    confirm BIGINT,
    text_board BIGINT
);

CREATE TABLE servers (
    guild BIGINT PRIMARY KEY,
    language TEXT,
    clock BIGINT, -- 0 for no clock
    threads BIGINT,
    gipf_rules TEXT,
    removed_at BIGINT
);

-- When each shard was connected. Clocks count no other time.
CREATE TABLE uptime (
    shard BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (shards, shard, since)
);
