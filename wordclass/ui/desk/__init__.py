"""The teacher's desk: ttk screens laid over the children's canvas."""
