"""The few dialogs: for choosing a file, changing preferences, or losing something."""
