"""The expression language that templates, spreadsheets and the rules of a play share."""
