"""People's files: the text is taken out of each format, translated, and put back among all the rest."""
