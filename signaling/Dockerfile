# The signaling server alone. Build it from the root of the repository, as `docker compose up` does.
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
# Cargo reads every member of the workspace, but compiles only what this package needs.
RUN cargo build --locked --release --package tandem-signaling

FROM debian:bookworm-slim
COPY --from=build /source/target/release/tandem-signaling /usr/local/bin/
USER 65534:65534
EXPOSE 3536
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["tandem-signaling", "--check-health"]
ENTRYPOINT ["tandem-signaling"]
