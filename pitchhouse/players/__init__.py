"""Player ratings, pressure effects and clusters."""

TIERS = ("low", "medium", "high")
