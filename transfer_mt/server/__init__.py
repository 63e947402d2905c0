"""`transfer-mt serve`: the LibreTranslate API, our own API, and the workbench."""
