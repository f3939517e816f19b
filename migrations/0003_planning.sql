-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

ALTER TABLE members ADD COLUMN flip BIGINT;
ALTER TABLE servers ADD COLUMN increment BIGINT; -- with `clock`, a bank; 0 for a time for each turn
ALTER TABLE servers ADD COLUMN keep_boards BIGINT;
ALTER TABLE servers ADD COLUMN vacation_days BIGINT;

CREATE TABLE vacations (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    since BIGINT NOT NULL,
    until BIGINT NOT NULL,
    PRIMARY KEY (guild, member, since)
);

CREATE TABLE try_outs (
    member BIGINT NOT NULL,
    game BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    used BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (member, game)
);
CREATE INDEX try_outs_by_use ON try_outs (guild, used);
