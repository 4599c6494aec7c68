"""What the studio's page can ask for, one file for each subject."""
