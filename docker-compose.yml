# `docker compose up` serves rooms on port 3536. docs/hosting.md has the settings.
services:
  signaling:
    build:
      context: .
      dockerfile: signaling/Dockerfile
    image: tandem-signaling
    ports:
      - "${TANDEM_PORT:-3536}:3536"
    # Each of these is passed on if it is set.
    environment:
      - TANDEM_MAX_ROOMS
      - TANDEM_MAX_MESSAGE_BYTES
      - TANDEM_MAX_QUEUED_SIGNALS
      - TANDEM_IDLE_TIMEOUT_SECONDS
      - RUST_LOG
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
