"""What commands print or write: tables, grades, marks and lists of moves."""
