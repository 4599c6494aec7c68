"""Turns art files into the pixels that a PDF or an SVG embeds."""
