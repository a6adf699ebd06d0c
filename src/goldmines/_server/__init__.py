"""The server that holds games in a database, and the page on which they are played."""
