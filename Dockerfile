ARG BASE=python:3.13-slim

# The Python runtime that a browser downloads when Fuhan is kept on a device
FROM ${BASE} AS pyodide
RUN apt-get update && apt-get install --yes --no-install-recommends npm
WORKDIR /src
COPY package.json ./
RUN npm install --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${BASE} AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md config.py wsgi.py ./
COPY app app
RUN python3 -m venv /opt/fuhan \
 && /opt/fuhan/bin/pip install --no-cache-dir --disable-pip-version-check -c constraints.txt '.[postgresql]' \
 && /opt/fuhan/bin/pip uninstall --yes --quiet pip setuptools

FROM ${BASE}
COPY --from=pyodide /src/node_modules/pyodide /opt/pyodide
COPY --from=build /opt/fuhan /opt/fuhan
ENV PATH=/opt/fuhan/bin:$PATH FUHAN_HOST=0.0.0.0 PORT=8000 FUHAN_PYODIDE=/opt/pyodide \
    FUHAN_DATABASE=sqlite:////data/live.sqlite
RUN install --directory --owner 10001 --group 10001 --mode 700 /data
VOLUME /data
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); \
c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["fuhan"]
