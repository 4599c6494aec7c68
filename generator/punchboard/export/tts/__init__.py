"""Exports a game to Tabletop Simulator."""
