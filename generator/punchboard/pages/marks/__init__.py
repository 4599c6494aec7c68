"""What a sheet carries besides its pieces: lines to cut along, and the writing in its margins."""
