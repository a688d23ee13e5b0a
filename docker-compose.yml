# Needs a .env file beside it: see docs/hosting.md.
name: wordrace

x-wordrace: &wordrace
  build: .
  env_file: .env
  environment:
    SECRET_KEY: ${SECRET_KEY:?set it in .env}
    WORDRACE_PUBLIC_URL: ${WORDRACE_PUBLIC_URL:?set it in .env}
    DATABASE_URL: postgres://wordrace:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/wordrace
    REDIS_URL: redis://redis:6379/0
    # The network that only Caddy shares with the web processes.
    WORDRACE_TRUSTED_PROXIES: &front ${WORDRACE_SUBNET:-172.29.83.0/24}
  # The backups that the server saves are on it.
  volumes: ["data:/data"]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    # Twelve connections for each worker, and room for commands.
    command: [sh, -c, "exec docker-entrypoint.sh postgres -c max_connections=$$((12 * WORDRACE_WORKERS + 76))"]
    environment:
      WORDRACE_WORKERS: ${WORDRACE_WORKERS:-2}
      POSTGRES_USER: wordrace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # Over TCP, because a server that is still being set up answers on its local socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordrace]
      interval: 5s
      retries: 12

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It only carries messages, so it keeps nothing.
    command: [redis-server, --save, ""]
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *wordrace
    command: [wordrace, migrate]
    networks: [back]
    healthcheck: {disable: true}
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *wordrace
    restart: unless-stopped
    init: true
    command: [wordrace, serve, --host, 0.0.0.0, --port, "8000", --workers, "${WORDRACE_WORKERS:-2}"]
    networks: [front, back]
    ulimits: {nofile: 65536}
    depends_on:
      migrate: {condition: service_completed_successfully}
      redis: {condition: service_healthy}

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    command: [caddy, run]
    working_dir: /etc/caddy
    environment:
      WORDRACE_PUBLIC_URL: ${WORDRACE_PUBLIC_URL:?set it in .env}
      # IPv4 is what the web processes listen on and trust.
      WORDRACE_UPSTREAM: tcp4/web:8000
      NO_PROXY: web
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]
    ulimits: {nofile: 65536}
    depends_on:
      web: {condition: service_healthy}

networks:
  front:
    # Without it, Docker relays IPv6 visitors itself, and they all arrive from its address.
    enable_ipv6: ${WORDRACE_IPV6:-true}
    ipam:
      config:
        - subnet: *front
        - subnet: ${WORDRACE_SUBNET_IPV6:-fd83:29ac:7e00::/64}
  back:
    internal: true

volumes:
  postgres:
  data:
  certificates:
