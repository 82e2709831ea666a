"""Active Worlds, through an SDK library that the user supplies. docs/activeworlds.md describes it."""
