FROM python:3.11-slim AS build
RUN python -m venv /opt/wordrace
COPY requirements.txt /source/
RUN /opt/wordrace/bin/pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source
RUN /opt/wordrace/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim
COPY --from=build /opt/wordrace /opt/wordrace
RUN useradd --uid 10001 wordrace && install --directory --owner wordrace --mode 700 /data
ENV PATH=/opt/wordrace/bin:$PATH WORDRACE_DATA_DIR=/data PYTHONUNBUFFERED=1
USER wordrace
WORKDIR /data
VOLUME /data
EXPOSE 8000
# Not with urllib, which would send the request to any http_proxy that Docker passes in.
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["python", "-c", "import http.client as h, sys; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["wordrace", "serve", "--host", "0.0.0.0", "--port", "8000"]
