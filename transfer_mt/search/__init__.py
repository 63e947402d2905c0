"""Find the best strings among all that transfer and generation allow."""
