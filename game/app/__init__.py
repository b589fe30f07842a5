"""The window, the loop and the scene stack; and export, which runs scenes with no window."""
