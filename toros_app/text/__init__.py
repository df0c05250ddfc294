"""Internal. The edge where the engine's values become translated sentences; needs QtCore only."""
