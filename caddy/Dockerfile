# Caddy, set up to get a certificate for Tandem's server and stand in front of it.
ARG CADDY_IMAGE=caddy:2
FROM $CADDY_IMAGE
COPY Caddyfile /etc/caddy/
ENV XDG_DATA_HOME=/data XDG_CONFIG_HOME=/data
# Until it has a certificate it refuses every connection.
HEALTHCHECK --interval=5s --start-period=2m CMD find /data/caddy/certificates -name '*.crt' | grep -q .
CMD : "${TANDEM_DOMAIN:?set it to the public name of this machine, such as play.example.org}" \
    && exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
