-- Portable between SQLite and PostgreSQL.

-- The computer's judgement of a finished game.
CREATE TABLE reviews (
    game BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX reviews_by_server ON reviews (guild);

-- The last puzzle that each member was given in each variant. It comes again until they have answered it.
CREATE TABLE open_puzzles (
    member BIGINT NOT NULL,
    variant TEXT NOT NULL,
    number BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    PRIMARY KEY (member, variant)
);

-- The post of the server's latest daily puzzle, and how many of its members have solved that at the first try.
ALTER TABLE servers ADD COLUMN puzzle_channel BIGINT;
ALTER TABLE servers ADD COLUMN puzzle_message BIGINT;
ALTER TABLE servers ADD COLUMN puzzle_solvers BIGINT NOT NULL DEFAULT 0;

-- Mistakes from a member's reviewed games, which come back as puzzles.
CREATE TABLE own_mistakes (
    member BIGINT NOT NULL,
    game BIGINT NOT NULL,
    turn BIGINT NOT NULL, -- counted from 0
    guild BIGINT NOT NULL,
    variant TEXT NOT NULL, -- the one whose puzzles it comes among
    kept_at BIGINT NOT NULL,
    retried_at BIGINT,
    PRIMARY KEY (member, game, turn)
);
CREATE INDEX own_mistakes_by_server ON own_mistakes (guild);

-- Set if the member's opponents were all the computer. It is their lowest level, or 0 if the game began at a later
-- position.
ALTER TABLE seats ADD COLUMN practice BIGINT;
UPDATE seats SET practice = (
    SELECT CASE WHEN state LIKE '%{"computer":1}%' THEN 1 WHEN state LIKE '%{"computer":2}%' THEN 2
                WHEN state LIKE '%{"computer":3}%' THEN 3 WHEN state LIKE '%{"computer":4}%' THEN 4 ELSE 5 END
    FROM games WHERE games.id = seats.game)
WHERE game IN (SELECT id FROM games WHERE ended_at > 0 AND state LIKE '%{"computer":%')
  AND NOT EXISTS (SELECT 1 FROM seats other WHERE other.game = seats.game AND other.member <> seats.member);
