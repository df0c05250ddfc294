"""What the docks show."""
