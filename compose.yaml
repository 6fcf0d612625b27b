# Rapport on one box: `make up`. docs/deploy.md explains the variables and the other compose files.
name: rapport

x-arguments: &arguments
  PYTHON_IMAGE: ${PYTHON_IMAGE:-python:3.12-slim-bookworm}
  WHEELS_IMAGE: ${WHEELS_IMAGE:-${PYTHON_IMAGE:-python:3.12-slim-bookworm}}
  PIP_INDEX_URL:

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile

x-container: &container
  user: "10001:10001"
  read_only: true
  tmpfs: ["/tmp:size=128m,mode=1777"]
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  pids_limit: 512
  restart: unless-stopped
  networks: [inside]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-settings: &settings
  type: bind
  source: ${RAPPORT_CONFIG:-./deploy/rapport.toml}
  target: /etc/rapport.toml
  read_only: true
  bind: {create_host_path: false}

x-environment: &environment
  RAPPORT_CONFIG: /etc/rapport.toml
  RAPPORT_OFFLINE: "true"
  RAPPORT_SIMULATION: ${RAPPORT_SIMULATION:-}
  RAPPORT_LLM__URL: ${LLM_URL:-}
  TZ: ${TZ:-UTC}

x-depends: &depends
  secrets: {condition: service_completed_successfully}
  models: {condition: service_completed_successfully}
  nats: {condition: service_healthy}
  redis: {condition: service_healthy}

x-service: &service
  <<: *container
  pull_policy: never
  depends_on: *depends
  environment: *environment
  mem_limit: 768m

# One image with every service's libraries, for the containers that run once and end.
x-tools: &tools
  <<: *container
  image: rapport/tools:${RAPPORT_TAG:-latest}
  pull_policy: never
  restart: "no"
  healthcheck: {disable: true}
  mem_limit: 2g

x-fetcher: &fetcher
  <<: *tools
  networks: [outside]
  environment:
    RAPPORT_CONFIG: /etc/rapport.toml
    RAPPORT_MODELS: /site-models
    RAPPORT_MODEL_CACHE: /models
    RAPPORT_OFFLINE: ${RAPPORT_OFFLINE:-}
    TMPDIR: /models
    HF_ENDPOINT:
    HTTPS_PROXY:
    PIP_INDEX_URL:
    PIP_NO_CACHE_DIR: "1"
    PIP_CERT: ${SSL_CERT_FILE:+/etc/site-ca.pem}
    SSL_CERT_FILE: ${SSL_CERT_FILE:+/etc/site-ca.pem}
  volumes:
    - *settings
    - models:/models
    - ${RAPPORT_MODELS:-site-models}:/site-models:ro
    - ${SSL_CERT_FILE:-/dev/null}:/etc/site-ca.pem:ro

