"""What scripts/bench races whowins against, and how it times them."""
