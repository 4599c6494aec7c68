"""Changes how a face is printed, but never which piece it is: bleed, low ink and the stamp."""
