"""Code Breaker: one sets a code, all others guess it in public (rules C)."""
