name: Learn
subtitle: Two ways for a computer to solve the puzzle
idea: The idea
recursion: A big job made of two smaller copies of itself, in words, pictures and code.
search: Every position is a point on a map. Watch a search find the shortest way across.
more: More
disks: Disks
