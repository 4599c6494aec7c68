"""Rules sheets: Markdown to passages, passages to strips, and strips to pages."""
