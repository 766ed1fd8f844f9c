"""From solutions/ to what is handed out, and the proof that the checks are right."""
