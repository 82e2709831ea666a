"""What all games share: people, seats, scores and the pause (rules G)."""
