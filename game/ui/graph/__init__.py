"""The state graph of three pegs, which the search lesson and the review both show."""
