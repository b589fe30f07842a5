import sys

if __name__ == "__main__":
    # A stand-alone build has no other Python, so it is its own child for a student's code.
    if sys.argv[1:2] == ["--student-code"]:
        from game.checker.function import child

        sys.exit(child.main(sys.argv[2:]))

    from game.cli import main

    sys.exit(main())
