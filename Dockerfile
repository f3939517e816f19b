ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /build

# The dependencies get a layer of their own, built around empty sources.
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
RUN mkdir src benches \
 && touch src/lib.rs src/main.rs benches/load.rs benches/speed.rs benches/strength.rs \
 && cargo build --release --locked --lib

COPY build.rs ./
COPY assets assets
COPY migrations migrations
COPY src src
# Cargo goes by timestamps, and the real source may be older than the empty one.
RUN touch src/lib.rs && cargo build --release --locked

FROM ${RUNTIME_IMAGE}
# A new named volume takes its owner from this folder.
RUN install -d -o 10001 -g 10001 /data
COPY --from=build /build/target/release/turnstone /usr/local/bin/turnstone
COPY LICENSE assets/fonts/OFL.txt assets/fonts/OFL-Vazirmatn.txt /usr/share/doc/turnstone/

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/turnstone.db \
    TURNSTONE_BACKUP_DIR=/data/backups \
    TURNSTONE_HTTP_ADDR=0.0.0.0:8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["turnstone", "health"]
ENTRYPOINT ["turnstone"]
