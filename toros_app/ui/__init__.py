"""Internal. The window. Widgets draw the controller's state and keep none of the game's."""
