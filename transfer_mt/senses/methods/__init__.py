"""The methods of disambiguation. Each takes a text, and gives its targets their senses in order."""
