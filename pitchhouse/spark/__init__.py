"""Runs the match-local models of this same dbt project on Spark executors."""
