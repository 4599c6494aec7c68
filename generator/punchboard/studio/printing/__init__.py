"""What the Print page makes: sheets, the PDF and exports, and the record of what was printed."""
