"""Who may do what: keys, identities, origins and the limits for an address."""
