# The server. docs/hosting.md explains it, and checks/container.py runs these steps with no engine.

FROM python:3.13-bookworm AS build
WORKDIR /source
COPY pyproject.toml setup.py amalgam.py MANIFEST.in README.md LICENSE ./
COPY src src/
RUN python -m venv /opt/goldmines && /opt/goldmines/bin/pip install --no-cache-dir ".[postgres]"
# A failed compilation still installs, as plain Python with far weaker bots.
RUN /opt/goldmines/bin/python -c "import goldmines._compiled"

FROM python:3.13-slim-bookworm
COPY --from=build /opt/goldmines /opt/goldmines/
RUN install --directory --owner nobody /data
ENV PATH=/opt/goldmines/bin:$PATH XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
USER nobody
VOLUME /data
EXPOSE 8421
HEALTHCHECK --interval=10s --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8421); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["goldmines"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8421", "--no-browser"]
