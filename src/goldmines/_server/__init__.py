"""The server: it adds HTTP, sockets and a database to the tables, and serves the page."""
