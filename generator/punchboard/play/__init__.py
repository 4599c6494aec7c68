"""The engine of a play."""
