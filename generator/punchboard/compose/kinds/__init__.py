"""What each kind of component makes of its faces: folded pieces, stickers and dice guides."""
