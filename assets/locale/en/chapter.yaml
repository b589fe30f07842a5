name: Chapter complete
