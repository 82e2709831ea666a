"""What worlds share whose scripts cannot listen, and so call the daemon: numbering, and one link."""
