"""The recursion lesson, and the screens that show a student's function in its views."""
