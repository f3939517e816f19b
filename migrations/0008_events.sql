-- Portable between SQLite and PostgreSQL.

ALTER TABLE servers ADD COLUMN time_zone TEXT; -- an IANA name

-- `state` is the whole ladder as JSON, and `ladder_members` is derived from it.
CREATE TABLE ladders (
    guild BIGINT NOT NULL,
    variant TEXT NOT NULL,
    revision BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild, variant)
);

CREATE TABLE ladder_members (
    member BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (member, guild, variant)
);
CREATE INDEX ladder_members_by_guild ON ladder_members (guild);
