# The server with the page inside, as one static file. Build it from the root of the repository, as compose does.
ARG RUST_IMAGE=rust:1.95-slim-bookworm
FROM $RUST_IMAGE AS build
WORKDIR /source
COPY scripts/install.sh scripts/
RUN bash -c 'source scripts/install.sh && install_wasm_toolchain'
COPY . .
RUN page=$(scripts/page) \
    && TANDEM_PAGE=$page cargo rustc --locked --release --package tandem-server --bin tandem-server \
        -- -C target-feature=+crt-static -C strip=symbols \
    && mv target/release/tandem-server / \
    && rm -r target

FROM scratch
COPY --from=build /tandem-server /
USER 65534:65534
EXPOSE 3536
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/tandem-server", "--check-health"]
ENTRYPOINT ["/tandem-server"]
