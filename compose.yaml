# The name keeps the volume the same if this folder is renamed.
name: turnstone

services:
  bot:
    build: .
    image: turnstone
    pull_policy: never
    env_file: .env
    # These win over .env, so that the data always stays on the volume.
    environment:
      DATABASE_URL: sqlite:///data/turnstone.db
      TURNSTONE_BACKUP_DIR: /data/backups
      TURNSTONE_HTTP_ADDR: 0.0.0.0:8080
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
