# `docker compose up` serves rooms, the page, accounts and boards on port 3536, and `--profile relay` adds STUN and TURN.
# `TANDEM_DOMAIN=play.example.org docker compose --profile public up -d` gives all of that over https. See docs/server.md.
x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging:
    driver: local

services:
  signaling:
    <<: *confined
    build:
      context: .
      dockerfile: game/server/Dockerfile
    ports:
      - "${TANDEM_PORT:-3536}:3536"
    volumes:
      - data:/data
      - relay-secret:/secrets:ro
    environment:
      # For Caddy. It is not published.
      - TANDEM_PROXY_LISTEN=0.0.0.0:3537
      - TANDEM_RELAY_SECRET_FILE=/secrets/relay
      # Each of these is passed on if it is set.
      - TANDEM_DOMAIN
      - TANDEM_RELAY_ADDRESS
      - TANDEM_RELAY_PORT
      - TANDEM_RELAY_SECRET
      - TANDEM_RELAY_CREDENTIAL_SECONDS
      - TANDEM_TRUSTED_PROXIES
      - TANDEM_MAX_CONNECTIONS
      - TANDEM_MAX_CONNECTIONS_PER_ADDRESS
      - TANDEM_MAX_ROOMS
      - TANDEM_MAX_ROOMS_PER_ADDRESS
      - TANDEM_MAX_REQUESTS_PER_MINUTE
      - TANDEM_MAX_GUESSES_PER_MINUTE
      - TANDEM_MAX_MESSAGES_PER_MINUTE
      - TANDEM_MAX_MESSAGE_BYTES
      - TANDEM_MAX_QUEUED_SIGNALS
      - TANDEM_MAX_TUNNELS
      - TANDEM_MAX_TUNNELS_PER_ADDRESS
      - TANDEM_MAX_TUNNEL_BYTES_PER_SECOND
      - TANDEM_MAX_TOTAL_TUNNEL_BYTES_PER_SECOND
      - TANDEM_IDLE_TIMEOUT_SECONDS
      - TANDEM_EMPTY_ROOM_SECONDS
      - TANDEM_IPV6_PREFIX_BITS
      - TANDEM_DATABASE_URL
      - TANDEM_TOKEN_SECONDS
      - TANDEM_MAX_PASSWORD_HASHES
      - TANDEM_MAX_SIGN_UPS_PER_HOUR
      - TANDEM_MAX_UPLOADS_PER_HOUR
      - TANDEM_MAX_QUEUED_RUNS
      - TANDEM_MAX_QUEUED_RUNS_PER_ACCOUNT
      - TANDEM_VERIFIERS
      - TANDEM_MAX_VERIFY_SECONDS
      - TANDEM_MAX_VERIFY_MEGABYTES
      - TANDEM_VERDICT_SECONDS
      - RUST_LOG

  relay:
    <<: *confined
    profiles: [relay, public]
    build:
      context: relay
    # coturn has no handler for SIGTERM, which a container's first process needs.
    init: true
    # On IPv4 only: Docker would pass IPv6 through a proxy, and STUN would report the proxy's address.
    ports:
      - "0.0.0.0:${TANDEM_RELAY_PORT:-3478}:3478/udp"
    volumes:
      - relay-secret:/secrets
    environment:
      - TANDEM_RELAY_SECRET_FILE=/secrets/relay
      - TANDEM_DOMAIN
      - TANDEM_RELAY_ADDRESS
      - TANDEM_RELAY_SECRET
      # No other service shares this container's network, so none has to be shielded from relayed packets.
      - TANDEM_RELAY_IS_ALONE=true
    tmpfs: [/tmp]

  caddy:
    <<: *confined
    profiles: [public]
    build:
      context: caddy
    cap_add: [NET_BIND_SERVICE]
    # On IPv4 only: through Docker's proxy, all who came by IPv6 would count as one address.
    ports:
      - "0.0.0.0:80:80"
      - "0.0.0.0:443:443"
    environment:
      - TANDEM_DOMAIN
    volumes:
      - certificates:/data

volumes:
  data:
  relay-secret:
  certificates:
