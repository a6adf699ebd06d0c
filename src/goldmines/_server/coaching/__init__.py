"""The coach on the server: a queue of reviews, and a thread for short tasks."""
