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
    && install -d -m 700 /image/data \
    && mv target/release/tandem-server /image \
    && rm -r target

FROM scratch
# A new volume gets the owner and the permissions of the folder that it covers.
COPY --from=build --chown=65534:65534 /image /
VOLUME /data
ENV TANDEM_DATA_DIR=/data
USER 65534:65534
EXPOSE 3536
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/tandem-server", "--check-health"]
ENTRYPOINT ["/tandem-server"]
