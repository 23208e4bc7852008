"""What actions, shots and match states are worth."""