services:
  secrets:
    <<: *tools
    build:
      <<: *build
      args: {<<: *arguments, BASE: vision, EXTRAS: all, UNCOMPILED: openai|rosbags|scipy}
    entrypoint: [rapport, stack, secrets]
    networks: []
    network_mode: none
    environment: *environment
    volumes:
      - *settings
      - secrets-store:/secrets/store
      - secrets-nats:/secrets/nats
      - secrets-redis:/secrets/redis
      - secrets-audio-ingest:/secrets/audio-ingest
      - secrets-stt:/secrets/stt
      - secrets-vision-perception:/secrets/vision-perception
      - secrets-dialogue-manager:/secrets/dialogue-manager
      - secrets-memory-profiler:/secrets/memory-profiler
      - secrets-explainer:/secrets/explainer
      - secrets-robot-gateway:/secrets/robot-gateway
      - secrets-console:/secrets/console
      - secrets-simulator:/secrets/simulator

  models:
    <<: *fetcher
    entrypoint: [rapport, stack, models]

  nats:
    <<: *container
    image: ${NATS_IMAGE:-nats:2.12-alpine}
    depends_on:
      secrets: {condition: service_completed_successfully}
    environment: {BROKER_NAME: nats, GOMEMLIMIT: 384MiB}
    command:
      - sh
      - -c
      - |
        umask 077; file=/run/secrets/nats.conf; touch /tmp/read
        while sleep 1; do [ $$file -nt /tmp/read ] && touch /tmp/read && kill -HUP $$$$; done &
        exec nats-server --config $$file
    # A volume on /var/tmp starts out writable for a user who is not root, whatever the image.
    volumes: ["secrets-nats:/run/secrets:ro", "journal:/var/tmp"]
    mem_limit: 512m
    healthcheck:
      # Port 4222 (107E) is listening. The image need not hold any client for this.
      test: [CMD, grep, -Eqs, ":107E 0+:0000 0A", /proc/net/tcp, /proc/net/tcp6]
      interval: 5s
      start_period: 1m

  redis:
    <<: *container
    image: ${REDIS_IMAGE:-redis:7.2-alpine}
    depends_on:
      secrets: {condition: service_completed_successfully}
    # It holds data about people, so it must never write to a disk. New rights restart it.
    command:
      - sh
      - -c
      - |
        file=/run/secrets/users.acl; touch /tmp/read
        while sleep 1; do [ $$file -nt /tmp/read ] && kill $$$$; done &
        exec redis-server --aclfile $$file --save '' --appendonly no --dir /tmp \
          --maxmemory 192mb --maxmemory-policy volatile-ttl
    tmpfs: ["/tmp:size=1m,mode=1777", "/data:size=1m"]
    volumes: ["secrets-redis:/run/secrets:ro"]
    mem_limit: 256m
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q NOAUTH"]
      interval: 5s
      start_period: 1m

  audio-ingest:
    <<: *service
    image: rapport/audio-ingest:${RAPPORT_TAG:-latest}
    command: [serve, audio-ingest]
    build:
      <<: *build
      args: {<<: *arguments, BASE: language, EXTRAS: audio-ingest}
    volumes: [*settings, "models:/models:ro", "secrets-audio-ingest:/run/secrets:ro"]

  stt:
    <<: *service
    image: rapport/stt:${RAPPORT_TAG:-latest}
    command: [serve, stt]
    build:
      <<: *build
      args: {<<: *arguments, BASE: onnx, EXTRAS: stt google}
    volumes: [*settings, "models:/models:ro", "secrets-stt:/run/secrets:ro"]
    mem_limit: 1536m

  vision-perception:
    <<: *service
    image: rapport/vision-perception:${RAPPORT_TAG:-latest}
    command: [serve, vision-perception]
    build:
      <<: *build
      args: {<<: *arguments, BASE: vision, EXTRAS: vision-perception}
    volumes: [*settings, "models:/models:ro", "secrets-vision-perception:/run/secrets:ro"]
    mem_limit: 1536m

  dialogue-manager:
    <<: *service
    image: rapport/dialogue-manager:${RAPPORT_TAG:-latest}
    command: [serve, dialogue-manager]
    build:
      <<: *build
      args: {<<: *arguments, BASE: language, EXTRAS: dialogue-manager}
    environment: {<<: *environment, RAPPORT_MODEL_CACHE: /data/cache}
    volumes:
      [*settings, "models:/models:ro", "secrets-dialogue-manager:/run/secrets:ro", "knowledge:/data"]

  memory-profiler:
    <<: *service
    image: rapport/memory-profiler:${RAPPORT_TAG:-latest}
    command: [serve, memory-profiler]
    build:
      <<: *build
      args: {<<: *arguments, BASE: language, EXTRAS: memory-profiler}
    volumes:
      [*settings, "models:/models:ro", "secrets-memory-profiler:/run/secrets:ro", "people:/data"]
    mem_limit: 1536m

  explainer:
    <<: *service
    image: rapport/explainer:${RAPPORT_TAG:-latest}
    command: [serve, explainer]
    build:
      <<: *build
      args: {<<: *arguments, BASE: language, EXTRAS: explainer}
    volumes: [*settings, "models:/models:ro", "secrets-explainer:/run/secrets:ro"]

  robot-gateway:
    <<: *service
    image: rapport/robot-gateway:${RAPPORT_TAG:-latest}
    command: [serve, robot-gateway]
    build:
      <<: *build
      args: {<<: *arguments, BASE: onnx, EXTRAS: "robot-gateway ${GATEWAY_EXTRAS:-}"}
    environment: {<<: *environment, RAPPORT_MODEL_CACHE: /data/cache}
    networks: [inside, outside]
    volumes: [*settings, "models:/models:ro", "secrets-robot-gateway:/run/secrets:ro", "voice:/data"]
    mem_limit: 1536m

  console:
    <<: *service
    image: rapport/console:${RAPPORT_TAG:-latest}
    command: [serve, console]
    build:
      <<: *build
      args: {<<: *arguments, BASE: common, EXTRAS: console}
    environment:
      <<: *environment
      RAPPORT_CONSOLE__HOST: 0.0.0.0
      RAPPORT_CONSOLE__PORT: "8080"
      RAPPORT_CONSOLE__URL: http://127.0.0.1:${CONSOLE_PORT:-8080}
    networks: [inside, outside]
    ports: ["127.0.0.1:${CONSOLE_PORT:-8080}:8080"]
    volumes: [*settings, "secrets-console:/run/secrets:ro", "console:/data"]

  llm-model:
    <<: *fetcher
    profiles: [llm]
    entrypoint: [rapport, stack, models, "${LLM_MODEL:-smollm2-1.7b}"]
    mem_limit: 8g

  llm:
    <<: *container
    profiles: [llm]
    image: ${LLM_IMAGE:-ghcr.io/ggml-org/llama.cpp:server}
    depends_on:
      llm-model: {condition: service_completed_successfully}
    entrypoint:
      - sh
      - -c
      - PATH=/app:$$PATH exec llama-server --model /models/${LLM_MODEL:-smollm2-1.7b}/*.gguf
    environment:
      LLAMA_ARG_HOST: 0.0.0.0
      LLAMA_ARG_PORT: "8080"
      LLAMA_ARG_THREADS: ${LLM_THREADS:--1}
      LLAMA_ARG_CTX_SIZE: "2048"
      LLAMA_ARG_N_PARALLEL: "1"
      LLAMA_ARG_CACHE_RAM: "512"
      LLAMA_ARG_BATCH: "128"
      LLAMA_ARG_ENDPOINT_SLOTS: "0"
      LLAMA_ARG_REASONING: "off"
      GOMP_SPINCOUNT: "20000"
    volumes: ["models:/models:ro"]
    mem_limit: ${LLM_MEMORY:-4g}
    cpu_shares: 256 # on a busy box, hearing and speaking come first
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - >-
          exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /health HTTP/1.0\r\n\r\n' >&3
          && read -r _ status _ <&3 && [ $$status = 200 ]
      interval: 5s
      start_period: 5m

  simulator-voice:
    <<: *fetcher
    profiles: [simulator]
    entrypoint: [rapport, stack, models, en_US-john-medium]

  simulator:
    <<: *tools
    profiles: [simulator]
    depends_on:
      <<: *depends
      simulator-voice: {condition: service_completed_successfully}
    environment: *environment
    working_dir: /opt/rapport/rapport_sim
    command: [run, demo.yaml, --distributed]
    tmpfs: ["/tmp:size=256m,mode=1777", "/data:size=1m,mode=1777"]
    volumes: [*settings, "models:/models:ro", "secrets-simulator:/run/secrets:ro"]

networks:
  inside: {internal: true}
  outside:

volumes:
  people:
  console:
  journal:
  knowledge:
  models:
  site-models:
  voice:
  secrets-store:
  secrets-nats:
  secrets-redis:
  secrets-audio-ingest:
  secrets-stt:
  secrets-vision-perception:
  secrets-dialogue-manager:
  secrets-memory-profiler:
  secrets-explainer:
  secrets-robot-gateway:
  secrets-console:
  secrets-simulator:
