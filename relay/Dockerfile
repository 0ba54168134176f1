# Debian's coturn, set up as Tandem's STUN server and TURN relay.
ARG DEBIAN_IMAGE=debian:bookworm-slim
FROM $DEBIAN_IMAGE
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends coturn \
    && rm -r /var/lib/apt/lists/* \
    && install -d -o 65534 -g 65534 /secrets
COPY start turnserver.conf /relay/
USER 65534:65534
EXPOSE 3478/udp
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD timeout 4 turnutils_stunclient "$(hostname -i)"
ENTRYPOINT ["/relay/start"]
