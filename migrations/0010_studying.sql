-- Portable between SQLite and PostgreSQL.

-- The computer's judgement of a finished game.
CREATE TABLE reviews (
    game BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX reviews_by_server ON reviews (guild);
