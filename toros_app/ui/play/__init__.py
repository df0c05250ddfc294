"""The page where games are played."""
