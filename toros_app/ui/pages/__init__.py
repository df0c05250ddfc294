"""The pages around the game, each built on first use."""
