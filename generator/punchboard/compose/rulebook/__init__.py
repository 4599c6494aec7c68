"""The rulebook: Markdown to passages, passages to strips, and strips to pages."""
