"""The typed library behind pitchhouse's dbt Python models."""
