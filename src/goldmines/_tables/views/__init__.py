"""What is told of a table, as JSON."""
