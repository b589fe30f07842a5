"""What scenes are built from: drawing, controls, the board and sound."""
