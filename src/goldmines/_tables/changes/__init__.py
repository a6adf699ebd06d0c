"""What may happen at a table. Each function returns the changed table, or raises a `Refusal`."""
