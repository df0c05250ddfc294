"""Where games are kept: the database, its backups and the export file."""
