"""The parts of a report that judge and stress share: its opening line, its notes and its times."""
