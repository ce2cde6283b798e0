# With DOMAIN=scores.example.org in a file named .env beside this one: docker compose up --build -d
name: scorekeeper

services:
  # It publishes no port, because it believes what the proxy says of each visitor.
  scorekeeper:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      SCOREKEEPER_PUBLIC_URL: https://${DOMAIN:?give the domain name, such as scores.example.org}
      SCOREKEEPER_CREATE_RATE:
      SCOREKEEPER_TIME_ZONE:
      DATABASE_URL:
    volumes:
      - scores:/data
    restart: unless-stopped
    stop_grace_period: 1m # for the copy that it makes as it stops

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  scores:
  certificates:
