"""From handed-in files to submissions."""
