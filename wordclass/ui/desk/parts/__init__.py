"""The themed ttk controls that the desk's screens are built from."""
