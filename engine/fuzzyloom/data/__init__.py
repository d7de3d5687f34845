"""Tables: reading, typing and writing them."""
