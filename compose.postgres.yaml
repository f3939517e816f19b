# PostgreSQL and two shard processes. See docs/scaling.md.
name: turnstone

x-database: &database
  # Compose's network never leaves this machine, so the server has no certificate.
  DATABASE_URL: postgres://turnstone:${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env}@postgres/turnstone?sslmode=disable

x-shard: &shard
  extends:
    file: compose.yaml
    service: bot
  depends_on:
    postgres:
      condition: service_healthy

services:
  shard-0:
    <<: *shard
    environment:
      <<: *database
      TURNSTONE_SHARDS: 0/2

  shard-1:
    <<: *shard
    # It uses the image that shard-0 builds.
    build: !reset null
    environment:
      <<: *database
      TURNSTONE_SHARDS: 1/2

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: turnstone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=turnstone"]
      interval: 5s
      retries: 12
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  # It holds the daily backups, and any SQLite file that `turnstone transfer` is to read.
  data:
  postgres:
