"""Large inputs: share the work among processes or machines, and keep what has not changed."""
