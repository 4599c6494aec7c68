"""The `terrain` element: a row to a description, that to a layout, and that to a picture."""
