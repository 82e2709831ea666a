"""Second Life and OpenSimulator: a desk that hears and speaks, and banks of prims that the daemon paints."""
