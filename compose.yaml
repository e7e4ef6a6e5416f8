# Two processes on PostgreSQL, behind Caddy, which gets the TLS certificate. See docs/hosting.md.
services:
  fiftyfour:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      DATABASE_URL: postgres://fiftyfour@database/fiftyfour
      PGPASSWORD: ${DATABASE_PASSWORD:?set DATABASE_PASSWORD}
      FIFTYFOUR_PUBLIC_URL: https://${DOMAIN:?set DOMAIN, such as cards.example.org}
      FIFTYFOUR_TRUST_PROXY: "1"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fiftyfour
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fiftyfour]
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${DOMAIN} {
        reverse_proxy {
          dynamic a {
            name fiftyfour
            port 5454
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  games:
  certificates:
