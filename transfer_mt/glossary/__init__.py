"""Work on user dictionaries: look up, add, check and suggest entries."""
