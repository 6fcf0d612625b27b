# One image for each service: docker build -f deploy/Dockerfile --build-arg EXTRAS=stt .
# Libraries that several services need are stages of their own, built and stored once.
ARG PYTHON_IMAGE=python:3.12-slim-bookworm
ARG WHEELS_IMAGE=${PYTHON_IMAGE}
ARG BASE=common

# If this image has /wheels, they are used and no package index is.
FROM ${WHEELS_IMAGE} AS wheels

FROM ${PYTHON_IMAGE} AS python
# The official image has no bytecode, and a read-only container could keep none.
# A new volume takes its owner from the folder that it is first mounted on.
RUN --mount=source=deploy/in-image/rapport,target=/run/rapport \
    python -m compileall -q -j 0 -x /test "$(python -c 'import os; print(os.path.dirname(os.__file__))')" \
    && python -m venv --without-pip /opt/libraries \
    && useradd --uid 10001 --home-dir /tmp --no-create-home rapport \
    && install -d -o rapport -g rapport -m 700 /data /models \
    && for user in store nats redis simulator audio-ingest stt vision-perception dialogue-manager \
        memory-profiler explainer robot-gateway console; do \
        install -d -o rapport -g rapport -m 700 /secrets/$user; done \
    && install /run/rapport /usr/local/bin/
ENV PATH=/opt/libraries/bin:${PATH}

FROM python AS installer
ARG PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt --mount=type=tmpfs,target=/tmp \
    python -m venv /tmp/pip \
    && if [ -d /mnt/wheels ]; then export PIP_NO_INDEX=1 PIP_FIND_LINKS=/mnt/wheels; fi \
    && /tmp/pip/bin/python -m pip install --quiet --no-cache-dir --target /tmp/uv uv \
    && install -D /tmp/uv/bin/uv /installer/uv
COPY deploy/in-image/uv-pip /installer/

# The layers below depend on these lists alone, so most changes to pyproject.toml rebuild none.
FROM installer AS pins
ARG PIP_INDEX_URL
WORKDIR /source
COPY pyproject.toml constraints.txt deploy/requirements.py ./
RUN --mount=from=wheels,target=/mnt mkdir /pins \
    && pin() { /installer/uv-pip compile - -c constraints.txt --no-header --no-annotate; } \
    && { python requirements.py; echo numpy; } | pin > /pins/common \
    && echo onnxruntime | pin > /pins/onnx \
    && echo openai | pin > /pins/language \
    && python requirements.py vision-perception | pin > /pins/vision

FROM pins AS own-pins
ARG EXTRAS PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt python requirements.py ${EXTRAS} > wanted \
    && /installer/uv-pip compile wanted -c constraints.txt --no-header --no-annotate > /pins/own

FROM installer AS product
ARG PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt --mount=target=/source --mount=type=tmpfs,target=/tmp \
    /installer/uv-pip install --no-deps --compile-bytecode --target /opt/rapport /source

FROM python AS common
ARG PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt --mount=from=installer,source=/installer,target=/installer \
    --mount=from=pins,source=/pins/common,target=/run/pins --mount=type=tmpfs,target=/tmp \
    /installer/uv-pip add

FROM common AS onnx
ARG PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt --mount=from=installer,source=/installer,target=/installer \
    --mount=from=pins,source=/pins/onnx,target=/run/pins --mount=type=tmpfs,target=/tmp \
    /installer/uv-pip add

FROM onnx AS language
ARG PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt --mount=from=installer,source=/installer,target=/installer \
    --mount=from=pins,source=/pins/language,target=/run/pins --mount=type=tmpfs,target=/tmp \
    /installer/uv-pip add

FROM onnx AS vision
ARG PIP_INDEX_URL
RUN --mount=from=wheels,target=/mnt --mount=from=installer,source=/installer,target=/installer \
    --mount=from=pins,source=/pins/vision,target=/run/pins --mount=type=tmpfs,target=/tmp \
    /installer/uv-pip add

FROM ${BASE}
ARG PIP_INDEX_URL UNCOMPILED
RUN --mount=from=wheels,target=/mnt --mount=from=installer,source=/installer,target=/installer \
    --mount=from=own-pins,source=/pins/own,target=/run/pins --mount=type=tmpfs,target=/tmp \
    /installer/uv-pip add
COPY --from=product /opt/rapport /opt/rapport
ENV PYTHONPATH=/opt/rapport RAPPORT_DATA=/data RAPPORT_MODELS=/models \
    RAPPORT_MODEL_CACHE=/tmp/cache RAPPORT_HEALTH_PORT=8081
USER 10001
# Each check costs the engine some 50 ms of processor time, even without starting Python.
HEALTHCHECK --interval=15s --timeout=5s --start-period=5m \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$RAPPORT_HEALTH_PORT && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ $status = 200 ]"]
ENTRYPOINT ["rapport"]
