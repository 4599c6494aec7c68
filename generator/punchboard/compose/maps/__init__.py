"""Maps of places and the routes between them."""
