"""The panels around the centre. Each talks only to the document."""
