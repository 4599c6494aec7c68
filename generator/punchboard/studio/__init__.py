"""The studio: the whole product in a browser, on this computer only."""
