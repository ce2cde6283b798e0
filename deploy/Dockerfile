# From the root of a clone: docker build --file deploy/Dockerfile --tag scorekeeper .
ARG BASE=python:3.11-slim

FROM $BASE AS build
COPY pyproject.toml README.md /source/
COPY scorekeeper /source/scorekeeper
COPY games /source/games
COPY templates /source/templates
COPY static /source/static
RUN python -m venv /opt/scorekeeper \
    && /opt/scorekeeper/bin/pip install --no-cache-dir '/source[postgres]'

FROM $BASE
COPY --from=build /opt/scorekeeper /opt/scorekeeper
COPY deploy/healthcheck.py /opt/scorekeeper/
RUN useradd --uid 10001 --no-create-home --home-dir /data scorekeeper \
    && install --directory --owner scorekeeper --mode 700 /data
USER 10001
ENV PATH=/opt/scorekeeper/bin:$PATH SCOREKEEPER_DATA_DIR=/data PORT=8000 PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "/opt/scorekeeper/healthcheck.py"]
CMD ["scorekeeper", "--host", "0.0.0.0"]
