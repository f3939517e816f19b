-- Portable between SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

ALTER TABLE servers ADD COLUMN daily_puzzle BIGINT;
ALTER TABLE servers ADD COLUMN puzzle_day BIGINT; -- the last day that got its puzzle, counted from 1970

-- Each member's first try at each puzzle, in whichever server.
CREATE TABLE puzzle_attempts (
    member BIGINT NOT NULL,
    variant TEXT NOT NULL,
    number BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    tried_at BIGINT NOT NULL,
    PRIMARY KEY (member, variant, number)
);
