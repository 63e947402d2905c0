"""Running spaCy's pipelines, for any language: loading them, fetching them, and making them quicker."""
