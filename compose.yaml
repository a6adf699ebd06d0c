# A club's server, with PostgreSQL and HTTPS. Its settings go in .env: see docs/hosting.md.
name: goldmines

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: goldmines
      POSTGRES_PASSWORD: &password ${GOLDMINES_DB_PASSWORD:?set it in .env to a long random text}
    healthcheck:
      # Over TCP, on which the database's first set-up does not listen.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=goldmines]
      interval: 5s
      start_period: 60s
    volumes: [database:/var/lib/postgresql/data]
    networks: [inside]

  game:
    build: .
    restart: unless-stopped
    init: true
    command: >-
      serve --host 0.0.0.0 --port 8421 --no-browser --db postgresql://
      --public-url ${GOLDMINES_URL:?set it in .env, as in https://games.example.org}
      ${GOLDMINES_OPTIONS:-}
    environment:
      PGHOST: database
      PGUSER: goldmines
      PGPASSWORD: *password
      # Its port is not published, and the proxy replaces whatever address a client claims.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      database: { condition: service_healthy }
    networks: [inside, outside]

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      GOLDMINES_URL: ${GOLDMINES_URL}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    depends_on: [game]
    networks: [outside]

networks:
  inside: { internal: true }
  outside:

volumes:
  database:
  certificates:
