"""Word sense disambiguation: an inventory of senses, and methods that choose among them."""
