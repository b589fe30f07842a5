"""Marks a class's programs as they were handed in, with the one runner and judge.

`students` says whose each file is, and `sources` which files are programs. `languages` builds one,
`ways` finds how it takes n, and `own_puzzle` which puzzle it sets itself. `marks` joins the steps.
"""
