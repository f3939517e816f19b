-- Portable between SQLite and PostgreSQL.

ALTER TABLE servers ADD COLUMN time_zone TEXT; -- an IANA name
