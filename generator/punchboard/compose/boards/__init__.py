"""The `spaces` and `track` elements: many spaces, each drawn like a small piece."""
