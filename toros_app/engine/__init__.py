"""The game as plain values."""
