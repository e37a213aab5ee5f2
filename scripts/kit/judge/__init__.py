"""What only scripts/judge needs: finding tests, their verdicts, and the two reports."""
