"""Team ratings, tables and simulated seasons."""
