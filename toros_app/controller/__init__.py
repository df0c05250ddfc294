"""Internal. Commands in, signals out: all the state that the window draws is here."""
