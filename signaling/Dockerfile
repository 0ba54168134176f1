# The signaling server alone, as one static file. Build it from the root of the repository, as compose does.
ARG RUST_IMAGE=rust:1.95-slim-bookworm
FROM $RUST_IMAGE AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock ./
COPY signaling signaling
# The other members are left out, so that a change to the game does not rebuild this. Cargo.lock still fixes versions.
RUN sed -i -z -E 's/\n(default-)?members = \[[^]]*\]/\n\1members = ["signaling"]/g' Cargo.toml \
    && cargo rustc --release --package tandem-signaling --bin tandem-signaling \
        -- -C target-feature=+crt-static -C strip=symbols \
    && mv target/release/tandem-signaling / \
    && rm -r target

FROM scratch
COPY --from=build /tandem-signaling /
USER 65534:65534
EXPOSE 3536
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/tandem-signaling", "--check-health"]
ENTRYPOINT ["/tandem-signaling"]
