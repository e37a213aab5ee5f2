"""The parts of a report that judge and stress share: times, notes and the retry."""
