"""What only scripts/stress needs: the search, the shrinking and the report."""
