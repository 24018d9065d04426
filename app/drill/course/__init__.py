"""The course: its lessons in order, and the questions that end each."""
