"""Writes pages as a PDF."""
