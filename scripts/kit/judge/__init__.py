"""What only scripts/judge needs: the layouts of tests, and the verdict on one test."""
