"""YAML text to a tree of nodes, and nodes to typed values."""
