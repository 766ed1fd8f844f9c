"""Results for people: terminal, web pages and LMS files."""
