"""The forms in which a course is handed out: a workspace, a student edition, a wheel, nbgrader and Gradescope."""
