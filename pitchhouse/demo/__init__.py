"""A seeded simulator that writes two small invented leagues in Wyscout's public layout."""

from pitchhouse.demo.files import write_demo

__all__ = ["write_demo"]
