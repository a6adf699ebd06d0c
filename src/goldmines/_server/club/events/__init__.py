"""Events: Swiss, round robin and knockout tournaments, online or at real tables."""
