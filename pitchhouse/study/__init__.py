"""The experiments of the two papers that pitchhouse implements."""
