"""Makes, shows and times the scenes of Four Mountains."""
